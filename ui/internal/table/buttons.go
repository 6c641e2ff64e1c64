package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/kit"
)

type menuState struct{ canTakeBack, paused, canHint bool }

func (t *Table) buildControls() fyne.CanvasObject {
	k, w, v := t.host.Kit(), t.words(), &t.view
	v.hint = k.Button(w.T("table.button.hint"), t.andFocus(t.hint)).NoFocus()
	v.pause = k.IconButton(t.pauseIcon(), w.T("table.button.pause"), t.andFocus(t.togglePause)).Raised().NoFocus()
	v.speed = k.Button(t.speedName(), t.andFocus(t.nextSpeed)).WithIcon(theme.MediaFastForwardIcon()).NoFocus()
	if v.narrow {
		v.takeBack = k.IconButton(theme.ContentUndoIcon(), w.T("table.button.take-back"), t.andFocus(t.takeBack)).Raised().NoFocus()
	} else {
		v.takeBack = k.Button(w.T("table.button.take-back"), t.andFocus(t.takeBack)).WithIcon(theme.ContentUndoIcon()).NoFocus()
	}
	return k.Row(5, v.takeBack, v.hint, kit.Spring(), v.speed, v.pause)
}

// fitControls builds the controls again if they now have, or now lack, the room for their full form.
func (t *Table) fitControls(width float32) {
	if narrow := width < t.host.Kit().Em(385); narrow != t.view.narrow {
		t.view.narrow = narrow
		t.view.controls.Rebuild()
	}
}

func (t *Table) speedName() string { return t.words().T("table.speed." + string(t.settings().Speed)) }

func (t *Table) pauseIcon() fyne.Resource {
	if t.flow.paused {
		return theme.MediaPlayIcon()
	}
	return theme.MediaPauseIcon()
}

var mainLabels = map[await]string{
	awaitRoll:    "table.button.roll",
	awaitEndTurn: "table.button.end-turn",
	awaitResume:  "table.button.resume",
	awaitNewGame: "table.button.result",
}

func (t *Table) showButtons() {
	v, w := &t.view, t.words()
	id, wanted := mainLabels[t.flow.await]
	if wanted {
		label(v.main, w.T(id))
		t.placeMain()
	}
	if v.tray.reserved = 0; wanted {
		v.tray.reserved = v.main.Size().Width
	}
	if wanted != v.main.Visible() {
		show(v.main, wanted)
		v.tray.layer.Redraw()
	}
	if v.speed.Name() != t.speedName() {
		v.speed.SetText(t.speedName())
		v.controls.Refresh()
	}
	v.takeBack.SetEnabled(t.canTakeBack())
	v.hint.SetEnabled(t.canHint())

	menu := menuState{t.canTakeBack(), t.flow.paused, t.canHint()}
	if menu != v.menu {
		if menu.paused != v.menu.paused {
			v.pause.WithIcon(t.pauseIcon())
		}
		v.menu = menu
		t.host.ActionsChanged()
	}
}

func label(button *kit.Button, text string) {
	if button.Name() != text {
		button.SetText(text)
	}
}

func show(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}
