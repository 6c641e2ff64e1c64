package tour

import (
	"cmp"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/textfile"
)

// Attempt is one game of a stage. No record tells that it is one, and its stars
// are kept so that neither deleting the record nor a later coach takes them away.
type Attempt struct {
	Stage string  `toml:"stage"`
	Game  game.ID `toml:"game"`
	// Name, Colour and Begun are as in the record, so that the household can say whose game it is.
	Name   string           `toml:"name"`
	Colour household.Colour `toml:"colour"`
	Begun  time.Time        `toml:"begun"`
	// Judged is set once the game is over and has been given its Stars.
	Judged bool   `toml:"judged,omitempty"`
	Stars  []Star `toml:"stars,omitempty"`
}

// NewAttempt returns the attempt that a new game is, for the person in a seat.
func NewAttempt(s *Stage, g *game.Game, seat engine.Seat) Attempt {
	return Attempt{Stage: s.ID, Game: g.ID(), Name: g.Seating()[seat].Name, Colour: household.ColourOf(seat), Begun: g.Created()}
}

// Seat returns where the player sat.
func (a Attempt) Seat() engine.Seat {
	seat, _ := a.Colour.Seat()
	return seat
}

// Owner returns whose attempt it is today.
func (a Attempt) Owner(players *household.List) household.ID {
	return players.Who(household.Sitting{Game: a.Game, Created: a.Begun, Seat: a.Seat(), Name: a.Name})
}

// Book is the content of tour.toml: everybody's attempts, the oldest first. Those at an unknown stage are kept, and not used.
type Book struct {
	Attempts []Attempt `toml:"attempt,omitempty"`
}

// File describes tour.toml.
var File = textfile.StructSpec("tour.toml", 1, 4<<20, (*Book).check)

func (b *Book) check(c textfile.Checker) {
	for i := range b.Attempts {
		a, entry := &b.Attempts[i], c.Entry("attempt", i)
		a.Stage, a.Game = textfile.Lower(a.Stage), textfile.Lower(a.Game)
		if Index(a.Stage) < 0 {
			textfile.Wrong(entry, "stage", a.Stage, "")
		}
		a.Colour = cmp.Or(textfile.OneOf(entry, "colour", a.Colour, household.Colours()...), household.ColourOf(engine.Yellow))
		for at, star := range a.Stars {
			a.Stars[at] = textfile.OneOf(entry, "stars", star, Stars()...)
		}
		a.Stars = slices.DeleteFunc(a.Stars, func(star Star) bool { return star == "" })
	}
}

// Begin notes an attempt.
func (b *Book) Begin(attempt Attempt) { b.Attempts = append(b.Attempts, attempt) }

// Award gives a finished game its stars, beside any that it has.
func (b *Book) Award(id game.ID, stars []Star) {
	if at := b.index(id); at >= 0 {
		a := &b.Attempts[at]
		a.Judged, a.Stars = true, together(a.Stars, stars)
	}
}

func together(some, more []Star) []Star {
	return slices.DeleteFunc(Stars(), func(star Star) bool { return !slices.Contains(some, star) && !slices.Contains(more, star) })
}

func (b Book) index(id game.ID) int {
	return slices.IndexFunc(b.Attempts, func(a Attempt) bool { return a.Game == id && Index(a.Stage) >= 0 })
}

// Find returns the attempt that a game is, if it is one.
func (b Book) Find(id game.ID) (Attempt, bool) {
	if at := b.index(id); at >= 0 {
		return b.Attempts[at], true
	}
	return Attempt{}, false
}

// Without returns the book as it would be had a game not been played.
func (b Book) Without(id game.ID) Book {
	return Book{slices.DeleteFunc(slices.Clone(b.Attempts), func(a Attempt) bool { return a.Game == id })}
}

// Progress is how far one player has come.
type Progress struct {
	// Stars has those of all attempts together, for each stage.
	Stars [][]Star
	// Latest has each stage's last game, and Last is the last attempt of all.
	Latest []game.ID
	Last   Attempt
}

// Progress adds up a player's attempts.
func (b Book) Progress(players *household.List, player household.ID) Progress {
	p := Progress{Stars: make([][]Star, len(stages)), Latest: make([]game.ID, len(stages))}
	for _, attempt := range b.Attempts {
		if at := Index(attempt.Stage); at >= 0 && attempt.Owner(players) == player {
			p.Stars[at], p.Latest[at], p.Last = together(p.Stars[at], attempt.Stars), attempt.Game, attempt
		}
	}
	return p
}

// Reached returns the last stage that can be played: any star opens the next.
func (p Progress) Reached() int {
	for at := len(p.Stars) - 1; at >= 0; at-- {
		if len(p.Stars[at]) > 0 {
			return min(at+1, len(p.Stars)-1)
		}
	}
	return 0
}

// Finished reports whether the last stage has a star.
func (p Progress) Finished() bool { return len(p.Stars[len(p.Stars)-1]) > 0 }

// Count returns the stars that have been earned, and how many there are.
func (p Progress) Count() (earned, all int) {
	for _, stars := range p.Stars {
		earned += len(stars)
	}
	return earned, len(p.Stars) * len(Stars())
}
