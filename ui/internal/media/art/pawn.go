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
	// Held is a little greyed. A portrait is chained and padlocked too.
	Held
	TiltLeft
	LeanLeft
	TiltRight
	LeanRight
	Toppled
	// PoseCount is the number of poses.
	PoseCount
)

// profile is the outline of a turned pawn, measured from the middle of its base.
type profile struct {
	headY, headRadius float64
	// The bell widens from the neck to the hem.
	neckY, neckRadius, hemY, hemRadius, hemDepth float64
	collarRadius, collarDepth                    float64
	baseRadius, baseDepth, baseY                 float64
	emblemY, emblemSize                          float64
}

// tall is the pawn of portraits, in its own width.
var tall = profile{
	headY: -0.85, headRadius: 0.25, neckY: -0.6, neckRadius: 0.15, hemY: -0.07, hemRadius: 0.395, hemDepth: 0.11,
	collarRadius: 0.245, collarDepth: 0.075, baseRadius: 0.44, baseDepth: 0.13, baseY: 0.005, emblemY: -0.24, emblemSize: 0.235,
}

const (
	// pawnSpan is the side of a portrait, which has room for every pose.
	pawnSpan = 1.6
	// pawnFoot is how far down a portrait the middle of the base is.
	pawnFoot = 0.8
)

// glaze is what a theme's pawns are made of.
type glaze struct {
	// relief is the depth of the shading, and gloss and tightness shape the highlight.
	relief, gloss, tightness float64
	// gilt is how much of the collar and base is of the theme's metal.
	giltCollar, giltBase float64
	outline              float64
}

var glazes = map[themes.ID]glaze{
	themes.Vintage:  {relief: 1, gloss: 0.6, tightness: 22, giltCollar: 1, outline: 0.036},
	themes.Wood:     {relief: 1.3, gloss: 1, tightness: 55, giltCollar: 1, giltBase: 1, outline: 0.034},
	themes.Modern:   {relief: 0.75, gloss: 0.38, tightness: 9, outline: 0.032},
	themes.Contrast: {relief: 0.3, gloss: 0.7, tightness: 70, outline: 0.055},
}

