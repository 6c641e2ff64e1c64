package board

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
)

// drawWays draws what lies on the board under the pawns: the trace, the paths on offer, the causes, and a flash behind each victim.
func (b *Board) drawWays(p *scene.Painter) {
	theme := &b.style.Theme
	for _, route := range b.marks.Trace {
		colours := theme.Seats[route.Pawn.Seat()]
		dot := scene.Shape{Fill: colours.Main, Stroke: theme.Board.Rim, Width: 1, Radius: scene.Round}
		b.drawDots(p, route, 0.013, dot)
		if route.From > 0 {
			ring := scene.Shape{Fill: theme.Board.Rim, Stroke: colours.Main, Width: b.length(0.004), Radius: scene.Round}
			p.Shape(b.disc(waypoint(route.Pawn, route.From), 0.019), ring)
		}
	}
	for _, route := range b.marks.Advice {
		b.drawPath(p, route, theme.Accent)
	}
	if route, offered := b.current(); offered {
		b.drawPath(p, route, theme.Seats[route.Pawn.Seat()].Main)
	}
	b.drawRings(p, b.marks.Rings, theme.Accent)
	b.drawRings(p, b.marks.Causes, theme.Seats[engine.Red].Main)
	var victims engine.PawnSet
	for _, route := range slices.Concat(b.marks.Advice, b.marks.Offers) {
		victims |= route.Victims
	}
	for victim := range victims.All() {
		p.Picture(b.burstPicture(p), b.disc(art.PawnBody(b.pawns[victim].at).Centre(), 2.4*art.PawnWidth), 1)
	}
}

func (b *Board) drawRings(p *scene.Painter, spots []Spot, ink color.NRGBA) {
	for _, spot := range spots {
		box, width := b.box(art.SquareRect(spot.Seat, spot.Square)).Inset(-b.length(0.011)), b.length(0.006)
		p.Shape(box.Inset(-width/2), scene.Shape{Stroke: b.style.Theme.Board.Rim, Width: 2 * width, Radius: 2.5 * width})
		p.Shape(box, scene.Shape{Stroke: ink, Width: width, Radius: 2 * width})
	}
}

func (b *Board) current() (Route, bool) {
	if b.marks.Current < 0 || b.marks.Current >= len(b.marks.Offers) {
		return Route{}, false
	}
	return b.marks.Offers[b.marks.Current], true
}

func (b *Board) disc(at art.Point, diameter float64) scene.Box {
	return scene.Around(b.point(at), b.length(diameter), b.length(diameter))
}

func (b *Board) drawDots(p *scene.Painter, route Route, diameter float64, dot scene.Shape) {
	for progress := route.From + 1; progress < route.To; progress++ {
		p.Shape(b.disc(waypoint(route.Pawn, progress), diameter), dot)
	}
}

// drawPath draws a route as a string of beads, outlined so that it shows on every square.
func (b *Board) drawPath(p *scene.Painter, route Route, ink color.NRGBA) {
	materials := &b.style.Theme.Board
	corners := b.corners(route)
	for _, stroke := range []struct {
		ink   color.NRGBA
		width float64
	}{{materials.Ink, 0.0085}, {ink, 0.005}} {
		for i := 1; i < len(corners); i++ {
			p.Line(corners[i-1], corners[i], stroke.ink, b.length(stroke.width))
		}
	}
	b.drawDots(p, route, 0.017, scene.Shape{Fill: materials.Rim, Stroke: materials.Ink, Width: b.length(0.002), Radius: scene.Round})
}

