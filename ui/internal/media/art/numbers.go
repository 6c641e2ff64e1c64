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

// halfDigit is half the height of a digit, in sizes of its font.
const halfDigit = 0.358

// numberFace fails only in a build without Fyne's fonts.
func (c *canvas) numberFace(size float64) (font.Face, error) {
	typeface, err := numberFont()
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(typeface, &opentype.FaceOptions{Size: size * c.scale, DPI: 72})
}

// write draws text with the middle of its baseline at a point.
func (c *canvas) write(face font.Face, text string, at Point, ink tint) {
	pen := font.Drawer{Dst: c.img, Src: image.NewUniform(ink.nrgba()), Face: face}
	pen.Dot = fixed.P(int(at.X*c.scale+c.origin.X+0.5), int(at.Y*c.scale+c.origin.Y+0.5))
	pen.Dot.X -= pen.MeasureString(text) / 2
	pen.DrawString(text)
}

// numberSide returns the direction of the end of an oblong square that holds its number.
func (b *board) numberSide(c Cell) Point { return polar(b.hand, c.Angle+quarterTurn) }

// numbers writes each square's number, upright however the board is turned. On
// an oblong square it goes to one end, where a lone pawn leaves it in view.
func (b *board) numbers() {
	const size, halfHeight = 0.48, 0.48 * halfDigit
	face, err := b.numberFace(size)
	if err != nil {
		return
	}
	write := func(number int, c Cell, signed bool, ink tint) {
		text, at := strconv.Itoa(number), c.Centre
		half := font.MeasureString(face, text) / 2
		switch side := b.numberSide(c); {
		case b.oblong():
			reach := math.Abs(side.X)*float64(half)/64/b.scale + math.Abs(side.Y)*halfHeight
			at = at.plus(side.times(c.Across/2 - reach - 0.11))
		case signed:
			at.Y += 0.24 * c.Along
		}
		b.write(face, text, Point{at.X, at.Y + halfHeight}, ink)
	}
	for number := 1; number <= b.board.TrackSquares(); number++ {
		square, at := engine.TrackSquare(number), b.gridPlaceOf(number)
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
