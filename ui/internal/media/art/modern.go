package art

import "parcheesi/engine"

// modern is a matt tray of soft, rounded keys.
type modern struct{ *board }

func (b modern) base() {
	b.paintFrame(0.95, func(_, y, depth, lamp float64) tint {
		return b.frame.times(1.1 - 0.014*y + 0.35*lamp*ease(0.2, 0, depth))
	})
	b.flood(b.snap(wholeField.inset(-0.12)).corners(), 0.58, b.ground)
}

func (b modern) cloth(shape polygon) {
	b.flood(shape.inset(0.08), 0.42, b.ground.mix(b.square, 0.45))
}

func (b modern) surround() {
	b.flood(b.rim().inset(-0.24), 0.5, b.frame.times(1.1))
	b.flood(b.rim().inset(-0.1), 0.36, b.ground)
}

func (b modern) sheet() tint {
	b.flood(wholeField.inset(-0.08).corners(), 0.54, hex(0xFFF1C4))
	return b.frame
}

func (b modern) tile(shape polygon, _ float64, colour tint) {
	shape = b.gapped(shape, 0.09)
	b.flood(shape, 0.17, colour.mix(b.frame, 0.26))
	lip := b.pixels(0.05)
	b.flood(shape.mapped(func(p Point) Point { return Point{p.X, p.Y - lip} }), 0.17, colour)
}

// raised paints a plaque that casts a soft shadow.
func (b modern) raised(p plaque, colour tint) {
	b.emboss(p, 0.26, func(_, _, distance, lamp float64) tint {
		return colour.fade(b.cover(distance)).over(black.fade((0.2 - 0.12*lamp) * ease(0.26, -0.12, distance)))
	})
}

func (b modern) spot(d Disc, colour tint) {
	b.raised(roundPlaque(d), colour)
	if b.spots {
		b.ring(d.Centre.X, d.Centre.Y, d.Size/2-0.04, 0.09, b.frame)
	}
}

func (b modern) panel(seat engine.Seat, shape polygon) {
	colours, nest := b.seats[seat], b.yard(seat).Nest
	b.shade(shape.inset(0.1), 0.42, func(x, y float64) tint {
		x, y = x-nest.Centre.X, y-nest.Centre.Y
		beyond := length(x, y) - nest.Size/2
		ripples := 0.13*b.cover(beyond) + 0.07*b.cover(beyond-0.6) + 0.06*b.cover(beyond-1.2)
		return colours.at(ripples - 0.14 - 0.028*(x+y))
	})
}

func (b modern) plate(seat engine.Seat, p plaque) {
	b.raised(p, b.square.mix(b.seats[seat].light, 0.12))
}

func (b modern) socket(seat engine.Seat, d Disc, colour tint) {
	if colour == b.square {
		colour = b.seats[seat].light
	}
	b.disc(d.Centre.X, d.Centre.Y, d.Size/2, colour)
	b.hollow(d.Centre, d.Size/2, 0.25, 0.14)
}

func (b modern) medallion(seat engine.Seat) {
	colours, centre := b.seats[seat], b.yard(seat).Nest.Centre
	b.panel(seat, b.yardOutline(seat))
	b.at(centre, 1, 0, func() {
		b.spokes(48, func(i int) {
			if i%4 == 0 {
				b.disc(0, -3.12, 0.085, white.fade(0.95))
			} else {
				b.disc(0, -3.12, 0.045, white.fade(0.6))
			}
		})
	})
	b.plate(seat, roundPlaque(Disc{centre, 5.4}))
	b.ring(centre.X, centre.Y, 1.414, 0.07, colours.light)
	b.emblem(seat, centre, 0.5, colours.main)
}

func (b modern) goal() {
	for seat := range b.allSeats() {
		outward := b.place(seat, Point{0, 1 / b.hub})
		b.shade(b.wedge(seat).inset(0.055), 0.14, func(x, y float64) tint { return b.seats[seat].at(0.32 - 0.4*outward.dot(Point{x, y})) })
	}
}

func (b modern) rosette(radius float64) {
	b.raised(roundPlaque(Disc{Size: 1.9 * radius}), b.square)
	b.ring(0, 0, 0.78*radius, 0.05, b.ground)
	b.at(Point{0, -0.05 * radius}, 0.44*radius, 0, func() {
		b.crownPath()
		b.Outlined(b.frame, b.frame, 0.08)
		b.Line(-0.68, 0.95, 0.68, 0.95)
		b.Stroke(b.frame, 0.2)
	})
}

func (b modern) finish() {
	b.paint(wholeField, func(x, y float64) tint { return b.frame.fade(0.01 + 0.01*b.tooth(x, y)) })
}