// corners returns the points at which a route starts, turns and ends.
func (b *Board) corners(route Route) []fyne.Position {
	var corners []fyne.Position
	for progress := route.From; progress <= route.To; progress++ {
		next := b.point(waypoint(route.Pawn, progress))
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

// offerBox returns where an offer's destination is drawn. Offers that end on one square share it.
func (b *Board) offerBox(index int) scene.Box {
	route := b.marks.Offers[index]
	before, count := 0, 0
	for i, other := range b.marks.Offers {
		if other.To == route.To {
			count++
			if i < index {
				before++
			}
		}
	}
	at := waypoint(route.Pawn, route.To)
	if count > 1 {
		seat := route.Pawn.Seat()
		square := art.SquareRect(seat, seat.Square(min(route.To, engine.AtGoal-1)))
		beside := along(square, 1.05*art.SquareShort*(float64(before)-float64(count-1)/2))
		at.X, at.Y = at.X+beside.X-square.Centre().X, at.Y+beside.Y-square.Centre().Y
	}
	return b.disc(at, 1.02*art.SquareShort)
}

// drawPointers draws what lies over the pawns: the destinations.
func (b *Board) drawPointers(p *scene.Painter) {
	theme := &b.style.Theme
	for _, route := range b.marks.Advice {
		b.drawTarget(p, b.disc(waypoint(route.Pawn, route.To), art.SquareShort), route, theme.Accent, theme.OnAccent)
	}
	for i, route := range b.marks.Offers {
		colours, box := theme.Seats[route.Pawn.Seat()], b.offerBox(i)
		if i == b.marks.Current {
			b.drawTarget(p, box.Inset(-0.08*box.W), route, colours.Main, colours.OnMain)
		} else {
			b.drawTarget(p, box, route, theme.Board.Rim, theme.Board.Ink)
		}
	}
}

func (b *Board) drawTarget(p *scene.Painter, box scene.Box, route Route, fill, ink color.NRGBA) {
	materials := &b.style.Theme.Board
	seat := route.Pawn.Seat()
	// On an occupied square the mark steps aside, so that whoever stands there still shows.
	if square := seat.Square(route.To); square != engine.Goal && len(companyOf(&b.shown, Spot{seat, square})) > 0 {
		box = box.Inset(0.1*box.W).Shift(0.42*box.W, 0.3*box.H)
	}
	edge := b.length(0.0025)
	p.Shape(box.Inset(-edge), scene.Shape{Fill: materials.Rim, Radius: scene.Round})
	p.Shape(box, scene.Shape{Fill: fill, Stroke: materials.Ink, Width: edge, Radius: scene.Round})
	font := scene.Font{Size: p.Snap(0.56 * box.H), Bold: true, Ink: ink, Align: fyne.TextAlignCenter}
	if width := font.Width(route.Label); width > 0.8*box.W {
		font.Size = p.Snap(font.Size * 0.8 * box.W / width)
	}
	p.Text(route.Label, box, font)
}

func (b *Board) burstPicture(p *scene.Painter) *image.RGBA {
	return b.sprite(p, "burst", 0, b.length(2.4*art.PawnWidth), art.Burst)
}

// drawNotes writes one note for a colour's pawns on a square, clear of the pawns of the next.
func (b *Board) drawNotes(p *scene.Painter) {
	theme := &b.style.Theme
	font := scene.Font{Size: p.Snap(max(10, b.length(0.015))), Bold: true, Ink: theme.Warning, Align: fyne.TextAlignCenter}
	var drawn []Spot
	for pawn := range engine.Pawn(engine.PawnCount) {
		note, spot := b.marks.Notes[pawn], Spot{pawn.Seat(), b.shown.Square(pawn)}
		if note == "" || slices.Contains(drawn, spot) {
			continue
		}
		drawn = append(drawn, spot)
		box := b.noteBox(pawn, font.Width(note)+font.Size*0.5, font.Size*1.3)
		p.Shape(box, scene.Shape{Fill: theme.Raised, Stroke: theme.Warning, Width: 1, Radius: scene.Round})
		p.Text(note, box, font)
	}
}

// noteBox lies beside a pawn on a wide square, and at its foot on a tall one.
func (b *Board) noteBox(pawn engine.Pawn, width, height float32) scene.Box {
	at, square := b.point(b.pawns[pawn].at), b.shown.Square(pawn)
	room := b.box(art.SquareRect(pawn.Seat(), square))
	box := scene.Around(at, width, height)
	switch {
	case room.W > room.H && b.shown.On(square).Len() == 1:
		box.X, box.Y = at.X+b.length(0.36*art.PawnWidth), room.Y+(room.H-height)/2
	case room.W > room.H:
		box.Y = room.Bottom() - height
	default:
		// Neighbours take turns at two heights, since a note is wider than its square.
		box.Y = room.Bottom() - height*(0.9+0.85*float32(square%2))
	}
	return box.Within(b.area)
}
