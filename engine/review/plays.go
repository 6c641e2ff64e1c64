package review

import (
	"context"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
)

// play is one roll of a history, and the moves made from it.
type play struct {
	roll *game.Step
	// first is the roll's index in the history, and last that of its last move.
	first, last int
	moves       []engine.Move
	end         *engine.Position
}

// playsOf returns the completed plays, up to the one that wins.
func playsOf(history []game.Step) []play {
	var plays []play
	var current play
	for i := range history {
		switch step := &history[i]; step.Kind {
		case game.Rolled:
			if len(step.Before.Placings()) > 0 {
				return plays
			}
			current = play{roll: step, first: i}
		case game.Moved:
			current.moves = append(current.moves, step.Move)
		default:
			continue
		}
		if current.last, current.end = i, &history[i].After; !current.end.Moving() {
			plays = append(plays, current)
		}
	}
	return plays
}

// luck returns what the roll did to each seat's chance: the odds after its best
// play, less the mean of those over all rolls. The same evaluator stands on both
// sides, so the mean luck is zero however good that evaluator is.
func (p play) luck(ctx context.Context) (ai.Forecast, error) {
	if p.roll.Given {
		return ai.Forecast{}, nil
	}
	var actual, mean ai.Forecast
	fell := p.roll.Roll
	for _, t := range throws(p.roll.Before.Rules().Dice) {
		after := p.roll.Before
		after.RollUnchecked(t.roll)
		ranked, err := ai.Choices(ctx, after, ai.Quick)
		if err != nil {
			return ai.Forecast{}, err
		}
		odds := ranked[0].Forecast
		for seat := range mean {
			mean[seat] += t.chance * odds[seat]
		}
		if t.roll == fell || t.roll == (engine.Roll{fell[1], fell[0]}) {
			actual = odds
		}
	}
	return minus(actual, mean), nil
}

// judge returns nil for a play that left no choice.
func (p play) judge(ctx context.Context) (*judgement, error) {
	if _, forced := p.roll.After.OnlyEnd(); forced {
		return nil, nil
	}
	j, err := judge(ctx, p.roll.After, map[uint64]bool{p.end.Hash(): true})
	j.Chosen.Moves, j.Chosen.End = p.moves, *p.end
	return &j, err
}
