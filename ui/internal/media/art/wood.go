package art

import (
	"math"

	"parcheesi/engine"
)

// wood is a walnut tray lined with felt, with inlaid squares and brass fittings.
type wood struct{ *board }

func (b wood) joints() tint { return b.ink.mix(b.frame, 0.4) }

func (b wood) base() {
	b.paintFrame(0.34, func(x, y, depth, lamp float64) tint {
		along, across := x, y
		if math.Abs(x) > math.Abs(y) {
			along, across = y, x
		}
		moulding := 0.38*lamp*(ease(0.35, 0, depth)-ease(0.6, 1, depth)) + 0.3*math.Sin(clamp(depth)*math.Pi)
		return b.frame.times(0.98 + 0.36*grain(along, across) + moulding)
	})
	b.border(wholeField.inset(-0.12).corners(), 0.07, b.trim.lit(-0.1))
	b.block(wholeField.inset(-0.05), b.joints())
	for _, corner := range wholeBoard.inset(0.26).corners() {
		b.stud(corner, 0.12, metal(b.trim))
	}
}

// felt lines a sunken part of the tray, where it is not to be covered.
func (b wood) felt(shape polygon, colour tint, covered func(Point) bool) {
	shape = b.gapped(shape, 0.045)
	edges := shape.edges()
	b.shade(shape, 0, func(x, y float64) tint {
		if covered(Point{x, y}) {
			return tint{}
		}
		sunk := 0.5 * ease(0.45, -0.05, depth(edges, Point{x - 0.04, y - 0.06}))
		return colour.times(1.15 + 0.1*b.tooth(x, y) + 0.06*noise(x*5, y*5) - sunk)
	})
}

func (b wood) cloth(shape polygon) {
	// Arms and yards will cover the middle of the whole field.
	hidden := Disc{Size: math.Floor(shape.bounds().Dx()/(2*fieldReach)+hair) * 1.9 * fieldReach}
	b.felt(shape, b.ground, hidden.Contains)
}

func (b wood) wire(shape polygon, width float64) {
	brass := metal(b.trim)
	b.border(shape, width, brass.at(-0.35))
	b.bevel(shape.inset(0.28*width), 0.44*width, func(lamp float64) tint { return brass.at(0.25 + 0.2*lamp) })
}

func (b wood) surround() {
	b.border(b.rim().inset(-0.3), 0.2, black.fade(0.35))
	b.wire(b.rim().inset(-0.2), 0.18)
	b.flood(b.rim().inset(-0.04), 0, b.joints())
}

func (b wood) sheet() tint {
	b.tile(wholeField.corners(), 0, b.safe.mix(b.square, 0.3))
	return b.bench
}

// tile cuts each square from another part of the plank, and bevels it.
func (b wood) tile(shape polygon, angle float64, colour tint) {
	cut := speck(int(shape[0].X*7+500), int(shape[0].Y*5+500))
	shape = b.gapped(shape, 0.045)
	sin, cos := math.Sincos(angle)
	b.shade(shape, 0, func(x, y float64) tint {
		return colour.times(1 + 0.035*cut + 0.075*grain(x*cos+y*sin+40*cut, y*cos-x*sin+9*cut))
	})
	b.bevel(shape, 0.04, func(lamp float64) tint {
		if lamp > 0 {
			return white.fade(0.34 * lamp)
		}
		return black.fade(-0.28 * lamp)
	})
}

// inlay sets a piece of wood into the board, behind a brass wire of that width.
func (b wood) inlay(p plaque, colour tint, wire float64) {
	brass := metal(b.trim)
	b.emboss(p, 0.16, func(x, y, distance, lamp float64) tint {
		below := black.fade((0.4 - 0.2*lamp) * ease(0.16, -0.05, distance))
		if distance < 0 {
			sunk := ease(-wire-0.28, -wire, distance)
			below = colour.times(1.04 + 0.08*grain(x, y) - sunk*sunk*(0.24+0.15*lamp))
		}
		across := 1 + 2*distance/wire
		if cover := b.cover((math.Abs(across) - 1) * wire / 2); cover > 0 {
			return brass.at(0.85*across*lamp + 0.55*lamp*lamp - 0.55*across*across - 0.08).fade(cover).over(below)
		}
		return below
	})
}

func (b wood) spot(d Disc, colour tint) { b.inlay(roundPlaque(d), colour, 0.1) }

