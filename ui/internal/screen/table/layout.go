package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// placement is a layout that places its objects in the room that it gets, whatever their sizes.
type placement func(room scene.Box)

func (placement) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (p placement) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width > 0 && size.Height > 0 {
		p(scene.Box{W: size.Width, H: size.Height})
	}
}

// arrangement is a placement in the whole window.
func arrangement(place func(window scene.Box)) placement {
	return func(window scene.Box) {
		// A smaller size is not yet the window's, and painting a board for it would be wasted.
		if window.W >= 400 && window.H >= 300 {
			place(window)
		}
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

// flank is split for full screen: the board in the middle, between two columns.
func (m measures) flank(window scene.Box) (left, square, right scene.Box) {
	side := min(window.H-m.margin, window.W-2*whole(0.72*m.narrowest))
	square = scene.Around(window.Middle(), side, side)
	square.X, square.Y = whole(square.X), whole(square.Y)
	room := window.Inset(m.margin)
	width := min(square.X-2*m.margin, m.widest)
	return scene.Box{X: square.X - m.margin - width, Y: room.Y, W: width, H: room.H}, square,
		scene.Box{X: square.Right() + m.margin, Y: room.Y, W: width, H: room.H}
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
