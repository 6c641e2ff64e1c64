package art

import (
	"image"
	"math"

	"parcheesi/engine"
	"parcheesi/themes"
)

// Shape is the kind of piece that stands on a board.
type Shape uint8

// The shapes.
const (
	// PawnShape is a stout pawn, seen from above and in front.
	PawnShape Shape = iota
	// CounterShape is a flat disc.
	CounterShape
	// PlumpShape is a pawn that fills as much of its room as a pawn can.
	PlumpShape
)

const (
	// PieceSpan is the side of a piece's sprite, in sizes of the piece. An
	// upright or held piece stays inside its [Disc], and the rest is for other poses.
	PieceSpan = 1.3
	// MarkSpan is the diameter of a [Halo] or a [CaptureMark], in sizes of the piece.
	MarkSpan = 1.2
)

// PieceBox returns where the sprites go of a piece that has that room: the
// piece itself, its shadow and its marks.
func PieceBox(room Disc) Rect { return around(room.Centre, PieceSpan*room.Size/2) }

// stout is the pawn of the board, in its own size, about the middle of its disc.
var stout = profile{
	headY: -0.275, headRadius: 0.19, neckY: -0.125, neckRadius: 0.15, hemY: 0.17, hemRadius: 0.35, hemDepth: 0.215,
	collarRadius: 0.2, collarDepth: 0.06, baseRadius: 0.385, baseDepth: 0.22, baseY: 0.21, emblemY: 0.16, emblemSize: 0.21,
}

var plump = profile{
	headY: -0.258, headRadius: 0.204, neckY: -0.13, neckRadius: 0.25, hemY: 0.09, hemRadius: 0.405, hemDepth: 0.315,
	collarRadius: 0.26, collarDepth: 0.065, baseRadius: 0.43, baseDepth: 0.33, baseY: 0.11, emblemY: 0.16, emblemSize: 0.225,
}

func newPieceCanvas(px int) *canvas { return newCanvas(px, px, PieceSpan) }

// Piece paints a seat's piece, for a [PieceBox].
func Piece(px int, theme themes.Theme, seat engine.Seat, shape Shape, pose Pose) *image.RGBA {
	c := newPieceCanvas(px)
	m := newModel(c, theme, seat, stout, pose)
	if shape == PlumpShape {
		m.profile = plump
	}
	// The edge ends where the disc does, and takes more of a small piece.
	inkWidth, rimWidth := max(0.75*m.outline, 1.3/c.scale), max(0.018, 0.95/c.scale)
	const outset = 0.035
	edge := edging{
		ink: of(theme.Board.Ink), rim: of(theme.Board.Rim), sharpness: c.scale * (1 + 0.8*ease(70, 25, c.scale)),
		inkFrom: outset - rimWidth - inkWidth, rimFrom: outset - rimWidth, rimUpTo: outset,
	}
	if shape == CounterShape {
		m.counter(pose, edge)
	} else {
		_, angle := pose.placement()
		m.turn(Point{}, angle, edge)
	}
	return c.img
}

// counter paints a disc with a raised rim. It rocks on its edge for the other poses.
func (m *model) counter(pose Pose, edge edging) {
	const radius, dish = 0.465, 0.345
	_, angle := pose.placement()
	squash := 1 - min(0.45, 0.7*math.Abs(angle))
	sin, cos := math.Sincos(angle)
	m.paint(m.whole(), func(x, y float64) tint {
		u, v := x*cos+y*sin, y*cos-x*sin
		return edge.around(ovalDistance(u, v, radius, radius*squash), func() tint {
			out := length(u, v/squash) + hair
			// The rim slopes into the dish on one side, and away on the other.
			slope := 0.25*ease(0, dish, out)*ease(dish, dish-0.02, out) - 0.8*ease(dish-0.04, dish-0.01, out)*ease(dish+0.05, dish, out) + 1.1*ease(dish+0.04, radius, out)
			colour := m.part(vec{slope * x / out, slope * y / out, 1}, 0, 0)
			return colour.mix(m.colours.dark, 0.45*m.cover(math.Abs(out-dish+0.03)-0.008))
		})
	})
	m.at(Point{}, 1, angle, func() {
		m.Scale(1, squash)
		m.engrave(Point{}, 0.25)
	})
}

