package art

import (
	"math"

	"parcheesi/engine"
)

// squares paints the track and the ramps.
func (b *board) squares() {
	for number := 1; number <= b.board.TrackSquares(); number++ {
		b.trackSquare(engine.TrackSquare(number))
	}
	for seat := range b.allSeats() {
		for n := 1; n <= b.board.RampSquares(); n++ {
			b.rampSquare(seat, n)
		}
	}
}

// markOf returns how a track square is marked.
func (b *board) markOf(square engine.Square) Marks {
	if b.board.Marked(square) {
		return b.options.Marks
	}
	return NoMarks
}

// trackColours returns the fill of a track square, and what can be read on it.
func (b *board) trackColours(square engine.Square) (fill, ink tint) {
	switch seat := b.gridPlaceOf(square.Track()).arm; {
	case square == b.board.Entry(seat) && b.spots:
		return b.rampColour(seat), b.ink
	case square == b.board.Entry(seat):
		return b.seats[seat].main, b.seats[seat].on
	case b.markOf(square) == SafeStars:
		return b.safe, b.ink
	case b.markOf(square) == DarkBenches:
		return b.bench, b.pale
	}
	return b.square, b.ink
}

func (b *board) blank(c Cell, colour tint) {
	if c.Round {
		b.material.spot(Disc{c.Centre, c.Along}, colour)
	} else {
		b.material.tile(c.outline, c.Angle, colour)
	}
}

// oblong reports whether the squares have room beside a lone pawn.
func (p *plan) oblong() bool { return p.column > 1 }

// signRoom returns where a square's star, arrow or emblem goes, which leaves room for any number.
func (b *board) signRoom(c Cell) Disc {
	switch {
	case !b.options.Numbers:
	case !b.oblong():
		return Disc{c.Centre.plus(Point{0, -0.17 * c.Along}), 0.6 * c.Along}
	case b.sixArmed():
		return Disc{c.Centre.minus(b.numberSide(c).times(0.3 * c.Along)), 0.9 * c.Along}
	default:
		return Disc{c.Centre.minus(b.numberSide(c).times(0.12 * c.Along)), c.Along}
	}
	return Disc{c.Centre, c.Along}
}

func (b *board) trackSquare(square engine.Square) {
	at, c, mark := b.gridPlaceOf(square.Track()), b.cell(0, square), b.markOf(square)
	fill, ink := b.trackColours(square)
	sign := b.signRoom(c)
	if square == b.board.Entry(at.arm) {
		b.entry(at.arm, c, mark)
		return
	}
	b.blank(c, fill)
	switch {
	case mark == SafeStars && b.options.Spanish:
		b.rings(roundPlaque(Disc{sign.Centre, 0.78 * sign.Size}), []float64{0.05}, b.ink, b.pale)
	case mark == SafeStars:
		b.at(sign.Centre, 0.4*sign.Size, 0, b.safeStar)
	case mark == DarkBenches:
		b.slats(c)
	case at.column == middle:
		b.at(sign.Centre, 0.3*sign.Size, c.Angle, b.arrowPath)
		b.Outlined(b.seats[at.arm].main, b.seats[at.arm].dark.mix(b.ink, 0.5), 0.03)
	case b.arrowed(at):
		b.at(sign.Centre, 0.25*sign.Size, c.Angle, b.arrowPath)
		b.Fill(ink.fade(b.faint))
	}
}

// arrowed reports whether a plain square shows the way. Numbers show it otherwise.
func (b *board) arrowed(at gridPlace) bool {
	if b.oblong() {
		return !b.options.Numbers && (at.row == 1 || at.row == b.rows-2)
	}
	return !b.options.Numbers && at.row == b.rows-2
}

func (b *board) safeStar() {
	b.Translate(0, 0.08)
	b.starPath(5, 0.46)
	b.Outlined(b.pale, b.ink.fade(0.85), 0.1)
	b.facetedStar(5, 0.46, b.pale, b.pale.mix(b.safe, 0.7))
}

// slats turns a dark square into a bench of three boards, nailed at the ends.
func (b *board) slats(c Cell) {
	reach := c.Across/c.Along/2 - 0.16
	b.at(c.Centre, c.Along, c.Angle, func() {
		for _, y := range []float64{-0.25, 0, 0.25} {
			b.DrawRoundedRectangle(-reach, y-0.095, 2*reach, 0.19, 0.05)
			b.Fill(b.bench.mix(b.pale, 0.16))
			if !b.options.Numbers {
				b.mirrored(func() { b.disc(reach-0.15, y, 0.04, b.trim.fade(0.85)) })
			}
		}
	})
}

// entry paints a seat's entry square, with its emblem and the way on.
func (b *board) entry(seat engine.Seat, c Cell, mark Marks) {
	colours, sign := b.seats[seat], b.signRoom(c)
	if c.Round {
		// A spot in full colour would pass for a counter.
		colours.main, colours.on = b.rampColour(seat), b.rampInk(seat)
	}
	if mark == DarkBenches {
		b.blank(c, b.bench)
		b.flood(b.gapped(c.outline, 0.22), 0.1, colours.light)
		b.flood(b.gapped(c.outline, 0.22).inset(b.pixels(0.03)), 0.07, colours.main)
	} else {
		b.blank(c, colours.main)
	}
	if mark == SafeStars && b.options.Spanish {
		b.rings(roundPlaque(Disc{sign.Centre, 0.78 * sign.Size}), []float64{0.05}, b.ink, b.pale)
		b.at(sign.Centre, 0.24*sign.Size, c.Angle, b.arrowPath)
		b.Fill(colours.dark)
		return
	}
	if !b.oblong() && !b.options.Numbers {
		b.emblem(seat, c.Centre.plus(polar(-0.1*c.Along, c.Angle)), 0.22*c.Along, colours.on)
		b.at(c.Centre.plus(polar(0.28*c.Along, c.Angle)), 0.17*c.Along, c.Angle, func() { b.chevron(colours.on, 0.45) })
		return
	}
	b.emblem(seat, sign.Centre, 0.28*sign.Size, colours.on)
	if b.options.Numbers {
		return
	}
	aside := polar(0.3*c.Across, c.Angle+quarterTurn)
	b.at(c.Centre.minus(aside), 0.22*c.Along, c.Angle, b.arrowPath)
	if mark == SafeStars {
		b.at(c.Centre.plus(aside), 0.24*c.Along, 0, func() { b.starPath(5, 0.46) })
	} else {
		b.at(c.Centre.plus(aside), 0.22*c.Along, c.Angle, b.arrowPath)
	}
	b.Fill(colours.on.fade(0.9))
}

// rampSquare is paler than its seat's pieces, with a dark emblem: a piece would
// vanish on its own colour, and a pale emblem would pass for one.
func (b *board) rampSquare(seat engine.Seat, n int) {
	c := b.cell(seat, engine.RampSquare(n))
	b.blank(c, b.rampColour(seat))
	sign := b.signRoom(c)
	b.emblem(seat, sign.Centre, 0.2*math.Sqrt(sign.Size*c.Along), b.rampInk(seat))
}

func (b *board) rampInk(seat engine.Seat) tint { return b.seats[seat].dark.mix(b.ink, b.faint-0.2) }

func (b *board) rampColour(seat engine.Seat) tint { return b.seats[seat].at(0.6) }

// wash returns a pale tint of a seat's colour, on which its own pieces stand out.
func (b *board) wash(seat engine.Seat) tint { return b.seats[seat].light.mix(b.pale, 0.15) }
