package table

import (
	"time"

	"parcheesi/engine/game"
	"parcheesi/ui/internal/motion"
)

// await is what the table is waiting for.
type await uint8

const (
	awaitNothing await = iota // an animation runs, or something is about to happen by itself
	awaitRoll
	awaitTypedRoll
	awaitMove
	awaitEndTurn
	awaitResume
	awaitNewGame
	awaitOtherCopy // the game is read-only
	awaitLesson
)

// flow is where the table stands in the round of a game.
type flow struct {
	await await
	// seen is how many steps of the history have been shown.
	seen int
	// graceDue is set from a person's last move until the pause for taking it back has passed.
	graceDue bool
	// turnEnded is set once End turn has been pressed for the last move.
	turnEnded bool
	// byHand is set from a take-back until the player acts: nothing then moves by itself.
	byHand bool
	// played is set once a step has been made on this screen.
	played     bool
	paused     bool
	celebrated bool
	left       bool

	lastRollClick, lastHasty, lastRefresh, lastLogged time.Time
}

// advance does whatever comes next by itself, or else shows what the table waits
// for. It may be called at any time, and any number of times.
func (t *Table) advance() {
	if t.flow.left || t.animator.Busy() {
		return
	}
	t.settle()
	switch {
	case t.host.SheetOpen():
	case t.verdictDue():
		t.giveVerdict()
	case t.flow.await == awaitNewGame:
		t.celebrate()
	case t.flow.await == awaitNothing:
		t.proceed()
	}
}

// settle works out what the table waits for, and shows it.
func (t *Table) settle() {
	if t.flow.await = t.awaited(); t.flow.await == awaitMove {
		t.chooser.offer(t.game.Position())
	}
	t.offerAids()
	t.flow.seen = len(t.game.History())
	t.showRest()
}

func (t *Table) awaited() await {
	phase, person, wish := t.game.Phase(), t.isPerson(t.game.Turn()), t.settings()
	switch {
	case t.tutorial != nil && t.tutorial.Halted(t.game):
		return awaitLesson
	case phase == game.Over:
		return awaitNewGame
	case t.readOnly():
		return awaitOtherCopy
	case t.flow.paused:
		return awaitResume
	case phase == game.Moving:
		if person && (t.flow.byHand || !wish.AutoForcedMoves || !forced(t.game.Position())) {
			return awaitMove
		}
	case wish.ExplicitEndTurn && !t.flow.turnEnded && t.justMoved() && t.lastStep().Seat != t.game.Turn():
		return awaitEndTurn
	case t.game.Setup().TypedDice && t.tutorial == nil:
		return awaitTypedRoll
	case person && (t.flow.byHand || !wish.AutoRoll):
		return awaitRoll
	}
	return awaitNothing
}

// proceed takes the step that needs nobody.
func (t *Table) proceed() {
	switch {
	case t.game.Phase() == game.Moving && t.isPerson(t.game.Turn()):
		t.play(t.game.Position().Moves().At(0))
	case t.game.Phase() == game.Moving:
		t.playComputer()
	case t.flow.graceDue:
		t.flow.graceDue = false
		t.animator.Enqueue(motion.Clip{Length: t.pace().grace, Start: t.showGrace})
	default:
		t.swapUnluckyDie()
		t.roll()
	}
}

// lastStep returns the latest roll or move, or a zero step.
func (t *Table) lastStep() *game.Step {
	history := t.game.History()
	for i := len(history) - 1; i >= 0; i-- {
		if step := &history[i]; step.Thrown() || step.Kind == game.Rolled || step.Kind == game.Moved {
			return step
		}
	}
	return &game.Step{}
}

// justMoved reports whether a person has ended a play with a move that can still be taken back.
func (t *Table) justMoved() bool {
	last := t.lastStep()
	return t.tutorial == nil && last.Kind == game.Moved && !last.Player.Computer && t.game.Phase() == game.Rolling && t.game.CanTakeBack()
}

func (t *Table) togglePause() {
	t.flow.paused = !t.flow.paused
	t.showButtons()
	t.advance()
}

// skip ends the running animation, and reports whether there was one.
func (t *Table) skip() bool {
	busy := t.animator.Busy()
	t.animator.Skip()
	return busy
}
