package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
)

// Tutorial runs a lesson on a table. All its methods are called on the UI thread.
type Tutorial interface {
	// Build returns the lesson's panel, which takes the place of the cards and the log.
	Build() fyne.CanvasObject
	// Halted is asked whenever the table has come to rest. While it is true nothing moves.
	Halted(g *game.Game) bool
	// Roll returns the next roll.
	Roll(g *game.Game) engine.Roll
	// Causes returns the squares to ring while the table is at rest.
	Causes(g *game.Game) []board.Spot
	// Confirm is Space or Enter on a halted table. It reports whether it did anything.
	Confirm() bool
}

// NewLesson returns a table for a game of typed dice, which the tutorial supplies. Nothing is saved.
func NewLesson(h *host.Host, g *game.Game, tutorial Tutorial) *Table {
	t := newTable(h, g)
	t.tutorial = tutorial
	return t
}

// SetScene puts another game on a lesson's table, without painting the board anew.
func (t *Table) SetScene(g *game.Game) {
	t.animator.Flush()
	t.thought.drop()
	t.game, t.flow, t.chooser = g, flow{}, chooser{}
	t.rewound()
	t.focus()
	t.advance()
}

// Cheer rains confetti on a lesson's board.
func (t *Table) Cheer() { t.view.board.Confetti() }

// forLesson returns the settings as a lesson needs them: the learner makes every roll and move, and sees them all.
func forLesson(s settings.Settings) settings.Settings {
	s.AutoRoll, s.AutoForcedMoves, s.ExplicitEndTurn, s.Coach = false, false, false, settings.Coach{}
	if s.Speed == settings.Instant {
		s.Speed = settings.Fast
	}
	return s
}
