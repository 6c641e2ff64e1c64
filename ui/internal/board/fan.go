package board

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
)

// fan spreads the pawns of a crowded square out on a tray. The tray lies over
// the nearest corner, where it hides no destination.
type fan struct {
	square engine.Square
	pawns  []engine.Pawn
	tray   art.Rect
}

const (
	fanColumns = 6
	fanPitch   = 1.22 * art.PawnWidth
	fanRow     = 2.1 * art.PawnWidth
	fanPad     = 0.2 * art.PawnWidth
)

// openFan returns the fan of the square pointed at, or else of the selected pawn's.
func (b *Board) openFan() (fan, bool) {
	square := b.pointer.crowded
	if square == engine.Nest {
		for pawn := range b.marks.Selected.All() {
			square = b.shown.Square(pawn)
		}
	}
	if !b.crowded(square) || b.animator.Busy() {
		return fan{}, false
	}
	return fanOf(square, b.shown.Queue(square)), true
}

func (b *Board) crowded(square engine.Square) bool {
	return square.OnTrack() && b.shown.On(square).Len() >= crowd
}

func fanOf(square engine.Square, pawns []engine.Pawn) fan {
	columns, rows := min(len(pawns), fanColumns), (len(pawns)+fanColumns-1)/fanColumns
	width, height := float64(columns)*fanPitch+2*fanPad, float64(rows)*fanRow+2*fanPad
	middle := art.SquareRect(0, square).Centre()
	var best art.Rect
	nearest := math.Inf(1)
	for seat := range engine.AllSeats.All() {
		corner := art.SquareRect(seat, engine.Nest)
		x := max(corner.Min.X, min(middle.X-width/2, corner.Max.X-width))
		y := max(corner.Min.Y, min(middle.Y-height/2, corner.Max.Y-height))
		tray := art.Rect{Min: art.Point{X: x, Y: y}, Max: art.Point{X: x + width, Y: y + height}}
		if distance := math.Hypot(tray.Centre().X-middle.X, tray.Centre().Y-middle.Y); distance < nearest {
			best, nearest = tray, distance
		}
	}
	return fan{square: square, pawns: pawns, tray: best}
}

// stand returns the place on the tray of the pawn at an index of the queue.
func (f fan) stand(index int) stand {
	return stand{scale: 1, at: art.Point{
		X: f.tray.Min.X + fanPad + fanPitch*(float64(index%fanColumns)+0.5),
		Y: f.tray.Min.Y + fanPad + fanRow*float64(index/fanColumns) + 1.02*art.PawnWidth,
	}}
}

// reach is where the pointer can go without closing the fan.
func (b *Board) reach(f fan) scene.Box {
	return b.box(f.tray).Union(b.box(art.SquareRect(0, f.square)))
}

func (b *Board) drawFan(p *scene.Painter, f fan) {
	theme := &b.style.Theme
	tray, square, edge := b.box(f.tray), b.box(art.SquareRect(0, f.square)), b.length(0.003)
	link := scene.Around(square.Middle(), 0, 0).Within(tray).Pos()
	p.Line(scene.Around(link, 0, 0).Within(square).Pos(), link, theme.Accent, 2*edge)
	p.Shape(square.Inset(-edge), scene.Shape{Stroke: theme.Accent, Width: edge * 1.4, Radius: edge})
	p.Shape(tray, scene.Shape{Fill: theme.Raised, Stroke: theme.Accent, Width: edge, Radius: b.length(0.012)})
	font := scene.Font{Size: p.Snap(b.length(0.42 * art.PawnWidth)), Bold: true, Ink: theme.Muted, Align: fyne.TextAlignCenter}
	for i, pawn := range f.pawns {
		s := f.stand(i)
		b.drawPawn(p, pawn, s)
		below := b.point(art.Point{X: s.at.X, Y: s.at.Y + 0.85*art.PawnWidth})
		p.Text(strconv.Itoa(i+1), scene.Around(below, b.length(fanPitch), 0), font)
	}
}

// drawCrowdSizes writes on each square that is too full to count how many stand there.
func (b *Board) drawCrowdSizes(p *scene.Painter) {
	materials := &b.style.Theme.Board
	for square := engine.Square(1); square.OnTrack(); square++ {
		if count := b.shown.On(square).Len(); count > crowd {
			box := b.disc(art.SquareRect(0, square).Max, 0.62*art.SquareShort).Within(b.area)
			p.Shape(box, scene.Shape{Fill: materials.Ink, Stroke: materials.Rim, Width: 1, Radius: scene.Round})
			font := scene.Font{Size: p.Snap(0.66 * box.H), Bold: true, Ink: materials.Rim, Align: fyne.TextAlignCenter}
			p.Text(strconv.Itoa(count), box.Inset(-box.W), font)
		}
	}
}
