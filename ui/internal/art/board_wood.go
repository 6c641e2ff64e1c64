package art

import (
	"math"

	"parcheesi/engine"
)

// woodBoard is a walnut tray lined with felt, with inlaid squares and brass fittings.
type woodBoard struct{ *board }

func (b woodBoard) base() {
	b.paintFrame(0.34, func(x, y, depth, lamp float64) tint {
		along, across := x, y
		if math.Abs(x) > math.Abs(y) {
			along, across = y, x
		}
		moulding := 0.38*lamp*(ease(0.35, 0, depth)-ease(0.6, 1, depth)) + 0.3*math.Sin(clamp(depth)*math.Pi)
		return b.frame.times(0.98 + 0.36*grain(along, across) + moulding)
	})
	b.border(fieldCells.inset(-0.12), 0.07, b.trim.lit(-0.1))
	b.block(fieldCells.inset(-0.05), b.ink.mix(b.frame, 0.4))
	for seat := range engine.AllSeats.All() {
		b.stud(turned(Point{boardReach - 0.27, boardReach - 0.27}, seat), 0.12, metal(b.trim))
	}
}

// tile cuts each square from another part of the plank, and bevels it.
func (b woodBoard) tile(r Rect, colour tint) {
	cut := speck(int(r.Min.X*7+500), int(r.Min.Y*5+500))
	r = b.gapped(r, 0.045)
	upright := r.Dy() > r.Dx()
	b.paint(r, func(x, y float64) tint {
		if upright {
			x, y = y, x
		}
		return colour.times(1 + 0.035*cut + 0.075*grain(x+40*cut, y+9*cut))
	})
	for i, side := range sides(r, b.pixels(0.04)) {
		b.block(side, [4]tint{white.fade(0.3), white.fade(0.18), black.fade(0.24), black.fade(0.16)}[i])
	}
}

func (b woodBoard) corner(seat engine.Seat) {
	colours, centre, brass := b.seats[seat], nestCentre(seat), metal(b.trim)
	r := b.gapped(squareCells(seat, engine.Nest), 0.045)
	b.paint(r, func(x, y float64) tint {
		if length(x-centre.X, y-centre.Y) < nestCells-0.1 {
			return tint{}
		}
		sunk := 0.5 * ease(-0.45, 0.05, boxDistance(r, 0, x-0.04, y-0.06))
		return b.ground.times(1.15 + 0.1*b.tooth(x, y) + 0.06*noise(x*5, y*5) - sunk)
	})
	b.fleurons(seat, 0.26, b.trim.mix(b.ground, 0.2), b.trim.mix(b.ground, 0.35))
	b.castShadow(centre, nestCells+0.05, 0.25, 0.75)
	b.at(centre, 1, 0, func() {
		const teeth = 36
		b.ring(0, 0, 3.1, 0.8, b.bench)
		left, right := polar(3.11, -math.Pi/teeth), polar(3.11, math.Pi/teeth)
		b.spokes(teeth, func(i int) {
			inlay := [2]tint{b.square, colours.main}[i%2]
			b.polygon(0, -3.38, right.X, right.Y, 0, -2.84, left.X, left.Y)
			b.fill(inlay)
			b.polygon(0, -3.38, right.X, right.Y, 0, -2.84)
			b.fill(black.fade(0.2))
		})
	})
	b.band(centre, 0, 2.75, func(x, y, distance float64) tint {
		return colours.at(-0.12 - 0.05*distance*distance).times(1 + 0.07*b.tooth(x+centre.X, y+centre.Y))
	})
	b.hollow(centre, 2.7, 0.55, 0.6)
	b.hoop(centre, nestCells-0.02, 0.2, brass)
	b.hoop(centre, 2.75, 0.17, brass)
	eachSpot(seat, func(p Point) {
		b.castShadow(p, 0.78, 0.1, 0.5)
		b.band(p, 0, 0.74, func(x, y, _ float64) tint { return b.square.times(1.04 + 0.08*grain(x+p.X, y+p.Y)) })
		b.hollow(p, 0.72, 0.3, 0.4)
		b.hoop(p, 0.74, 0.1, brass)
	})
	b.emblem(seat, Point{centre.X + 0.03, centre.Y + 0.06}, 0.58, colours.dark)
	b.emblem(seat, centre, 0.56, colours.on.mix(b.trim, 0.2))
}

func (b woodBoard) goal() {
	brass := metal(b.trim)
	b.paint(goalCells, func(x, y float64) tint {
		seat, out := wedgeAt(x, y)
		across := x
		if seat%2 == 1 {
			across = y
		}
		return b.seats[seat].at(-0.55 + 0.2*out).times(1 + 0.09*grain(across, out))
	})
	b.spokes(4, func(int) {
		for _, wire := range []struct {
			colour tint
			width  float64
		}{{black.fade(0.4), 0.24}, {brass.at(-0.35), 0.14}, {brass.at(0.35), 0.06}} {
			b.line(0, 0, goalReach-0.14, goalReach-0.14)
			b.stroke(wire.colour, wire.width)
		}
	})
	b.border(goalCells, 0.22, b.ink)
	b.border(goalCells.inset(0.03), 0.14, brass.at(-0.3))
	b.border(goalCells.inset(0.06), 0.06, brass.at(0.35))
	b.wedgeEmblems()
	b.castShadow(Point{}, 1.38, 0.22, 0.7)
	b.band(Point{}, 0, 1.3, func(x, y, _ float64) tint { return b.bench.times(1 + 0.3*grain(x, y)) })
	b.hollow(Point{}, 1.25, 0.35, 0.6)
	b.at(Point{}, 0.88, math.Pi/4, func() { b.facetedStar(4, 0.3, b.square, b.safe) })
	b.at(Point{}, 1.18, 0, func() { b.facetedStar(4, 0.26, brass.at(0.45), brass.at(-0.45)) })
	b.hoop(Point{}, 1.3, 0.18, brass)
	b.stud(Point{}, 0.16, brass)
}

// finish hangs a lamp over the middle of the table.
func (b woodBoard) finish() {
	b.paint(fieldCells, func(x, y float64) tint {
		x, y = x+1, y+1.5
		return tint{0.08, 0.03, 0, 0.2 * (x*x + y*y) / (2 * fieldReach * fieldReach)}
	})
}
