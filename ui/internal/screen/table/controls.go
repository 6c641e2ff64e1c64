package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// controls are a game's small buttons: those of a turn, around the big one, and the tools at the panel's foot.
type controls struct {
	sitting
	acts controlActs

	takeBack, hint, pause, speed, gestures, restore *kit.Button
	tools                                           *kit.Box
	// row is where the buttons of a turn lie. It is empty in the board-only view.
	row    scene.Box
	gap    float32
	main   fyne.CanvasObject
	paused bool
	typing bool
}

type controlActs struct{ takeBack, hint, pause, speed, log, help, gestures, turnBoard, boardOnly func() }

func (c *controls) build() []fyne.CanvasObject {
	k, w := c.host.Kit(), c.words()
	icon := func(icon fyne.Resource, id string, act func()) *kit.Button {
		return k.IconButton(icon, w.T(id), act).NoFocus()
	}
	c.paused, c.row = c.turn.Paused(), scene.Box{}
	c.takeBack = icon(theme.ContentUndoIcon(), "table.button.take-back", c.acts.takeBack).Raised()
	c.hint = k.Button(w.T("table.button.hint"), c.acts.hint).NoFocus()
	c.pause = icon(c.pauseIcon(), "table.button.pause", c.acts.pause)
	c.speed = k.Button(c.speedName(), c.acts.speed).NoFocus()
	if k.TextScale == 1 { // larger words need the icon's room
		c.speed.WithIcon(theme.MediaFastForwardIcon())
	}
	c.gestures = icon(faceIcon, "table.button.gestures", c.acts.gestures)
	c.restore = icon(theme.ViewRestoreIcon(), "table.button.panel", c.acts.boardOnly)
	c.tools = k.Row(0,
		icon(theme.ListIcon(), "table.button.log", c.acts.log), icon(handIcon, "table.button.help", c.acts.help), c.gestures,
		icon(theme.ViewRefreshIcon(), "table.button.turn-board", c.acts.turnBoard),
		icon(theme.ViewFullScreenIcon(), "table.button.board-only", c.acts.boardOnly),
		kit.Spring(), c.pause, c.speed,
	)
	return []fyne.CanvasObject{c.takeBack, c.hint, c.tools, c.restore}
}

func (c *controls) speedName() string { return c.words().T("table.speed." + string(c.sitting.speed())) }

func (c *controls) pauseIcon() fyne.Resource {
	if c.paused {
		return theme.MediaPlayIcon()
	}
	return theme.MediaPauseIcon()
}

func (c *controls) follow() {
	if c.speed.Name() != c.speedName() {
		c.speed.SetText(c.speedName())
		c.tools.Refresh()
	}
	if c.paused != c.turn.Paused() {
		c.paused = !c.paused
		c.pause.WithIcon(c.pauseIcon())
	}
	c.takeBack.SetEnabled(c.canTakeBack())
	c.hint.SetEnabled(c.turn.CanHint())
	c.gestures.SetEnabled(c.hasGestures())
	if typing := c.turn.Awaited() == turn.TypedRoll; typing != c.typing && c.row.W > 0 {
		c.placeAround(c.row, c.gap, c.main)
	}
}

// placeAround shares a row with the big button. The pad for real dice takes the hint's room too.
func (c *controls) placeAround(row scene.Box, gap float32, main fyne.CanvasObject) {
	c.row, c.gap, c.main, c.typing = row, gap, main, c.turn.Awaited() == turn.TypedRoll
	row.CutLeft(row.H+gap, gap).Place(c.takeBack)
	if show(c.hint, !c.typing); !c.typing {
		row.CutRight(c.hint.NaturalWidth(), gap).Place(c.hint)
	}
	row.Place(main)
}

func (c *controls) placeTools(row scene.Box) {
	show(c.tools, true)
	show(c.restore, false)
	row.Place(c.tools)
}

// placeSlim is for the board-only view, which keeps the take-back and the way out.
func (c *controls) placeSlim(row scene.Box, gap float32) {
	c.row = scene.Box{}
	show(c.tools, false)
	show(c.hint, false)
	show(c.restore, true)
	row.CutLeft(row.H+gap, 0).Place(c.takeBack)
	row.CutRight(row.H, 0).Place(c.restore)
}
