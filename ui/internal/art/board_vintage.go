package art

import (
	"math"

	"parcheesi/engine"
)

// vintageBoard is a lithograph on card, folded in four and bound in gilt leather.
type vintageBoard struct{ *board }

func (b vintageBoard) base() {
	b.paintFrame(0.3, func(x, y, depth, lamp float64) tint {
		return b.frame.times(1 + 0.16*noise(x*9, y*9) + 0.12*noise(x*1.3, y*1.3) + (0.4*lamp-0.15)*ease(0.3, 0, depth))
	})
	b.border(boardCells.inset(0.2), 0.045, b.trim)
	b.spokes(4, func(int) {
		const beads = 66
		for i := range beads + 1 {
			b.at(Point{fieldReach * (2*float64(i)/beads - 1), boardReach - 0.38}, 0.06, 0, func() { b.polygon(0, -1, 1.4, 0, 0, 1, -1.4, 0) })
		}
		b.fill(b.trim.fade(0.8))
	})
	b.block(fieldCells.inset(-0.04), b.ink.mix(b.square, 0.2))
}

func (b vintageBoard) tile(r Rect, colour tint) { b.block(b.gapped(r, 0.04), colour) }

func (b vintageBoard) corner(seat engine.Seat) {
	colours, r, centre := b.seats[seat], squareCells(seat, engine.Nest), nestCentre(seat)
	b.tile(r, b.ground.mix(colours.light, 0.45))
	b.at(centre, 1, 0, func() {
		const rays, reach = 72, armCells/2 - 0.2
		for i := 0.0; i < rays; i += 2 {
			from, to := polar(1, fullTurn*i/rays), polar(1, fullTurn*(i+1)/rays)
			a, z := reach/max(math.Abs(from.X), math.Abs(from.Y)), reach/max(math.Abs(to.X), math.Abs(to.Y))
			b.polygon(0, 0, from.X*a, from.Y*a, to.X*z, to.Y*z)
		}
		b.fill(colours.main.fade(0.13))
	})
	b.border(r.inset(0.15), 0.06, colours.main)
	b.fleurons(seat, 0.27, colours.main, colours.dark)
	b.at(centre, 1, 0, func() { b.medallion(colours) })
	eachSpot(seat, func(p Point) {
		b.disc(p.X, p.Y, 0.76, colours.dark)
		b.disc(p.X, p.Y, 0.72, b.square)
		b.ring(p.X, p.Y, 0.6, 0.05, b.trim)
		b.at(p, 0.3, 0, func() { b.starPath(8, 0.42) })
		b.fill(colours.main.fade(0.3))
	})
	b.disc(centre.X, centre.Y, 0.8, colours.dark)
	b.disc(centre.X, centre.Y, 0.76, b.trim)
	b.disc(centre.X, centre.Y, 0.68, colours.main)
	b.emblem(seat, centre, 0.44, colours.on)
}

func (b vintageBoard) medallion(colours shades) {
	const lobes = 32
	b.wavyPath(lobes, nestCells+0.1, 0.17)
	b.fill(colours.dark)
	b.wavyPath(lobes, nestCells+0.05, 0.17)
	b.fill(b.trim)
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
}

func (b vintageBoard) goal() {
	for seat := range engine.AllSeats.All() {
		b.inQuarter(seat, func() {
			b.wedgePath(goalReach - 0.02)
			b.fill(b.seats[seat].main)
			const reach = goalReach - 0.2
			for i := -4.0; i <= 4; i += 2 {
				b.polygon(0, 0, reach*(i-0.5)/5.5, reach, reach*(i+0.5)/5.5, reach)
			}
			b.fill(b.seats[seat].light.fade(0.16))
		})
	}
	b.spokes(4, func(int) {
		b.line(0, 0, goalReach-0.14, goalReach-0.14)
		b.outlined(tint{}, b.ink, 0.085)
		b.line(0, 0, goalReach-0.14, goalReach-0.14)
		b.stroke(b.trim, 0.09)
	})
	b.border(goalCells, 0.2, b.ink)
	b.border(goalCells.inset(0.04), 0.11, b.trim)
	b.wedgeEmblems()
	b.wavyPath(20, 1.42, 0.12)
	b.outlined(b.trim, b.ink, 0.04)
	b.disc(0, 0, 1.2, b.ink)
	b.disc(0, 0, 1.16, b.square)
	b.at(Point{}, 0.85, math.Pi/8, func() { b.facetedStar(8, 0.5, b.trim, b.trim.lit(-0.3)) })
	b.at(Point{}, 1.12, 0, func() { b.facetedStar(8, 0.36, b.frame.mix(b.seats[engine.Red].main, 0.6), b.frame) })
	b.disc(0, 0, 0.2, b.trim)
}

// finish ages the paper: mottling, browned edges and the two folds.
func (b vintageBoard) finish() {
	stain := hex(0x6B4418)
	b.paint(fieldCells, func(x, y float64) tint {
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
