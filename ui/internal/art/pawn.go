package art

import (
	"image"
	"math"

	"parcheesi/engine"
	"parcheesi/themes"
)

// Pose is how a pawn stands.
type Pose uint8

// The poses. A dance goes Upright, TiltLeft, LeanLeft, TiltLeft, Upright, and
// the same to the right.
const (
	Upright Pose = iota
	// Held is greyed, chained and padlocked, and its emblem still shows.
	Held
	TiltLeft
	LeanLeft
	TiltRight
	LeanRight
	Toppled
	// PoseCount is the number of poses.
	PoseCount
)

// A pawn is measured in its own width, from the middle of its base.
const (
	pawnSpan   = 1.6
	headY      = -0.85
	headRadius = 0.25
	neckY      = -0.6
	hemY       = -0.07
	baseRadius = 0.44
	baseDepth  = 0.13
)

// finish is what a theme's pawns are made of.
type finish struct {
	// relief is the depth of the shading, and gloss and tightness shape the highlight.
	relief, gloss, tightness float64
	// gilt is how much of the collar and base is of the theme's metal.
	giltCollar, giltBase float64
	outline              float64
}

var finishes = map[themes.ID]finish{
	themes.Vintage:  {relief: 1, gloss: 0.6, tightness: 22, giltCollar: 1, outline: 0.036},
	themes.Wood:     {relief: 1.3, gloss: 1, tightness: 55, giltCollar: 1, giltBase: 1, outline: 0.034},
	themes.Modern:   {relief: 0.75, gloss: 0.38, tightness: 9, outline: 0.032},
	themes.Contrast: {relief: 0.3, gloss: 0.7, tightness: 70, outline: 0.055},
}

// newPawnCanvas returns a sprite whose origin is the pawn's foot.
func newPawnCanvas(px int) *canvas {
	c := newCanvas(px, px, pawnSpan)
	c.origin.Y = PawnFootY * float64(c.Height())
	c.Translate(0, (PawnFootY-0.5)*pawnSpan)
	return c
}

// placement returns where a pose puts the foot, and how far it turns the pawn.
func (p Pose) placement() (foot Point, angle float64) {
	if p == Toppled {
		return Point{-0.44, -0.3}, 1.76
	}
	angle = map[Pose]float64{TiltLeft: -0.16, LeanLeft: -0.34, TiltRight: 0.16, LeanRight: 0.34}[p]
	return Point{0, -0.22 * math.Abs(angle)}, angle
}

// Pawn paints a pawn with its foot at [PawnFootX] and [PawnFootY]. On a board
// of n pixels, px is n times [PawnSprite].
func Pawn(px int, theme themes.Theme, seat engine.Seat, pose Pose) *image.RGBA {
	c := newPawnCanvas(px)
	colours := shadesOf(theme.Seats[seat%engine.SeatCount])
	if pose == Held {
		colours = colours.drained(0.45)
	}
	model := pawnModel{c, finishes[theme.ID], colours, metal(of(theme.Board.Trim))}
	edge := c.edging(of(theme.Board.Ink), of(theme.Board.Rim), model.outline*min(1, 0.45+35/c.scale))
	foot, angle := pose.placement()
	sin, cos := math.Sincos(angle)
	c.paint(c.whole(), func(x, y float64) tint {
		x, y = x-foot.X, y-foot.Y
		x, y = x*cos+y*sin, y*cos-x*sin
		return edge.around(pawnDistance(x, y), func() tint { return model.surface(x, y) })
	})
	c.at(foot, 1, angle, func() {
		c.emblem(seat, Point{0.008, -0.225}, 0.245, colours.dark.fade(0.5*colours.on.r))
		c.emblem(seat, Point{0, -0.24}, 0.235, colours.on)
		if pose == Held {
			c.shackles()
		}
	})
	return c.img
}

// bodyRadius returns half the width of the bell at a height, and its slope there.
func bodyRadius(y float64) (radius, slope float64) {
	const neck, flare, height = 0.15, 0.245, hemY - neckY
	rest := 1 - clamp((y-neckY)/height)
	return neck + flare*(1-rest*rest), 2 * flare * rest / height
}

func headDistance(x, y float64) float64   { return length(x, y-headY) - headRadius }
func collarDistance(x, y float64) float64 { return ovalDistance(x, y-neckY-0.01, 0.245, 0.075) }

func bodyDistance(x, y float64) float64 {
	radius, slope := bodyRadius(y)
	if y > hemY {
		return ovalDistance(x, y-hemY, radius, 0.11)
	}
	if y < neckY {
		return length(max(0, math.Abs(x)-radius), y-neckY)
	}
	return (math.Abs(x) - radius) / length(1, slope)
}

func baseDistance(x, y float64) float64 {
	return ovalDistance(x, y-max(hemY, min(y, 0.005)), baseRadius, baseDepth)
}

