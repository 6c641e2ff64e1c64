package board

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/scene"
)

// These colours are the same in every theme, and no seat has them.
var (
	// beacon is that of what asks to be clicked.
	beacon = color.NRGBA{R: 0x5C, G: 0xE8, B: 0xFF, A: 0xFF}
	// spotlight rings a square that is spoken of.
	spotlight = color.NRGBA{R: 0xFF, G: 0x2E, B: 0xA6, A: 0xFF}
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
	// Hand points out one move: a hand shows its pawn, and its destination is the only one on the board.
	// Offers, Advice and Trace wait until it is gone. A click on the move is a [Hit.Hand]. See [FirstRun].
	Hand *Route
	// Trace is the last play, Advice a better one, and Lit one that is being asked about.
	// One side's trail is shown at a time: that of the first route in Trace.
	Trace, Advice, Lit []Route
	// Causes are the squares that are in the way, and Rings those that some words speak of, which then need no number.
	Causes, Rings []Spot
	// Tip is written by the pawn in TipAt.
	Tip   string
	TipAt engine.PawnSet
	// Notes are written by pawns.
	Notes map[engine.Pawn]string
	// Names are written on the nests, and Why by those where no dice lie.
	Names, Why [engine.MaxSeats]string
}

// shown returns the marks without those that would compete for the eye.
func (m *Marks) shown(rules engine.Rules) Marks {
	shown := *m
	if m.Hand != nil {
		route := *m.Hand
		shown.Hand, shown.Movable, shown.Selected = &route, engine.PawnsOf(route.Pawn), 0
		shown.Offers, shown.Advice, shown.Trace = nil, nil, nil
	}
	for i, route := range shown.Trace {
		if !rules.Side(m.Trace[0].Pawn.Seat()).Has(route.Pawn.Seat()) {
			shown.Trace = m.Trace[:i]
			break
		}
	}
	return shown
}

// destinations returns the routes that end in a target.
func (m *Marks) destinations() []Route {
	if m.Hand != nil {
		return []Route{*m.Hand}
	}
	return slices.Concat(m.Offers, m.Advice)
}

func (m *Marks) victims() (victims engine.PawnSet) {
	for _, route := range m.destinations() {
		victims |= route.Victims
	}
	return victims
}

// markings draws the [Marks] that lie on squares or by pawns.
type markings struct {
	*view
	pawns *pawns
}

// drawWays draws what lies on the squares under the pawns.
func (m *markings) drawWays(p *scene.Painter) {
	theme := &m.style.Theme
	for _, route := range m.marks.Trace {
		colours := theme.Seat(route.Pawn.Seat())
		m.drawDots(p, route, m.pieces(0.32), scene.Shape{Fill: colours.Main, Stroke: theme.Board.Rim, Width: 1, Radius: scene.Round})
		if route.From > 0 {
			m.drawDot(p, route.Pawn, route.From, m.pieces(0.46), scene.Shape{Fill: theme.Board.Rim, Stroke: colours.Main, Width: m.pieces(0.1), Radius: scene.Round})
		}
	}
	for _, route := range m.marks.Lit {
		ink := theme.Seat(route.Pawn.Seat()).Main
		m.drawRings(p, []Spot{route.end(m.shown.Board())}, ink)
		m.drawPath(p, route, ink, 1.6)
		for _, end := range []engine.Progress{route.From, route.To} {
			m.drawDot(p, route.Pawn, end, m.pieces(0.66), scene.Shape{Fill: ink, Stroke: theme.Board.Ink, Width: m.pieces(0.08), Radius: scene.Round})
		}
	}
	for _, route := range m.marks.Advice {
		m.drawPath(p, route, theme.Accent, 1)
	}
	if i := m.marks.Current; i >= 0 && i < len(m.marks.Offers) {
		m.drawPath(p, m.marks.Offers[i], theme.Seat(m.marks.Offers[i].Pawn.Seat()).Main, 1)
	}
	if route := m.marks.Hand; route != nil {
		m.drawPath(p, *route, beacon, 1.5)
	}
	m.eachTarget(func(t *target, fill, _ color.NRGBA) {
		if t.onPawn {
			m.drawRings(p, []Spot{t.spot}, fill)
		}
	})
	m.drawRings(p, m.marks.Rings, spotlight)
	m.drawRings(p, m.marks.Causes, theme.Seat(engine.Red).Main)
}

func (m *markings) drawRings(p *scene.Painter, spots []Spot, ink color.NRGBA) {
	for _, spot := range spots {
		cell, width := m.cell(spot), m.pieces(0.15)
		if spot.Square == engine.Nest || spot.Square == engine.Goal {
			m.outlineCell(p, cell, 1.6*width, m.style.Theme.Board.Rim)
			m.outlineCell(p, cell, width, ink)
			continue
		}
		// Around the square, since its pawns fill it.
		for _, ring := range []struct {
			ink   color.NRGBA
			reach float32
		}{{m.style.Theme.Board.Ink, 1.9 * width}, {m.style.Theme.Board.Rim, 1.6 * width}, {ink, 1.2 * width}} {
			m.ringCell(p, cell, ring.reach, ring.ink)
		}
	}
}

func (m *markings) drawDot(p *scene.Painter, pawn engine.Pawn, at engine.Progress, diameter float32, dot scene.Shape) {
	p.Shape(scene.Around(m.point(m.waypoint(pawn, at).Centre), diameter, diameter), dot)
}

