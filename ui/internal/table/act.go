package table

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
)

// press is the main action: what the big button, a click on the dice and Space do.
func (t *Table) press() {
	if t.skip() {
		return
	}
	switch t.flow.await {
	case awaitRoll:
		t.flow.byHand = false
		t.roll()
	case awaitEndTurn:
		t.flow.turnEnded, t.flow.graceDue = true, false
		t.advance()
	case awaitResume:
		t.togglePause()
	case awaitLesson:
		t.tutorial.Confirm()
	case awaitNewGame:
		t.openVictory()
	}
}

// clickDice is press for the mouse. A burst of clicks counts once, or the
// second would skip the roll and the third would throw the next player's.
func (t *Table) clickDice() {
	t.focus()
	now := t.host.Clock.Now()
	repeated := now.Sub(t.flow.lastRollClick) < burst
	if repeated || t.flow.await == awaitRoll {
		t.flow.lastRollClick = now
	}
	if !repeated {
		t.press()
	}
}

func (t *Table) roll() {
	if t.tutorial != nil {
		t.made(t.game.TypeRoll(t.tutorial.Roll(t.game)))
		return
	}
	t.made(t.game.Roll())
}

// typeFace takes one die of a roll of real dice.
func (t *Table) typeFace(face engine.Face) {
	if t.animator.Skip(); t.flow.await != awaitTypedRoll {
		return
	}
	roll := engine.Roll{face}
	if t.rules().Dice == 2 {
		if t.view.tray.typed == 0 {
			t.view.tray.typed = face
			t.showRest()
			return
		}
		roll = engine.Roll{t.view.tray.typed, face}
	}
	t.flow.byHand = false
	t.made(t.game.TypeRoll(roll))
}

// choose makes the moves that a person has picked, once any questions about them are answered.
func (t *Table) choose(moves []engine.Move) {
	commit := func(moves []engine.Move) {
		t.consultTutor(moves, func() {
			t.flow.byHand = false
			t.play(moves...)
		})
	}
	if sparable := t.game.Position().Sparable(moves[0]); sparable != 0 {
		t.askMercy(moves[0], sparable, func(move engine.Move) { commit([]engine.Move{move}) })
		return
	}
	commit(moves)
}

func (t *Table) play(moves ...engine.Move) {
	for _, move := range moves {
		t.made(t.game.Play(move))
	}
}

// made saves a step that the game has taken, and has it shown.
func (t *Table) made(step game.Step, err error) {
	if err != nil {
		// Only what the engine offered gets here, so this is a fault of the program's.
		t.flow.paused = true
		t.host.Warn("", err.Error())
		t.advance()
		return
	}
	t.save()
	t.flow.await, t.flow.turnEnded, t.flow.played = awaitNothing, false, true
	t.flow.graceDue = t.justMoved()
	t.chooser = chooser{}
	t.resetAids(t.coach.follows(&step))
	t.view.tray.typed = 0
	t.thinkAhead()
	t.present(step)
}

func (t *Table) canTakeBack() bool {
	return !t.readOnly() && t.tutorial == nil && (t.game.CanTakeBack() || t.game.CanWithdrawRoll() || t.view.tray.typed != 0)
}

// takeBack undoes a person's last move or, with real dice, what was typed last.
func (t *Table) takeBack() {
	if !t.canTakeBack() {
		return
	}
	t.animator.Flush()
	t.thought.drop()
	t.dropAids()
	t.retry.judging.Stop()
	switch {
	case t.view.tray.typed != 0:
		t.view.tray.typed = 0
	case t.game.CanWithdrawRoll():
		t.game.WithdrawRoll()
	default:
		t.game.TakeBack()
	}
	t.save()
	t.flow.byHand, t.flow.graceDue, t.flow.celebrated = true, false, false
	t.chooser = chooser{}
	t.rewound()
	t.advance()
}
