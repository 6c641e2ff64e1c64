package table

import (
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
)

// countPlayTime brings a timed game's play time up to now. The time from here on
// counts unless the game is paused or under a sheet.
func (t *Table) countPlayTime() {
	g, now := t.game(), t.host.Clock.Now()
	if !t.playingSince.IsZero() {
		g.AddPlayTime(now.Sub(t.playingSince))
	}
	t.playingSince = time.Time{}
	if g.Setup().Minutes > 0 && g.Phase() != game.Over && !t.turn.Paused() && !t.turn.ReadOnly() && !t.host.SheetOpen() {
		t.playingSince = now
	}
}

// canCallLastRound is false in a game with a goal of its own, which a call while ahead would cheat.
func (t *Table) canCallLastRound() bool { return t.turn.CanCallLastRound() && t.occasion.Back == nil }

// askLastRound makes sure, since a call cannot be taken back.
func (t *Table) askLastRound() {
	w := t.words()
	t.host.Confirm(kit.Question{Title: w.T("table.last-round.ask"), Text: w.T("table.last-round.rule"), Yes: w.T("table.last-round.called")}, t.turn.CallLastRound)
}

// announceLastRound tells the room of the call.
func (p *presenter) announceLastRound(call game.Step) {
	p.voice.saySteps([]game.Step{call})
	p.troupe.sound(sound.LastRound)
	w := p.words()
	p.animator.Enqueue(p.board.Announce(board.Moment{
		Heroes: []engine.Seat{call.Seat}, Gesture: board.Stand, Title: w.T("table.last-round.called"), Line: w.T("table.last-round.rule"),
	}, 3000*ms))
}

// timeLeft words how much of a game is left, in rounds or in minutes, or gives "" if it has no such end.
func (s sitting) timeLeft() string {
	g := s.game()
	left := time.Duration(g.Setup().Minutes)*time.Minute - g.PlayTime()
	switch {
	case g.RoundsLeft() > 0:
		return s.words().N("table.last-round.left", g.RoundsLeft())
	case left > 0 && g.Position().Winners() == 0:
		return s.words().N("table.last-round.minutes", int((left+time.Minute-1)/time.Minute))
	}
	return ""
}
