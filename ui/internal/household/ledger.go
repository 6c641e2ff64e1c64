package household

import (
	"cmp"
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/review"
)

// Contender is a person, a character at any level, or the plain computers of one
// level. The zero value is a person from before their fresh start.
type Contender struct {
	Person           ID
	Character, Level string
}

// Computer returns the contender that a computer is.
func Computer(player game.Player) Contender {
	if player.Character != "" {
		return Contender{Character: player.Character}
	}
	return Contender{Level: player.Level}
}

// Game is a game that was played from its opening roll to a win.
type Game struct {
	*review.Result
	// Who is indexed by seat.
	Who [engine.MaxSeats]Contender
}

// SeatOf returns a contender's part in the game, or nil. Of several it is a winning one, or else the first.
func (g Game) SeatOf(who Contender) (part *review.SeatResult) {
	for i, seat := range g.Seats {
		if g.Who[seat.Seat] == who && (part == nil || g.Winners.Has(seat.Seat)) {
			part = &g.Seats[i]
		}
	}
	return part
}

// Ledger is the records as the household reads them. It never changes.
type Ledger struct {
	*List
	// Games has the oldest first.
	Games []Game

	recorded []string
	// statistics has ids for names.
	statistics *review.Statistics
	rivalries  map[[2]Contender]Rivalry
}

// Read is [List.Ledger] of a folder's [review.Results]. Call it off the UI thread.
func (l *List) Read(ctx context.Context, folder *store.Folder, progress func(done, total int)) (*Ledger, error) {
	results, damaged, err := review.Results(ctx, folder, progress)
	if err != nil {
		return nil, err
	}
	ledger := l.Ledger(results)
	ledger.statistics.Damaged = damaged
	return ledger, nil
}

// Ledger adds up results that come oldest first, and takes them over: each person's name becomes their id.
func (l *List) Ledger(results []review.Result) *Ledger {
	ledger := &Ledger{recorded: namesIn(results), rivalries: map[[2]Contender]Rivalry{}}
	ledger.List = listOf(l.stored, ledger.recorded)
	for i := range results {
		g := Game{Result: &results[i]}
		for at, seat := range g.Seats {
			if seat.Player.Computer {
				g.Who[seat.Seat] = Computer(seat.Player)
				continue
			}
			id := ledger.Who(Sitting{g.ID, g.Created, seat.Seat, seat.Player.Name})
			g.Who[seat.Seat].Person, g.Seats[at].Player.Name = id, string(id)
		}
		if g.Counts() {
			ledger.Games = append(ledger.Games, g)
			ledger.addRivalries(g)
		}
	}
	ledger.statistics = review.Summarize(results)
	return ledger
}

// namesIn returns the people's names in the order they first played, each as it was last spelled.
func namesIn(results []review.Result) (names []string) {
	places := map[string]int{}
	for i := range results {
		for _, seat := range results[i].Seats {
			key := keyOf(seat.Player.Name)
			if seat.Player.Computer || key == "" {
				continue
			}
			if _, met := places[key]; !met {
				places[key], names = len(names), append(names, "")
			}
			names[places[key]] = seat.Player.Name
		}
	}
	return names
}

// Career returns a player's games, or the guests'. Its names are ids.
func (l *Ledger) Career(id ID) review.Career {
	for _, career := range l.statistics.Careers {
		if ID(career.Name) == id {
			return career
		}
	}
	return review.Career{}
}

// Unrated counts the games that wait for [review.Rate].
func (l *Ledger) Unrated() int { return l.statistics.Unrated }

// Statistics returns the sums under today's names, with the guests under the one given.
func (l *Ledger) Statistics(guest string) *review.Statistics {
	name := func(id string) string {
		if ID(id) == Guest {
			return guest
		}
		player, _ := l.Get(ID(id))
		return player.Name
	}
	named := *l.statistics
	named.Careers = slices.Clone(named.Careers)
	for i := range named.Careers {
		career := &named.Careers[i]
		career.Name, career.ByOpponent = name(career.Name), slices.Clone(career.ByOpponent)
		for at := range career.ByOpponent {
			opponent := &career.ByOpponent[at].Key
			opponent.Name = name(opponent.Name)
		}
	}
	slices.SortFunc(named.Careers, func(a, b review.Career) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Name, b.Name)) })
	return &named
}

// Rivalry is how one contender has done against another, in games on different sides.
type Rivalry struct {
	// Games includes those that a third player won.
	Games, Wins, Losses int
	// Streak is how many of the games that either won went in a row to the one,
	// up to the latest, or below zero to the other.
	Streak int
}

// Reversed returns the rivalry as the other sees it.
func (r Rivalry) Reversed() Rivalry { return Rivalry{r.Games, r.Losses, r.Wins, -r.Streak} }

func (l *Ledger) addRivalries(g Game) {
	for _, seat := range g.Seats {
		one := g.Who[seat.Seat]
		if one.Person == "" || g.SeatOf(one).Seat != seat.Seat {
			continue
		}
		for _, facing := range g.Seats {
			other := g.Who[facing.Seat]
			if seat.Side.Has(facing.Seat) || other == one || other == (Contender{}) || g.SeatOf(other).Seat != facing.Seat {
				continue
			}
			r := l.rivalries[[2]Contender{one, other}]
			switch r.Games++; {
			case g.Winners.Has(seat.Seat):
				r.Wins, r.Streak = r.Wins+1, max(r.Streak, 0)+1
			case g.Winners.Has(facing.Seat):
				r.Losses, r.Streak = r.Losses+1, min(r.Streak, 0)-1
			}
			l.rivalries[[2]Contender{one, other}] = r
		}
	}
}

// Rivalry returns how a person has done against someone.
func (l *Ledger) Rivalry(person ID, other Contender) Rivalry {
	return l.rivalries[[2]Contender{{Person: person}, other}]
}

// Learn keeps what the household needs of the records while no ledger is at hand: who is in them, and the rivalries.
func (h *Household) Learn(ledger *Ledger) {
	h.recorded, h.rivalries = ledger.recorded, ledger.rivalries
}

// Against returns how a character has done against the person of a name, as
// the character sees it, by the last ledger learnt. Nobody remembers a guest.
func (h *Household) Against(character, name string) Rivalry {
	player, _ := h.List().Named(name)
	if player.ID == Guest {
		return Rivalry{}
	}
	return h.rivalries[[2]Contender{{Person: player.ID}, {Character: character}}].Reversed()
}
