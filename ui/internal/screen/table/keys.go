package table

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/scene"
)

// keys holds the keyboard focus for the whole table. It lies unseen behind
// everything, so that a click anywhere leaves the focus with it.
type keys struct {
	widget.BaseWidget
	host     *host.Host
	bindings []binding
	onTap    func()
	// fresh is the key that went down and has not acted yet. Key repeat never sets it.
	fresh fyne.KeyName
	// left is set once the screen has gone, and away while the podium stands in the table's place.
	left, away bool
}

type binding struct {
	key fyne.KeyName
	act func()
	// repeats is set for a key that goes on acting while it is held.
	repeats bool
}

func newKeys(h *host.Host) *keys {
	k := &keys{host: h}
	k.ExtendBaseWidget(k)
	return k
}

func (k *keys) bind(act func(), names ...fyne.KeyName) {
	for _, name := range names {
		k.bindings = append(k.bindings, binding{key: name, act: act})
	}
}

func (k *keys) bindRepeating(act func(), names ...fyne.KeyName) {
	for _, name := range names {
		k.bindings = append(k.bindings, binding{key: name, act: act, repeats: true})
	}
}

func (k *keys) bindingOf(name fyne.KeyName) (binding, bool) {
	if at := slices.IndexFunc(k.bindings, func(b binding) bool { return b.key == name }); at >= 0 {
		return k.bindings[at], true
	}
	return binding{}, false
}

// take takes the focus, unless a sheet has it.
func (k *keys) take() {
	if !k.left && !k.away && !k.host.SheetOpen() {
		k.host.Window.Canvas().Focus(k)
	}
}

// after returns a button's action, after which the keys are the table's again.
func (k *keys) after(act func()) func() {
	return func() {
		k.take()
		act()
	}
}

func (k *keys) CreateRenderer() fyne.WidgetRenderer {
	return scene.NewLayer(k, func(*scene.Painter) {})
}

func (k *keys) FocusGained()               {}
func (k *keys) FocusLost()                 { k.fresh = "" }
func (k *keys) TypedRune(rune)             {}
func (k *keys) KeyDown(key *fyne.KeyEvent) { k.fresh = key.Name }
func (k *keys) KeyUp(*fyne.KeyEvent)       { k.fresh = "" }
func (k *keys) Tapped(*fyne.PointEvent)    { k.onTap() }

// TypedKey gets neither shortcuts nor Tab, which is why the keys act here and not on the way down.
func (k *keys) TypedKey(key *fyne.KeyEvent) {
	fresh := k.fresh == key.Name
	k.fresh = ""
	switch bound, found := k.bindingOf(key.Name); {
	case k.host.SheetOpen():
	case !found:
		k.host.Key(key)
	case fresh || bound.repeats:
		bound.act()
	}
}

// stray takes a key that found the focus elsewhere, and reports whether it is
// one of the table's. Space and Enter only bring the focus back, as they may be held.
func (k *keys) stray(key *fyne.KeyEvent) bool {
	if k.away || k.host.Window.Canvas().Focused() == k {
		return false
	}
	k.take()
	bound, found := k.bindingOf(key.Name)
	if found && !bound.repeats && key.Name != fyne.KeySpace && key.Name != fyne.KeyReturn && key.Name != fyne.KeyEnter {
		bound.act()
	}
	return found && !bound.repeats
}
