package art

import (
	"math"

	"parcheesi/engine"
)

// card is the vintage theme: a lithograph, folded in four and bound in gilt leather.
type card struct{ *board }

func (b card) lines() tint { return b.ink.mix(b.square, 0.2) }

func (b card) base() {
	b.paintFrame(0.3, func(x, y, depth, lamp float64) tint {
		return b.frame.times(1 + 0.16*noise(x*9, y*9) + 0.12*noise(x*1.3, y*1.3) + (0.4*lamp-0.15)*ease(0.3, 0, depth))
	})
	b.border(wholeBoard.inset(0.18).corners(), 0.045, b.trim)
	b.spokes(4, func(int) {
		const beads = 66
		for i := range beads + 1 {
			b.at(Point{fieldReach * (2*float64(i)/beads - 1), boardReach - 0.36}, 0.06, 0, func() { b.Polygon(0, -1, 1.4, 0, 0, 1, -1.4, 0) })
		}
		b.Fill(b.trim.fade(0.8))
	})
	b.block(wholeField.inset(-0.04), b.lines())
}

func (b card) cloth(shape polygon) { b.tile(shape, 0, b.ground) }

func (b card) surround() {
	b.border(wholeField.inset(0.13).corners(), 0.04, b.frame.fade(0.7))
	b.border(b.rim().inset(-0.24), 0.24, b.frame)
	b.border(b.rim().inset(-0.17), 0.07, b.trim)
	b.flood(b.rim().inset(-0.04), 0, b.lines())
}

func (b card) sheet() tint {
	b.tile(wholeField.corners(), 0, hex(0xF6DF94))
	b.border(wholeField.inset(0.07).corners(), 0.03, b.ink)
	return b.ink
}

func (b card) tile(shape polygon, _ float64, colour tint) { b.flood(b.gapped(shape, 0.04), 0, colour) }

func (b card) spot(d Disc, colour tint) { b.rings(roundPlaque(d), []float64{0.085}, b.ink, colour) }

func (b card) panel(seat engine.Seat, shape polygon) {
	colours := b.seats[seat]
	b.tile(shape, 0, colours.main)
	b.rays(shape.inset(0.2), b.yard(seat).Nest.Centre, 48)
	b.Fill(colours.light.fade(0.14))
	b.border(shape.inset(0.16), 0.05, colours.light.mix(b.trim, 0.5))
}

func (b card) plate(seat engine.Seat, p plaque) {
	colours := b.seats[seat]
	b.rings(p, []float64{0.04, 0.09, 0.04}, colours.dark, b.trim, colours.dark, b.square)
}

func (b card) socket(seat engine.Seat, d Disc, colour tint) {
	colours := b.seats[seat]
	b.rings(roundPlaque(d), []float64{0.04, 0.06 * d.Size, 0.035 * d.Size}, colours.dark, colour, b.trim.mix(b.square, 0.3), colour)
	b.at(d.Centre, 0.2*d.Size, 0, func() { b.starPath(8, 0.42) })
	b.Fill(colours.dark.fade(0.2))
}

func (b card) medallion(seat engine.Seat) {
	colours, outline, centre := b.seats[seat], b.yardOutline(seat), b.yard(seat).Nest.Centre
	b.tile(outline, 0, b.ground.mix(colours.light, 0.45))
	b.rays(outline.inset(0.2), centre, 72)
	b.Fill(colours.main.fade(0.13))
	b.border(outline.inset(0.15), 0.06, colours.main)
	b.eachCorner(outline.inset(0.27), func(float64) { b.fleuron(colours.main, colours.dark) })
	b.at(centre, 1, 0, func() {
		const lobes = 32
		b.wavyPath(lobes, 3.6, 0.17)
		b.Fill(colours.dark)
		b.wavyPath(lobes, 3.55, 0.17)
		b.Fill(b.trim)
		b.disc(0, 0, 3.3, colours.dark)
		b.disc(0, 0, 3.25, colours.main)
		b.spokes(lobes, func(int) {
			b.at(Point{0, -2.62}, 0.56, 0, func() { b.leafPath(0.42) })
			p := polar(3.08, math.Pi/lobes)
			b.disc(p.X, p.Y, 0.05, b.square)
		})
		b.disc(0, 0, 2.64, colours.dark)
		b.disc(0, 0, 2.6, b.trim)
		b.disc(0, 0, 2.5, colours.dark)
		b.disc(0, 0, 2.46, colours.light.mix(b.square, 0.35))
		b.spokes(16, func(int) { b.ring(0, 1.5, 0.92, 0.028, colours.main.fade(0.45)) })
	})
	b.emblem(seat, centre, 0.46, colours.main)
}

func (b card) goal() {
	for seat := range b.allSeats() {
		b.flood(b.wedge(seat), 0, b.seats[seat].main)
		for i := -4.0; i <= 4; i += 2 {
			from, to := b.place(seat, Point{b.hub * b.slant * (i - 0.5) / 5.5, b.hub}), b.place(seat, Point{b.hub * b.slant * (i + 0.5) / 5.5, b.hub})
			b.Polygon(0, 0, from.X, from.Y, to.X, to.Y)
		}
		b.Fill(b.seats[seat].light.fade(0.16))
	}
	b.spokeLines()
	b.Stroke(b.ink, 0.17)
	b.spokeLines()
	b.Stroke(b.trim, 0.09)
	b.border(b.goalOutline(), 0.17, b.ink)
	b.border(b.goalOutline().inset(0.04), 0.09, b.trim)
}

func (b card) rosette(radius float64) {
	b.at(Point{}, radius/1.42, 0, func() {
		b.wavyPath(20, 1.42, 0.12)
		b.Outlined(b.trim, b.ink, 0.04)
		b.disc(0, 0, 1.2, b.ink)
		b.disc(0, 0, 1.16, b.square)
		b.at(Point{}, 0.85, math.Pi/float64(2*b.arms), func() { b.facetedStar(2*b.arms, 0.5, b.trim, b.trim.lit(-0.3)) })
		b.at(Point{}, 1.12, 0, func() { b.facetedStar(2*b.arms, 0.36, b.frame.times(1.7), b.frame) })
		b.disc(0, 0, 0.2, b.trim)
	})
}

// finish ages the paper: mottling, browned edges and the two folds.
func (b card) finish() {
	stain := hex(0x6B4418)
	b.paint(wholeField, func(x, y float64) tint {
		edge := (x*x + y*y) / (2 * fieldReach * fieldReach)
		return stain.fade(0.035 + 0.022*noise(x*0.8, y*0.8) + 0.03*b.tooth(x, y) + 0.1*edge*edge)
	})
	fold := func(across float64) tint {
		if across < 0 {
			return stain.fade(0.14 * ease(-0.14, 0, across))
		}
		return white.fade(0.13 * ease(0.1, 0, across))
	}
	b.paint(Rect{Point{-0.14, -boardReach}, Point{0.1, boardReach}}, func(x, _ float64) tint { return fold(x) })
	b.paint(Rect{Point{-boardReach, -0.14}, Point{boardReach, 0.1}}, func(_, y float64) tint { return fold(y) })
}
