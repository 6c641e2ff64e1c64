// Package kit holds the widgets that every screen is made of.
//
// A widget takes its colours and sizes from the [Kit] that made it and keeps
// them: when the theme or the text size changes, screens are built again.
// Lengths given to a Kit are at zoom 1. Everything here belongs to the UI thread.
package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"parcheesi/themes"
	"parcheesi/ui/internal/words"
)

// Kit makes widgets in one look, for one window.
type Kit struct {
	*Surface
	Theme themes.Theme
	Words words.Words
	// Zoom enlarges everything in a large window. It is at least 1.
	Zoom float32
	// TextScale is the player's text size, on top of Zoom.
	TextScale float32
}

// Px returns a length at the kit's zoom, in whole units.
func (k *Kit) Px(length float32) float32 { return round(length * k.Zoom) }

// Em returns a length that grows with the text too, in whole units.
func (k *Kit) Em(length float32) float32 { return round(length * k.Zoom * k.TextScale) }

// ControlHeight is the height of a button, a choice or an entry.
func (k *Kit) ControlHeight() float32 { return k.Em(20) + k.Px(16) }

// Radius is the corner radius of a control.
func (k *Kit) Radius() float32 {
	switch k.Theme.ID {
	case themes.Modern:
		return k.Px(10)
	case themes.Contrast:
		return k.Px(4)
	}
	return k.Px(7)
}

var black = color.NRGBA{A: 0xFF}

func round(length float32) float32 { return float32(math.Round(float64(length))) }

func ceil(length float32) float32 { return float32(math.Ceil(float64(length))) }

// Put moves and resizes an object.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(round(x), round(y)))
	object.Resize(fyne.NewSize(max(width, 0), max(height, 0)))
}

// part is the base of every widget here. It serves as its own renderer, so a
// widget only says what it is made of and where that goes.
type part struct {
	widget.BaseWidget
	self composed
}

type composed interface {
	fyne.Widget
	Flexible
	parts() []fyne.CanvasObject
	arrange(size fyne.Size)
}

func (p *part) extend(self composed) {
	p.self = self
	p.ExtendBaseWidget(self)
}

// CreateRenderer implements [fyne.Widget].
func (p *part) CreateRenderer() fyne.WidgetRenderer { return renderer{p.self} }

// MinSize has no width, so that nothing here forces a window wider. Its height
// is for the present width, so Fyne lays the parent out again when that changes.
func (p *part) MinSize() fyne.Size {
	width := p.Size().Width
	if width <= 0 {
		width = p.self.NaturalWidth()
	}
	return fyne.NewSize(0, p.self.HeightFor(width))
}

type renderer struct{ composed }

func (r renderer) Destroy()                     {}
func (r renderer) Layout(size fyne.Size)        { r.arrange(size) }
func (r renderer) Objects() []fyne.CanvasObject { return r.parts() }

// Refresh leaves the parts alone, since refreshing a picture uploads it again.
func (r renderer) Refresh() {
	r.arrange(r.Size())
	repaint(r.composed)
}

func repaint(object fyne.CanvasObject) { canvas.Refresh(object) }
