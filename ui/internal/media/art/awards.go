package art

import (
	"image"
	"math"
	"strconv"

	"parcheesi/engine/review"
	"parcheesi/themes"
)

var medals = [review.AwardKinds]crest{
	review.Hunter:    {hex(0x9C2230), bullseye},
	review.Patience:  {hex(0x3F5486), hourglass},
	review.Escape:    {hex(0x0F7B86), hare},
	review.Wall:      {hex(0x7A5238), tower},
	review.Comeback:  {hex(0x23733F), risingArrow},
	review.Sixes:     {hex(0x6B3FA0), sixPips},
	review.Traveller: {hex(0x1F62A8), footprints},
	review.Phoenix:   {hex(0xC2470F), flame},
	review.Untouched: {hex(0x4A5568), shield},
	review.FirstHome: {hex(0x2F7A6A), house},
	review.Sweep:     {hex(0x8A2468), broom},
	review.Kindness:  {hex(0xC03A6B), giveAndTake},
}

// Award paints a medal on its ribbon.
func Award(px int, _ themes.Theme, kind review.AwardKind) *image.RGBA {
	c, medal, gilt := newSprite(px), medals[kind], metal(gold)
	centre := Point{0, -0.16}
	c.mirrored(func() {
		c.Polygon(0.02, 0.3, 0.44, 0.14, 0.72, 0.8, 0.44, 0.74, 0.28, 0.94)
		c.Outlined(medal.enamel, dieInk, 0.03)
		c.Line(0.24, 0.24, 0.44, 0.7)
		c.Stroke(dieRim, 0.08)
	})
	c.at(centre, 1, 0, func() {
		c.wavyPath(18, 0.79, 0.08)
		c.Outlined(gilt.at(0.15), gilt.dark.lit(-0.4), 0.03)
		c.disc(0, 0, 0.63, medal.enamel)
	})
	c.hoop(centre, 0.63, 0.08, gilt)
	c.at(centre, 0.43, 0, func() { medal.draw(c, dieRim, medal.enamel) })
	return c.img
}

func bullseye(c *canvas, ink, _ tint) {
	c.ring(0, 0, 0.7, 0.2, ink)
	c.disc(0, 0, 0.22, ink)
	c.spokes(4, func(int) { c.Line(0, 0.48, 0, 1) })
	c.Stroke(ink, 0.16)
}

func hourglass(c *canvas, ink, _ tint) {
	c.Line(-0.62, -0.85, 0.62, -0.85)
	c.Line(-0.62, 0.85, 0.62, 0.85)
	c.Stroke(ink, 0.2)
	c.mirrored(func() { c.Line(0.48, -0.8, 0.44, -0.45, 0.1, 0, 0.44, 0.45, 0.48, 0.8) })
	c.Stroke(ink, 0.13)
	c.Polygon(-0.34, -0.4, 0.34, -0.4, 0, 0.05)
	c.Polygon(-0.46, 0.8, 0, 0.36, 0.46, 0.8)
	c.Fill(ink)
}

func risingArrow(c *canvas, ink, _ tint) {
	c.Line(-0.88, 0, -0.3, 0.62, 0.48, -0.36)
	c.Stroke(ink, 0.3)
	c.Polygon(0.84, -0.82, 0.86, 0.02, 0.02, -0.64)
	c.Fill(ink)
}

func sixPips(c *canvas, ink, enamel tint) {
	c.DrawRoundedRectangle(-0.82, -0.82, 1.64, 1.64, 0.3)
	c.Fill(ink)
	for _, pip := range pipsOf[6] {
		c.disc(0.42*pip.X, 0.44*pip.Y, 0.17, enamel)
	}
}

func footprints(c *canvas, ink, _ tint) {
	for _, side := range []float64{-1, 1} {
		c.at(Point{0.42 * side, -0.2 * side}, 1, 0.16*side, func() {
			c.DrawEllipse(0, -0.26, 0.29, 0.46)
			c.circle(0, 0.5, 0.22)
			c.Fill(ink)
		})
	}
}

func flame(c *canvas, ink, enamel tint) {
	tongue := func(colour tint) {
		c.MoveTo(0.05, -1.05)
		c.CubicTo(0.2, -0.5, 0.75, -0.25, 0.72, 0.3)
		c.CubicTo(0.68, 1.15, -0.72, 1.15, -0.72, 0.3)
		c.CubicTo(-0.72, 0, -0.6, -0.25, -0.5, -0.42)
		c.LineTo(-0.3, -0.12)
		c.CubicTo(-0.32, -0.5, -0.2, -0.8, 0.05, -1.05)
		c.Fill(colour)
	}
	tongue(ink)
	c.at(Point{0, 0.42}, 0.42, 0, func() { tongue(enamel) })
}

func shield(c *canvas, ink, enamel tint) {
	c.mirrored(func() {
		c.Line(-0.02, -0.95, 0.78, -0.68)
		c.CubicTo(0.82, 0.2, 0.55, 0.7, -0.02, 1)
		c.Fill(ink)
	})
	c.Line(-0.36, -0.02, -0.08, 0.28, 0.38, -0.3)
	c.Stroke(enamel, 0.2)
}

