package board

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
)

// stand is where a pawn rests, and how much it shrinks to fit in.
type stand struct {
	at    art.Point
	scale float32
}

// crowd is the number of pawns from which a square fans out when pointed at.
const crowd = 3

// arrange finds each pawn's place. Those on one square stand in arrival order,
// from left to right or from top to bottom.
func arrange(p *engine.Position) [engine.PawnCount]stand {
	var stands [engine.PawnCount]stand
	var inGoal [engine.SeatCount]int
	for pawn := range engine.Pawn(engine.PawnCount) {
		seat, square := pawn.Seat(), p.Square(pawn)
		switch square {
		case engine.Nest:
			stands[pawn] = stand{art.NestSpot(seat, pawn.Index()), 1}
		case engine.Goal:
			stands[pawn] = stand{art.GoalSpot(seat, inGoal[seat]), 1}
			inGoal[seat]++
		default:
			company := companyOf(p, Spot{seat, square})
			for i, other := range company {
				if other == pawn {
					stands[pawn] = standInRow(art.SquareRect(seat, square), i, len(company))
				}
			}
		}
	}
	return stands
}

// companyOf returns the pawns on a square of the track or of one ramp.
func companyOf(p *engine.Position, spot Spot) []engine.Pawn {
	var company []engine.Pawn
	for _, pawn := range p.Queue(spot.Square) {
		if spot.Square.OnTrack() || pawn.Seat() == spot.Seat {
			company = append(company, pawn)
		}
	}
	return company
}

func standInRow(square art.Rect, index, count int) stand {
	if count == 1 {
		return stand{square.Centre(), 1}
	}
	scale := max(0.74, 1-0.08*float64(count-2))
	span := art.SquareLong - art.PawnWidth*scale
	if count > 2 {
		span += 0.45 * art.PawnWidth
	}
	at := along(square, span*(float64(index)/float64(count-1)-0.5))
	// Upright pawns in a column would hide each other, so they step out to either side.
	if square.Dy() > square.Dx() && count > 2 {
		at.X += (float64(index%2) - 0.5) * 0.5 * art.PawnWidth
	}
	return stand{at, float32(scale)}
}

// along returns the point at a distance from a square's middle, along its long side.
func along(square art.Rect, distance float64) art.Point {
	at := square.Centre()
	if square.Dx() > square.Dy() {
		at.X += distance
	} else {
		at.Y += distance
	}
	return at
}

// waypoint returns the middle of where a pawn is after that much progress.
func waypoint(pawn engine.Pawn, progress engine.Progress) art.Point {
	seat := pawn.Seat()
	switch progress {
	case 0:
		return art.NestSpot(seat, pawn.Index())
	case engine.AtGoal:
		return between(art.GoalSpot(seat, 0), art.GoalSpot(seat, 1), 0.5)
	}
	return art.SquareRect(seat, seat.Square(progress)).Centre()
}

func between(from, to art.Point, t float32) art.Point {
	return art.Point{X: from.X + (to.X-from.X)*float64(t), Y: from.Y + (to.Y-from.Y)*float64(t)}
}

// length converts from the units of the board picture to the widget's.
func (b *Board) length(units float64) float32 { return float32(units) * b.area.W }

func (b *Board) point(at art.Point) fyne.Position {
	return fyne.NewPos(b.area.X+b.length(at.X), b.area.Y+b.length(at.Y))
}

func (b *Board) box(rect art.Rect) scene.Box {
	corner := b.point(rect.Min)
	return scene.Box{X: corner.X, Y: corner.Y, W: b.length(rect.Dx()), H: b.length(rect.Dy())}
}

// scaledBox returns a box that belongs to a pawn, shrunk toward where the pawn stands.
func (b *Board) scaledBox(rect art.Rect, s stand) scene.Box {
	box, middle := b.box(rect), b.point(s.at)
	return scene.Box{
		X: middle.X + (box.X-middle.X)*s.scale, Y: middle.Y + (box.Y-middle.Y)*s.scale,
		W: box.W * s.scale, H: box.H * s.scale,
	}
}
