package art

import (
	"image"
	"math"

	"parcheesi/engine"
	"parcheesi/themes"
)

// material is what one theme's boards are made of. The games put its parts
// together, each in its own way.
type material interface {
	// base paints the frame, and what shows between the squares.
	base()
	// cloth paints the quiet ground that ornaments lie on.
	cloth(shape polygon)
	// surround paints the edge of the arms and yards of a board for six, and what shows between them.
	surround()
	// sheet paints the whole field of a board of spots, and returns the ink for it.
	sheet() tint
	// tile paints one blank square, whose column runs at that angle.
	tile(shape polygon, angle float64, colour tint)
	// spot paints one blank round square.
	spot(d Disc, colour tint)
	// panel paints a seat's whole yard in its colour.
	panel(seat engine.Seat, shape polygon)
	// plate paints what holds a nest's places.
	plate(seat engine.Seat, p plaque)
	// socket paints where one pawn waits, in about that colour.
	socket(seat engine.Seat, d Disc, colour tint)
	// medallion paints a whole yard of the Parcheesi board for four, but for its places.
	medallion(seat engine.Seat)
	// goal paints the triangles in the middle, and rosette the ornament over their tips.
	goal()
	rosette(radius float64)
	// finish lays texture and light over everything.
	finish()
}

// board is a board being painted.
type board struct {
	*canvas
	plan
	options                                             BoardOptions
	material                                            material
	seats                                               [engine.MaxSeats]shades
	frame, ground, square, ink, trim, safe, bench, pale tint
	// faint is how strongly arrows and other hints are inked.
	faint float64
}

// Board paints the empty board. Only its rounded corners are clear.
func Board(px int, theme themes.Theme, options BoardOptions) *image.RGBA {
	b := newBoard(px, theme, options)
	if b.scale < 1 {
		b.slab(wholeBoard, 0.5, b.frame) // a square would be less than a pixel
		return b.img
	}
	b.material.base()
	if b.sixArmed() {
		b.spandrels()
	}
	switch {
	case b.spots:
		b.spotsBoard()
	case b.board.Clockwise():
		b.ludoBoard()
	case b.options.Spanish:
		b.spanishBoard()
	default:
		b.parcheesiBoard()
	}
	b.material.finish()
	if b.options.Numbers {
		b.numbers()
	}
	return b.img
}

func newBoard(px int, theme themes.Theme, options BoardOptions) *board {
	m := theme.Board
	options.Spanish = options.Spanish && !options.Board.Clockwise()
	options.Numbers = options.Numbers || options.Spanish
	if options.Seats == 0 {
		options.Seats = options.Board.Seats()
	}
	b := &board{
		canvas: newCanvas(px, px, 2*boardReach), plan: options.Layout().plan, options: options, faint: 0.3,
		frame: of(m.Frame), ground: of(m.Ground), square: of(m.Square), ink: of(m.Ink),
		trim: of(m.Trim), safe: of(m.Safe), bench: of(m.Bench), pale: of(m.Rim),
	}
	for seat := range b.allSeats() {
		colours := shadesOf(theme.Seat(seat))
		if !options.Seats.Has(seat) {
			colours = colours.drained(0.7)
			colours.main, colours.dark = colours.main.mix(b.ground, 0.4), colours.dark.mix(b.ground, 0.4)
			colours.light, colours.on = colours.light.mix(b.ground, 0.4), colours.on.mix(colours.main, 0.3)
		}
		b.seats[seat] = colours
	}
	switch theme.ID {
	case themes.Wood:
		b.material = wood{b}
	case themes.Modern:
		b.material = modern{b}
	case themes.Contrast:
		b.material, b.faint = enamel{b}, 0.8
	default:
		b.material = card{b}
	}
	return b
}

// paintFrame paints the frame, whose outer corners have that radius. The shader
// also gets how deep a point lies, from 0 at the outer edge to 1 at the field,
// and how far its side faces the lamp.
func (b *board) paintFrame(radius float64, colourAt func(x, y, depth, lamp float64) tint) {
	for _, side := range sides(wholeBoard, frameWidth+radius/2) {
		b.paint(side, func(x, y float64) tint {
			lamp := math.Copysign(1, -y)
			if math.Abs(x) > math.Abs(y) {
				lamp = math.Copysign(0.6, -x)
			}
			distance := boxDistance(wholeBoard, radius, x, y)
			return colourAt(x, y, -distance/frameWidth, lamp).fade(b.cover(distance))
		})
	}
}
