package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host"
)

// Tutorial runs a lesson on a table. All its methods are called on the UI thread.
type Tutorial interface {
	// Build returns the lesson's panel, which takes the place of the cards and the log.
	Build() fyne.CanvasObject
	// Halted is asked whenever the table has come to rest. While it is true nothing moves.
	Halted(g *game.Game) bool
	// Roll returns the next roll.
	Roll(g *game.Game) engine.Roll
}

// NewLesson returns a table for a game of typed dice, which the tutorial supplies. Nothing is saved.
func NewLesson(h *host.Host, g *game.Game, tutorial Tutorial) *Table {
	t := newTable(h, g)
	t.tutorial = tutorial
	return t
}