func house(c *canvas, ink, enamel tint) {
	c.Polygon(0, -0.98, 1, -0.02, 0.68, -0.02, 0.68, 0.78, -0.68, 0.78, -0.68, -0.02, -1, -0.02)
	c.Fill(ink)
	c.DrawRectangle(-0.2, 0.16, 0.4, 0.64)
	c.Fill(enamel)
}

func broom(c *canvas, ink, enamel tint) {
	c.at(Point{}, 1, math.Pi/5, func() {
		c.Line(0, -1.05, 0, 0)
		c.Stroke(ink, 0.18)
		c.Polygon(-0.28, -0.08, 0.28, -0.08, 0.56, 0.95, -0.56, 0.95)
		c.Fill(ink)
		c.Line(-0.4, 0.2, 0.4, 0.2)
		c.mirrored(func() { c.Line(0.13, 0.55, 0.19, 1) })
		c.Stroke(enamel, 0.09)
	})
}

// crest is an award's sign, drawn in ink on enamel.
type crest struct {
	enamel tint
	draw   func(c *canvas, ink, enamel tint)
}

func hare(c *canvas, ink, enamel tint) {
	c.mirrored(func() {
		c.at(Point{0.33, -0.45}, 1, 0.22, func() {
			c.DrawEllipse(0, 0, 0.24, 0.62)
			c.Fill(ink)
			c.DrawEllipse(0, -0.04, 0.08, 0.36)
			c.Fill(enamel)
		})
	})
	c.DrawEllipse(0, 0.46, 0.66, 0.54)
	c.Fill(ink)
	c.mirrored(func() { c.circle(0.27, 0.34, 0.09) })
	c.Fill(enamel)
	c.Polygon(-0.13, 0.56, 0.13, 0.56, 0, 0.73)
	c.Fill(enamel)
}

func tower(c *canvas, ink, enamel tint) {
	c.mirrored(func() {
		c.Polygon(-0.02, -0.88, 0.17, -0.88, 0.17, -0.58, 0.38, -0.58, 0.38, -0.88, 0.72, -0.88,
			0.72, -0.3, 0.54, -0.12, 0.6, 0.62, 0.76, 0.66, 0.76, 0.86, -0.02, 0.86)
		c.Fill(ink)
	})
	c.DrawRoundedRectangle(-0.27, 0.05, 0.54, 1, 0.27)
	c.Fill(enamel)
	c.Line(-0.09, 0.05, -0.09, 0.8)
	c.Line(0.09, 0.05, 0.09, 0.8)
	c.Line(-0.3, 0.45, 0.3, 0.45)
	c.Stroke(ink, 0.06)
}

func giveAndTake(c *canvas, ink, _ tint) {
	c.spokes(2, func(int) {
		c.trace(24, func(t float64) Point { return polar(0.7, -1.25+1.95*t) })
		c.Stroke(ink, 0.27)
		c.at(polar(0.7, 0.7), 0.42, 0.85, func() { c.Polygon(0, -1, 1.3, 0, 0, 1) })
		c.Fill(ink)
	})
}

// PlaceMedal paints the medal for a place, counted from 1: gold, silver, bronze, and then plain. It shows the place's number.
func PlaceMedal(px int, theme themes.Theme, place int) *image.RGBA {
	c, face, ribbon := newSprite(px), metal(hex(0xF4EBD8)), hex(0x4A5568)
	if place >= 1 && place <= 3 {
		face = metal([]tint{hex(0xFFC62E), hex(0xC3CDDB), hex(0xDB8A4A)}[place-1])
		ribbon = []tint{hex(0xD0203E), hex(0x1F62C8), hex(0x23884A)}[place-1]
	}
	c.mirrored(func() {
		c.Polygon(0.22, -0.92, 0.7, -0.92, 0.26, -0.2, -0.22, -0.2)
		c.Outlined(ribbon, of(theme.Board.Ink), 0.035)
		c.Line(0.44, -0.87, 0.05, -0.25)
		c.Stroke(dieRim, 0.09)
	})
	centre := Point{0, 0.26}
	c.disc(centre.X, centre.Y, 0.71, of(theme.Board.Ink))
	c.band(centre, 0, 0.62, func(x, y, _ float64) tint { return face.at(0.15 - 0.45*(x+y)) })
	c.hoop(centre, 0.6, 0.14, face)
	if digits, err := c.numberFace(0.86); err == nil {
		c.write(digits, strconv.Itoa(place), Point{centre.X, centre.Y + 0.86*halfDigit}, dieInk)
	}
	return c.img
}

// Star paints a star: in gold if it is earned, and else hollow.
func Star(px int, theme themes.Theme, earned bool) *image.RGBA {
	c := newSprite(px)
	c.at(Point{0, 0.06}, 0.84, 0, func() {
		c.starPath(5, 0.5)
		if !earned {
			c.Outlined(theme.Background, theme.Muted, max(1/c.scale, 0.12))
			return
		}
		c.Stroke(hex(0x6B3F00), max(2/c.scale, 0.24))
		c.facetedStar(5, 0.5, hex(0xFFE25C), hex(0xF9B81E))
	})
	return c.img
}
