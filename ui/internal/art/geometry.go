// Package art paints everything that the game shows: the board, pawns, dice
// and small sprites. Its functions are pure and safe on any goroutine. They
// paint anew on each call, so callers keep what they need. Sizes are in device
// pixels, and a sprite is px by px unless its comment says otherwise.
package art

import "parcheesi/engine"

// Point is a place on the board picture, from (0,0) at its top left to (1,1),
// frame included.
type Point struct{ X, Y float64 }

// Rect is an upright rectangle in the units of [Point].
type Rect struct{ Min, Max Point }

// Centre returns the middle of the rectangle.
func (r Rect) Centre() Point { return Point{(r.Min.X + r.Max.X) / 2, (r.Min.Y + r.Max.Y) / 2} }

// Dx returns the width.
func (r Rect) Dx() float64 { return r.Max.X - r.Min.X }

// Dy returns the height.
func (r Rect) Dy() float64 { return r.Max.Y - r.Min.Y }

// Contains reports whether the point lies in the rectangle.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

func (r Rect) inset(by float64) Rect {
	return Rect{Point{r.Min.X + by, r.Min.Y + by}, Point{r.Max.X - by, r.Max.Y - by}}
}

func around(p Point, reach float64) Rect { return Rect{p, p}.inset(-reach) }

// The board is laid out in cells, the short side of a square, from its middle.
const (
	armCells   = 8
	longCells  = 2.1
	frameCells = 0.56
	goalReach  = 1.5 * longCells
	fieldReach = goalReach + armCells
	boardReach = fieldReach + frameCells
	nestMiddle = goalReach + armCells/2
	nestCells  = 3.5
	spotOffset = 1.16
)

// Sizes in the units of [Point].
const (
	SquareShort = 1 / (2 * boardReach)
	SquareLong  = longCells * SquareShort
	FrameWidth  = frameCells * SquareShort
	NestRadius  = nestCells * SquareShort
	// PawnWidth and PawnHeight measure the upright pawn itself, and PawnSprite
	// the side of its sprite, which has room for every pose.
	PawnWidth  = SquareLong / 2
	PawnHeight = 1.35 * PawnWidth
	PawnSprite = pawnSpan * PawnWidth
)

// PawnFootX and PawnFootY give the middle of a pawn's base as a share of its
// sprite. [Shadow] and [Glow] have the same size and foot.
const (
	PawnFootX = 0.5
	PawnFootY = 0.8
)

// footDrop puts the foot below the middle of a square, so that the pawn's
// bulk, and not its base, is centred there.
const footDrop = 0.3 * PawnWidth

// SquareRect returns where a square lies. The seat matters off the track: the
// nest is its whole corner, and the goal is the square of all four wedges.
func SquareRect(seat engine.Seat, square engine.Square) Rect {
	cells := squareCells(seat, square)
	return Rect{onBoard(cells.Min), onBoard(cells.Max)}
}

// NestCentre returns the middle of the seat's round nest.
func NestCentre(seat engine.Seat) Point { return onBoard(nestCentre(seat)) }

// NestSpot returns the middle of a pawn's place in the nest, by index from 0 to 3.
func NestSpot(seat engine.Seat, index int) Point { return onBoard(nestSpot(seat, index)) }

// GoalSpot returns the middle of a pawn's place in its wedge, by index from 0 to 3.
func GoalSpot(seat engine.Seat, index int) Point {
	across := [engine.PawnsPerSeat]float64{-1.5, 1.5, -0.5, 0.5}[index%engine.PawnsPerSeat]
	return onBoard(turned(Point{across * longCells / 2, goalReach - 0.78}, seat))
}

// PawnBox returns where the sprite goes of a pawn that stands on a spot, such
// as the centre of a square or a [NestSpot].
func PawnBox(spot Point) Rect {
	corner := Point{spot.X - PawnFootX*PawnSprite, spot.Y + footDrop - PawnFootY*PawnSprite}
	return Rect{corner, Point{corner.X + PawnSprite, corner.Y + PawnSprite}}
}

// PawnBody returns the bounds of the upright pawn inside its [PawnBox].
func PawnBody(spot Point) Rect {
	bottom := spot.Y + footDrop + 0.19*PawnWidth
	return Rect{Point{spot.X - PawnWidth/2, bottom - PawnHeight}, Point{spot.X + PawnWidth/2, bottom}}
}

func onBoard(cells Point) Point { return Point{0.5 + cells.X*SquareShort, 0.5 + cells.Y*SquareShort} }

// turned carries a point of Yellow's quarter over to the seat's.
func turned(p Point, seat engine.Seat) Point {
	for range seat % engine.SeatCount {
		p = Point{p.Y, -p.X}
	}
	return p
}

func nestCentre(seat engine.Seat) Point { return turned(Point{nestMiddle, nestMiddle}, seat) }

func nestSpot(seat engine.Seat, index int) Point {
	centre := nestCentre(seat)
	return Point{centre.X + float64(index%2*2-1)*spotOffset, centre.Y + float64(index/2%2*2-1)*spotOffset}
}

const quarterSquares = engine.TrackSquares / engine.SeatCount

// quarterOf returns in whose quarter a track square lies, and its number there, from 1 to 17.
func quarterOf(square engine.Square) (engine.Seat, int) {
	return engine.Seat((square - 1) / quarterSquares), int(square-1)%quarterSquares + 1
}

func squareCells(seat engine.Seat, square engine.Square) Rect {
	const half = longCells / 2
	var a, b Point
	switch {
	case square == engine.Nest:
		a, b = Point{goalReach, goalReach}, Point{fieldReach, fieldReach}
	case square.Ramp() > 0:
		y := fieldReach - float64(square.Ramp())
		a, b = Point{-half, y - 1}, Point{half, y}
	case square.OnTrack():
		var number int
		seat, number = quarterOf(square)
		switch n := float64(number); {
		case number <= armCells:
			a, b = Point{half, fieldReach - n}, Point{goalReach, fieldReach - n + 1}
		case number < quarterSquares:
			a, b = Point{goalReach + n - armCells - 1, half}, Point{goalReach + n - armCells, goalReach}
		default:
			a, b = Point{fieldReach - 1, -half}, Point{fieldReach, half}
		}
	default:
		return around(Point{}, goalReach)
	}
	a, b = turned(a, seat), turned(b, seat)
	return Rect{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}
