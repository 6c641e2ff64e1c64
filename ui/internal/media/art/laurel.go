package art

import (
	"image"
	"math"

	"parcheesi/engine"
	"parcheesi/themes"
)

// Laurel paints the winner's pawn, crowned, in a golden wreath.
func Laurel(px int, theme themes.Theme, seat engine.Seat) *image.RGBA {
	c := newSprite(px)
	gilt := metal(gold)
	c.band(Point{}, 0, 1, func(x, y, distance float64) tint {
		rays := ease(-0.3, 0.3, math.Sin(16*math.Atan2(y, x)))
		return gold.fade((0.3 + 0.3*rays) * ease(1, 0.1, distance))
	})
	c.mirrored(func() {
		const pairs, radius = 9, 0.74
		c.trace(32, func(t float64) Point { return polar(radius, 0.9+2.45*t) })
		c.Stroke(gilt.dark, 0.028)
		leaf := func(along, splay, size float64) {
			c.at(polar(radius, along), size, along-quarterTurn+splay, func() {
				c.leafPath(0.36)
				c.Outlined(gilt.at(0.3), gilt.dark, 0.035)
				c.MoveTo(0, 0)
				c.CubicTo(0.25, -0.3, 0.36, -0.66, 0, -1)
				c.Fill(gilt.at(-0.2))
			})
		}
		leaf(0.92, -0.1, 0.25)
		for i := range pairs {
			along, size := 1+0.245*float64(i), 0.24+0.008*float64(i)
			leaf(along, 0.5, size)
			leaf(along, -0.8, size)
		}
	})
	const size = 1.3
	pawnPx, corner := int(size*c.scale), Point{-size / 2, 0.4 - size*pawnFoot}
	c.stamp(Pawn(pawnPx, theme, seat, Upright), corner)
	c.at(Point{0.035, -0.57}, 0.22, 0.13, c.crown)
	return c.img
}

// Crown paints a golden crown.
func Crown(px int) *image.RGBA {
	c := newSprite(px)
	c.at(Point{}, 0.82, 0, c.crown)
	return c.img
}

func (c *canvas) crown() {
	gilt := metal(gold)
	edge := gilt.dark.lit(-0.4)
	c.crownPath()
	c.Outlined(gilt.at(0.3), edge, 0.07)
	c.Polygon(0, -0.75, 0.42, 0.02, 0.3, 0.62, 0, 0.62)
	c.Polygon(0.95, -0.45, 0.72, 0.62, 0.5, 0.62)
	c.Polygon(-0.95, -0.45, -0.42, 0.02, -0.3, 0.62, -0.5, 0.62)
	c.Fill(gilt.at(-0.2))
	c.DrawRoundedRectangle(-0.8, 0.56, 1.6, 0.3, 0.12)
	for _, tip := range []Point{{-0.95, -0.5}, {0, -0.8}, {0.95, -0.5}} {
		c.circle(tip.X, tip.Y, 0.15)
	}
	c.Outlined(gilt.at(0.45), edge, 0.07)
	c.Polygon(0, -0.05, 0.16, 0.2, 0, 0.45, -0.16, 0.2)
	c.Outlined(hex(0xD5243B), edge, 0.04)
}