// PieceShadow paints what a piece casts on the board. It stays on the ground when the piece hops.
func PieceShadow(px int) *image.RGBA {
	c := newPieceCanvas(px)
	c.paint(c.whole(), func(x, y float64) tint {
		return black.fade(0.5 * ease(1.1, 0.6, length((x-0.06)/0.48, (y-0.2)/0.35)))
	})
	return c.img
}

// Halo paints the mark of a piece that can move, to go under it. Its colour is
// no seat's, and its dark and bright rings show on any square.
func Halo(px int, theme themes.Theme) *image.RGBA {
	c := newPieceCanvas(px)
	const radius = MarkSpan / 2
	ink, light := of(theme.Board.Ink), hex(0x19E8FF)
	c.band(Point{}, 0, radius+1/c.scale, func(_, _, distance float64) tint {
		glow := white.mix(light, ease(0.25, 0.46, distance))
		return glow.mix(ink, c.cover(radius-max(0.035, 1/c.scale)-distance)).fade(c.cover(distance - radius))
	})
	return c.img
}

// TurnRing paints the ring round the nest whose turn it is.
func TurnRing(px int, theme themes.Theme) *image.RGBA {
	c := newSprite(px)
	width := max(2/c.scale, 0.05)
	c.ring(0, 0, 1-width/2, width, of(theme.Board.Rim))
	return c.img
}

// CaptureMark paints the mark of a piece that a move would capture, to go under it.
func CaptureMark(px int, theme themes.Theme) *image.RGBA {
	c := newPieceCanvas(px)
	for layer, colour := range []tint{of(theme.Board.Ink), hex(0xFF3B1D), hex(0xFFE14A)} {
		c.at(Point{}, MarkSpan/2*[3]float64{1, 0.93, 0.74}[layer], 0, func() { c.starPath(12, 0.8) })
		c.Fill(colour)
	}
	return c.img
}

// Padlock paints the mark of a held pawn.
func Padlock(px int) *image.RGBA {
	c := newSprite(px)
	steel := hex(0xE3E8EF)
	for _, pass := range []struct {
		colour tint
		swell  float64
	}{{dieRim, 0.2}, {dieInk, 0.12}, {steel, 0}} {
		c.Line(-0.36, 0, -0.36, -0.32)
		c.DrawArc(0, -0.32, 0.36, math.Pi, fullTurn)
		c.LineTo(0.36, 0)
		c.Stroke(pass.colour, 0.17+2*pass.swell)
		c.DrawRoundedRectangle(-0.62, -0.08, 1.24, 0.86, 0.14)
		c.Outlined(pass.colour, pass.colour, pass.swell)
	}
	c.Line(-0.6, -0.12, 0.6, -0.12)
	c.Stroke(dieInk, 0.1)
	c.disc(0, 0.25, 0.16, dieInk)
	c.Line(0, 0.25, 0, 0.56)
	c.Stroke(dieInk, 0.14)
	return c.img
}

// Cup paints a seat's dice cup, tilted clockwise from upright by an angle in radians.
func Cup(px int, theme themes.Theme, seat engine.Seat, tilt float64) *image.RGBA {
	c := newSprite(px)
	const top, bottom, mouth, foot, flat = -0.56, 0.6, 0.54, 0.42, 0.34
	m := newModel(c, theme, seat, profile{}, Upright)
	edge := c.edging(of(theme.Board.Ink), of(theme.Board.Rim), 0.03)
	sin, cos := math.Sincos(tilt)
	c.paint(c.whole(), func(x, y float64) tint {
		x, y = x*cos+y*sin, y*cos-x*sin
		level := min(max(y, top), bottom)
		radius := mouth + (foot-mouth)*(level-top)/(bottom-top)
		return edge.around(ovalDistance(x, y-level, radius, flat*radius), func() tint {
			across := x / radius
			down := y - flat*radius*bulge(across)
			bands := max(c.cover(down-top-0.12), c.cover(bottom-0.1-down))
			colour := m.part(vec{across, -0.15, bulge(across)}, bands, 0)
			lip := ovalDistance(x, y-top, mouth, flat*mouth)
			colour = colour.mix(m.gilt.at(0.4-0.6*x), c.cover(lip))
			return colour.mix(m.colours.dark.times(0.5+0.6*x), c.cover(ovalDistance(x, y-top, mouth-0.08, flat*mouth-0.05)))
		})
	})
	c.at(Point{}, 1, tilt, func() { m.engrave(Point{0, 0.2}, 0.25) })
	return c.img
}
