package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/ui/internal/scene"
)

// keys holds the keyboard focus for the whole table. It lies unseen behind
// everything, so that a click anywhere leaves the focus with it.
type keys struct {
	widget.BaseWidget
	table *Table
	// fresh is the key that went down and has not acted yet. Key repeat never sets it.
	fresh fyne.KeyName
}

func newKeys(t *Table) *keys {
	k := &keys{table: t}
	k.ExtendBaseWidget(k)
	return k
}

func (k *keys) CreateRenderer() fyne.WidgetRenderer {
	return scene.NewLayer(k, func(*scene.Painter) {})
}

func (k *keys) FocusGained()               {}
func (k *keys) FocusLost()                 { k.fresh = "" }
func (k *keys) TypedRune(rune)             {}
func (k *keys) KeyDown(key *fyne.KeyEvent) { k.fresh = key.Name }
func (k *keys) KeyUp(*fyne.KeyEvent)       { k.fresh = "" }

func (k *keys) Tapped(*fyne.PointEvent) {
	k.table.focus()
	k.table.skip()
}

// TypedKey gets neither shortcuts nor Tab, which is why the keys act here and not on the way down.
func (k *keys) TypedKey(key *fyne.KeyEvent) {
	fresh := k.fresh == key.Name
	k.fresh = ""
	if k.table.host.SheetOpen() || k.table.repeatingKey(key.Name) {
		return
	}
	if act := k.table.singleKey(key.Name); act == nil {
		k.table.host.Key(key)
	} else if fresh {
		act()
	}
}

// HandleKey implements [host.KeyHandler]: a key that finds the focus elsewhere brings it back to the table.
func (t *Table) HandleKey(key *fyne.KeyEvent) bool {
	if t.host.Window.Canvas().Focused() == t.view.keys {
		return false
	}
	t.focus()
	act := t.singleKey(key.Name)
	if act != nil && key.Name != fyne.KeySpace && key.Name != fyne.KeyReturn && key.Name != fyne.KeyEnter {
		act()
	}
	return act != nil
}

// repeatingKey handles the keys that go on acting while they are held.
func (t *Table) repeatingKey(name fyne.KeyName) bool {
	switch name {
	case fyne.KeyRight, fyne.KeyDown:
		t.stepChoice(1)
	case fyne.KeyLeft, fyne.KeyUp:
		t.stepChoice(-1)
	case fyne.KeyPageUp:
		t.page(3)
	case fyne.KeyPageDown:
		t.page(-3)
	default:
		return false
	}
	return true
}

// singleKey returns what a key does once for each press, or nil.
func (t *Table) singleKey(name fyne.KeyName) func() {
	switch name {
	case fyne.KeySpace:
		return t.press
	case fyne.KeyReturn, fyne.KeyEnter:
		return t.enter
	}
	if t.tutorial != nil {
		return nil
	}
	switch name {
	case fyne.KeyBackspace:
		return t.takeBack
	case fyne.KeyP:
		return t.togglePause
	case fyne.KeyF:
		return t.nextSpeed
	case fyne.KeyH:
		return t.hint
	case fyne.KeyW:
		return t.whisperBriefly
	case fyne.KeyS:
		return t.openOwnSeat
	case fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5, fyne.Key6:
		return func() { t.typeFace(engine.Face(name[0] - '0')) }
	}
	return nil
}

// page scrolls the hint if there is one, and otherwise the log.
func (t *Table) page(lines int) {
	switch {
	case t.coach.advice == nil:
		t.view.log.scroll(lines)
	case lines > 0:
		t.host.Key(&fyne.KeyEvent{Name: fyne.KeyPageUp})
	default:
		t.host.Key(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	}
}

func (t *Table) enter() {
	if t.flow.await == awaitMove {
		t.choose(t.chooser.options[t.chooser.current].moves)
	} else {
		t.press()
	}
}

func (t *Table) stepChoice(by int) {
	if t.flow.await == awaitMove {
		t.chooser.step(by)
		t.showChoice()
	}
}
