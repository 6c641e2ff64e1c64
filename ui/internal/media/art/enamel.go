package art

import "parcheesi/engine"

// enamel is the contrast theme: flat colour and heavy lines, with no texture to
// blur an edge. Its nests are dark, so that a waiting pawn is the brightest thing in one.
type enamel struct{ *board }

func (b enamel) base() {
	b.paintFrame(0.5, func(_, _, depth, _ float64) tint {
		return b.trim.mix(b.frame, b.cover((0.22-depth)*frameWidth))
	})
	b.block(wholeField, b.ground)
}

func (b enamel) cloth(polygon) {}
func (b enamel) surround()     {}
func (b enamel) sheet() tint   { return b.trim }
func (b enamel) finish()       {}

// edged returns white for a dark colour, which would otherwise sink into the ground.
func (b enamel) edged(colour tint) tint {
	if colour.grey().r < 0.45 {
		return b.trim
	}
	return colour
}

func (b enamel) tile(shape polygon, _ float64, colour tint) {
	shape = b.gapped(shape, 0.09)
	b.flood(shape, 0, b.edged(colour))
	b.flood(shape.inset(b.pixels(0.04)), 0, colour)
}

func (b enamel) spot(d Disc, colour tint) {
	b.rings(roundPlaque(d), []float64{0.06}, b.edged(colour), colour)
}

func (b enamel) panel(seat engine.Seat, shape polygon) {
	b.tile(shape.inset(0.1), 0, b.seats[seat].main)
}

func (b enamel) plate(seat engine.Seat, p plaque) {
	b.rings(p, []float64{0.06}, b.edged(b.seats[seat].main), b.ground)
}

func (b enamel) socket(seat engine.Seat, d Disc, _ tint) {
	b.rings(roundPlaque(d), []float64{0.045}, b.seats[seat].light.mix(b.ground, 0.5), b.ground)
}

func (b enamel) medallion(seat engine.Seat) {
	colours, centre := b.seats[seat], b.yard(seat).Nest.Centre
	b.at(centre, 1, 0, func() {
		b.spokes(4, func(int) {
			b.Line(2.5, 3.65, 3.65, 3.65, 3.65, 2.5)
			b.Stroke(colours.at(0.3), 0.08)
			b.Polygon(2.85, 3.42, 3.42, 3.42, 3.42, 2.85)
			b.Fill(colours.main)
		})
	})
	b.spot(Disc{centre, 7}, colours.main)
	const emblems = 16
	for i := range emblems {
		b.emblem(seat, centre.plus(polar(3.08, fullTurn*float64(i)/emblems)), 0.24, colours.on)
	}
	b.plate(seat, roundPlaque(Disc{centre, 5.4}))
	b.emblem(seat, centre, 0.42, b.onPlate(seat))
}

func (b enamel) goal() {
	for seat := range b.allSeats() {
		b.tile(b.wedge(seat).inset(0.02), 0, b.seats[seat].main)
	}
}

func (b enamel) rosette(radius float64) {
	b.at(Point{}, radius/1.36, 0, func() {
		b.disc(0, 0, 1.36, b.ink)
		b.ring(0, 0, 1.2, 0.1, b.trim)
		b.at(Point{0, -0.08}, 0.68, 0, func() {
			b.crownPath()
			b.DrawRectangle(-0.72, 0.76, 1.44, 0.22)
			b.Fill(b.trim)
		})
	})
}
