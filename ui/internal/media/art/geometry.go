// Package art paints everything that the game shows: the boards, pawns, dice
// and small sprites. A [Layout] says where things lie on a board.
//
// Its functions are pure and safe on any goroutine. They paint anew on each
// call, so callers keep what they need. Sizes are in device pixels, and a
// sprite is px by px unless its comment says otherwise.
package art

import "math"

// Point is a place on the board picture, from (0,0) at its top left to (1,1),
// frame included.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point         { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point        { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }
func (p Point) dot(q Point) float64        { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64            { return length(p.X, p.Y) }

// bearing is the inverse of [polar].
func (p Point) bearing() float64 { return math.Atan2(p.X, -p.Y) }

// turned returns the point after a clockwise turn about the origin.
func (p Point) turned(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// polar returns the point at that distance and angle, clockwise from straight up.
func polar(radius, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{radius * sin, -radius * cos}
}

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

// Pack lays out that many equal things in rows, as large as fit, about the
// rectangle's middle. The bounds of the discs do not overlap, so they may be dice.
func (r Rect) Pack(count int) []Disc {
	columns, size := 1, 0.0
	for try := count; try >= 1; try-- {
		if fit := min(r.Dx()/float64(try), r.Dy()/float64((count+try-1)/try)); fit > size+hair {
			columns, size = try, fit
		}
	}
	rows, discs := (count+columns-1)/columns, make([]Disc, count)
	for i := range discs {
		row := i / columns
		inRow := min(columns, count-row*columns)
		offset := Point{float64(i%columns) - float64(inRow-1)/2, float64(row) - float64(rows-1)/2}
		discs[i] = Disc{r.Centre().plus(offset.times(size)), size}
	}
	return discs
}

func (r Rect) inset(by float64) Rect {
	return Rect{Point{r.Min.X + by, r.Min.Y + by}, Point{r.Max.X - by, r.Max.Y - by}}
}

func (r Rect) corners() polygon {
	return polygon{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

func around(p Point, reach float64) Rect { return Rect{p, p}.inset(-reach) }

// spanning returns the rectangle that has two points as opposite corners.
func spanning(a, b Point) Rect { return polygon{a, b}.bounds() }

// hair is more than any rounding error, and less than can be seen.
const hair = 1e-9

// Disc is a round place, such as the room of one piece.
type Disc struct {
	Centre Point
	// Size is the diameter.
	Size float64
}

// Bounds returns the square around the disc.
func (d Disc) Bounds() Rect { return around(d.Centre, d.Size/2) }

// Contains reports whether the point lies in the disc.
func (d Disc) Contains(p Point) bool { return p.minus(d.Centre).length() <= d.Size/2 }
