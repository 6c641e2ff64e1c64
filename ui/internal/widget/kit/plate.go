package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/widget/scene"
)

// Plate is an opaque rounded rectangle with an edge. Software GL paints round
// corners slowly, so only a strip at the top and one at the bottom are rounded.
type Plate struct {
	part
	radius, edge                     float32
	top, bottom, middle, left, right canvas.Rectangle
}

// Plate returns a plate with the corners of a control.
func (k *Kit) Plate(fill, edge color.Color) *Plate {
	p := &Plate{radius: k.Radius(), edge: k.Px(1)}
	p.extend(p)
	p.SetColours(fill, edge)
	return p
}

// Rounded sets the corner radius and the width of the edge, both already zoomed.
func (p *Plate) Rounded(radius, edge float32) *Plate {
	p.radius, p.edge = radius, edge
	p.SetColours(p.middle.FillColor, p.left.FillColor)
	return p
}

// SetColours repaints the plate.
func (p *Plate) SetColours(fill, edge color.Color) {
	for _, strip := range []*canvas.Rectangle{&p.top, &p.bottom} {
		strip.FillColor, strip.StrokeColor, strip.StrokeWidth, strip.CornerRadius = fill, edge, p.edge, p.radius
	}
	p.middle.FillColor, p.left.FillColor, p.right.FillColor = fill, edge, edge
	if !p.Size().IsZero() {
		p.Refresh()
	}
}

// NaturalWidth implements [Flexible].
func (p *Plate) NaturalWidth() float32 { return 0 }

// HeightFor implements [Flexible].
func (p *Plate) HeightFor(float32) float32 { return 0 }

func (p *Plate) small() bool { return p.Size().Height < 6*p.radius+8*p.edge }

func (p *Plate) parts() []fyne.CanvasObject {
	if p.small() {
		return []fyne.CanvasObject{&p.top}
	}
	return []fyne.CanvasObject{&p.top, &p.bottom, &p.middle, &p.left, &p.right}
}

func (p *Plate) arrange(size fyne.Size) {
	if p.small() {
		Put(&p.top, 0, 0, size.Width, size.Height)
		return
	}
	corner := p.radius + p.edge + 1
	side := size.Height - 2*corner
	Put(&p.top, 0, 0, size.Width, 2*corner)
	Put(&p.bottom, 0, side, size.Width, 2*corner)
	Put(&p.middle, 0, corner, size.Width, side)
	Put(&p.left, 0, corner, p.edge, side)
	Put(&p.right, size.Width-p.edge, corner, p.edge, side)
}

// Panel sets content on a plate, with a margin.
func (k *Kit) Panel(content fyne.CanvasObject) *Box {
	return Layers(k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(3), k.Px(1)), k.Pad(14, 12, content))
}

// Rule returns a thin dividing line.
func (k *Kit) Rule() *Box {
	return k.Sized(1, 1, canvas.NewRectangle(scene.Mix(k.Theme.Line, k.Theme.Panel, 0.35)))
}

// Section returns a heading and any remarks on it, with a line running on from them.
func (k *Kit) Section(title string, remarks ...fyne.CanvasObject) *Box {
	section := k.Row(10, k.TextOfSize(title, 15).Bold().Colour(k.Theme.Accent).Lines(1))
	section.Add(append(remarks, Grow(k.Rule()))...)
	return section
}

// Tag returns a word on a small coloured pill.
func (k *Kit) Tag(text string, fill, ink color.Color) *Box {
	return Layers(k.Plate(fill, fill), k.Pad(7, 1, k.TextOfSize(text, 11).Bold().Colour(ink).Lines(1)))
}

// Icon returns one of Fyne's icons, as tall as a line of text, in a colour of the Fyne theme.
func (k *Kit) Icon(icon fyne.Resource, colour fyne.ThemeColorName) *canvas.Image {
	image := canvas.NewImageFromResource(theme.NewColoredResource(icon, colour))
	image.FillMode = canvas.ImageFillContain
	image.SetMinSize(fyne.NewSquareSize(k.Em(18)))
	return image
}
