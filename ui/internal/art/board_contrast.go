package art

import "parcheesi/engine"

// contrastBoard is flat enamel with heavy lines, and no texture to blur an edge.
type contrastBoard struct{ *board }

func (b contrastBoard) base() {
	b.paintFrame(0.5, func(_, _, depth, _ float64) tint {
		return b.trim.mix(b.frame, b.cover((0.22-depth)*frameCells))
	})
	b.block(fieldCells, b.ground)
}

// tile edges dark squares in white, or they would sink into the ground.
func (b contrastBoard) tile(r Rect, colour tint) {
	r = b.gapped(r, 0.09)
	b.block(r, colour)
	if colour.grey().r < 0.45 {
		b.border(r, 0.04, b.trim)
	}
}

func (b contrastBoard) corner(seat engine.Seat) {
	colours, centre := b.seats[seat], nestCentre(seat)
	b.at(centre, 1, 0, func() {
		b.spokes(4, func(int) {
			b.line(2.5, 3.65, 3.65, 3.65, 3.65, 2.5)
			b.stroke(colours.light, 0.1)
			b.polygon(2.85, 3.42, 3.42, 3.42, 3.42, 2.85)
			b.fill(colours.main)
		})
		b.disc(0, 0, nestCells+0.1, b.trim)
		b.disc(0, 0, nestCells, b.ink)
		b.disc(0, 0, nestCells-0.08, colours.main)
		const emblems = 16
		for i := range emblems {
			b.emblem(seat, polar(3.02, fullTurn*float64(i)/emblems), 0.24, colours.on)
		}
		b.disc(0, 0, 2.62, b.trim)
		b.disc(0, 0, 2.54, b.ground)
	})
	eachSpot(seat, func(p Point) {
		b.disc(p.X, p.Y, 0.78, colours.main)
		b.disc(p.X, p.Y, 0.68, colours.light)
	})
	b.emblem(seat, centre, 0.62, b.trim)
}

func (b contrastBoard) goal() {
	for seat := range engine.AllSeats.All() {
		b.inQuarter(seat, func() {
			b.Translate(0, 0.17)
			b.wedgePath(goalReach - 0.29)
			b.outlined(b.seats[seat].main, b.trim, 0.055)
		})
	}
	b.wedgeEmblems()
	b.disc(0, 0, 1.36, b.ink)
	b.ring(0, 0, 1.2, 0.1, b.trim)
	b.at(Point{0, -0.08}, 0.68, 0, func() {
		b.crownPath()
		b.DrawRectangle(-0.72, 0.76, 1.44, 0.22)
		b.fill(b.trim)
	})
}

func (b contrastBoard) finish() {}
