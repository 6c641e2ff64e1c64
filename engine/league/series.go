// Package league holds the household's series, and its records and awards. Only
// which games make up a series, and how one ended, is stored. All else is worked
// out from the records.
package league

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/textfile"
)

// Goal is what ends a series.
type Goal string

// The goals.
const (
	FirstTo Goal = "first_to"
	Evening Goal = "evening"
)

// The least and the most wins, or games, of a series.
const (
	Shortest = 2
	Longest  = 9
)

// Series is games between the same seats.
type Series struct {
	Goal   Goal `toml:"goal"`
	Length int  `toml:"length"`
	// Games has every game begun for it. The first tells the series from all others.
	Games []game.ID `toml:"games"`
	// Final has the seats as the series ended. It is kept so that losing a record takes no title away.
	Final []Entrant `toml:"final,omitempty"`
}

// Entrant is one seat of a series, as in its latest game.
type Entrant struct {
	Colour household.Colour `toml:"colour"`
	// Partner is empty for a seat that plays alone.
	Partner household.Colour `toml:"partner,omitempty"`
	// Name is a person's, and Level and Character a computer's.
	Name      string `toml:"name,omitempty"`
	Level     string `toml:"level,omitempty"`
	Character string `toml:"character,omitempty"`
	// Game and Begun are the latest game's, so that the household can say who the person is.
	Game  game.ID   `toml:"game"`
	Begun time.Time `toml:"begun"`
	// Wins are the side's, and Captures the seat's own.
	Wins     int `toml:"wins"`
	Captures int `toml:"captures"`
}

// Book is the content of league.toml. The last series is the one being played.
type Book struct {
	Series []Series `toml:"series,omitempty"`
}

// File describes league.toml.
var File = textfile.StructSpec("league.toml", 2, 4<<20, (*Book).check)

func (b *Book) check(c textfile.Checker) {
	for i := range b.Series {
		b.Series[i].check(c.Entry("series", i))
	}
	b.Series = slices.DeleteFunc(b.Series, func(s Series) bool { return len(s.Games) == 0 && len(s.Final) == 0 })
}

// check puts the longest of series for a wrong goal or length, so that a typo crowns nobody.
func (s *Series) check(c textfile.Checker) {
	s.Goal = cmp.Or(textfile.OneOf(c, "goal", s.Goal, FirstTo, Evening), FirstTo)
	if s.Length < Shortest || s.Length > Longest {
		textfile.Wrong(c, "length", s.Length, fmt.Sprintf("%d–%d", Shortest, Longest))
		s.Length = Longest
	}
	for i := range s.Games {
		s.Games[i] = textfile.Lower(s.Games[i])
	}
	if len(s.Games) == 0 {
		textfile.Wrong(c, "games", "", "")
	}
	for i := range s.Final {
		e, entry := &s.Final[i], c.Entry("final", i)
		e.Colour = textfile.OneOf(entry, "colour", e.Colour, household.Colours()...)
		e.Partner = textfile.OneOf(entry, "partner", e.Partner, append(household.Colours(), "")...)
	}
	if slices.ContainsFunc(s.Final, func(e Entrant) bool { return e.Colour == "" }) {
		s.Final = nil // the records give it again
	}
}

// Add notes a game of a series. One that has no game yet begins with it.
func (b *Book) Add(to Series, id game.ID) {
	if at := b.indexOf(to); at >= 0 {
		b.Series[at].Games = append(b.Series[at].Games, id)
		return
	}
	to.Games = append(slices.Clone(to.Games), id)
	b.Series = append(b.Series, to)
}

// Crown keeps how a series has ended, unless that is kept already.
func (b *Book) Crown(ended Standing) {
	if at := b.indexOf(ended.Series); at >= 0 && len(b.Series[at].Final) == 0 {
		b.Series[at].Final = ended.entrants
	}
}

func (b Book) indexOf(series Series) int {
	return slices.IndexFunc(b.Series, func(s Series) bool { return len(series.Games) > 0 && slices.Contains(s.Games, series.Games[0]) })
}

// Find returns the series that a game belongs to.
func (b Book) Find(id game.ID) (Series, bool) {
	if at := b.indexOf(Series{Games: []game.ID{id}}); at >= 0 {
		return b.Series[at], true
	}
	return Series{}, false
}
