package art

import (
	"image"

	"parcheesi/engine"
	"parcheesi/themes"
)

// Marks is what the twelve marked squares look like.
type Marks uint8

// The looks of the marked squares.
const (
	NoMarks Marks = iota
	SafeStars
	DarkBenches
)

// BoardOptions says what a board shows. It is comparable.
type BoardOptions struct {
	Marks   Marks
	Numbers bool
	// Seats are those in use, and the others' parts are subdued. None means all.
	Seats engine.SeatSet
}

// boardStyle is what one theme's board is made of. [Board] calls its methods in order.
type boardStyle interface {
	// base paints the frame, and what shows between the squares.
	base()
	// corner paints a seat's corner with its nest.
	corner(seat engine.Seat)
	// tile paints one blank square.
	tile(r Rect, colour tint)
	goal()
	// finish lays texture and light over everything.
	finish()
}

// board is a board being painted, in cells from its middle.
type board struct {
	*canvas
	BoardOptions
	seats                                              [engine.SeatCount]shades
	frame, ground, square, ink, trim, safe, bench, rim tint
	// faint is how strongly arrows and other hints are inked.
	faint float64
}

// Board paints the empty board. Only its rounded corners are clear.
func Board(px int, theme themes.Theme, options BoardOptions) *image.RGBA {
	b := newBoard(px, theme, options)
	style := b.style(theme.ID)
	style.base()
	for seat := range engine.AllSeats.All() {
		style.corner(seat)
	}
	b.track(style)
	b.ramps(style)
	style.goal()
	style.finish()
	if options.Numbers {
		b.numbers()
	}
	return b.img
}

func newBoard(px int, theme themes.Theme, options BoardOptions) *board {
	m := theme.Board
	b := &board{
		canvas: newCanvas(px, px, 2*boardReach), BoardOptions: options, faint: 0.3,
		frame: of(m.Frame), ground: of(m.Ground), square: of(m.Square), ink: of(m.Ink),
		trim: of(m.Trim), safe: of(m.Safe), bench: of(m.Bench), rim: of(m.Rim),
	}
	for seat := range engine.AllSeats.All() {
		colours := shadesOf(theme.Seats[seat])
		if options.Seats != 0 && !options.Seats.Has(seat) {
			colours = colours.drained(0.7)
			colours.main, colours.dark = colours.main.mix(b.ground, 0.4), colours.dark.mix(b.ground, 0.4)
			colours.light, colours.on = colours.light.mix(b.ground, 0.4), colours.on.mix(colours.main, 0.3)
		}
		b.seats[seat] = colours
	}
	return b
}

func (b *board) style(id themes.ID) boardStyle {
	switch id {
	case themes.Wood:
		return woodBoard{b}
	case themes.Modern:
		return modernBoard{b}
	case themes.Contrast:
		b.faint = 0.8
		return contrastBoard{b}
	}
	return vintageBoard{b}
}

var (
	boardCells = around(Point{}, boardReach)
	fieldCells = around(Point{}, fieldReach)
	goalCells  = around(Point{}, goalReach)
)

// paintFrame paints the frame, whose outer corners have that radius. The shader
// also gets how deep a point lies, from 0 at the outer edge to 1 at the field,
// and how far its side faces the lamp.
func (b *board) paintFrame(radius float64, colourAt func(x, y, depth, lamp float64) tint) {
	lampAt := [engine.SeatCount]float64{engine.Yellow: -1, engine.Blue: -0.6, engine.Red: 1, engine.Green: 0.6}
	for _, side := range sides(boardCells, frameCells+radius/2) {
		b.paint(side, func(x, y float64) tint {
			seat, _ := wedgeAt(x, y)
			distance := boxDistance(boardCells, radius, x, y)
			return colourAt(x, y, -distance/frameCells, lampAt[seat]).fade(b.cover(distance))
		})
	}
}

// gapped returns a square's rectangle on whole pixels, less its share of the gaps around it.
func (b *board) gapped(r Rect, gap float64) Rect {
	gap = b.pixels(gap)
	r = b.snap(r)
	return b.snap(r.inset(gap / 2))
}

// inQuarter draws Yellow's quarter's way, turned to lie in the seat's.
func (b *board) inQuarter(seat engine.Seat, draw func()) {
	b.at(Point{}, 1, -quarterTurn*float64(seat), draw)
}

// wedgePath adds Yellow's wedge of a goal of that reach.
func (b *board) wedgePath(reach float64) { b.polygon(0, 0, reach, reach, -reach, reach) }

// wedgeAt returns whose wedge a point of the goal lies in, and how far out.
func wedgeAt(x, y float64) (engine.Seat, float64) {
	switch {
	case y >= x && y >= -x:
		return engine.Yellow, y
	case x >= -y:
		return engine.Blue, x
	case x >= y:
		return engine.Red, -y
	}
	return engine.Green, -x
}

func (b *board) wedgeEmblems() {
	for seat := range engine.AllSeats.All() {
		b.emblem(seat, turned(Point{0, 2.2}, seat), 0.5, b.seats[seat].on.fade(0.92))
	}
}

// fleurons ornaments the four corners around a seat's nest.
func (b *board) fleurons(seat engine.Seat, inset float64, leaves, stems tint) {
	b.at(nestCentre(seat), 1, 0, func() {
		b.spokes(4, func(int) {
			b.at(Point{armCells/2 - inset, armCells/2 - inset}, 1, -quarterTurn/2, func() { b.fleuron(leaves, stems) })
		})
	})
}

// eachSpot calls draw with the middle of each pawn's place in a nest.
func eachSpot(seat engine.Seat, draw func(Point)) {
	for index := range engine.PawnsPerSeat {
		draw(nestSpot(seat, index))
	}
}
