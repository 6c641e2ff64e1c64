package puzzle

import (
	"context"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/review"
)

// Difficulty runs from [Easiest] to [Hardest].
type Difficulty int

// The ends of the scale.
const (
	Easiest Difficulty = 1
	Hardest Difficulty = 5
)

// From difficulty choiceFrom on a puzzle has at least leastChoice plays, so that a guess does not solve half of them.
const (
	choiceFrom  Difficulty = 3
	leastChoice int        = 3
)

// manyPlays is how many plays make a wide choice, by the number of dice.
var manyPlays = [...]int{1: 3, 2: 6}

// difficultyOf counts what hides a puzzle's best play.
func difficultyOf(ctx context.Context, p *Puzzle) (Difficulty, error) {
	position, best := p.Position(), p.Plays[0]
	moves, err := ai.Choose(ctx, ai.Player{Level: ai.Careful}, position, nil, 0)
	if err != nil {
		return 0, err
	}
	careful := position
	for _, move := range moves {
		careful.PlayUnchecked(move)
	}
	difficulty := Easiest
	for _, hides := range []bool{
		quiet(&position, &best.End),
		len(p.Plays) >= manyPlays[position.Rules().Dice],
		best.Chance-p.Foil.Chance < threshold(review.Blunder, &position),
		careful.Hash() != best.End.Hash(),
	} {
		if hides {
			difficulty++
		}
	}
	if len(p.Plays) < leastChoice {
		return min(difficulty, choiceFrom-1), nil
	}
	return difficulty, nil
}

// quiet reports whether a play neither captures nor brings a pawn home.
func quiet(before, after *engine.Position) bool {
	return after.On(engine.Nest)&^before.On(engine.Nest) == 0 && after.Home() == before.Home()
}
