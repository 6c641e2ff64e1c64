// Package turn runs a game from one decision to the next: it knows what is
// awaited and what happens then. It takes a player's inputs, tells its user of
// [Event]s, and knows nothing of windows or of time.
//
// The game runs one step ahead of the screen. A step is made and handed to
// Save, then told, and nothing more happens until it has been [Controller.Shown].
package turn

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
)

// Await is what a game waits for.
type Await uint8

// What can be awaited.
const (
	Nothing   Await = iota // a step is being shown, or something is about to happen by itself
	Roll                   // [Controller.Press]
	TypedRoll              // [Controller.TypeFace]
	Move                   // [Controller.Choose]
	EndTurn                // [Controller.Press]
	Resume                 // [Controller.Press]
	Over
	OtherCopy // the game is read-only
	Halted    // the [Script] lets nothing move
)

// Wishes are how the people at the table want their turns run.
type Wishes struct {
	AutoRoll, AutoForcedMoves, ExplicitEndTurn bool
	Tutor, Danger, Chances                     bool
}

// Script stages a game of typed dice, as a lesson does. Its moves cannot be taken back.
type Script interface {
	// Halted is asked whenever the game has come to rest. While it is true nothing moves.
	Halted(g *game.Game) bool
	// Roll returns the next roll.
	Roll(g *game.Game) engine.Roll
}

// Config connects a controller to its user. Only Do and OnEvent are required.
// All is called on the goroutine that Do runs its functions on.
type Config struct {
	// Do runs a function later, and may be called from any goroutine.
	Do func(func())
	// OnEvent gets every event, and may call the controller.
	OnEvent func(Event)
	// Save is called after each change to the game.
	Save   func()
	Wishes func() Wishes
	// Covered reports that the players are looking at something else, so that nothing may move by itself.
	Covered  func() bool
	ReadOnly bool
	Script   Script
}

// Controller runs one game at a time.
type Controller struct {
	config Config
	game   *game.Game
	state
	thought thought
	coach   coach
	closed  bool
}

// state is where a controller stands in the round of a game.
type state struct {
	awaited Await
	// showing is set from a [Stepped] or a [Grace] until it has been shown.
	showing bool
	grace   grace
	// typed is the first die of a roll of real dice, while the second is awaited.
	typed engine.Face
	// chosen is how many moves a person made by their last choice.
	chosen int
	// turnEnded is set once End turn has been pressed for the last move.
	turnEnded bool
	// byHand is set from a take-back until the player acts: nothing then moves by itself.
	byHand bool
	// played is set once this controller has made a step, and ended once it has told of the end.
	played, ended bool
	paused        bool
}

// grace is the stage of the pause in which a play's last move can still be taken back.
type grace uint8

const (
	noGrace grace = iota
	graceDue
	graceRunning
)

// New returns a controller that does nothing until [Controller.Advance].
func New(g *game.Game, config Config) *Controller {
	if config.Save == nil {
		config.Save = func() {}
	}
	if config.Wishes == nil {
		config.Wishes = func() Wishes { return Wishes{} }
	}
	if config.Covered == nil {
		config.Covered = func() bool { return false }
	}
	c := &Controller{config: config, game: g}
	c.allowGrace()
	return c
}

// Restart goes on with another game.
func (c *Controller) Restart(g *game.Game) {
	c.stopWork()
	c.game, c.state = g, state{}
	c.config.OnEvent(Rewound{})
	c.Advance()
}

// Close stops all work. Nothing is told after it.
func (c *Controller) Close() {
	c.closed, c.awaited = true, Nothing
	c.stopWork()
}

func (c *Controller) stopWork() {
	c.thought.drop()
	c.coach.forget(false)
}

// Game returns the game, to be read and not changed.
func (c *Controller) Game() *game.Game { return c.game }

// Awaited returns what the game waits for.
func (c *Controller) Awaited() Await { return c.awaited }

// Paused reports whether the game is paused, or will be once its last step is shown.
func (c *Controller) Paused() bool { return c.paused }

// ReadOnly reports whether the game can only be looked at.
func (c *Controller) ReadOnly() bool { return c.config.ReadOnly }

// Typed returns the first die of a roll of real dice while the second is awaited, or 0.
func (c *Controller) Typed() engine.Face { return c.typed }

// Lingers reports whether the table stays with the play that was just made, though the game has gone on to the next roll.
func (c *Controller) Lingers() bool {
	return c.awaited == EndTurn || c.awaited == Halted && c.LastStep().Kind != 0 || c.awaited == Nothing && c.grace != noGrace
}

// LastStep returns the latest roll or move, or a zero step.
func (c *Controller) LastStep() *game.Step {
	history := c.game.History()
	for i := len(history) - 1; i >= 0; i-- {
		if step := &history[i]; step.Thrown() || step.Kind == game.Rolled || step.Kind == game.Moved {
			return step
		}
	}
	return &game.Step{}
}

// IsPerson reports whether a person sits in a seat.
func (c *Controller) IsPerson(seat engine.Seat) bool { return !c.game.Seating()[seat].Computer }

// NearestPerson returns the person whose turn it is or comes next, and false at a table of computers.
func (c *Controller) NearestPerson() (engine.Seat, bool) {
	seat, position := c.game.Turn(), c.game.Position()
	for range position.Seats().Len() {
		if c.IsPerson(seat) {
			return seat, true
		}
		seat = position.After(seat)
	}
	return c.game.Turn(), false
}
