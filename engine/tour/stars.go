package tour

import (
	"cmp"
	"slices"

	"parcheesi/engine"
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

// Forfeit is what kept a game from earning some stars.
type Forfeit uint8

// The forfeits.
const (
	NoForfeit Forfeit = iota
	// Aided play earns the star for winning, and none for play.
	Aided
	// Practice is a game with a late take-back, and Reseated one in which a seat changed hands. Neither earns a star.
	Practice
	Reseated
)

// Outcome is how a finished game of a stage went.
type Outcome struct {
	Won bool
	// Rating is zero for a game that cannot earn stars for play, and if there were too few decisions to tell.
	Rating  review.Rating
	Forfeit Forfeit
	Stars   []Star
	// Slips has the kinds of mistake that were made, the costliest first.
	Slips []review.SlipCount
}

// Judge gives the stars of a seat in a finished game of the stage, whose result has been rated.
func (s *Stage) Judge(result *review.Result, seat engine.Seat) Outcome {
	outcome, play := Outcome{Won: result.Winners.Has(seat), Forfeit: forfeitOf(result, seat)}, result.Seat(seat).Play
	if outcome.Won && outcome.Forfeit <= Aided {
		outcome.Stars = append(outcome.Stars, ForWinning)
	}
	if outcome.Forfeit != NoForfeit || play == nil {
		return outcome
	}
	outcome.Rating = play.Performance.Rating()
	outcome.Slips = slices.SortedStableFunc(slices.Values(play.Slips), func(a, b review.SlipCount) int { return cmp.Compare(b.Error, a.Error) })
	if outcome.Rating.Standard >= s.Good {
		outcome.Stars = append(outcome.Stars, ForGoodPlay)
	}
	if outcome.Rating.Standard >= s.Great() {
		outcome.Stars = append(outcome.Stars, ForGreatPlay)
	}
	return outcome
}

func forfeitOf(result *review.Result, seat engine.Seat) Forfeit {
	switch {
	case slices.ContainsFunc(result.Seats, func(s review.SeatResult) bool { return s.Reseated }):
		return Reseated
	case result.Practice:
		return Practice
	case result.Seat(seat).Aided:
		return Aided
	}
	return NoForfeit
}
