package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// controls are the small buttons of a turn, around the big one.
type controls struct {
	sitting
	takeBack, hint *kit.Button
	// pause stands in for the header's in the board-only view.
	pause *kit.Button
}

func (c *controls) build(takeBack, hint, pause func()) []fyne.CanvasObject {
	k, w := c.host.Kit(), c.words()
	c.takeBack = k.IconButton(theme.ContentUndoIcon(), w.T("table.button.take-back"), takeBack).Raised().NoFocus()
	c.hint = k.Button(w.T("table.button.hint"), hint).NoFocus()
	c.pause = k.IconButton(theme.MediaPauseIcon(), w.T("table.button.pause"), pause).Raised().NoFocus()
	return []fyne.CanvasObject{c.takeBack, c.hint, c.pause}
}

// canExplain reports whether a move is pointed out, with figures behind it that this player may see.
func (s sitting) canExplain() bool {
	return s.turn.Advice() != nil && !s.childsTurn() && s.game().RoundsLeft() == 0
}

func (c *controls) update() {
	label := c.words().T("table.button.hint")
	if c.canExplain() {
		label = c.words().T("table.button.why")
	}
	if label != c.hint.Name() {
		c.hint.SetText(label)
	}
	c.takeBack.SetEnabled(c.canTakeBack())
	c.hint.SetEnabled(c.turn.CanHint() && (c.canExplain() || !c.turn.Advising()))
}

// hintWidth has room for both of the hint's labels, so that nothing shifts.
func (c *controls) hintWidth() float32 {
	k, w := c.host.Kit(), c.words()
	return max(k.Button(w.T("table.button.hint"), nil).NaturalWidth(), k.Button(w.T("table.button.why"), nil).NaturalWidth())
}

// placeAround shares a row with the big button. The pad for real dice takes the hint's room too.
func (c *controls) placeAround(row scene.Box, gap float32, main fyne.CanvasObject) {
	typing := c.turn.Awaited() == turn.TypedRoll
	row.CutLeft(row.H+gap, gap).Place(c.takeBack)
	show(c.hint, !typing)
	if !typing {
		row.CutRight(c.hintWidth(), gap).Place(c.hint)
	}
	row.Place(main)
}

// placeBelow gives the small buttons a row of their own, where the big one has a narrow column to itself.
func (c *controls) placeBelow(row scene.Box, gap float32) {
	row.CutLeft(row.H+gap, gap).Place(c.takeBack)
	if c.pause.Visible() {
		row.CutRight(row.H+gap, gap).Place(c.pause)
	}
	show(c.hint, row.W >= c.hintWidth())
	row.Place(c.hint)
}
