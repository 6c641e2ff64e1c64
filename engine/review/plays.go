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

// playsOf returns the completed plays, up to the one that wins or the call of the last round, after which the aim is another.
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
		case game.LastRoundCalled:
			return plays
		default:
			continue
		}
		current.last, current.end = i, &history[i].After
		if !current.end.Moving() {
			plays = append(plays, current)
		}
	}
	return plays
}

// luck returns what the roll did to each seat's chance. A roll that the setup gave has none.
func (p play) luck() ai.Forecast {
	fell := p.roll.Roll
	if !p.roll.Given {
		for _, value := range Rolls(p.roll.Before) {
			if value.Roll == fell || value.Roll == (engine.Roll{fell[1], fell[0]}) {
				return value.Luck
			}
		}
	}
	return ai.Forecast{}
}

// judge returns nil for a play that left no choice.
func (p play) judge(ctx context.Context) (*judgement, error) {
	if _, forced := p.roll.After.OnlyEnd(); forced {
		return nil, nil
	}
	j, err := judge(ctx, p.roll.After, map[uint64]bool{p.end.Hash(): true})
	j.Chosen.Moves, j.Chosen.End = p.moves, *p.end
	if j.Grade > Fine {
		j.reason = Compare(p.roll.After, j.Best, j.Chosen)
		j.slip = j.SlipIn(p.roll.After, j.reason)
	}
	return &j, err
}
