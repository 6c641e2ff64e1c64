package art

import (
	"image"
	"math"

	"parcheesi/engine"
	"parcheesi/themes"
)

// CharacterID names one of the computer's characters.
type CharacterID string

// The characters.
const (
	Leveller     CharacterID = "leveller"
	Hopper       CharacterID = "hopper"
	Buddy        CharacterID = "buddy"
	Ambusher     CharacterID = "ambusher"
	Blockader    CharacterID = "blockader"
	Reciprocator CharacterID = "reciprocator"
)

// crest is a character's sign, drawn in ink on enamel.
type crest struct {
	enamel tint
	draw   func(c *canvas, ink, enamel tint)
}

// No enamel is a seat's colour, since a character can sit anywhere.
var crests = map[CharacterID]crest{
	Leveller:     {hex(0x6B3FA0), scales},
	Hopper:       {hex(0x0F7B86), hare},
	Buddy:        {hex(0xB8551A), twoPawns},
	Ambusher:     {hex(0x37405A), mask},
	Blockader:    {hex(0x7A5238), tower},
	Reciprocator: {hex(0xA12F6B), giveAndTake},
}

// Character paints a character's badge. Any other id gets a cog, the sign of a plain computer.
func Character(px int, theme themes.Theme, id CharacterID) *image.RGBA {
	sign, ok := crests[id]
	if !ok {
		sign = crest{hex(0x596270), cog}
	}
	c := newSprite(px)
	c.badge(theme, shades{main: sign.enamel, dark: sign.enamel.lit(-0.5), light: sign.enamel.lit(0.5)})
	c.at(Point{}, 0.62, 0, func() { sign.draw(c, dieRim, sign.enamel) })
	return c.img
}

func scales(c *canvas, ink, _ tint) {
	c.line(0, -0.85, 0, 0.8)
	c.line(-0.66, -0.55, 0.66, -0.55)
	c.line(-0.38, 0.86, 0.38, 0.86)
	c.stroke(ink, 0.16)
	c.disc(0, -0.85, 0.15, ink)
	c.mirrored(func() {
		c.line(0.33, 0.2, 0.66, -0.55, 0.99, 0.2)
		c.stroke(ink, 0.08)
		c.DrawEllipticalArc(0.66, 0.18, 0.38, 0.3, 0, math.Pi)
		c.fill(ink)
	})
}

func hare(c *canvas, ink, enamel tint) {
	c.mirrored(func() {
		c.at(Point{0.33, -0.45}, 1, 0.22, func() {
			c.DrawEllipse(0, 0, 0.24, 0.62)
			c.fill(ink)
			c.DrawEllipse(0, -0.04, 0.08, 0.36)
			c.fill(enamel)
		})
	})
	c.DrawEllipse(0, 0.46, 0.66, 0.54)
	c.fill(ink)
	c.mirrored(func() { c.circle(0.27, 0.34, 0.09) })
	c.fill(enamel)
	c.polygon(-0.13, 0.56, 0.13, 0.56, 0, 0.73)
	c.fill(enamel)
}

func twoPawns(c *canvas, ink, enamel tint) {
	c.mirrored(func() {
		c.at(Point{0.5, 0.04}, 1, -0.14, func() {
			c.MoveTo(-0.12, -0.2)
			c.CubicTo(-0.36, 0.1, -0.44, 0.4, -0.44, 0.7)
			c.LineTo(0.44, 0.7)
			c.CubicTo(0.44, 0.4, 0.36, 0.1, 0.12, -0.2)
			c.ClosePath()
			c.outlined(ink, enamel, 0.07)
			c.circle(0, -0.48, 0.32)
			c.outlined(ink, enamel, 0.07)
		})
	})
}

func mask(c *canvas, ink, enamel tint) {
	c.mirrored(func() {
		c.MoveTo(-0.02, -0.28)
		c.CubicTo(0.3, -0.55, 0.8, -0.35, 1.1, -0.58)
		c.CubicTo(1.15, 0.3, 0.75, 0.62, 0.4, 0.52)
		c.CubicTo(0.2, 0.46, 0.12, 0.26, -0.02, 0.26)
		c.fill(ink)
		c.MoveTo(0.22, 0.08)
		c.LineTo(0.86, -0.17)
		c.CubicTo(0.82, 0.3, 0.42, 0.36, 0.22, 0.08)
		c.fill(enamel)
	})
}

func tower(c *canvas, ink, enamel tint) {
	c.mirrored(func() {
		c.polygon(-0.02, -0.88, 0.17, -0.88, 0.17, -0.58, 0.38, -0.58, 0.38, -0.88, 0.72, -0.88,
			0.72, -0.3, 0.54, -0.12, 0.6, 0.62, 0.76, 0.66, 0.76, 0.86, -0.02, 0.86)
		c.fill(ink)
	})
	c.DrawRoundedRectangle(-0.27, 0.05, 0.54, 1, 0.27)
	c.fill(enamel)
	c.line(-0.09, 0.05, -0.09, 0.8)
	c.line(0.09, 0.05, 0.09, 0.8)
	c.line(-0.3, 0.45, 0.3, 0.45)
	c.stroke(ink, 0.06)
}

func giveAndTake(c *canvas, ink, _ tint) {
	c.spokes(2, func(int) {
		c.trace(24, func(t float64) Point { return polar(0.7, -1.25+1.95*t) })
		c.stroke(ink, 0.27)
		c.at(polar(0.7, 0.7), 0.42, 0.85, func() { c.polygon(0, -1, 1.3, 0, 0, 1) })
		c.fill(ink)
	})
}

func cog(c *canvas, ink, enamel tint) {
	c.spokes(8, func(int) { c.polygon(-0.24, -0.6, -0.14, -0.98, 0.14, -0.98, 0.24, -0.6) })
	c.fill(ink)
	c.disc(0, 0, 0.72, ink)
	c.disc(0, 0, 0.32, enamel)
}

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
		c.stroke(gilt.dark, 0.028)
		leaf := func(along, splay, size float64) {
			c.at(polar(radius, along), size, along-quarterTurn+splay, func() {
				c.leafPath(0.36)
				c.outlined(gilt.at(0.3), gilt.dark, 0.035)
				c.MoveTo(0, 0)
				c.CubicTo(0.25, -0.3, 0.36, -0.66, 0, -1)
				c.fill(gilt.at(-0.2))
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
	c.outlined(gilt.at(0.3), edge, 0.07)
	c.polygon(0, -0.75, 0.42, 0.02, 0.3, 0.62, 0, 0.62)
	c.polygon(0.95, -0.45, 0.72, 0.62, 0.5, 0.62)
	c.polygon(-0.95, -0.45, -0.42, 0.02, -0.3, 0.62, -0.5, 0.62)
	c.fill(gilt.at(-0.2))
	c.DrawRoundedRectangle(-0.8, 0.56, 1.6, 0.3, 0.12)
	for _, tip := range []Point{{-0.95, -0.5}, {0, -0.8}, {0.95, -0.5}} {
		c.circle(tip.X, tip.Y, 0.15)
	}
	c.outlined(gilt.at(0.45), edge, 0.07)
	c.polygon(0, -0.05, 0.16, 0.2, 0, 0.45, -0.16, 0.2)
	c.outlined(hex(0xD5243B), edge, 0.04)
}
