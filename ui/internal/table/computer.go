package table

import (
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/job"
)

// thought is a computer's work on the play in hand.
type thought struct {
	thinking *job.Job
	// plan is the moves still to be made, once they are known.
	plan []engine.Move
}

func (t *thought) drop() {
	t.thinking.Stop()
	t.plan = nil
}

// playComputer makes the computer's next move. If it is still thinking, its answer calls advance.
func (t *Table) playComputer() {
	if len(t.thought.plan) == 0 {
		t.thinkAhead()
		return
	}
	move := t.thought.plan[0]
	t.thought.plan = t.thought.plan[1:]
	t.play(move)
}

// thinkAhead starts a computer that has dice in hand thinking, off the UI thread and while they still tumble.
func (t *Table) thinkAhead() {
	if t.game.Phase() != game.Moving || t.isPerson(t.game.Turn()) || t.thought.thinking.Running() || len(t.thought.plan) > 0 {
		return
	}
	snapshot := t.game.Snapshot()
	t.thought.thinking = aside(t, func(ctx context.Context) ([]engine.Move, error) { return planOf(ctx, snapshot) },
		func(plan []engine.Move) {
			t.thought.plan = plan
			t.advance()
		})
}

// aside runs work off the UI thread, and delivers its result on it. The work fails only by being stopped.
func aside[Result any](t *Table, work func(context.Context) (Result, error), deliver func(Result)) *job.Job {
	return job.Start(t.host.Do, job.Task[Result]{
		Work: func(ctx context.Context, _ job.Progress) (Result, error) { return work(ctx) },
		Finished: func(result Result, err error) {
			if err == nil {
				deliver(result)
			}
		},
	})
}

// planOf returns the rest of the play of the computer whose turn it is. It
// decides as of the roll, so that a game reloaded mid-play goes on the same.
func planOf(ctx context.Context, g *game.Game) ([]engine.Move, error) {
	history, seat := g.History(), g.Turn()
	player, key := computerOf(g.Players()[seat]), g.Seed().Key(seat)
	var made []engine.Move
	roll := len(history) - 1
	for ; history[roll].Kind != game.Rolled; roll-- {
		if history[roll].Kind == game.Moved {
			made = slices.Insert(made, 0, history[roll].Move)
		}
	}
	var past []engine.Event
	if player.Character != ai.Plain {
		for i := range history[:roll+1] {
			if history[i].Kind != game.OpeningRolled {
				past = append(past, history[i].Events...)
			}
		}
	}
	plan, err := ai.Choose(ctx, player, history[roll].After, past, key)
	if err == nil && len(plan) > len(made) && slices.Equal(plan[:len(made)], made) {
		return plan[len(made):], nil
	}
	// An earlier release began this play in another way.
	return ai.Choose(ctx, player, *g.Position(), past, key)
}

// computerOf returns who plays a computer's seat. A level or character from a later release gets a stand-in.
func computerOf(player game.Player) ai.Player {
	level, err := ai.ParseLevel(player.Level)
	if err != nil {
		level = ai.Hard
	}
	character, err := ai.ParseCharacter(player.Character)
	if err != nil {
		character = ai.Plain
	}
	return ai.Player{Level: level, Character: character}
}
