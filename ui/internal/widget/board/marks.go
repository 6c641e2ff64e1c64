package board

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/scene"
)

// Marks is what a screen points out on the board.
type Marks struct {
	// Turn is whose nest is lit.
	Turn     engine.SeatSet
	Movable  engine.PawnSet
	Selected engine.PawnSet
	// Offers are the destinations that can be clicked, and Current the index of the one in focus.
	Offers  []Route
	Current int
	// Trace is the last play, Advice a better one, and Lit one that is being asked about.
	Trace, Advice, Lit []Route
	// Causes are the squares that are in the way, and Rings others that are pointed at.
	Causes, Rings []Spot
	// Tip is written by the pawn in TipAt.
	Tip   string
	TipAt engine.PawnSet
	// Notes are written by pawns.
	Notes map[engine.Pawn]string
	// Names are written on the nests, and Why by those where no dice lie.
	Names, Why [engine.MaxSeats]string
}

func (m *Marks) victims() (victims engine.PawnSet) {
	for _, routes := range [][]Route{m.Advice, m.Offers} {
		for _, route := range routes {
			victims |= route.Victims
		}
	}
	return victims
}

// drawWays draws what lies on the squares under the pawns.
func (b *Board) drawWays(p *scene.Painter) {
	theme := &b.style.Theme
	for _, route := range b.marks.Trace {
		colours := theme.Seat(route.Pawn.Seat())
		b.drawDots(p, route, b.pieces(0.32), scene.Shape{Fill: colours.Main, Stroke: theme.Board.Rim, Width: 1, Radius: scene.Round})
		if route.From > 0 {
			b.drawDot(p, route.Pawn, route.From, b.pieces(0.46), scene.Shape{Fill: theme.Board.Rim, Stroke: colours.Main, Width: b.pieces(0.1), Radius: scene.Round})
		}
	}
	for _, route := range b.marks.Lit {
		ink := theme.Seat(route.Pawn.Seat()).Main
		b.drawRings(p, []Spot{route.end(b.shown.Board())}, ink)
		b.drawPath(p, route, ink, 1.6)
		for _, end := range []engine.Progress{route.From, route.To} {
			b.drawDot(p, route.Pawn, end, b.pieces(0.66), scene.Shape{Fill: ink, Stroke: theme.Board.Ink, Width: b.pieces(0.08), Radius: scene.Round})
		}
	}
	for _, route := range b.marks.Advice {
		b.drawPath(p, route, theme.Accent, 1)
	}
	if i := b.marks.Current; i >= 0 && i < len(b.marks.Offers) {
		b.drawPath(p, b.marks.Offers[i], theme.Seat(b.marks.Offers[i].Pawn.Seat()).Main, 1)
	}
	b.drawRings(p, b.marks.Rings, theme.Accent)
	b.drawRings(p, b.marks.Causes, theme.Seat(engine.Red).Main)
}

func (b *Board) drawRings(p *scene.Painter, spots []Spot, ink color.NRGBA) {
	for _, spot := range spots {
		cell, width := b.cell(spot), b.pieces(0.15)
		if spot.Square == engine.Nest || spot.Square == engine.Goal {
			b.outlineCell(p, cell, 1.6*width, b.style.Theme.Board.Rim)
			b.outlineCell(p, cell, width, ink)
			continue
		}
		// Around the square, since its pawns fill it.
		for _, ring := range []struct {
			ink   color.NRGBA
			reach float32
		}{{b.style.Theme.Board.Rim, 1.5 * width}, {ink, width}} {
			b.ringCell(p, cell, ring.reach, ring.ink)
		}
	}
}

func (b *Board) drawDot(p *scene.Painter, pawn engine.Pawn, at engine.Progress, diameter float32, dot scene.Shape) {
	p.Shape(scene.Around(b.point(b.waypoint(pawn, at).Centre), diameter, diameter), dot)
}

func (b *Board) drawDots(p *scene.Painter, route Route, diameter float32, dot scene.Shape) {
	for progress := route.From + 1; progress < route.To; progress++ {
		b.drawDot(p, route.Pawn, progress, diameter, dot)
	}
}

