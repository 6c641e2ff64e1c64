package art

import (
	"math"

	"parcheesi/engine"
)

// Each game's board looks like its own box.

func (b *board) parcheesiBoard() {
	for seat := range b.allSeats() {
		if b.sixArmed() {
			b.wedgeYard(seat, b.seats[seat].light.mix(b.square, 0.6))
			continue
		}
		b.material.medallion(seat)
		b.places(seat, b.square)
	}
	b.squares()
	b.material.goal()
	b.goalEmblems()
	radius := 0.44 * b.hub
	if b.sixArmed() {
		radius = 0.36 * b.hub
	}
	b.material.rosette(radius)
}

// ludoBoard has square yards, and nothing over the triangles of its goal.
func (b *board) ludoBoard() {
	for seat := range b.allSeats() {
		if b.sixArmed() {
			b.wedgeYard(seat, b.wash(seat))
			continue
		}
		centre, colours := b.yard(seat).Nest.Centre, b.seats[seat]
		b.material.panel(seat, b.yardOutline(seat))
		b.material.plate(seat, plaque{Disc{centre, 3.75 * b.pitch}, 0.45})
		for i := range 4 {
			b.emblem(seat, centre.plus(polar(4.85, quarterTurn*(float64(i)+0.5))), 0.42, colours.on.fade(0.9))
		}
		b.places(seat, b.wash(seat))
		b.emblem(seat, centre, 0.36, b.onPlate(seat))
	}
	b.squares()
	b.material.goal()
	b.goalEmblems()
}

// spanishBoard has round houses edged with polka dots, and a fan in each corner.
func (b *board) spanishBoard() {
	for seat := range b.allSeats() {
		outline, nest, colours := b.yardOutline(seat), b.yard(seat).Nest, b.seats[seat]
		if b.sixArmed() {
			b.spanishWedge(seat)
			continue
		}
		b.material.cloth(outline)
		b.eachCorner(outline.inset(0.16), func(opening float64) { b.fan(colours, 1.28, opening) })
		b.material.spot(Disc{nest.Centre, nest.Size + 0.3}, colours.main)
		const dots = 24
		for i := range dots {
			for _, dot := range []struct{ out, lead, radius float64 }{{3.14, 0, 0.19}, {2.8, 0.5, 0.1}, {3.42, 0.5, 0.07}} {
				at := nest.Centre.plus(polar(dot.out, fullTurn*(float64(i)+dot.lead)/dots))
				b.circle(at.X, at.Y, dot.radius)
			}
		}
		b.Fill(colours.light.mix(b.pale, 0.7).fade(1.15 - b.faint))
		b.material.plate(seat, roundPlaque(Disc{nest.Centre, 5}))
		b.places(seat, colours.light)
		b.emblem(seat, nest.Centre, 0.5, b.onPlate(seat))
	}
	b.squares()
	b.material.goal()
	b.goalEmblems()
}

// spanishWedge covers the triangle between two arms of six with polka dots.
func (b *board) spanishWedge(seat engine.Seat) {
	outline, nest, colours := b.yardOutline(seat), b.yard(seat).Nest, b.seats[seat]
	b.material.panel(seat, outline)
	const rows = 9
	inner, sign := outline.inset(0.34), Disc{nest.Centre.plus(b.yardAxis(seat).times(nest.Size/2 + 0.65)), 1.3}
	for row := range rows + 1 {
		for i := range row + 1 {
			at := inner[0].plus(inner[1].minus(inner[0]).times(float64(i) / rows)).plus(inner[2].minus(inner[0]).times(float64(row-i) / rows))
			if !sign.Contains(at) {
				b.circle(at.X, at.Y, 0.13)
			}
		}
	}
	b.Fill(b.wash(seat).fade(1.15 - b.faint))
	b.material.plate(seat, roundPlaque(nest))
	b.places(seat, b.wash(seat))
	b.emblem(seat, sign.Centre, 0.36, colours.on)
}

// onPlate returns a seat's colour as it shows on the plate of its nest.
func (b *board) onPlate(seat engine.Seat) tint {
	if _, dark := b.material.(enamel); dark {
		return b.seats[seat].at(0.45)
	}
	return b.seats[seat].main
}

// fan draws an open fan from the origin upward.
func (b *board) fan(colours shades, radius, opening float64) {
	ribs := int(opening*4.5 + 0.5)
	for i := range ribs {
		from, to := opening*(float64(i)/float64(ribs)-0.5), opening*(float64(i+1)/float64(ribs)-0.5)
		left, tip, right := polar(0.9*radius, from), polar(1.12*radius, (from+to)/2), polar(0.9*radius, to)
		b.Line(0, 0, left.X, left.Y)
		b.QuadraticTo(tip.X, tip.Y, right.X, right.Y)
		b.Fill(colours.at([2]float64{0, 0.55}[i%2]))
	}
	b.trace(12, func(t float64) Point { return polar(0.42*radius, opening*(t-0.5)) })
	b.LineTo(0, 0)
	b.Fill(b.trim)
}

