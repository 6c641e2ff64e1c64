package turn

// CanCallLastRound reports whether [Controller.CallLastRound] would do anything.
func (c *Controller) CanCallLastRound() bool { return c.mendable() && c.game.CanCallLastRound() }

// CallLastRound has the game end after this round and one more, which is told as
// [Called]. From here on the computers and the hints play for the steps to go.
func (c *Controller) CallLastRound() {
	if c.CanCallLastRound() {
		c.paused = false
		c.call()
		c.Advance()
	}
}

func (c *Controller) call() {
	step, err := c.game.CallLastRound()
	if err != nil {
		c.fail(err)
		return
	}
	c.thought.drop()
	c.coach.forget(c.coach.hinting)
	c.config.Save()
	c.config.OnEvent(Called{step})
}

// CanPlayOn reports whether [Controller.PlayOn] would do anything.
func (c *Controller) CanPlayOn() bool { return c.mendable() && c.game.CanPlayOn() }

// PlayOn lets the others finish a game that is won, for the places.
func (c *Controller) PlayOn() {
	if !c.CanPlayOn() {
		return
	}
	if _, err := c.game.PlayOn(); err != nil {
		c.fail(err)
		return
	}
	c.config.Save()
	c.Restart(c.game)
}
