// Package league is the household's league: its series, its table with the
// head-to-head scores, and its records and awards. Only which games make up a
// series is stored. All else is worked out from the records.
package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/stored"
)

// goal is what ends a series.
type goal string

const (
	firstTo goal = "first_to"
	evening goal = "evening"
)

// The least and the most wins, or games, of a series.
const shortest, longest = 2, 9

// series is games between the same seats.
type series struct {
	Goal   goal `toml:"goal"`
	Length int  `toml:"length"`
	// Games has every game begun for it, and never none. The first tells the series from all others.
	Games []game.ID `toml:"games"`
}

// book is the content of league.toml. The last series is the one being played.
type book struct {
	Series []series `toml:"series,omitempty"`
}

var bookFile = stored.Spec[book]{Name: "league.toml", Format: 1, Limit: 1 << 20, Check: func(b *book) error {
	for i := range b.Series {
		s := &b.Series[i]
		s.Goal = goal(strings.ToLower(string(s.Goal)))
		if s.Goal != firstTo && s.Goal != evening || s.Length < shortest || s.Length > longest || len(s.Games) == 0 {
			return fmt.Errorf("series %d needs the goal %s or %s, a length from %d to %d, and a game", i+1, firstTo, evening, shortest, longest)
		}
	}
	return nil
}}

// add notes a game of a series. One that has no game yet begins with it.
func (b *book) add(to series, id game.ID) {
	if len(to.Games) > 0 {
		if at := b.indexOf(to.Games[0]); at >= 0 {
			b.Series[at].Games = append(b.Series[at].Games, id)
			return
		}
	}
	to.Games = append(slices.Clone(to.Games), id)
	b.Series = append(b.Series, to)
}

func (b *book) indexOf(id game.ID) int {
	return slices.IndexFunc(b.Series, func(s series) bool { return slices.Contains(s.Games, id) })
}

// side is one line of a series' table: a seat, or partners.
type side struct {
	seats          engine.SeatSet
	wins, captures int
	// place counts from 1, and may be shared.
	place int
}

// standing is how a series stands.
type standing struct {
	series
	// played has the games that count. latest is the last with a record, finished or not, or nil.
	played []household.Game
	latest *household.Game
	// sides has the leader first: by wins, and then by captures.
	sides []side
	over  bool
}

// standingOf leaves out games that have been deleted or have become practice, and any after the deciding one.
func standingOf(s series, ledger *household.Ledger) standing {
	st := standing{series: s}
	for _, id := range s.Games {
		if g, found := ledger.Game(id); found && !st.over {
			st.add(g)
		}
	}
	order := func(a, b side) int { return cmp.Or(b.wins-a.wins, b.captures-a.captures) }
	slices.SortStableFunc(st.sides, order)
	for i := range st.sides {
		st.sides[i].place = 1 + slices.IndexFunc(st.sides, func(other side) bool { return order(other, st.sides[i]) == 0 })
	}
	return st
}

func (st *standing) add(g household.Game) {
	st.latest = &g
	if g.Counts() {
		st.played = append(st.played, g)
	}
	for _, seat := range g.Seats {
		at := slices.IndexFunc(st.sides, func(s side) bool { return s.seats == seat.Side })
		if at < 0 {
			at, st.sides = len(st.sides), append(st.sides, side{seats: seat.Side})
		}
		if g.Counts() {
			st.sides[at].captures += seat.Captures
		}
	}
	for i := range st.sides {
		if s := &st.sides[i]; g.Counts() && s.seats&g.Winners != 0 {
			s.wins++
			st.over = st.Goal == firstTo && s.wins == st.Length
		}
	}
	st.over = st.over || st.Goal == evening && len(st.played) == st.Length
}

// champions returns the seats that have won the series, if it is over.
func (st *standing) champions() (seats engine.SeatSet) {
	for _, s := range st.sides {
		if st.over && s.place == 1 {
			seats |= s.seats
		}
	}
	return seats
}
