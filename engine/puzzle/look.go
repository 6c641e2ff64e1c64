package puzzle

import (
	"context"
	"errors"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/review"
)

// chance is a chance to win in millionths. Sums of whole numbers are the same on every processor.
type chance int64

func chanceOf(share float64) chance { return chance(share * 1e6) }

func gap(better, worse review.Option) chance { return chanceOf(better.Chance) - chanceOf(worse.Chance) }

// marginOf returns the least loss that earns a grade in a position.
func marginOf(grade review.Grade, p *engine.Position) chance {
	return chanceOf(grade.Threshold(p.Seats().Len() / p.Rules().Side(p.Turn()).Len()))
}

const (
	// lookedInto is how many of the best plays get the deeper look.
	lookedInto = 4
	// lookBudget bounds the plays that are judged for one puzzle, over all its deeper looks.
	lookBudget = 600_000
	// widestPlay bounds the ways through any one play.
	widestPlay = 2000
)

// lookRolls is how many rolls the deeper look goes on, by the number of dice.
var lookRolls = [...]int{1: 4, 2: 2}

var errTooWide = errors.New("the position has too many plays to look into")

// look is the deeper look: every sequence of the next rolls, each played as the
// evaluator likes best. The expert's search will not do, since it looks only into close plays.
type look struct {
	budget int
	plays  engine.Plays
}

func newLook() *look { return &look{budget: lookBudget} }

func (l *look) spent() bool { return l.budget <= 0 }

// values returns a seat's chances after the first few of some plays.
func (l *look) values(ctx context.Context, seat engine.Seat, ranked []review.Option) ([]chance, error) {
	var values []chance
	for _, option := range ranked[:min(len(ranked), lookedInto)] {
		value, err := l.value(ctx, seat, option, lookRolls[option.End.Rules().Dice])
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// value returns a seat's chance so many rolls after a play, whose own Chance is that seat's.
func (l *look) value(ctx context.Context, seat engine.Seat, play review.Option, rolls int) (chance, error) {
	if rolls == 0 || play.End.Winners() != 0 {
		return chanceOf(play.Chance), nil
	}
	var sum, all chance
	for _, throw := range throws[play.End.Rules().Dice] {
		rolled := play.End
		rolled.RollUnchecked(throw.roll)
		if !l.affords(&rolled) {
			return 0, errTooWide
		}
		replies, err := ai.Choices(ctx, rolled, ai.Quick)
		if err != nil {
			return 0, err
		}
		value, err := l.value(ctx, seat, review.Option{End: replies[0].End, Chance: replies[0].Forecast[seat]}, rolls-1)
		if err != nil {
			return 0, err
		}
		sum, all = sum+throw.ways*value, all+throw.ways
	}
	return sum / all, nil
}

// affords takes the plays of a position out of the budget, and reports whether they may be judged.
func (l *look) affords(p *engine.Position) bool {
	if !l.plays.List(p, widestPlay) {
		l.budget -= widestPlay
		return false
	}
	l.budget -= l.plays.Len()
	return !l.spent()
}

// throw is a roll, and in how many ways it falls.
type throw struct {
	roll engine.Roll
	ways chance
}

// throws has the rolls that differ, by the number of dice.
var throws = func() (byDice [3][]throw) {
	for high := engine.Face(1); high <= 6; high++ {
		byDice[1] = append(byDice[1], throw{engine.Roll{high}, 1})
		byDice[2] = append(byDice[2], throw{engine.Roll{high, high}, 1})
		for low := engine.Face(1); low < high; low++ {
			byDice[2] = append(byDice[2], throw{engine.Roll{low, high}, 2})
		}
	}
	return byDice
}()
