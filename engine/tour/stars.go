package tour

import (
	"cmp"
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// Star is one of a stage's three, as a file names it.
type Star string

// The stars.
const (
	ForWinning   Star = "win"
	ForGoodPlay  Star = "good"
	ForGreatPlay Star = "great"
)

// Stars returns a stage's stars in the order in which they are shown.
func Stars() []Star { return []Star{ForWinning, ForGoodPlay, ForGreatPlay} }

// Bar is what kept a game from earning some stars.
type Bar uint8

// The bars.
const (
	NoBar Bar = iota
	// Aided play earns the star for winning, and none for play.
	Aided
	// Practice is a game with a late take-back, and Reseated one in which a seat changed hands. Neither earns a star.
	Practice
	Reseated
)

// Outcome is how a finished game of a stage went.
type Outcome struct {
	Won bool
	// Rating is zero under a bar, and if there were too few decisions to tell.
	Rating review.Rating
	Bar    Bar
	Stars  []Star
	// Slips has the kinds of mistake that were made, the costliest first.
	Slips []review.SlipCount
}

// Judge rates the play of a seat in a finished game of the stage. It thinks for a while.
func (s *Stage) Judge(ctx context.Context, g *game.Game, seat engine.Seat) (Outcome, error) {
	outcome := Outcome{Won: g.Position().Winners().Has(seat), Bar: barOf(g, seat)}
	if outcome.Won && outcome.Bar <= Aided {
		outcome.Stars = append(outcome.Stars, ForWinning)
	}
	if outcome.Bar != NoBar {
		return outcome, nil
	}
	play, err := review.PlayOf(ctx, g, seat)
	outcome.Rating = play.Performance.Rating()
	outcome.Slips = slices.SortedStableFunc(slices.Values(play.Slips), func(a, b review.SlipCount) int { return cmp.Compare(b.Error, a.Error) })
	if outcome.Rating.Standard >= s.Good {
		outcome.Stars = append(outcome.Stars, ForGoodPlay)
	}
	if outcome.Rating.Standard >= s.Great() {
		outcome.Stars = append(outcome.Stars, ForGreatPlay)
	}
	return outcome, err
}

func barOf(g *game.Game, seat engine.Seat) Bar {
	first := g.Setup().Players
	// A new name or die leaves the seat in the same hands.
	changesHands := func(step game.Step) bool {
		was, is := first[step.Seat], step.Player
		return step.Kind == game.SeatChanged && (was.Computer != is.Computer || was.Level != is.Level || was.Character != is.Character)
	}
	switch {
	case slices.ContainsFunc(g.History(), changesHands):
		return Reseated
	case g.Setup().Practice:
		return Practice
	case review.Aided(g).Has(seat):
		return Aided
	}
	return NoBar
}
