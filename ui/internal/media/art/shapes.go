package art

import (
	"math"

	"parcheesi/engine"
)

// The shapes here add a path about the origin that reaches out to about 1.

// emblemPath adds the seat's sign: a diamond, a moon, a heart, a clover, a sun
// or a bolt. They differ in outline, which is all that is left of them at ten pixels.
func (c *canvas) emblemPath(seat engine.Seat) {
	switch seat {
	case engine.Yellow:
		c.Polygon(0, -1.05, 0.82, 0, 0, 1.05, -0.82, 0)
	case engine.Blue:
		c.MoveTo(0.22, -0.95)
		c.CubicTo(-0.45, -1.02, -0.92, -0.52, -0.92, 0.02)
		c.CubicTo(-0.92, 0.56, -0.48, 0.97, 0.04, 0.97)
		c.CubicTo(0.46, 0.97, 0.82, 0.7, 0.95, 0.3)
		c.CubicTo(0.05, 0.72, -0.5, -0.35, 0.22, -0.95)
		c.ClosePath()
	case engine.Red:
		c.MoveTo(0, 0.95)
		c.CubicTo(-0.4, 0.55, -0.98, 0.18, -0.98, -0.34)
		c.CubicTo(-0.98, -0.95, -0.2, -1.05, 0, -0.42)
		c.CubicTo(0.2, -1.05, 0.98, -0.95, 0.98, -0.34)
		c.CubicTo(0.98, 0.18, 0.4, 0.55, 0, 0.95)
		c.ClosePath()
	case engine.Green:
		c.circle(0, -0.56, 0.44)
		c.circle(-0.56, 0.2, 0.44)
		c.circle(0.56, 0.2, 0.44)
		c.circle(0, 0, 0.24)
		c.Polygon(0.06, 0.1, 0.12, 0.66, 0.32, 1, -0.32, 1, -0.12, 0.66, -0.06, 0.1)
	case engine.Orange:
		c.circle(0, 0, 0.54)
		c.spokes(8, func(int) { c.Polygon(0, -1.14, 0.24, -0.63, -0.24, -0.63) })
	case engine.Purple:
		c.Polygon(-0.26, -1, 0.72, -1, 0.26, -0.24, 0.9, -0.24, -0.56, 1.14, -0.18, 0.22, -0.8, 0.22)
	}
}

func (c *canvas) emblem(seat engine.Seat, p Point, size float64, t tint) {
	c.at(p, size, 0, func() {
		c.emblemPath(seat)
		c.Fill(t)
	})
}

func (c *canvas) starPath(points int, inner float64) {
	c.NewSubPath()
	for i := range 2 * points {
		p := polar([2]float64{1, inner}[i%2], math.Pi*float64(i)/float64(points))
		c.LineTo(p.X, p.Y)
	}
	c.ClosePath()
}

// facetedStar draws a star whose points each have a lit and a shaded side.
func (c *canvas) facetedStar(points int, inner float64, lit, shaded tint) {
	c.starPath(points, inner)
	c.Fill(lit)
	valley := polar(inner, math.Pi/float64(points))
	c.spokes(points, func(int) { c.Polygon(0, 0, 0, -1, valley.X, valley.Y) })
	c.Fill(shaded)
}

// leafPath adds a leaf that grows from the origin straight up.
func (c *canvas) leafPath(width float64) {
	c.MoveTo(0, 0)
	c.CubicTo(width*0.7, -0.3, width, -0.66, 0, -1)
	c.CubicTo(-width, -0.66, -width*0.7, -0.3, 0, 0)
	c.ClosePath()
}

// arrowPath adds an arrow that points up.
func (c *canvas) arrowPath() {
	c.Polygon(0, -1, 0.8, 0.12, 0.22, -0.04, 0.3, 1, 0, 0.8, -0.3, 1, -0.22, -0.04, -0.8, 0.12)
}

func (c *canvas) chevron(t tint, width float64) {
	c.Line(-1, 0.5, 0, -0.5, 1, 0.5)
	c.Stroke(t, width)
}

// wavyPath adds a circle with that many round lobes.
func (c *canvas) wavyPath(lobes int, radius, depth float64) {
	c.trace(lobes*10, func(t float64) Point {
		return polar(radius-depth+depth*math.Abs(math.Cos(t*math.Pi*float64(lobes))), t*fullTurn)
	})
}

// scroll draws a stem that runs from the origin to the right, tapers, and curls.
func (c *canvas) scroll(t tint) {
	const steps = 36
	var spine [steps + 1]Point
	var headings [steps + 1]float64
	for i := 1; i <= steps; i++ {
		along := float64(i) / steps
		headings[i] = quarterTurn - 0.3 + 0.55*along - 9.5*math.Pow(along, 4.5)
		step := polar(0.055*(1.22-along), headings[i])
		spine[i] = Point{spine[i-1].X + step.X, spine[i-1].Y + step.Y}
	}
	c.trace(2*steps+1, func(t float64) Point {
		i, side := int(t*(2*steps+1)+0.5), quarterTurn
		if i > steps {
			i, side = 2*steps+1-i, -quarterTurn
		}
		offset := polar(0.008+0.016*math.Sin(math.Pi*float64(i)/steps), headings[i]+side)
		return Point{spine[i].X + offset.X, spine[i].Y + offset.Y}
	})
	c.Fill(t)
	c.disc(spine[steps].X, spine[steps].Y, 0.04, t)
}

// fleuron draws the ornament of a corner at the origin, for a field that opens upward.
func (c *canvas) fleuron(leaves, stems tint) {
	c.mirrored(func() {
		c.at(Point{0.08, -0.2}, 1.5, -0.6, func() { c.scroll(stems) })
		c.at(Point{0, -0.26}, 0.74, 0.52, func() { c.leafPath(0.24) })
		c.Fill(leaves)
	})
	c.at(Point{0, -0.26}, 1.05, 0, func() { c.leafPath(0.24) })
	c.Fill(leaves)
	c.disc(0, -0.2, 0.11, stems)
}

func (c *canvas) crownPath() {
	c.Polygon(-0.72, 0.62, -0.95, -0.45, -0.42, 0.02, 0, -0.75, 0.42, 0.02, 0.95, -0.45, 0.72, 0.62)
}
