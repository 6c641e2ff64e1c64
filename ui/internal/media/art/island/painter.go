package island

import (
	"image/color"

	"github.com/fogleman/gg"

	"parcheesi/ui/internal/media/art/pen"
)

// paint is an opaque colour as 0xRRGGBB, by daylight.
type paint uint32

const (
	ink   paint = 0x3A2A20
	white paint = 0xFFFFFF
)

func (c paint) thinned(opacity float64) color.Color {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: uint8(255 * opacity)}
}

// RGBA implements [color.Color].
func (c paint) RGBA() (r, g, b, a uint32) { return c.thinned(1).RGBA() }

// painter draws on the map in its [Unit], and within [painter.prop] in the size of the prop.
type painter struct {
	pen.Pen
	// unit is in pixels.
	unit float64
}

func (p *painter) locate(at Point) gg.Point {
	return gg.Point{X: at.X * float64(p.Width()) / p.unit, Y: at.Y * float64(p.Height()) / p.unit}
}

// outline returns the width of the line around a prop, which is the same whatever its size.
func (p *painter) outline() float64 { return 0.2 * p.unit / p.Zoom() }

// solid fills the path and outlines it.
func (p *painter) solid(c paint) {
	p.SetColor(c)
	p.FillPreserve()
	p.Stroke(ink.thinned(0.8), p.outline())
}

// curve adds a smooth path through places on the map.
func (p *painter) curve(places []Point, closed bool) {
	points := make([]gg.Point, len(places))
	for i, at := range places {
		points[i] = p.locate(at)
	}
	p.Spline(points, closed)
}

// prop draws something that stands at a place, with 1 standing for so many units. Up is negative.
func (p *painter) prop(at Point, size float64, draw func(*painter)) {
	p.Push()
	foot := p.locate(at)
	p.Translate(foot.X, foot.Y)
	p.Scale(size, size)
	draw(p)
	p.Pop()
}

func (p *painter) shadow(width float64) {
	p.DrawEllipse(0.06, 0, width/2, width/7)
	p.Fill(ink.thinned(0.18))
}