func (m *markings) drawDots(p *scene.Painter, route Route, diameter float32, dot scene.Shape) {
	for progress := route.From + 1; progress < route.To; progress++ {
		m.drawDot(p, route.Pawn, progress, diameter, dot)
	}
}

// drawPath draws a route as a string of beads, outlined so that it shows on every square.
func (m *markings) drawPath(p *scene.Painter, route Route, ink color.NRGBA, weight float32) {
	materials, corners := &m.style.Theme.Board, m.corners(route)
	for _, stroke := range []struct {
		ink   color.NRGBA
		width float32
	}{{materials.Ink, 0.22}, {ink, 0.13}} {
		for i := 1; i < len(corners); i++ {
			p.Line(corners[i-1], corners[i], stroke.ink, m.pieces(weight*stroke.width))
		}
	}
	m.drawDots(p, route, m.pieces(0.42), scene.Shape{Fill: materials.Rim, Stroke: materials.Ink, Width: m.pieces(0.05), Radius: scene.Round})
}

// corners returns the points at which a route starts, turns and ends.
func (m *markings) corners(route Route) []fyne.Position {
	var corners []fyne.Position
	for progress := route.From; progress <= route.To; progress++ {
		next := m.point(m.waypoint(route.Pawn, progress).Centre)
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

// eachTarget gives the destinations their colours. Where several share a disc the last one shows: the advice, or else the one in focus.
func (m *markings) eachTarget(draw func(t *target, fill, ink color.NRGBA)) {
	theme := &m.style.Theme
	give := func(route Route, fill, ink color.NRGBA) { draw(m.places.targetOf(m.shown.Board(), route), fill, ink) }
	for _, route := range m.marks.Offers {
		give(route, theme.Board.Rim, theme.Board.Ink)
	}
	if i := m.marks.Current; i >= 0 && i < len(m.marks.Offers) {
		colours := theme.Seat(m.marks.Offers[i].Pawn.Seat())
		give(m.marks.Offers[i], colours.Main, colours.OnMain)
	}
	for _, route := range m.marks.Advice {
		give(route, theme.Accent, theme.OnAccent)
	}
	if route := m.marks.Hand; route != nil {
		give(*route, beacon, theme.Board.Ink)
	}
}

func (m *markings) drawTargets(p *scene.Painter) {
	materials := &m.style.Theme.Board
	m.eachTarget(func(t *target, fill, ink color.NRGBA) {
		if t.onPawn {
			return // its ring lies under the pawns
		}
		box := m.disc(t.Centre, t.Size)
		p.Shape(box, scene.Shape{Fill: materials.Rim, Radius: scene.Round})
		p.Shape(box.Inset(0.04*box.W), scene.Shape{Fill: fill, Stroke: materials.Ink, Width: max(1, 0.07*box.W), Radius: scene.Round})
		if m.marks.Hand != nil {
			p.Shape(box.Inset(0.27*box.W), scene.Shape{Fill: materials.Rim, Stroke: ink, Width: 0.1 * box.W, Radius: scene.Round})
			return
		}
		label(p, t.label, box.Inset(0.08*box.W), 0.76, ink)
	})
}

// narrowestNote has room for three small characters.
const narrowestNote = 22

// drawNotes writes one note for a colour's pawns on a square: beside a pawn that leaves room, and else at its foot.
func (m *markings) drawNotes(p *scene.Painter) {
	theme := &m.style.Theme
	var drawn []Spot
	for pawn := range seated(&m.shown).All() {
		note, spot := m.marks.Notes[pawn], Spot{pawn.Seat(), m.shown.Square(pawn)}
		if note == "" || slices.Contains(drawn, spot) {
			continue
		}
		drawn = append(drawn, spot)
		box := m.pawns.pawnBox(pawn)
		if room := m.places.notes[pawn]; m.length(room.Size) >= narrowestNote {
			box = m.disc(room.Centre, room.Size)
			box = scene.Around(box.Middle(), box.W, 0.7*box.H)
		} else {
			foot := box.CutBottom(max(11, 0.42*box.H), 0)
			box = scene.Around(foot.Middle(), max(narrowestNote, foot.W), foot.H).Within(m.field())
		}
		p.Shape(box, scene.Shape{Fill: theme.Raised, Stroke: theme.Warning, Width: 1, Radius: 0.3 * box.H})
		label(p, note, box.Inset(-1), 0.7, theme.Warning)
	}
}

// drawTip writes the tip clear of its pawn's square, and if it can of the squares that it blames.
func (m *markings) drawTip(p *scene.Painter) {
	for pawn := range m.marks.TipAt.All() {
		near := m.pawns.pawnBox(pawn)
		if spot := m.spotOf(pawn); spot.Square != engine.Nest && spot.Square != engine.Goal {
			near = m.box(m.cell(spot).Bounds())
		}
		tip := m.balloon(m.marks.Tip, m.textSize(p, 0.022), 0.5*m.area.W)
		tip.box = m.clearest(tip.box, near, m.pieces(0.4), m.marks.Causes)
		tip.draw(p, scene.Shape{Fill: m.style.Theme.Board.Rim, Stroke: m.style.Theme.Seat(engine.Red).Main, Width: m.length(0.003)})
	}
}
