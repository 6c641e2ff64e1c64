package turn

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
)

// Advance does whatever comes next by itself, or else tells what the game waits
// for. Call it to begin, and when the wishes change or the game is uncovered.
// It may be called at any time, and any number of times.
func (c *Controller) Advance() {
	if !c.Settle() || c.config.Covered() {
		return
	}
	switch {
	case c.verdictDue():
		c.giveVerdict()
	case c.awaited == Over && !c.ended:
		c.ended = true
		c.config.OnEvent(Ended{c.played})
	case c.awaited == Nothing && !c.showing:
		c.proceed()
	}
}

// Settle works out what the game waits for and tells [Rested], but moves nothing.
// It calls the last round if that is due.
// While a step is being shown it only returns false.
func (c *Controller) Settle() bool {
	if c.closed || c.showing {
		return false
	}
	if c.game.TimeIsUp() && c.CanCallLastRound() {
		c.call()
	}
	c.awaited = c.await()
	c.offerAids()
	c.config.OnEvent(Rested{})
	return true
}

// Shown says that the last [Stepped] or [Grace] has been seen, or skipped.
func (c *Controller) Shown() {
	c.showing = false
	if c.grace == graceRunning {
		c.grace = noGrace
	}
	c.Advance()
}

func (c *Controller) await() Await {
	phase, person, wishes := c.game.Phase(), c.IsPerson(c.game.Turn()), c.config.Wishes()
	switch {
	case c.config.Script != nil && c.config.Script.Halted(c.game):
		return Halted
	case phase == game.Over:
		return Over
	case c.config.ReadOnly:
		return OtherCopy
	case c.paused:
		return Resume
	case phase == game.Moving:
		if person && !c.MovesByItself() {
			return Move
		}
	case wishes.ExplicitEndTurn && !c.turnEnded && c.justMoved() && c.LastStep().Seat != c.game.Turn():
		return EndTurn
	case c.game.Setup().TypedDice && c.config.Script == nil:
		return TypedRoll
	case person && (c.byHand || !c.help().AutoRoll):
		return Roll
	}
	return Nothing
}

// MovesByItself reports whether the dice in hand will be played without anybody choosing.
func (c *Controller) MovesByItself() bool {
	return c.game.Phase() == game.Moving &&
		(!c.IsPerson(c.game.Turn()) || !c.byHand && c.help().AutoForced && forced(c.game.Position()))
}

// forced reports whether the moves of a position leave nothing to choose.
func forced(p *engine.Position) bool {
	_, only := p.OnlyEnd()
	return only
}

// help returns what the player whose turn it is has done for them: by their seat's wish, or the table's.
func (c *Controller) help() game.Help {
	help, wishes := c.game.Seating()[c.game.Turn()].Help, c.config.Wishes()
	help.AutoRoll = help.AutoRoll || wishes.AutoRoll
	help.AutoForced = help.AutoForced || wishes.AutoForcedMoves
	return help
}

// proceed takes the step that needs nobody.
func (c *Controller) proceed() {
	switch {
	case c.game.Phase() == game.Moving && c.IsPerson(c.game.Turn()):
		moves, _ := c.game.Position().OnlyEnd()
		c.play(firstRun(moves)...)
	case c.game.Phase() == game.Moving:
		c.playComputer()
	case c.grace == graceDue:
		c.grace, c.showing = graceRunning, true
		c.config.OnEvent(Grace{})
	default:
		c.config.OnEvent(RollDue{c.game.Turn()})
		c.roll()
	}
}

func (c *Controller) roll() {
	if c.config.Script != nil {
		c.rolled(c.game.TypeRoll(c.config.Script.Roll(c.game)))
		return
	}
	c.rolled(c.game.Roll())
}

func (c *Controller) rolled(step game.Step, err error) {
	if err != nil {
		c.fail(err)
		return
	}
	c.made(step)
}

func (c *Controller) play(moves ...engine.Move) {
	// Tried on a copy first, so that a run is made whole or not at all.
	position := *c.game.Position()
	for _, move := range moves {
		var err error
		if position, _, err = position.Play(move); err != nil {
			c.fail(err)
			return
		}
	}
	steps := make([]game.Step, len(moves))
	for i, move := range moves {
		steps[i], _ = c.game.Play(move)
	}
	c.made(steps...)
}

// fail pauses the game, so that a step that comes by itself is not tried again without end.
func (c *Controller) fail(err error) {
	c.paused = true
	c.config.OnEvent(Failed{err})
	c.Advance()
}

// made saves the steps that the game has taken, and has them shown.
func (c *Controller) made(steps ...game.Step) {
	c.config.Save()
	c.awaited, c.showing, c.played = Nothing, true, true
	c.typed, c.turnEnded = 0, false
	if steps[0].Kind == game.Moved && !steps[0].Player.Computer {
		c.chosen = len(steps)
	}
	c.allowGrace()
	c.coach.forget(c.coach.isFollowedBy(steps))
	c.thinkAhead()
	c.config.OnEvent(Stepped{steps})
}

func (c *Controller) allowGrace() {
	c.grace = noGrace
	if c.justMoved() {
		c.grace = graceDue
	}
}

// justMoved reports whether a person has ended a play with a move that can still be taken back.
func (c *Controller) justMoved() bool {
	last := c.LastStep()
	return c.config.Script == nil && last.Kind == game.Moved && !last.Player.Computer && c.game.Phase() == game.Rolling && c.game.CanTakeBack()
}