// spotsBoard is a cross of round spots on a line, with a nest of four in each corner.
func (b *board) spotsBoard() {
	ink := b.material.sheet()
	for number := 1; number <= b.board.TrackSquares(); number++ {
		at := b.cell(0, engine.TrackSquare(number)).Centre
		b.LineTo(at.X, at.Y)
	}
	b.ClosePath()
	b.Stroke(ink, 0.16)
	for seat := range b.allSeats() {
		nest, colours := b.yard(seat).Nest, b.seats[seat]
		head, end := b.cell(seat, b.board.Square(seat, b.board.RampHead())).Centre, b.cell(seat, engine.RampSquare(b.board.RampSquares())).Centre
		b.Line(head.X, head.Y, end.X, end.Y)
		b.Stroke(colours.main, 0.3)
		b.at(nest.Centre, 1, 0, func() {
			b.wavyPath(24, nest.Size/2, 0.14)
			b.Outlined(colours.main, ink, 0.05)
		})
		b.material.plate(seat, roundPlaque(Disc{nest.Centre, nest.Size - 0.7}))
		b.places(seat, b.wash(seat))
		b.emblem(seat, nest.Centre, 0.3, b.onPlate(seat))
		entry := b.cell(seat, b.board.Entry(seat))
		b.at(entry.Centre, 1, entry.Heading, func() { b.featheredArrow(Point{-1.4, -1.05}, colours.main, ink) })
		b.at(b.yardAxis(seat).times(4.45), 1.3, b.yardAxis(seat).bearing(), func() { b.fleuron(colours.at(-0.15), ink.fade(0.55)) })
	}
	b.squares()
	b.material.rosette(0.8)
}

func (b *board) featheredArrow(at Point, colour, ink tint) {
	b.at(at, 1, 0, func() {
		b.Polygon(0, -1.1, 0.26, -0.5, 0.05, -0.6, 0.05, 0.6, 0.24, 0.8, 0.24, 1.2, 0, 0.98, -0.24, 1.2, -0.24, 0.8, -0.05, 0.6, -0.05, -0.6, -0.26, -0.5)
		b.Outlined(colour, ink, 0.04)
	})
}

// wedgeYard paints the triangle between two arms of six.
func (b *board) wedgeYard(seat engine.Seat, places tint) {
	outline, nest, colours := b.yardOutline(seat), b.yard(seat).Nest, b.seats[seat]
	b.material.panel(seat, outline)
	b.material.plate(seat, roundPlaque(nest))
	b.places(seat, places)
	for _, corner := range outline {
		b.emblem(seat, corner.plus(outline.middle().minus(corner).times(0.3)), 0.3, colours.on.fade(0.9))
	}
}

func (b *board) places(seat engine.Seat, colour tint) {
	for _, place := range b.yard(seat).Places {
		b.material.socket(seat, place, colour)
	}
}

// spandrels fills the corners that a board for six leaves.
func (b *board) spandrels() {
	b.material.cloth(wholeField.corners())
	ornament := b.trim.mix(b.clothInk(), 0.25).mix(b.ground, 0.2)
	b.eachCorner(wholeField.inset(0.28).corners(), func(float64) {
		b.Scale(1.7, 1.7)
		b.fleuron(ornament, ornament.mix(b.ground, 0.2))
	})
	b.material.surround()
}

// clothInk returns what shows on the theme's ground.
func (b *board) clothInk() tint {
	if b.ground.grey().r < 0.5 {
		return b.pale
	}
	return b.ink
}

// eachCorner draws at every corner of a shape, turned so that the shape opens upward by that angle.
func (b *board) eachCorner(shape polygon, draw func(opening float64)) {
	for _, corner := range shape {
		b.at(corner, 1, shape.middle().minus(corner).bearing(), func() { draw(math.Pi - fullTurn/float64(len(shape))) })
	}
}

func (b *board) goalEmblems() {
	for seat := range b.allSeats() {
		b.emblem(seat, b.place(seat, Point{0, 0.7 * b.hub}), 0.16*b.hub, b.seats[seat].on.fade(0.92))
	}
}

// spokeLines adds the lines between the triangles of the goal.
func (b *board) spokeLines() {
	for _, corner := range b.goalOutline().inset(0.14) {
		b.Line(0, 0, corner.X, corner.Y)
	}
}

// rays adds every other one of that many slices of a shape, about a point inside it.
func (b *board) rays(shape polygon, from Point, count int) {
	edges := shape.edges()
	end := func(i int) Point {
		way, reach := polar(1, fullTurn*float64(i)/float64(count)), math.Inf(1)
		for _, e := range edges {
			if closing := e.normal.dot(way); closing > hair {
				reach = min(reach, -e.distance(from)/closing)
			}
		}
		return from.plus(way.times(reach))
	}
	for i := 0; i < count; i += 2 {
		a, z := end(i), end(i+1)
		b.Polygon(from.X, from.Y, a.X, a.Y, z.X, z.Y)
	}
}