func (b wood) panel(seat engine.Seat, shape polygon) {
	nest := b.yard(seat).Nest
	b.felt(shape, b.seats[seat].at(-0.3), Disc{nest.Centre, min(nest.Size, 5) - 0.1}.Contains)
	b.wire(b.gapped(shape, 0.045), 0.1)
}

func (b wood) plate(_ engine.Seat, p plaque) { b.inlay(p, b.square, 0.15) }

func (b wood) socket(_ engine.Seat, d Disc, colour tint) {
	b.inlay(roundPlaque(d), colour, 0.065*d.Size)
}

func (b wood) medallion(seat engine.Seat) {
	colours, outline, centre, brass := b.seats[seat], b.yardOutline(seat), b.yard(seat).Nest.Centre, metal(b.trim)
	b.felt(outline, b.ground, Disc{centre, 6.8}.Contains)
	b.eachCorner(outline.inset(0.26), func(float64) { b.fleuron(b.trim.mix(b.ground, 0.2), b.trim.mix(b.ground, 0.35)) })
	b.castShadow(centre, 3.55, 0.25, 0.75)
	b.at(centre, 1, 0, func() {
		const teeth = 36
		b.ring(0, 0, 3.1, 0.8, b.bench)
		left, right := polar(3.11, -math.Pi/teeth), polar(3.11, math.Pi/teeth)
		b.spokes(teeth, func(i int) {
			b.Polygon(0, -3.38, right.X, right.Y, 0, -2.84, left.X, left.Y)
			b.Fill([2]tint{b.square, colours.main}[i%2])
			b.Polygon(0, -3.38, right.X, right.Y, 0, -2.84)
			b.Fill(black.fade(0.2))
		})
	})
	b.band(centre, 0, 2.75, func(x, y, distance float64) tint {
		return colours.at(-0.12 - 0.05*distance*distance).times(1 + 0.07*b.tooth(x+centre.X, y+centre.Y))
	})
	b.hollow(centre, 2.7, 0.55, 0.6)
	b.hoop(centre, 3.48, 0.2, brass)
	b.hoop(centre, 2.75, 0.17, brass)
	b.emblem(seat, Point{centre.X + 0.03, centre.Y + 0.06}, 0.52, colours.dark)
	b.emblem(seat, centre, 0.5, colours.on.mix(b.trim, 0.2))
}

func (b wood) goal() {
	for seat := range b.allSeats() {
		outward := b.place(seat, Point{0, 1})
		b.shade(b.wedge(seat), 0, func(x, y float64) tint {
			out := outward.dot(Point{x, y})
			return b.seats[seat].at(-0.55 + 0.6*out/b.hub).times(1 + 0.09*grain(x*outward.Y-y*outward.X, out))
		})
	}
	brass := metal(b.trim)
	for _, wire := range []struct {
		colour tint
		width  float64
	}{{black.fade(0.4), 0.22}, {brass.at(-0.35), 0.13}, {brass.at(0.35), 0.06}} {
		b.spokeLines()
		b.Stroke(wire.colour, wire.width)
	}
	b.border(b.goalOutline(), 0.19, b.ink)
	b.wire(b.goalOutline().inset(0.03), 0.13)
}

func (b wood) rosette(radius float64) {
	brass, k := metal(b.trim), radius/1.38
	b.castShadow(Point{}, radius, 0.22, 0.7)
	b.band(Point{}, 0, 1.3*k, func(x, y, _ float64) tint { return b.bench.times(1 + 0.3*grain(x, y)) })
	b.hollow(Point{}, 1.25*k, 0.35*k, 0.6)
	b.at(Point{}, 0.88*k, b.sector()/2, func() { b.facetedStar(b.arms, 0.3, b.square, b.safe) })
	b.at(Point{}, 1.18*k, 0, func() { b.facetedStar(b.arms, 0.26, brass.at(0.45), brass.at(-0.45)) })
	b.hoop(Point{}, 1.3*k, 0.18*k, brass)
	b.stud(Point{}, 0.16*k, brass)
}

// finish hangs a lamp over the middle of the table.
func (b wood) finish() {
	b.paint(wholeField, func(x, y float64) tint {
		x, y = x+1, y+1.5
		return tint{0.08, 0.03, 0, 0.2 * (x*x + y*y) / (2 * fieldReach * fieldReach)}
	})
}
