package art

import (
	"image"
	"strconv"
	"sync"

	fynetheme "fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"parcheesi/engine"
)

// trackColours returns the fill of a track square, and what can be read on it.
func (b *board) trackColours(square engine.Square) (fill, ink tint) {
	seat, _ := quarterOf(square)
	switch {
	case square == seat.Entry():
		return b.seats[seat].main, b.seats[seat].on
	case square.Marked() && b.Marks == SafeStars:
		return b.safe, b.ink
	case square.Marked() && b.Marks == DarkBenches:
		return b.bench, b.rim
	}
	return b.square, b.ink
}

// heading returns the way that pawns go over square n of a quarter, as an
// angle clockwise from straight up.
func heading(seat engine.Seat, n int) float64 {
	angle := -quarterTurn * float64(seat)
	if n > armCells && n < quarterSquares {
		angle += quarterTurn
	}
	return angle
}

func (b *board) track(style boardStyle) {
	for square := engine.Square(1); square.OnTrack(); square++ {
		seat, n := quarterOf(square)
		r := squareCells(seat, square)
		fill, ink := b.trackColours(square)
		if square.Marked() && b.Marks == DarkBenches {
			style.tile(r, b.bench)
		} else {
			style.tile(r, fill)
		}
		switch {
		case square == seat.Entry():
			b.entry(seat, r)
		case square.Marked() && b.Marks == SafeStars:
			b.at(r.Centre(), 0.4, 0, func() { b.safeStar(b.rim) })
		case square.Marked() && b.Marks == DarkBenches:
			b.slats(r)
		case n == quarterSquares:
			next := (seat + 1) % engine.SeatCount
			b.at(r.Centre(), 0.3, heading(next, 1), b.arrowPath)
			b.fill(b.seats[next].at(-0.3))
		case n == 2 || n == 7 || n == 10 || n == 15:
			b.at(r.Centre(), 0.27, heading(seat, n), b.arrowPath)
			b.fill(ink.fade(b.faint))
		}
	}
}

func (b *board) safeStar(colour tint) {
	b.Translate(0, 0.08)
	b.starPath(5, 0.46)
	b.outlined(colour, b.ink.fade(0.85), 0.1)
	b.facetedStar(5, 0.46, colour, colour.mix(b.safe, 0.7))
}

// slats turns a dark square into a bench of three boards, nailed at the ends.
func (b *board) slats(r Rect) {
	angle := 0.0
	if r.Dy() > r.Dx() {
		angle = quarterTurn
	}
	b.at(r.Centre(), 1, angle, func() {
		for _, y := range []float64{-0.25, 0, 0.25} {
			b.DrawRoundedRectangle(-0.88, y-0.095, 1.76, 0.19, 0.05)
			b.fill(b.bench.mix(b.rim, 0.16))
			if !b.Numbers {
				b.mirrored(func() { b.disc(0.72, y, 0.04, b.trim.fade(0.85)) })
			}
		}
	})
}

// entry marks a seat's entry square with its emblem and the way on.
func (b *board) entry(seat engine.Seat, r Rect) {
	colours, centre := b.seats[seat], r.Centre()
	if b.Marks == DarkBenches {
		plate := b.snap(r.inset(0.13))
		b.slab(plate, 0.1, colours.light)
		b.slab(plate.inset(b.pixels(0.03)), 0.07, colours.main)
	}
	b.emblem(seat, centre, 0.28, colours.on)
	b.at(centre, 1, heading(seat, 1), func() {
		b.at(Point{-0.6, 0}, 0.23, 0, b.arrowPath)
		switch {
		case b.Numbers:
		case b.Marks == SafeStars:
			b.at(Point{0.62, 0}, 0.25, -heading(seat, 1), func() { b.starPath(5, 0.46) })
		default:
			b.at(Point{0.6, 0}, 0.23, 0, b.arrowPath)
		}
		b.fill(colours.on.fade(0.9))
	})
}

func (b *board) ramps(style boardStyle) {
	for seat := range engine.AllSeats.All() {
		colours := b.seats[seat]
		for n := 1; n <= engine.RampSquares; n++ {
			r := squareCells(seat, engine.RampSquare(n))
			style.tile(r, colours.at(0.025*float64(engine.RampSquares-n)))
			b.emblem(seat, r.Centre(), 0.23, colours.on.fade(0.55+b.faint/2))
			if b.Numbers {
				continue
			}
			b.at(r.Centre(), 1, heading(seat, 1), func() {
				b.mirrored(func() {
					b.at(Point{0.66, 0}, 0.13, 0, func() { b.chevron(colours.on.fade(b.faint+0.1), 0.42) })
				})
			})
		}
	}
}

var numberFont = sync.OnceValues(func() (*opentype.Font, error) {
	return opentype.Parse(fynetheme.DefaultTextBoldFont().Content())
})

// numbers writes each square's number at one end of it, where a lone pawn leaves it in view.
func (b *board) numbers() {
	typeface, err := numberFont()
	if err != nil {
		return // only in a build without Fyne's fonts
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 0.46 * b.scale, DPI: 72})
	if err != nil {
		return
	}
	write := func(text string, r Rect, shift Point, ink tint) {
		pen := font.Drawer{Dst: b.img, Src: image.NewUniform(ink.nrgba()), Face: face}
		x, baseline := r.Centre().X+shift.X, r.Centre().Y+shift.Y+0.165
		pen.Dot = fixed.P(int(x*b.scale+b.origin.X+0.5), int(baseline*b.scale+b.origin.Y+0.5))
		pen.Dot.X -= pen.MeasureString(text) / 2
		pen.DrawString(text)
	}
	for square := engine.Square(1); square.OnTrack(); square++ {
		seat, n := quarterOf(square)
		_, ink := b.trackColours(square)
		shift := polar(0.68, heading(seat, n)+quarterTurn)
		switch {
		case square == seat.Entry():
			shift = polar(0.59, heading(seat, n)+quarterTurn)
		case n == quarterSquares:
			shift = polar(0.68, heading(seat, n))
		}
		write(square.String(), squareCells(seat, square), shift, ink.fade(0.9))
	}
	for seat := range engine.AllSeats.All() {
		for n := 1; n <= engine.RampSquares; n++ {
			write(strconv.Itoa(n), squareCells(seat, engine.RampSquare(n)), polar(0.68, heading(seat, 1)+quarterTurn), b.seats[seat].on)
		}
	}
}
