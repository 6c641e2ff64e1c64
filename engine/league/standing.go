package league

import (
	"cmp"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
)

// Side is one line of a series' table: a seat, or partners.
type Side struct {
	Seats          engine.SeatSet
	Wins, Captures int
	// Place counts from 1, and may be shared.
	Place int
}

// Standing is how a series stands.
type Standing struct {
	Series
	// Played has the games that count. Latest is the last with a record, finished or not, or nil.
	Played []household.Game
	Latest *household.Game
	// Sides has the leader first: by wins, and then by captures.
	Sides []Side
	// Sat is who had each seat in the latest game, and Who those that it counts for.
	Sat, Who household.LineUp
	// Date is when the latest game began.
	Date time.Time
	Over bool

	entrants []Entrant
}

// Standings returns how each series stands, the latest last.
func (b Book) Standings(ledger *household.Ledger) []Standing {
	all := make([]Standing, len(b.Series))
	for i, series := range b.Series {
		all[i] = series.Standing(ledger)
	}
	return all
}

// Standing leaves out games that have been deleted or have become practice, and any after the deciding one.
func (s Series) Standing(ledger *household.Ledger) Standing {
	st := Standing{Series: s}
	for _, id := range s.Games {
		if g, found := ledger.Game(id); found && !st.Over {
			st.add(g)
		}
	}
	if len(s.Final) > 0 {
		st.entrants, st.Over = s.Final, true
	}
	for _, entrant := range st.entrants {
		st.seat(entrant, ledger.List)
	}
	order := func(a, b Side) int { return cmp.Or(b.Wins-a.Wins, b.Captures-a.Captures) }
	slices.SortStableFunc(st.Sides, order)
	for i := range st.Sides {
		st.Sides[i].Place = 1 + slices.IndexFunc(st.Sides, func(other Side) bool { return order(other, st.Sides[i]) == 0 })
	}
	return st
}

func (st *Standing) add(g household.Game) {
	st.Latest = &g
	if g.Counts() {
		st.Played = append(st.Played, g)
	}
	st.Over = st.Goal == Evening && len(st.Played) == st.Length
	for _, seat := range g.Seats {
		e := st.entrant(household.ColourOf(seat.Seat))
		e.Name, e.Level, e.Character, e.Game, e.Begun = seat.Player.Name, "", "", g.ID, g.Created
		if seat.Player.Computer {
			e.Level, e.Character = cmp.Or(seat.Player.Level, ai.Hard.String()), seat.Player.Character
		}
		for partner := range (seat.Side &^ engine.SeatsOf(seat.Seat)).All() {
			e.Partner = household.ColourOf(partner)
		}
		if !g.Counts() {
			continue
		}
		e.Captures += seat.Captures
		if g.Winners.Has(seat.Seat) {
			e.Wins++
			st.Over = st.Over || st.Goal == FirstTo && e.Wins == st.Length
		}
	}
}

func (st *Standing) entrant(colour household.Colour) *Entrant {
	at := slices.IndexFunc(st.entrants, func(e Entrant) bool { return e.Colour == colour })
	if at < 0 {
		at, st.entrants = len(st.entrants), append(st.entrants, Entrant{Colour: colour})
	}
	return &st.entrants[at]
}

// seat puts an entrant in the table and the line-ups.
func (st *Standing) seat(e Entrant, people *household.List) {
	seat, _ := e.Colour.Seat()
	seats := engine.SeatsOf(seat)
	if partner, has := e.Partner.Seat(); has {
		seats |= engine.SeatsOf(partner)
	}
	at := slices.IndexFunc(st.Sides, func(s Side) bool { return s.Seats == seats })
	if at < 0 {
		at, st.Sides = len(st.Sides), append(st.Sides, Side{Seats: seats, Wins: e.Wins})
	}
	st.Sides[at].Captures += e.Captures
	st.Date = e.Begun
	if e.Level != "" {
		st.Sat[seat] = household.Computer(game.Player{Level: e.Level, Character: e.Character})
		st.Who[seat] = st.Sat[seat]
		return
	}
	sitting := household.Sitting{Game: e.Game, Created: e.Begun, Seat: seat, Name: e.Name}
	st.Sat[seat].Person, st.Who[seat].Person = people.Sitter(sitting).ID, people.Who(sitting)
}

// Champions returns the seats that have won the series, if it is over.
func (st *Standing) Champions() (seats engine.SeatSet) {
	for _, s := range st.Sides {
		if st.Over && s.Place == 1 {
			seats |= s.Seats
		}
	}
	return seats
}