// drawPath draws a route as a string of beads, outlined so that it shows on every square.
func (b *Board) drawPath(p *scene.Painter, route Route, ink color.NRGBA, weight float32) {
	materials, corners := &b.style.Theme.Board, b.corners(route)
	for _, stroke := range []struct {
		ink   color.NRGBA
		width float32
	}{{materials.Ink, 0.22}, {ink, 0.13}} {
		for i := 1; i < len(corners); i++ {
			p.Line(corners[i-1], corners[i], stroke.ink, b.pieces(weight*stroke.width))
		}
	}
	b.drawDots(p, route, b.pieces(0.42), scene.Shape{Fill: materials.Rim, Stroke: materials.Ink, Width: b.pieces(0.05), Radius: scene.Round})
}

// corners returns the points at which a route starts, turns and ends.
func (b *Board) corners(route Route) []fyne.Position {
	var corners []fyne.Position
	for progress := route.From; progress <= route.To; progress++ {
		next := b.point(b.waypoint(route.Pawn, progress).Centre)
		if n := len(corners); n >= 2 {
			before, last := corners[n-1].Subtract(corners[n-2]), next.Subtract(corners[n-1])
			if math.Abs(float64(before.X*last.Y-before.Y*last.X)) < 1 {
				corners = corners[:n-1]
			}
		}
		corners = append(corners, next)
	}
	return corners
}

func (b *Board) targetBox(route Route) scene.Box {
	t := b.places.targetOf(b.shown.Board(), route)
	return b.disc(t.Centre, t.Size)
}

// drawTargets draws the destinations. Where several share a disc, the advice shows, or else the one in focus.
func (b *Board) drawTargets(p *scene.Painter) {
	theme := &b.style.Theme
	for _, route := range b.marks.Offers {
		b.drawTarget(p, route, theme.Board.Rim, theme.Board.Ink)
	}
	if i := b.marks.Current; i >= 0 && i < len(b.marks.Offers) {
		colours := theme.Seat(b.marks.Offers[i].Pawn.Seat())
		b.drawTarget(p, b.marks.Offers[i], colours.Main, colours.OnMain)
	}
	for _, route := range b.marks.Advice {
		b.drawTarget(p, route, theme.Accent, theme.OnAccent)
	}
}

func (b *Board) drawTarget(p *scene.Painter, route Route, fill, ink color.NRGBA) {
	materials, box := &b.style.Theme.Board, b.targetBox(route)
	p.Shape(box, scene.Shape{Fill: materials.Rim, Radius: scene.Round})
	p.Shape(box.Inset(0.04*box.W), scene.Shape{Fill: fill, Stroke: materials.Ink, Width: max(1, 0.07*box.W), Radius: scene.Round})
	label(p, route.Label, box.Inset(0.08*box.W), 0.76, ink)
}

// drawNotes writes one note for a colour's pawns on a square: beside a pawn that leaves room, and else at its foot.
func (b *Board) drawNotes(p *scene.Painter) {
	theme := &b.style.Theme
	var drawn []Spot
	for pawn := range seated(&b.shown).All() {
		note, spot := b.marks.Notes[pawn], Spot{pawn.Seat(), b.shown.Square(pawn)}
		if note == "" || slices.Contains(drawn, spot) {
			continue
		}
		drawn = append(drawn, spot)
		box := b.pawnBox(pawn)
		if room := b.places.notes[pawn]; room.Size > 0 {
			box = b.disc(room.Centre, room.Size)
			box = scene.Around(box.Middle(), box.W, 0.7*box.H)
		} else {
			foot := box.CutBottom(max(11, 0.42*box.H), 0)
			box = scene.Around(foot.Middle(), max(22, foot.W), foot.H).Within(b.field())
		}
		p.Shape(box, scene.Shape{Fill: theme.Raised, Stroke: theme.Warning, Width: 1, Radius: 0.3 * box.H})
		label(p, note, box.Inset(-1), 0.7, theme.Warning)
	}
}
