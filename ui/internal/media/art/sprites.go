package art

import (
	"image"
	"math"

	"parcheesi/engine"
	"parcheesi/themes"
)

// Emblem paints a seat's sign on a disc of its colour.
func Emblem(px int, theme themes.Theme, seat engine.Seat) *image.RGBA {
	c := newSprite(px)
	colours := shadesOf(theme.Seat(seat))
	c.badge(theme, colours)
	c.emblem(seat, Point{}, 0.54, colours.on)
	return c.img
}

// badge paints an enamel disc in a metal ring.
func (c *canvas) badge(theme themes.Theme, enamel shades) {
	c.disc(0, 0, 0.99, of(theme.Board.Ink))
	c.band(Point{}, 0, 0.9, func(x, y, _ float64) tint { return enamel.at(-0.12*x - 0.25*y - 0.04) })
	if glazes[theme.ID].giltCollar > 0 {
		c.hoop(Point{}, 0.89, 0.13, metal(of(theme.Board.Trim)))
	} else {
		c.ring(0, 0, 0.89, 0.1, of(theme.Board.Trim))
	}
}

// Burst paints the flash of a capture.
func Burst(px int) *image.RGBA {
	c := newSprite(px)
	c.band(Point{}, 0, 1, func(_, _, distance float64) tint { return hex(0xFFB629).fade(0.6 * ease(1, 0.4, distance)) })
	const corners = 24
	for layer, colour := range []tint{hex(0x6E1408), hex(0xF0491D), hex(0xFFC531), hex(0xFFFBE0)} {
		size := [4]float64{0.98, 0.9, 0.68, 0.4}[layer]
		for i := range corners {
			reach := [2]float64{0.86 + 0.14*speck(i, 3), 0.48 + 0.05*speck(i, 5)}[i%2]
			p := polar(size*reach, fullTurn*float64(i)/corners)
			c.LineTo(p.X, p.Y)
		}
		c.Fill(colour)
	}
	return c.img
}

// twinkle draws a four-pointed glint.
func (c *canvas) twinkle(p Point, size float64, colour, edge tint) {
	c.at(p, size, 0, func() {
		c.trace(48, func(t float64) Point {
			p := polar(1, t*fullTurn)
			return Point{p.X * p.X * p.X * 0.85, p.Y * p.Y * p.Y}
		})
		c.Outlined(colour, edge, 0.07)
		c.disc(0, 0, 0.17, white)
	})
}

// Sparkles paints the glitter of a whispered charm, around a clear middle for
// the die. Phase runs from 0 to 1 and loops.
func Sparkles(px int, phase float64) *image.RGBA {
	c := newSprite(px)
	c.band(Point{}, 0, 1, func(_, _, distance float64) tint { return gold.fade(0.35 * ease(0.33, 0, math.Abs(distance-0.66))) })
	const count = 11
	for i := range count {
		pulse := 0.5 + 0.5*math.Sin(fullTurn*(phase+0.38*float64(i)))
		c.twinkle(polar(0.66+0.1*speck(i, 9), fullTurn*float64(i)/count), 0.06+0.15*pulse, hex(0xFFE27A), hex(0x9A6408))
	}
	return c.img
}

// Hex paints the swirl of a curse. Phase runs from 0 to 1 and loops.
func Hex(px int, phase float64) *image.RGBA {
	c := newSprite(px)
	const arms = 3
	smoke := shades{main: hex(0x8B35E0), dark: hex(0x2A0A52), light: hex(0xE9C8FF)}
	c.band(Point{}, 0, 1, func(x, y, distance float64) tint {
		wave := math.Sin(arms*math.Atan2(y, x) + 13*distance - fullTurn*phase)
		return smoke.at(1.5*wave*wave*wave - 0.7).fade(ease(-0.5, 0.5, wave) * ease(1, 0.75, distance) * ease(0.1, 0.5, distance))
	})
	for i := range 2 * arms {
		p := polar(0.6+0.22*float64(i%2), fullTurn*(float64(i)/2+phase)/arms)
		c.twinkle(p, 0.13-0.04*float64(i%2), hex(0xB4FF5C), smoke.dark)
	}
	return c.img
}

// ConfettiKinds is how many different bits [Confetti] paints.
const ConfettiKinds = 4 * (engine.MaxSeats + 1)

// Confetti paints one bit of confetti, by a kind from 0 up: four shapes in the
// seats' colours and gold.
func Confetti(px int, theme themes.Theme, kind int) *image.RGBA {
	c := newSprite(px)
	kind = (kind%ConfettiKinds + ConfettiKinds) % ConfettiKinds
	colours := metal(gold)
	if seat := kind % (engine.MaxSeats + 1); seat < engine.MaxSeats {
		colours = shadesOf(theme.Seat(engine.Seat(seat)))
	}
	c.Rotate(1.1 * float64(kind))
	switch kind % 4 {
	case 0:
		c.Polygon(-0.75, -0.35, 0.65, -0.5, 0.75, 0.35, -0.65, 0.5)
		c.Fill(colours.main)
		c.Polygon(0, -0.43, 0.65, -0.5, 0.75, 0.35, 0.1, 0.42)
		c.Fill(colours.at(0.4))
	case 1:
		c.stud(Point{}, 0.55, colours)
	case 2:
		c.trace(24, func(t float64) Point { return Point{1.5*t - 0.75, 0.3 * math.Sin(t*1.5*fullTurn)} })
		c.Stroke(colours.at(0.15), 0.3)
	default:
		c.facetedStar(5, 0.48, colours.at(0.35), colours.main)
	}
	return c.img
}