func pawnDistance(x, y float64) float64 {
	return min(headDistance(x, y), collarDistance(x, y), bodyDistance(x, y), baseDistance(x, y))
}

type pawnModel struct {
	*canvas
	finish
	colours, gilt shades
}

// surface shades the pawn's four turned parts, from the base up.
func (m pawnModel) surface(x, y float64) tint {
	part := func(normal vec, gilt, shadow float64) tint {
		normal = normal.unit()
		plain := m.lacquer(m.colours, normal, shadow)
		if gilt == 0 {
			return plain
		}
		return plain.mix(m.lacquer(m.gilt, normal, shadow), gilt)
	}
	round := func(across float64) float64 { return math.Sqrt(max(0.02, 1-across*across)) }
	head, collar, body := headDistance(x, y), collarDistance(x, y), bodyDistance(x, y)

	across := x / baseRadius
	colour := part(vec{across, 0.5 - 1.3*ease(0.07, 0, body), round(across)}, m.giltBase, 0.9*ease(0.03, 0, body))
	if inside := m.cover(body); inside > 0 {
		radius, slope := bodyRadius(y)
		across = x / radius
		colour = colour.mix(part(vec{across, -0.02 - 0.65*slope, round(across)}, 0, 0.9*ease(0.1, -0.02, collar)), inside)
	}
	if inside := m.cover(collar); inside > 0 {
		across = x / 0.245
		colour = colour.mix(part(vec{across, (y - neckY - 0.05) * 12, round(across)}, m.giltCollar, 0.9*ease(0.03, -0.01, head)), inside)
	}
	if inside := m.cover(head); inside > 0 {
		u, v := x/headRadius, (y-headY)/headRadius
		colour = colour.mix(part(vec{u, v, round(length(u, v))}, 0, 0), inside)
	}
	return colour
}

// lacquer lights a surface by the lamp, with a little light thrown back from the board.
func (f finish) lacquer(colours shades, normal vec, shadow float64) tint {
	level := normal.dot(lamp) - 0.62
	bounce := ease(0.55, 1, 0.85*normal.x+0.5*normal.y)
	colour := colours.at(f.relief * (1.05*level + 0.55*bounce - shadow))
	return colour.lit(f.gloss * math.Pow(clamp(normal.dot(glint)), 2*f.tightness) * (1 - shadow))
}

// shackles draws a chain around the pawn's neck, and a padlock on its head.
func (c *canvas) shackles() {
	steel := hex(0xD9DEE5)
	for _, pass := range []struct {
		colour tint
		width  float64
	}{{dieInk, 0.11}, {steel, 0.045}} {
		c.mirrored(func() {
			for i := range 3 {
				c.at(Point{0.25 + 0.125*float64(i), -0.58 + 0.2*float64(i)}, 1, 1, func() { c.DrawEllipse(0, 0, 0.115, 0.055) })
				c.stroke(pass.colour, pass.width)
			}
		})
		c.DrawArc(0, -0.88, 0.135, math.Pi-0.5, fullTurn+0.5)
		c.stroke(pass.colour, pass.width+0.03)
	}
	c.DrawRoundedRectangle(-0.21, -0.84, 0.42, 0.3, 0.05)
	c.outlined(steel, dieInk, 0.04)
	c.disc(0, -0.72, 0.05, dieInk)
	c.line(0, -0.72, 0, -0.62)
	c.stroke(dieInk, 0.045)
}

// Shadow paints what an upright pawn casts on the board. It goes under the
// pawn's sprite, and stays on the ground when the pawn hops.
func Shadow(px int) *image.RGBA {
	c := newPawnCanvas(px)
	c.paint(c.whole(), func(x, y float64) tint {
		contact := ease(1.25, 0.65, length((x-0.04)/0.54, (y-0.06)/0.2))
		cast := ease(1.1, 0.2, length((x-0.2)/0.54, (y+0.02+0.2*x)/0.28))
		return black.fade(0.42*contact + 0.28*cast*(1-0.5*contact))
	})
	return c.img
}

// Glow paints the mark of a pawn that can move: a ring around its foot and a
// halo behind it. It goes under the pawn's sprite.
func Glow(px int, theme themes.Theme) *image.RGBA {
	c := newPawnCanvas(px)
	light, ink := hex(0x35E0FF), of(theme.Board.Ink)
	c.paint(c.whole(), func(x, y float64) tint {
		away := min(headDistance(x, y), bodyDistance(x, y)-0.05)
		halo := light.mix(hex(0x0068E0), ease(0.1, 0.16, away)).fade(ease(0.175, 0.13, away) * ease(0.16, 0.04, y))
		pool := ovalDistance(x, y+0.04, 0.66, 0.25)
		ring := ink.mix(light.lit(0.35), c.cover(math.Abs(pool)-0.04)).fade(c.cover(math.Abs(pool) - 0.075))
		return halo.over(ring.over(light.fade(0.55 * c.cover(pool))))
	})
	return c.img
}
