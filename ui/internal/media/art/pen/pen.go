// Package pen draws paths in a picture's own units. It adds to gg what both the
// game's art and the tour's island need.
package pen

import (
	"image/color"
	"math"

	"github.com/fogleman/gg"
)

// Pen is a gg context whose line widths follow its transform, as its paths do.
type Pen struct{ *gg.Context }

// Zoom returns pixels to the unit under the current transform.
func (p Pen) Zoom() float64 {
	x0, y0 := p.TransformPoint(0, 0)
	x1, y1 := p.TransformPoint(1, 0)
	return math.Hypot(x1-x0, y1-y0)
}

// Fill fills the path, and clears it.
func (p Pen) Fill(ink color.Color) {
	p.SetColor(ink)
	p.Context.Fill()
}

// Stroke draws along the path, and clears it.
func (p Pen) Stroke(ink color.Color, width float64) {
	p.SetColor(ink)
	p.SetLineWidth(width * p.Zoom())
	p.Context.Stroke()
}

// Outlined fills the path, with an edge of that width outside it, and clears it.
func (p Pen) Outlined(inside, edge color.Color, width float64) {
	p.SetColor(edge)
	p.SetLineWidth(2 * width * p.Zoom())
	p.StrokePreserve()
	p.Fill(inside)
}

// Line adds an open path through pairs of x and y.
func (p Pen) Line(coordinates ...float64) {
	p.MoveTo(coordinates[0], coordinates[1])
	for i := 2; i < len(coordinates); i += 2 {
		p.LineTo(coordinates[i], coordinates[i+1])
	}
}

// Polygon adds a closed path through pairs of x and y.
func (p Pen) Polygon(coordinates ...float64) {
	p.Line(coordinates...)
	p.ClosePath()
}

// Spline adds a smooth path through points. A point given twice is a corner.
func (p Pen) Spline(points []gg.Point, closed bool) {
	const pull = 0.18
	count, steps := len(points), len(points)-1
	at := func(i int) gg.Point { return points[min(max(i, 0), count-1)] }
	if closed {
		steps, at = count, func(i int) gg.Point { return points[(i+count)%count] }
	}
	p.MoveTo(points[0].X, points[0].Y)
	for i := range steps {
		if before, from, to, after := at(i-1), at(i), at(i+1), at(i+2); from != to {
			p.CubicTo(from.X+pull*(to.X-before.X), from.Y+pull*(to.Y-before.Y), to.X-pull*(after.X-from.X), to.Y-pull*(after.Y-from.Y), to.X, to.Y)
		}
	}
	if closed {
		p.ClosePath()
	}
}
