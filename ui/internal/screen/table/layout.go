package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// arrangement is a layout that places a screen's objects in the window, whatever their sizes.
type arrangement func(window scene.Box)

func (arrangement) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	// A smaller size is not yet the window's, and painting a board for it would be wasted.
	if size.Width >= 400 && size.Height >= 300 {
		a(scene.Box{W: size.Width, H: size.Height})
	}
}

// measures are the sizes that follow from the window's.
type measures struct {
	margin, gap, banner float32
	// narrowest and widest bound the column beside the board.
	narrowest, widest float32
}

// measure grows from what a small laptop has room for to what looks best.
func measure(k *kit.Kit, window scene.Box) measures {
	ease := max(0, min(1, (window.H/k.Zoom-520)/200))
	size := func(tight, roomy float32) float32 { return k.Px(tight + (roomy-tight)*ease) }
	return measures{
		margin: whole(window.H / 70), gap: size(6, 10), narrowest: k.Px(330), widest: k.Px(500),
		banner: whole(size(84, 124) * (1 + (k.TextScale-1)*(0.3+0.5*ease))),
	}
}

// split gives the board the window's height, and returns its square and the column beside it.
func (m measures) split(window scene.Box) (square, column scene.Box) {
	room, gap := window.Inset(m.margin), whole(1.4*m.margin)
	side := min(room.H, room.W-m.narrowest-gap)
	column = scene.Around(room.Middle(), side+gap+min(room.W-side-gap, m.widest), room.H)
	column.X = whole(column.X)
	square = column.CutLeft(side, gap)
	return square, column
}

// centre is split for the board-only view. The board is in the middle if that
// leaves a column's width on both sides. Otherwise the left one is empty.
func (m measures) centre(window scene.Box) (left, square, column scene.Box) {
	column, gap := window.Inset(whole(m.margin/2)), whole(1.4*m.margin)
	side := min(column.H, column.W-whole(0.55*m.narrowest)-gap)
	if beside := whole((column.W-side)/2 - gap); beside >= 0.8*m.narrowest {
		left = column.CutLeft(beside, gap)
		left.CutLeft(m.margin, 0)
	}
	square = column.CutLeft(side, gap)
	column.W = min(column.W-m.margin, m.widest)
	return left, square, column
}

func whole(length float32) float32 { return float32(int(length)) }

func show(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}
