package art

import (
	"math"

	"parcheesi/engine"
)

// Yard is a seat's part of the board, between two arms.
type Yard struct {
	// Nest is the round place that holds Places, where the pawns wait.
	Nest   Disc
	Places [engine.PawnsPerSeat]Disc
	// Dice is where the seat's dice lie, and Name where its name is written. Both
	// are clear of squares and places. At the top and the bottom of a board for
	// six there is room for only one of them, and they overlap.
	Dice, Name Rect
	// Bounds is an upright box for what may cover the nest, and no square.
	Bounds Rect
	// Face is where its portrait goes, clear of squares and places.
	Face Disc
}

// yardOutline starts at the corner where the two arms meet.
func (p *plan) yardOutline(seat engine.Seat) polygon {
	reach := p.armReach()
	outline := polygon{p.place(seat, Point{reach, reach / p.slant}), p.place(seat, Point{reach, fieldReach})}
	if !p.sixArmed() {
		outline = append(outline, p.place(seat, Point{fieldReach, fieldReach}))
	}
	return append(outline, p.place(p.next(seat), Point{-reach, fieldReach}))
}

// yardAxis returns the direction from the middle of the board to a yard.
func (p *plan) yardAxis(seat engine.Seat) Point {
	return p.place(seat, polar(1, math.Pi-p.sector()/2))
}

func (p *plan) yard(seat engine.Seat) Yard {
	axis := p.yardAxis(seat)
	// Boxes stay upright, so they are given for the bottom right and mirrored.
	mirror := func(x, y float64) Point { return Point{math.Copysign(1, axis.X) * x, math.Copysign(1, axis.Y) * y} }
	box := func(left, top, right, bottom float64) Rect { return spanning(mirror(left, top), mirror(right, bottom)) }
	const margin = 0.1
	near, far := p.armReach()+margin, fieldReach-margin
	var y Yard
	switch {
	case p.sixArmed():
		const nestEnd = 9.42
		apex := p.yardOutline(seat)[0].length()
		radius := (nestEnd - apex) / 3.04
		y.settle(Disc{axis.times(nestEnd - radius), 2 * radius}, 0.38*radius, 0.74*radius)
		if math.Abs(axis.X) < hair {
			y.Dice = spanning(Point{-1, math.Copysign(9.2, axis.Y)}, Point{2.4, math.Copysign(far, axis.Y)})
			y.Name, y.Bounds = box(-2.6, 9.6, 2.6, 10.5), box(-1.9, 8.2, 1.9, far)
			y.Face = Disc{Point{-1.85, math.Copysign(9.95, axis.Y)}, 1.65}
			break
		}
		y.Dice, y.Name, y.Bounds = box(7.05, 5.3, far, 7.15), box(5.1, 9.8, far, far), box(7.6, 2.55, far, far)
		y.Face = Disc{mirror(9.25, 8.5), 2.7}
	case p.spots:
		y.settle(Disc{mirror(8.25, 8.25), 4.9}, 0.82, 1.52)
		y.Dice, y.Name, y.Bounds = box(near, 6.6, 5.7, 9.6), box(5.8, 5.15, far, 6.2), box(near, near, far, far)
		y.Face = Disc{mirror(4.55, 4.55), 2.9}
	default:
		centre, k := (near+far)/2, (far-near)/7.8
		y.settle(Disc{mirror(centre, centre), 7 * k}, k, 1.46*k)
		beside, from, to := 1.74*k, centre-2.2*k, centre+2.2*k
		y.Dice, y.Name, y.Bounds = box(centre+beside, from, far, to), box(centre-3*k, far-1.1*k, centre+3*k, far), box(near, near, far, far)
		y.Face = Disc{mirror(near+1.3*k, far-1.3*k), 2.6 * k}
	}
	return y
}

// settle puts the places in a square about the middle of the nest, in reading order.
func (y *Yard) settle(nest Disc, offset, size float64) {
	y.Nest = nest
	for i := range y.Places {
		y.Places[i] = Disc{nest.Centre.plus(Point{float64(i%2*2 - 1), float64(i/2*2 - 1)}.times(offset)), size}
	}
}
