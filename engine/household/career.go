package household

import (
	"cmp"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// Score is games played and won.
type Score struct{ Games, Wins int }

func (s *Score) count(won bool) {
	s.Games++
	if won {
		s.Wins++
	}
}

// formGames is how many games show a person's form.
const formGames = 5

// Career is the games of one person, or of all guests.
type Career struct {
	Person ID
	Score
	// Place is by wins, and then by the fewest games. Equals share one, and the guests have none.
	Place int
	// Form has whether they won their latest games, the last last.
	Form []bool
	// Unfinished counts the games that were left before anybody won.
	Unfinished int
	// Captures were made, and Captured suffered.
	Captures, Captured int
	// Presets has those that they have sat down to.
	Presets []engine.Preset
	// Latest is the rules of their last game.
	Latest engine.Rules
	// Rated has the judged games that were played without aid, the oldest first.
	Rated []RatedGame
	// Performance is that of the Rated games, the latest counting most.
	Performance review.Performance
	// Dice has the seeded dice of all their games, finished or not.
	Dice review.Dice

	// judged has the latest games whose play is known, aided or not.
	judged []judgedGame
}

// RatedGame is how well a person played one game.
type RatedGame struct {
	Game    game.ID
	Created time.Time
	// Rating is of this game alone, and After the person's rating once it was played.
	Rating, After review.Rating
}

// add takes a person's games oldest first.
func (c *Career) add(g Game, seat *review.SeatResult) {
	if !slices.Contains(c.Presets, g.Rules.Base) {
		c.Presets = append(c.Presets, g.Rules.Base)
	}
	if g.Winners == 0 && !g.FromMiddle {
		c.Unfinished++
	}
	if !g.Counts() {
		return
	}
	won := g.Winners.Has(seat.Seat)
	c.count(won)
	c.Form = append(c.Form[max(0, len(c.Form)-formGames+1):], won)
	c.Captures, c.Captured, c.Latest = c.Captures+seat.Captures, c.Captured+seat.Captured, g.Rules
	if seat.Play == nil {
		return
	}
	c.judged = append(c.judged[max(0, len(c.judged)-weaknessGames+1):], judgedGame{g.ID, seat.Play})
	if played := seat.Play.Performance; !seat.Aided && played.Decisions > 0 {
		c.Performance = c.Performance.Then(played)
		c.Rated = append(c.Rated, RatedGame{Game: g.ID, Created: g.Created, Rating: played.Rating(), After: c.Performance.Rating()})
	}
}

// rank sorts careers by their places, and gives them those.
func (l *Ledger) rank() {
	order := func(a, b *Career) int { return cmp.Or(b.Wins-a.Wins, a.Games-b.Games) }
	unplaced := func(c *Career) int {
		return slices.Index([]bool{c.Person != Guest && c.Games > 0, c.Person != Guest, true}, true)
	}
	slices.SortStableFunc(l.Careers, func(a, b *Career) int {
		return cmp.Or(unplaced(a)-unplaced(b), order(a, b), l.byID[a.Person]-l.byID[b.Person])
	})
	for i, career := range l.Careers {
		switch {
		case unplaced(career) > 0:
		case i > 0 && order(l.Careers[i-1], career) == 0:
			career.Place = l.Careers[i-1].Place
		default:
			career.Place = i + 1
		}
	}
}
