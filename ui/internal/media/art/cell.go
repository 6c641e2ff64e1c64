package art

import (
	"math"
	"slices"
)

// Cell is a square of a board, which may lie at any angle.
type Cell struct {
	Centre Point
	// Along is its length in the direction of Angle, and Across its width. Where
	// two arms meet in a mitre, Across is the width that pieces can use.
	Along, Across float64
	// Angle is the direction of its column, and Heading that of the next square.
	// Both are in radians, clockwise from straight up.
	Angle, Heading float64
	// Round is set for a spot, whose diameter is Along.
	Round bool

	outline polygon
	// aside is the direction of the end that [Cell.Split] gives a pawn.
	aside Point
}

// Outline returns the corners. Those of a spot are those of the square around it.
func (c Cell) Outline() []Point { return slices.Clone(c.outline) }

// Bounds returns the upright rectangle around the cell.
func (c Cell) Bounds() Rect { return c.outline.bounds() }

// Contains reports whether the point lies within the outline.
func (c Cell) Contains(p Point) bool { return len(c.outline) > 0 && depth(c.outline.edges(), p) >= 0 }

// Split returns the room of a pawn that stands at one end of the cell, and the room that it leaves. The
// ends alternate along a column, so that pawns of up to [Layout.LargestPawn] can stand on every square.
func (c Cell) Split(size float64) (pawn, rest Disc) {
	spare := max(0, c.Across-size)
	return Disc{c.Centre.plus(c.aside.times(spare / 2)), size}, Disc{c.Centre.minus(c.aside.times(size / 2)), spare}
}

// Slots returns room for that many pieces, as large as fit inside the cell
// without overlapping. They go from left to right, or else from top to bottom.
func (c Cell) Slots(count int) []Disc {
	across := polar(1, c.Angle+quarterTurn)
	if across.X+across.Y*1e-3 < 0 {
		across = across.times(-1)
	}
	along := Point{-across.Y, across.X}
	slots := Rect{Point{-c.Across / 2, -c.Along / 2}, Point{c.Across / 2, c.Along / 2}}.Pack(count)
	if count == 2 && c.Across < 1.5*c.Along {
		slots = diagonalPair(c.Across, c.Along)
	}
	// A spot or a mitre may not hold all that its rectangle would.
	fit, edges := 1.0, c.outline.edges()
	for i := range slots {
		slot := &slots[i]
		slot.Centre = across.times(slot.Centre.X).plus(along.times(slot.Centre.Y))
		if c.Round {
			fit = min(fit, c.Along/(2*slot.Centre.length()+slot.Size))
		}
		for _, e := range edges {
			if reach := e.normal.dot(slot.Centre) + slot.Size/2; reach > 0 {
				fit = min(fit, -e.distance(c.Centre)/reach)
			}
		}
	}
	for i, slot := range slots {
		slots[i] = Disc{c.Centre.plus(slot.Centre.times(fit)), slot.Size * fit}
	}
	return slots
}

// diagonalPair returns the two largest discs in opposite corners of a rectangle about the origin.
func diagonalPair(width, height float64) []Disc {
	size := width + height - math.Sqrt(2*width*height)
	offset := Point{(width - size) / 2, (height - size) / 2}
	return []Disc{{offset.times(-1), size}, {offset, size}}
}