// newPawnCanvas returns a sprite whose origin is the pawn's foot.
func newPawnCanvas(px int) *canvas {
	c := newCanvas(px, px, pawnSpan)
	c.origin.Y = pawnFoot * float64(c.Height())
	c.Translate(0, (pawnFoot-0.5)*pawnSpan)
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

// Pawn paints the portrait of a pawn, for cards and pages. A board has [Piece].
func Pawn(px int, theme themes.Theme, seat engine.Seat, pose Pose) *image.RGBA {
	c := newPawnCanvas(px)
	model := newModel(c, theme, seat, tall, pose)
	foot, angle := pose.placement()
	model.turn(foot, angle, c.edging(of(theme.Board.Ink), of(theme.Board.Rim), model.outline*min(1, 0.45+35/c.scale)))
	if pose == Held {
		c.shackles()
	}
	return c.img
}

// bell returns half the width of the bell at a height, and its slope there.
func (f *profile) bell(y float64) (radius, slope float64) {
	flare, height := f.hemRadius-f.neckRadius, f.hemY-f.neckY
	rest := 1 - clamp((y-f.neckY)/height)
	return f.neckRadius + flare*(1-rest*rest), 2 * flare * rest / height
}

// parts returns the signed distances to the head, the collar, the bell and the base.
func (f *profile) parts(x, y float64) (head, collar, bell, base float64) {
	radius, slope := f.bell(y)
	switch {
	case y > f.hemY:
		bell = ovalDistance(x, y-f.hemY, radius, f.hemDepth)
	case y < f.neckY:
		bell = length(max(0, math.Abs(x)-radius), y-f.neckY)
	default:
		bell = (math.Abs(x) - radius) / length(1, slope)
	}
	return length(x, y-f.headY) - f.headRadius, ovalDistance(x, y-f.neckY-0.01, f.collarRadius, f.collarDepth),
		bell, ovalDistance(x, y-max(f.hemY, min(y, f.baseY)), f.baseRadius, f.baseDepth)
}

// model is a seat's piece being painted.
type model struct {
	*canvas
	glaze
	profile
	seat          engine.Seat
	colours, gilt shades
}

func newModel(c *canvas, theme themes.Theme, seat engine.Seat, f profile, pose Pose) *model {
	colours := shadesOf(theme.Seat(seat))
	if pose == Held {
		colours = colours.drained(0.3)
	}
	return &model{c, glazes[theme.ID], f, seat, colours, metal(of(theme.Board.Trim))}
}

// turn paints the pawn, standing at foot and leaning by angle.
func (m *model) turn(foot Point, angle float64, edge edging) {
	sin, cos := math.Sincos(angle)
	m.paint(m.whole(), func(x, y float64) tint {
		x, y = x-foot.X, y-foot.Y
		x, y = x*cos+y*sin, y*cos-x*sin
		head, collar, bell, base := m.parts(x, y)
		return edge.around(min(head, collar, bell, base), func() tint { return m.surface(x, y, head, collar, bell) })
	})
	m.at(foot, 1, angle, func() { m.engrave(Point{0, m.emblemY}, m.emblemSize) })
}

// engrave draws the emblem. A pale one gets a shadow, which holds it against the highlights.
func (m *model) engrave(at Point, size float64) {
	m.emblem(m.seat, at.plus(Point{0.035, 0.065}.times(size)), 1.04*size, m.colours.dark.fade(0.5*m.colours.on.r))
	m.emblem(m.seat, at, size, m.colours.on)
}

// part shades a surface, of which that share is gilt.
func (m *model) part(normal vec, gilt, shadow float64) tint {
	normal = normal.unit()
	plain := m.lacquer(m.colours, normal, shadow)
	if gilt == 0 {
		return plain
	}
	return plain.mix(m.lacquer(m.gilt, normal, shadow), gilt)
}

// bulge returns how far a round body faces the viewer, that share of the way to its edge.
func bulge(across float64) float64 { return math.Sqrt(max(0.02, 1-across*across)) }

// surface shades the pawn's four turned parts, from the base up.
func (m *model) surface(x, y, head, collar, bell float64) tint {
	across := x / m.baseRadius
	colour := m.part(vec{across, 0.5 - 1.3*ease(0.07, 0, bell), bulge(across)}, m.giltBase, 0.9*ease(0.03, 0, bell))
	if inside := m.cover(bell); inside > 0 {
		radius, slope := m.bell(y)
		across = x / radius
		colour = colour.mix(m.part(vec{across, -0.02 - 0.65*min(slope, 1), bulge(across)}, 0, 0.9*ease(1.3*m.collarDepth, -0.02, collar)), inside)
	}
	if inside := m.cover(collar); inside > 0 {
		across = x / m.collarRadius
		colour = colour.mix(m.part(vec{across, (y - m.neckY - 0.05) * 12, bulge(across)}, m.giltCollar, 0.9*ease(0.03, -0.01, head)), inside)
	}
	if inside := m.cover(head); inside > 0 {
		u, v := x/m.headRadius, (y-m.headY)/m.headRadius
		colour = colour.mix(m.part(vec{u, v, bulge(length(u, v))}, 0, 0), inside)
	}
	return colour
}

// lacquer lights a surface by the lamp, with a little light thrown back from the board.
func (f glaze) lacquer(colours shades, normal vec, shadow float64) tint {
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
				c.Stroke(pass.colour, pass.width)
			}
		})
		c.DrawArc(0, -0.88, 0.135, math.Pi-0.5, fullTurn+0.5)
		c.Stroke(pass.colour, pass.width+0.03)
	}
	c.DrawRoundedRectangle(-0.21, -0.84, 0.42, 0.3, 0.05)
	c.Outlined(steel, dieInk, 0.04)
	c.disc(0, -0.72, 0.05, dieInk)
	c.Line(0, -0.72, 0, -0.62)
	c.Stroke(dieInk, 0.045)
}

// Shadow paints what an upright portrait casts on the ground.
func Shadow(px int) *image.RGBA {
	c := newPawnCanvas(px)
	c.paint(c.whole(), func(x, y float64) tint {
		contact := ease(1.25, 0.65, length((x-0.04)/0.54, (y-0.06)/0.2))
		cast := ease(1.1, 0.2, length((x-0.2)/0.54, (y+0.02+0.2*x)/0.28))
		return black.fade(0.42*contact + 0.28*cast*(1-0.5*contact))
	})
	return c.img
}
