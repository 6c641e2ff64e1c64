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
	b.turnSigns()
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

// turnSigns shows, beyond the end of each arm, from whom to whom the turn passes there.
func (b *board) turnSigns() {
	if b.options.Turns == TurnsNotShown {
		return
	}
	// seated returns the first seat in use, going that many seats at a time.
	seated := func(from, step int) engine.Seat {
		for range b.arms {
			if b.options.Seats.Has(engine.Seat(from % b.arms)) {
				break
			}
			from += step
		}
		return engine.Seat(from % b.arms)
	}
	const reach, radius, out = 1.25, frameWidth / 2, fieldReach + frameWidth/2
	for seat := range b.allSeats() {
		from, to, way := seated(int(seat)+b.arms-1, b.arms-1), seated(int(seat), 1), 1.0
		if b.options.Turns == AgainstSeatOrder {
			from, to, way = to, from, -1
		}
		tail, head := b.place(seat, Point{-way * reach, out}), b.place(seat, Point{way * reach, out})
		b.line(tail.X, tail.Y, head.X, head.Y)
		b.stroke(b.ink, 2*radius)
		b.at(b.place(seat, Point{0, out}), 1, head.minus(tail).bearing(), func() {
			b.polygon(0, -0.88, 0.21, -0.36, 0.06, -0.42, 0.06, 0.85, -0.06, 0.85, -0.06, -0.42, -0.21, -0.36)
			b.fill(b.pale)
		})
		b.seal(from, Disc{tail, 1.9 * radius})
		b.seal(to, Disc{head, 1.9 * radius})
	}
}

// seal draws a seat's emblem on a disc of its colour.
func (b *board) seal(seat engine.Seat, d Disc) {
	b.disc(d.Centre.X, d.Centre.Y, d.Size/2, b.seats[seat].main)
	b.emblem(seat, d.Centre, 0.33*d.Size, b.seats[seat].on)
}
