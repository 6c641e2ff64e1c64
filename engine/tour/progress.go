package tour

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/stored"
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

// Seat returns where the player sat.
func (a Attempt) Seat() engine.Seat {
	seat, _ := household.Favourites{Colour: a.Colour}.Seat()
	return seat
}

// attempts is the content of tour.toml, the oldest first.
type attempts struct {
	All []Attempt `toml:"attempt,omitempty"`
}

var file = stored.Spec[attempts]{Name: "tour.toml", Format: 1, Limit: 4 << 20, Check: (*attempts).check}

func (f *attempts) check() error {
	for i := range f.All {
		a := &f.All[i]
		a.Stage, a.Game, a.Colour = lower(a.Stage), lower(a.Game), lower(a.Colour)
		if _, known := (household.Favourites{Colour: a.Colour}).Seat(); !known {
			return fmt.Errorf("attempt %d has an unknown colour", i+1)
		}
		for at := range a.Stars {
			if a.Stars[at] = lower(a.Stars[at]); !slices.Contains(Stars(), a.Stars[at]) {
				return fmt.Errorf("attempt %d has a star that is none of %v", i+1, Stars())
			}
		}
	}
	return nil
}

func lower[Text ~string](text Text) Text { return Text(strings.ToLower(string(text))) }

// Book is everybody's attempts. It belongs to the UI thread. Those at a stage that this release lacks are kept, and not used.
type Book struct{ file *stored.File[attempts] }

// Open returns the book of a folder.
func Open(folder *stored.Folder) Book { return Book{stored.Open(folder, file)} }

// Begin notes that a new game is a seat's attempt at a stage.
func (b Book) Begin(s *Stage, g *game.Game, seat engine.Seat) error {
	attempt := Attempt{Stage: s.ID, Game: g.ID(), Name: g.Seating()[seat].Name, Colour: household.ColourOf(seat), Begun: g.Created()}
	return b.file.Update(func(f *attempts) error {
		f.All = append(f.All, attempt)
		return nil
	})
}

// Award gives a finished game its stars.
func (b Book) Award(id game.ID, stars []Star) error {
	return b.file.Update(func(f *attempts) error {
		if at := f.find(id); at >= 0 {
			f.All[at].Judged, f.All[at].Stars = true, stars
		}
		return nil
	})
}

func (f *attempts) find(id game.ID) int {
	return slices.IndexFunc(f.All, func(a Attempt) bool { return a.Game == id && Index(a.Stage) >= 0 })
}

// Find returns the attempt that a game is, if it is one.
func (b Book) Find(id game.ID) (Attempt, bool) {
	all := b.file.Get()
	if at := all.find(id); at >= 0 {
		return all.All[at], true
	}
	return Attempt{}, false
}

// Owner returns whose attempt it is today.
func (a Attempt) Owner(players *household.List) household.ID {
	return players.Who(household.Sitting{Game: a.Game, Created: a.Begun, Seat: a.Seat(), Name: a.Name})
}

// Progress is how far one player has come.
type Progress struct {
	// Stars has those of all attempts together, for each stage.
	Stars [][]Star
	// Pending has the attempts that are not yet judged, the oldest first.
	Pending []Attempt
	// Latest has each stage's last game, and Last is the last attempt of all.
	Latest []game.ID
	Last   Attempt
}

// Progress adds up a player's attempts.
func (b Book) Progress(players *household.List, player household.ID) Progress {
	p := Progress{Stars: make([][]Star, len(stages)), Latest: make([]game.ID, len(stages))}
	for _, attempt := range b.file.Get().All {
		at := Index(attempt.Stage)
		if at < 0 || attempt.Owner(players) != player {
			continue
		}
		if p.Latest[at], p.Last = attempt.Game, attempt; !attempt.Judged {
			p.Pending = append(p.Pending, attempt)
		}
		for _, star := range attempt.Stars {
			if !slices.Contains(p.Stars[at], star) {
				p.Stars[at] = append(p.Stars[at], star)
			}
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
