package table

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/board"
)

// The functions here bring the widgets up to date. None changes the game.

// seenHistory is the history as far as it has been shown.
func (t *Table) seenHistory() []game.Step { return t.game.History()[:t.flow.seen] }

// showRest shows the game as it stands, with nothing in motion.
func (t *Table) showRest() {
	now := t.host.Clock.Now()
	hurried := t.instant() && t.flow.await == awaitNothing && !t.flow.graceDue && !t.host.SheetOpen()
	if hurried && now.Sub(t.flow.lastRefresh) < hurriedRefresh {
		return
	}
	t.flow.lastRefresh = now
	t.view.board.SetPosition(t.game.Position())
	if t.view.turn = t.game.Turn(); t.lingers() {
		t.view.turn = t.lastStep().Seat
	}
	if t.flow.await == awaitLesson {
		t.view.turn, _ = t.nearestPerson()
	}
	t.view.tray.hand = t.restingHand()
	t.view.tray.toss.fallen = t.view.tray.toss.fallen && (t.game.Phase() == game.Moving || t.lingers()) && !t.instant()
	t.showPlayers(t.game.Position())
	if !hurried || now.Sub(t.flow.lastLogged) >= hurriedLog {
		t.flow.lastLogged = now
		t.view.log.catchUp(t.seenHistory())
	}
	t.showButtons()
	t.showChoice()
}

// lingers reports whether the screen stays with the player who has moved, though the game has gone on to the next roll.
func (t *Table) lingers() bool {
	return t.flow.await == awaitEndTurn || t.flow.await == awaitLesson && t.lastStep().Kind != 0 || t.flow.await == awaitNothing && t.flow.graceDue
}

// showChoice shows what the player has selected, or has tried in vain.
func (t *Table) showChoice() {
	t.view.tray.show(t.restingStatus())
	t.showMarks()
}

func (t *Table) showMarks() {
	marks := t.plainMarks()
	marks.Trace = traceOf(t.seenHistory())
	if t.flow.await == awaitMove {
		t.chooser.mark(&marks)
	}
	t.markAids(&marks)
	if t.tutorial != nil {
		marks.Rings = t.tutorial.Causes(t.game)
	}
	if c := &t.chooser; c.refused != 0 {
		marks.Tip, marks.TipAt = t.narrator().Refusal(t.game.Turn(), c.refusal), c.refused
		marks.Causes = causeOf(t.game.Turn(), c.refusal)
	}
	t.view.board.SetMarks(marks)
}

func (t *Table) plainMarks() board.Marks {
	marks, narrator := board.Marks{Turn: engine.SeatsOf(t.view.turn)}, t.narrator()
	for seat := range engine.AllSeats.All() {
		marks.Names[seat] = narrator.Name(seat)
	}
	return marks
}

func causeOf(seat engine.Seat, refusal engine.Refusal) []board.Spot {
	if refusal.Square == engine.Nest {
		return nil
	}
	return []board.Spot{{Seat: seat, Square: refusal.Square}}
}

// showBusy clears the table for a step's animation.
func (t *Table) showBusy(step *game.Step) {
	t.view.turn = step.Seat
	marks := t.plainMarks()
	if step.Kind == game.Moved {
		t.view.tray.hand.spend(step)
		t.view.tray.show(status{headline: t.about(step.Seat, "table.status.moving")})
	} else {
		marks.Trace = traceOf(t.seenHistory())
		t.view.tray.show(status{headline: t.about(step.Seat, "table.status.rolling")})
	}
	t.view.board.SetMarks(marks)
	t.showButtons()
}

// showStep shows what a step has led to, before the turn is seen to pass.
func (t *Table) showStep(step *game.Step) {
	t.view.tray.hand = handAfter(t.seenHistory())
	t.view.tray.show(t.stepStatus(step))
	marks := t.plainMarks()
	marks.Trace, marks.Causes = traceOf(t.seenHistory()), causeOf(step.Seat, setbackOf(step).Why)
	t.view.board.SetMarks(marks)
	t.showPlayers(&step.After)
	t.view.log.catchUp(t.seenHistory())
}

// showGrace keeps the table with the player whose last move can still be taken back.
func (t *Table) showGrace() {
	t.view.tray.show(status{
		headline: t.about(t.game.Turn(), "table.status.next"),
		detail:   t.words().T("table.detail.grace"),
	})
}

func (t *Table) showPlayers(position *engine.Position) {
	for _, card := range t.view.cards {
		card.show(position, t.seenHistory())
	}
	t.view.odds.show(position, t.seenHistory())
}

// rewound is called when steps have been taken out of the history.
func (t *Table) rewound() {
	t.flow.seen = len(t.game.History())
	t.view.log.forget()
	t.resetStage()
}
