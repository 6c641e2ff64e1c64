package turn

import (
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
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

// firstRun returns the moves that a play's first pawn makes by dice, one after another.
func firstRun(play []engine.Move) []engine.Move {
	first, length := play[0], 1
	for !first.Steps.Bonus() && length < len(play) && play[length].Pawn == first.Pawn && !play[length].Steps.Bonus() {
		length++
	}
	return play[:length]
}

// playComputer makes the computer's next run. If it is still thinking, its answer calls Advance.
func (c *Controller) playComputer() {
	if len(c.thought.plan) == 0 {
		c.thinkAhead()
		return
	}
	run := firstRun(c.thought.plan)
	c.thought.plan = c.thought.plan[len(run):]
	c.play(run...)
}

// thinkAhead starts a computer that has dice in hand thinking, while they are still being shown.
func (c *Controller) thinkAhead() {
	if c.game.Phase() != game.Moving || c.IsPerson(c.game.Turn()) || c.thought.thinking.Running() || len(c.thought.plan) > 0 {
		return
	}
	snapshot := c.game.Snapshot()
	c.thought.thinking = aside(c, func(ctx context.Context) ([]engine.Move, error) { return planOf(ctx, snapshot) },
		func(plan []engine.Move) {
			c.thought.plan = plan
			c.Advance()
		})
}

// aside runs work on another goroutine, and delivers its result through Do.
func aside[Result any](c *Controller, work func(context.Context) (Result, error), deliver func(Result)) *job.Job {
	return job.Start(c.config.Do, job.Task[Result]{
		Work: func(ctx context.Context, _ job.Progress) (Result, error) { return work(ctx) },
		Finished: func(result Result, err error) {
			if err != nil {
				c.fail(err)
				return
			}
			deliver(result)
		},
	})
}

// planOf returns the rest of the play of the computer whose turn it is. It
// decides as of the roll, so that a game reloaded mid-play goes on the same.
func planOf(ctx context.Context, g *game.Game) ([]engine.Move, error) {
	history, seat := g.History(), g.Turn()
	player, key := computerOf(g.Seating()[seat]), g.Seed().Key(seat)
	var made []engine.Move
	roll := len(history) - 1
	for ; history[roll].Kind != game.Rolled; roll-- {
		if history[roll].Kind == game.Moved {
			made = slices.Insert(made, 0, history[roll].Move)
		}
	}
	if g.RoundsLeft() > 0 {
		sprint, err := review.Sprint(ctx, *g.Position())
		if err != nil {
			return nil, err
		}
		return sprint.Options[0].Moves, nil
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
