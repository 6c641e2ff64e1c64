package turn

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
)

// An input that is not awaited does nothing.

// Press is the main action: it rolls, ends the turn or resumes.
func (c *Controller) Press() {
	switch c.awaited {
	case Roll:
		c.byHand = false
		c.roll()
	case EndTurn:
		c.turnEnded, c.grace = true, noGrace
		c.Advance()
	case Resume:
		c.Resume()
	}
}

// TypeFace takes one die of a roll of real dice.
func (c *Controller) TypeFace(face engine.Face) {
	if c.awaited != TypedRoll {
		return
	}
	roll := engine.Roll{face}
	if c.game.Position().Rules().Dice == 2 {
		if c.typed == 0 {
			c.typed = face
			c.Advance()
			return
		}
		roll = engine.Roll{c.typed, face}
	}
	c.byHand = false
	c.rolled(c.game.TypeRoll(roll))
}

// Choose makes a person's moves of one pawn, unless the tutor has [Doubted] them.
func (c *Controller) Choose(moves ...engine.Move) {
	if c.awaited == Move && c.config.Wishes().Tutor && c.game.RoundsLeft() == 0 && !forced(c.game.Position()) {
		c.consultTutor(moves)
		return
	}
	c.Insist(moves...)
}

// Insist is Choose without the tutor.
func (c *Controller) Insist(moves ...engine.Move) {
	if c.awaited == Move {
		c.byHand = false
		c.play(moves...)
	}
}

// TogglePause stops the game after the step that is being shown, or lets it go on.
func (c *Controller) TogglePause() {
	c.paused = !c.paused
	c.Advance()
}

// Resume lets the game go on, whether or not it is paused.
func (c *Controller) Resume() {
	c.paused = false
	c.Advance()
}

// CanTakeBack reports whether [Controller.TakeBack] would undo anything.
func (c *Controller) CanTakeBack() bool {
	return c.mendable() && (c.game.CanTakeBack() || c.game.CanWithdrawRoll() || c.typed != 0)
}

func (c *Controller) mendable() bool {
	return !c.closed && !c.config.ReadOnly && c.config.Script == nil
}

// TakeBack undoes a person's last choice or, with real dice, what was typed last.
func (c *Controller) TakeBack() {
	switch {
	case !c.CanTakeBack():
		return
	case c.typed != 0:
		c.typed = 0
	case c.game.CanWithdrawRoll():
		c.game.WithdrawRoll()
	default:
		c.game.TakeBack()
		c.takeBackRest()
	}
	c.rewound()
}

// CanTakeBackLate reports whether [Controller.TakeBackLate] would undo anything.
func (c *Controller) CanTakeBackLate() bool { return c.mendable() && c.game.CanTakeBackLate() }

// TakeBackLate undoes a person's last choice after the rules have made it final, which makes the game a practice game.
func (c *Controller) TakeBackLate() {
	if c.CanTakeBackLate() {
		c.game.TakeBackLate()
		c.takeBackRest()
		c.rewound()
	}
}

// takeBackRest undoes the other moves of a choice whose last has been undone.
func (c *Controller) takeBackRest() {
	for range c.chosen - 1 {
		c.game.TakeBack()
	}
}

func (c *Controller) rewound() {
	c.stopWork()
	c.config.Save()
	c.state = state{byHand: true, played: c.played, paused: c.paused}
	c.config.OnEvent(Rewound{TakenBack: true})
	c.Advance()
}

// CanChangeSeat reports whether a seat can change hands now.
func (c *Controller) CanChangeSeat(seat engine.Seat) bool {
	phase := c.game.Phase()
	return !c.config.ReadOnly && phase != game.Over && (phase != game.Moving || c.game.Turn() != seat)
}

// ChangeSeat gives a seat to another player.
func (c *Controller) ChangeSeat(seat engine.Seat, player game.Player) error {
	_, err := c.game.ChangeSeat(seat, player)
	c.config.Save()
	return err
}

// SwapDie gives a seat's dice another look.
func (c *Controller) SwapDie(seat engine.Seat, look string) error {
	_, err := c.game.SwapDie(seat, look)
	c.config.Save()
	return err
}

// CanHelp reports whether a seat's helping hand can be changed.
func (c *Controller) CanHelp(seat engine.Seat) bool {
	return !c.config.ReadOnly && c.game.Phase() != game.Over && c.IsPerson(seat)
}

// SetHelp changes what is done for a seat, from this moment on.
func (c *Controller) SetHelp(seat engine.Seat, help game.Help) error {
	_, err := c.game.SetHelp(seat, help)
	c.config.Save()
	return err
}
