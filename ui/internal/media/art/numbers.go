package art

import (
	"image"
	"math"
	"strconv"
	"sync"

	fynetheme "fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"parcheesi/engine"
)

var numberFont = sync.OnceValues(func() (*opentype.Font, error) {
	return opentype.Parse(fynetheme.DefaultTextBoldFont().Content())
})

// numberSide returns the direction of the end of an oblong square that holds its number.
func (b *board) numberSide(c Cell) Point { return polar(b.hand, c.Angle+quarterTurn) }

// numbers writes each square's number, upright however the board is turned. On
// an oblong square it goes to one end, where a lone pawn leaves it in view.
func (b *board) numbers() {
	const size, halfHeight = 0.48, 0.172
	typeface, err := numberFont()
	if err != nil {
		return // only in a build without Fyne's fonts
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size * b.scale, DPI: 72})
	if err != nil {
		return
	}
	write := func(number int, c Cell, signed bool, ink tint) {
		pen, text, at := font.Drawer{Dst: b.img, Src: image.NewUniform(ink.nrgba()), Face: face}, strconv.Itoa(number), c.Centre
		half := pen.MeasureString(text) / 2
		switch side := b.numberSide(c); {
		case b.oblong():
			reach := math.Abs(side.X)*float64(half)/64/b.scale + math.Abs(side.Y)*halfHeight
			at = at.plus(side.times(c.Across/2 - reach - 0.11))
		case signed:
			at.Y += 0.24 * c.Along
		}
		pen.Dot = fixed.P(int(at.X*b.scale+b.origin.X+0.5), int((at.Y+halfHeight)*b.scale+b.origin.Y+0.5))
		pen.Dot.X -= half
		pen.DrawString(text)
	}
	for number := 1; number <= b.board.TrackSquares(); number++ {
		square, at := engine.TrackSquare(number), b.berthOf(number)
		_, ink := b.trackColours(square)
		signed := b.markOf(square) != NoMarks || at.column == middle || square == b.board.Entry(at.arm)
		write(number, b.cell(0, square), signed, ink.fade(0.9))
	}
	for seat := range b.allSeats() {
		for n := 1; n <= b.board.RampSquares(); n++ {
			write(n, b.cell(seat, engine.RampSquare(n)), true, b.ink)
		}
	}
}
