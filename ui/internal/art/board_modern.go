package art

import "parcheesi/engine"

// modernBoard is a matt tray of soft, rounded keys.
type modernBoard struct{ *board }

func (b modernBoard) base() {
	b.paintFrame(0.95, func(_, y, depth, lamp float64) tint {
		return b.frame.times(1.1 - 0.014*y + 0.35*lamp*ease(0.2, 0, depth))
	})
	b.slab(b.snap(fieldCells.inset(-0.16)), 0.58, b.ground)
}

func (b modernBoard) tile(r Rect, colour tint) {
	r = b.gapped(r, 0.09)
	b.slab(r, 0.17, colour.mix(b.frame, 0.26))
	r.Max.Y -= b.pixels(0.05)
	b.slab(r, 0.17, colour)
}

func (b modernBoard) corner(seat engine.Seat) {
	colours, centre := b.seats[seat], nestCentre(seat)
	r := b.snap(squareCells(seat, engine.Nest).inset(0.12))
	b.paint(r, func(x, y float64) tint {
		inside := b.cover(boxDistance(r, 0.42, x, y))
		x, y = x-centre.X, y-centre.Y
		distance := length(x, y)
		ripples := 0.13*b.cover(distance-nestCells) + 0.07*b.cover(distance-4.1) + 0.06*b.cover(distance-4.7)
		return colours.at(ripples - 0.14 - 0.028*(x+y)).fade(inside)
	})
	b.at(centre, 1, 0, func() {
		b.spokes(48, func(i int) {
			if i%4 == 0 {
				b.disc(0, -3.17, 0.085, white.fade(0.95))
			} else {
				b.disc(0, -3.17, 0.045, white.fade(0.6))
			}
		})
	})
	b.castShadow(centre, 2.8, 0.3, 0.3)
	b.disc(centre.X, centre.Y, 2.8, b.square.mix(colours.light, 0.12))
	b.ring(centre.X, centre.Y, spotOffset*1.414, 0.07, colours.light)
	eachSpot(seat, func(p Point) {
		b.disc(p.X, p.Y, 0.76, colours.light)
		b.hollow(p, 0.76, 0.25, 0.14)
	})
	b.emblem(seat, centre, 0.55, colours.main)
}

func (b modernBoard) goal() {
	r := b.gapped(goalCells, 0.14)
	b.paint(r, func(x, y float64) tint {
		seat, out := wedgeAt(x, y)
		fromDiagonal := min(max(x-y, y-x), max(x+y, -x-y)) * 0.707
		return b.seats[seat].at(0.32 - 0.13*out).fade(b.cover(boxDistance(r, 0.4, x, y)) * b.cover(0.055-fromDiagonal))
	})
	b.wedgeEmblems()
	b.castShadow(Point{}, 1.25, 0.25, 0.32)
	b.disc(0, 0, 1.25, b.square)
	b.ring(0, 0, 1.02, 0.05, b.ground)
	b.at(Point{0, -0.06}, 0.58, 0, func() {
		b.crownPath()
		b.outlined(b.frame, b.frame, 0.08)
		b.line(-0.68, 0.95, 0.68, 0.95)
		b.stroke(b.frame, 0.2)
	})
}

func (b modernBoard) finish() {
	b.paint(fieldCells, func(x, y float64) tint { return b.frame.fade(0.01 + 0.01*b.tooth(x, y)) })
}
