package turn

import (
	"cmp"
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
)

// coach holds the aids of the present position.
type coach struct {
	advising, judging, scouting *job.Job
	advice                      *review.Advice
	// hinting is set from asking for a hint until its play is over, or left.
	hinting bool
	// danger is of the position scouted.
	danger  *review.Danger
	scouted engine.Position
	// grading is set until the game's first play has been [Judged].
	grading bool
}

// forget drops the aids, as the position has changed.
func (c *coach) forget(hinting bool) {
	for _, work := range []*job.Job{c.advising, c.judging, c.scouting} {
		work.Stop()
	}
	*c = coach{hinting: hinting, grading: c.grading}
}

// isFollowedBy reports whether some steps begin the play that the hint gives, and leave more of it.
func (c *coach) isFollowedBy(steps []game.Step) bool {
	if !c.hinting || c.advice == nil {
		return false
	}
	moves := c.advice.Options[0].Moves
	return len(moves) > len(steps) &&
		slices.EqualFunc(steps, moves[:len(steps)], func(step game.Step, move engine.Move) bool { return step.Move == move })
}

// Advice returns the best plays of the position, or nil if none are to be shown.
func (c *Controller) Advice() *review.Advice {
	if !c.Advising() {
		return nil
	}
	return c.coach.advice
}

// Advising reports whether a move is to be pointed out, even if [Controller.Advice] has yet to come.
func (c *Controller) Advising() bool {
	return c.awaited == Move && (c.coach.hinting || c.help().GoodMove)
}

// Danger returns the danger to each pawn, or nil if it is not to be shown.
func (c *Controller) Danger() *review.Danger {
	if !c.config.Wishes().Danger {
		return nil
	}
	return c.coach.danger
}

// CanHint reports whether there is a move to give a hint on.
func (c *Controller) CanHint() bool { return c.awaited == Move }

// Hint asks for advice, which is [Advised] and noted in the record.
func (c *Controller) Hint() {
	if !c.CanHint() {
		return
	}
	c.noteAid(game.Hint)
	c.coach.hinting = true
	c.Settle()
}

func (c *Controller) advise() {
	if c.coach.advising.Running() {
		return
	}
	position, hint := *c.game.Position(), review.Hint
	if c.game.RoundsLeft() > 0 {
		hint = review.Sprint
	}
	c.coach.advising = aside(c, func(ctx context.Context) (review.Advice, error) { return hint(ctx, position) },
		func(advice review.Advice) {
			c.coach.advice = &advice
			if c.Advice() != nil {
				c.config.OnEvent(Advised{})
			}
		})
}

func (c *Controller) noteAid(aid game.Aid) {
	if c.game.NoteAid(c.game.Turn(), aid) {
		c.config.Save()
	}
}

// offerAids starts the aids that stay on, when the game waits for a person.
func (c *Controller) offerAids() {
	waiting := c.awaited == Roll || c.awaited == Move || c.awaited == TypedRoll
	if !waiting || !c.IsPerson(c.game.Turn()) || c.game.Phase() == game.Opening {
		return
	}
	wishes := c.config.Wishes()
	if c.Advising() && c.coach.advice == nil {
		c.advise()
	}
	if wishes.Chances {
		c.noteAid(game.Chances)
	}
	if position := *c.game.Position(); wishes.Danger && c.coach.scouted != position {
		c.noteAid(game.Danger)
		c.coach.scouted = position
		c.coach.scouting = aside(c, func(context.Context) (*review.Danger, error) { return review.DangerIn(position), nil },
			func(danger *review.Danger) {
				c.coach.danger = danger
				c.config.OnEvent(Scouted{})
			})
	}
}

// Judgement is a verdict on a move, and the position that the move was to be made in.
type Judgement struct {
	review.Verdict
	Position engine.Position
	// Reason is what the best play has over the chosen one.
	Reason review.Reason
}

func (c *Controller) consultTutor(moves []engine.Move) {
	position := *c.game.Position()
	c.noteAid(game.Tutor)
	c.coach.judging.Stop()
	c.coach.judging = aside(c, func(ctx context.Context) (Judgement, error) { return judge(ctx, position, moves) },
		func(worst Judgement) {
			if worst.Grade == review.Blunder {
				c.config.OnEvent(Doubted{moves, worst})
			} else {
				c.Insist(moves...)
			}
		})
}

// judge returns the verdict on the worst of some moves made in a row.
func judge(ctx context.Context, position engine.Position, moves []engine.Move) (Judgement, error) {
	var verdicts []Judgement
	for _, move := range moves {
		verdict, err := review.Judge(ctx, position, move)
		if err != nil {
			return Judgement{}, err
		}
		verdicts = append(verdicts, Judgement{Verdict: verdict, Position: position})
		position.PlayUnchecked(move)
	}
	worst := slices.MaxFunc(verdicts, func(a, b Judgement) int { return cmp.Compare(a.Grade, b.Grade) })
	worst.Reason = review.Compare(worst.Position, worst.Best, worst.Chosen)
	return worst, nil
}

// JudgeFirstPlay has the game wait, once its first play is made, until that is [Judged].
func (c *Controller) JudgeFirstPlay() { c.coach.grading = true }

func (c *Controller) verdictDue() bool {
	return c.coach.grading && c.game.Phase() != game.Moving && c.LastStep().Kind == game.Moved
}

func (c *Controller) giveVerdict() {
	if c.coach.judging.Running() {
		return
	}
	var start engine.Position
	var moves []engine.Move
	for _, step := range c.game.History() {
		if step.Kind == game.Moved {
			moves = append(moves, step.Move)
			if len(moves) == 1 {
				start = step.Before
			}
		}
	}
	c.coach.judging = aside(c, func(ctx context.Context) (Judgement, error) { return judge(ctx, start, moves) },
		func(verdict Judgement) {
			c.coach.grading = false
			c.config.OnEvent(Judged{verdict})
			c.Advance()
		})
}
