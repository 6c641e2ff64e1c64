package art

import (
	"image"
	"math"

	"parcheesi/engine"
	"parcheesi/themes"
)

// What follows knows only the Parcheesi board for four, unturned. Use [Layout] and [Piece].

// Sizes in the units of [Point].
const (
	SquareShort = unit
	SquareLong  = 1.9 * unit
	NestRadius  = 3.5 * unit
	PawnWidth   = SquareLong / 2
	PawnSprite  = pawnSpan * PawnWidth
	footDrop    = 0.3 * PawnWidth
)

// SquareRect returns where a square lies.
func SquareRect(seat engine.Seat, square engine.Square) Rect {
	return LayoutOf(0, 0).Cell(seat%4, square).outlineOr().bounds()
}

func (c Cell) outlineOr() polygon { return append(polygon{c.Centre}, c.outline...) }

// NestCentre returns the middle of the seat's round nest.
func NestCentre(seat engine.Seat) Point { return LayoutOf(0, 0).Yard(seat).Nest.Centre }

// NestSpot returns the middle of a pawn's place in the nest.
func NestSpot(seat engine.Seat, index int) Point {
	return LayoutOf(0, 0).Yard(seat).Places[index].Centre
}

// GoalSpot returns the middle of a pawn's place in its wedge.
func GoalSpot(seat engine.Seat, index int) Point {
	return LayoutOf(0, 0).GoalPlaces(seat)[index].Centre
}

// PawnBox returns where the sprite goes of a pawn that stands on a spot.
func PawnBox(spot Point) Rect {
	corner := Point{spot.X - 0.5*PawnSprite, spot.Y + footDrop - pawnFoot*PawnSprite}
	return Rect{corner, Point{corner.X + PawnSprite, corner.Y + PawnSprite}}
}

// PawnBody returns the bounds of the upright pawn inside its [PawnBox].
func PawnBody(spot Point) Rect {
	bottom := spot.Y + footDrop + 0.19*PawnWidth
	return Rect{Point{spot.X - PawnWidth/2, bottom - 1.35*PawnWidth}, Point{spot.X + PawnWidth/2, bottom}}
}

// Glow paints the mark of a pawn that can move: a ring around its foot and a
// halo behind it. It goes under the pawn's sprite.
func Glow(px int, theme themes.Theme) *image.RGBA {
	c := newPawnCanvas(px)
	light, ink := hex(0x35E0FF), of(theme.Board.Ink)
	c.paint(c.whole(), func(x, y float64) tint {
		head, _, bell, _ := tall.parts(x, y)
		away := min(head, bell-0.05)
		halo := light.mix(hex(0x0068E0), ease(0.1, 0.16, away)).fade(ease(0.175, 0.13, away) * ease(0.16, 0.04, y))
		pool := ovalDistance(x, y+0.04, 0.66, 0.25)
		ring := ink.mix(light.lit(0.35), c.cover(math.Abs(pool)-0.04)).fade(c.cover(math.Abs(pool) - 0.075))
		return halo.over(ring.over(light.fade(0.55 * c.cover(pool))))
	})
	return c.img
}

// GateDepth is a gate's short side as a share of its long one.
const GateDepth = 0.34

// Gate paints a blockade's barrier in a seat's colour. It is px long and
// [GateDepth] times that deep, and runs from top to bottom if vertical.
func Gate(px int, theme themes.Theme, seat engine.Seat, vertical bool) *image.RGBA {
	depth := int(math.Round(float64(px) * GateDepth))
	c, angle := newCanvas(px, depth, 2), 0.0
	if vertical {
		c, angle = newCanvas(depth, px, 2*GateDepth), quarterTurn
	}
	colours, ink, rim := shadesOf(theme.Seats[seat]), of(theme.Board.Ink), of(theme.Board.Rim)
	c.at(Point{}, 1, angle, func() {
		posts := func() { c.mirrored(func() { c.DrawRoundedRectangle(0.76, -0.26, 0.16, 0.52, 0.06) }) }
		bar := func() { c.DrawRectangle(-0.8, -0.12, 1.6, 0.24) }
		posts()
		bar()
		c.circle(0, 0, 0.26)
		c.outlined(rim, rim, 0.07)
		bar()
		c.outlined(colours.main, ink, 0.04)
		c.mirrored(func() {
			for _, x := range []float64{0.26, 0.54} {
				c.polygon(x, 0.12, x+0.1, -0.12, x+0.22, -0.12, x+0.12, 0.12)
			}
		})
		c.fill(colours.on)
		c.DrawRectangle(-0.8, 0.05, 1.6, 0.07)
		c.fill(black.fade(0.2))
		posts()
		c.outlined(colours.main, ink, 0.04)
		c.mirrored(func() { c.line(0.82, -0.18, 0.82, 0.18) })
		c.stroke(colours.light.fade(0.7), 0.04)
	})
	c.circle(0, 0, 0.26)
	c.outlined(colours.main, ink, 0.04)
	c.emblem(seat, Point{}, 0.18, colours.on)
	return c.img
}
