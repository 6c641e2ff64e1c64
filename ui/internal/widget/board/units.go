package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// length converts from the units of the board picture to the widget's.
func (b *Board) length(units float64) float32 { return float32(units) * b.area.W }

func (b *Board) point(at art.Point) fyne.Position {
	return fyne.NewPos(b.area.X+b.length(at.X), b.area.Y+b.length(at.Y))
}

// inPicture converts a point of the widget to the units of the board picture.
func (b *Board) inPicture(at fyne.Position) art.Point {
	return art.Point{X: float64((at.X - b.area.X) / b.area.W), Y: float64((at.Y - b.area.Y) / b.area.W)}
}

func (b *Board) box(rect art.Rect) scene.Box {
	corner := b.point(rect.Min)
	return scene.Box{X: corner.X, Y: corner.Y, W: b.length(rect.Dx()), H: b.length(rect.Dy())}
}

func (b *Board) disc(at art.Point, diameter float64) scene.Box {
	return scene.Around(b.point(at), b.length(diameter), b.length(diameter))
}

// field is all that lies inside the frame.
func (b *Board) field() scene.Box { return b.box(b.layout.Field()) }

// pieces returns a number of piece sizes in the widget's units. Marks are measured in them, and grow with the text.
func (b *Board) pieces(share float32) float32 {
	return share * b.length(min(b.layout.PieceSize(), 0.055)) * max(1, b.style.TextScale)
}

// textSize returns a font size that grows with the board and with the player's setting.
func (b *Board) textSize(p *scene.Painter, share float64) float32 {
	return p.Snap(max(11, b.length(share)) * max(1, b.style.TextScale))
}

func (b *Board) cell(spot Spot) art.Cell { return b.layout.Cell(spot.Seat, spot.Square) }

// waypoint returns where a pawn would stand alone after that much progress.
func (b *Board) waypoint(pawn engine.Pawn, progress engine.Progress) art.Disc {
	seat := pawn.Seat()
	switch square := b.shown.Board().Square(seat, progress); square {
	case engine.Nest:
		return b.layout.Yard(seat).Places[pawn.Index()]
	case engine.Goal:
		places := b.layout.GoalPlaces(seat)
		return between(places[0], places[1], 0.5)
	default:
		return art.Disc{Centre: b.layout.Cell(seat, square).Centre, Size: b.layout.PieceSize()}
	}
}

func between(from, to art.Disc, t float32) art.Disc {
	mix := func(a, b float64) float64 { return a + (b-a)*float64(t) }
	return art.Disc{Centre: art.Point{X: mix(from.Centre.X, to.Centre.X), Y: mix(from.Centre.Y, to.Centre.Y)}, Size: mix(from.Size, to.Size)}
}

func apart(a, b art.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// fillCell covers a square, but for a margin.
func (b *Board) fillCell(p *scene.Painter, cell art.Cell, margin float64, ink color.NRGBA) {
	if cell.Round {
		p.Shape(b.disc(cell.Centre, cell.Along-2*margin), scene.Shape{Fill: ink, Radius: scene.Round})
		return
	}
	half := cell.Across/2 - margin
	p.Bar(b.point(onCell(cell, -half, 0)), b.point(onCell(cell, half, 0)), ink, b.length(cell.Along-2*margin))
}

// outlineCell draws a line around a square, on the inside of its edge.
func (b *Board) outlineCell(p *scene.Painter, cell art.Cell, width float32, ink color.NRGBA) {
	if cell.Round {
		p.Shape(b.disc(cell.Centre, cell.Along), scene.Shape{Stroke: ink, Width: width, Radius: scene.Round})
		return
	}
	corners, middle := cell.Outline(), b.point(cell.Centre)
	for i, corner := range corners {
		from, to := b.point(corner), b.point(corners[(i+1)%len(corners)])
		if length := distance(from, to); length > 0 {
			dx, dy := (from.Y-to.Y)/length*width/2, (to.X-from.X)/length*width/2
			if dx*(middle.X-from.X)+dy*(middle.Y-from.Y) < 0 {
				dx, dy = -dx, -dy
			}
			p.Bar(from.AddXY(dx, dy), to.AddXY(dx, dy), ink, width)
		}
	}
}

// ringCell draws a line around a square, on the outside of its edge and short of the frame.
func (b *Board) ringCell(p *scene.Painter, cell art.Cell, width float32, ink color.NRGBA) {
	if cell.Round {
		p.Shape(b.disc(cell.Centre, cell.Along).Inset(-width).Within(b.field()), scene.Shape{Stroke: ink, Width: width, Radius: scene.Round})
		return
	}
	out := float64(width / b.area.W)
	across, along := (cell.Across+out)/2, (cell.Along+out)/2
	at := func(x, y float64) fyne.Position {
		return b.point(inside(art.Disc{Centre: onCell(cell, x, y), Size: out}, b.layout.Field()).Centre)
	}
	for _, side := range []float64{-1, 1} {
		p.Bar(at(-across-out/2, side*along), at(across+out/2, side*along), ink, width)
		p.Bar(at(side*across, -along), at(side*across, along), ink, width)
	}
}
