package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
)

// control is the base of what can be pointed at and focused.
type control struct {
	part
	kit  *Kit
	ring canvas.Rectangle
	// restyle shows the state below.
	restyle                    func()
	hovered, focused, disabled bool
	// fresh is the key that went down on this control and has not acted yet.
	// Key repeat never sets it, so a held key acts once.
	fresh fyne.KeyName
}

func (c *control) start(k *Kit, self composed, restyle func()) {
	c.kit, c.restyle = k, restyle
	c.ring.StrokeColor, c.ring.StrokeWidth = k.Theme.Focus, k.Px(2.5)
	c.ring.CornerRadius, c.ring.Hidden = k.Radius()+k.Px(3), true
	c.extend(self)
	restyle()
}

func (c *control) update() {
	c.ring.Hidden = !c.FocusShown()
	c.restyle()
	repaint(c.self)
	c.kit.noticed()
}

// FocusShown reports whether the focus ring is drawn: the control has the
// focus, and the keyboard was used since the last click.
func (c *control) FocusShown() bool { return c.focused && c.kit.keyboard }

// edge is the colour of an outline, which answers to the pointer.
func (c *control) edge() color.NRGBA {
	if c.hovered && !c.disabled {
		return c.kit.Theme.Accent
	}
	return c.kit.Theme.Line
}

func (c *control) placeRing(size fyne.Size) {
	out := c.kit.Px(4)
	Put(&c.ring, -out, -out, size.Width+2*out, size.Height+2*out)
}

func (c *control) takeFocus() {
	c.kit.keyboard = false
	c.kit.Focus(c.self.(fyne.Focusable))
	c.update()
}

// activates reports whether the key is a new press of Space or Enter.
func (c *control) activates(key *fyne.KeyEvent) bool {
	fresh := c.fresh == key.Name
	c.fresh = ""
	return fresh && !c.disabled && (key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter)
}

// Disabled implements [fyne.Disableable].
func (c *control) Disabled() bool { return c.disabled }

// Enable implements [fyne.Disableable].
func (c *control) Enable() { c.SetEnabled(true) }

// Disable implements [fyne.Disableable].
func (c *control) Disable() { c.SetEnabled(false) }

// SetEnabled enables or disables the control.
func (c *control) SetEnabled(enabled bool) {
	if c.disabled == enabled {
		c.disabled = !enabled
		c.update()
	}
}

// FocusGained implements [fyne.Focusable].
func (c *control) FocusGained() {
	c.focused = true
	c.update()
	c.kit.reveal(c.self)
}

// FocusLost implements [fyne.Focusable].
func (c *control) FocusLost() {
	c.focused, c.fresh = false, ""
	c.update()
}

// TypedRune implements [fyne.Focusable].
func (c *control) TypedRune(rune) {}

// KeyDown implements [desktop.Keyable].
func (c *control) KeyDown(key *fyne.KeyEvent) {
	c.fresh = key.Name
	c.KeyUp(key)
}

// KeyUp implements [desktop.Keyable]. It shows the ring after a Tab that went
// down on a widget from outside the kit.
func (c *control) KeyUp(*fyne.KeyEvent) {
	c.kit.keyboard = true
	if c.ring.Hidden {
		c.update()
	}
}

// MouseIn implements [desktop.Hoverable].
func (c *control) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.update()
}

// MouseMoved implements [desktop.Hoverable].
func (c *control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (c *control) MouseOut() {
	c.hovered = false
	c.update()
}

// Cursor implements [desktop.Cursorable].
func (c *control) Cursor() desktop.Cursor {
	if c.disabled {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}
