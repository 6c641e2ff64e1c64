package kit

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// slip is how far a finger may slide and still have tapped. Fyne allows 2.
const slip = 10

// grip lets a finger drag a view's content, which Fyne allows only on phones.
// It lies unseen behind the content, so a slider there keeps its own drags.
type grip struct {
	widget.BaseWidget
	view *container.Scroll
	// tap is told where in the content a drag began that was only a slip.
	tap func(at fyne.Position)

	held    bool
	pressed fyne.Position
	// travel adds up the drag's steps, whatever their direction.
	travel float64
}

func newGrip(view *container.Scroll, tap func(at fyne.Position)) *grip {
	g := &grip{view: view, tap: tap}
	g.ExtendBaseWidget(g)
	return g
}

// CreateRenderer implements [fyne.Widget].
func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// Dragged implements [fyne.Draggable].
func (g *grip) Dragged(drag *fyne.DragEvent) {
	if !g.held {
		g.held, g.pressed, g.travel = true, drag.Position.Subtract(drag.Dragged), 0
	}
	g.travel += math.Hypot(float64(drag.Dragged.DX), float64(drag.Dragged.DY))
	g.view.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, drag.Dragged.DY)})
}

// DragEnd implements [fyne.Draggable].
func (g *grip) DragEnd() {
	g.held = false
	if g.travel < slip {
		g.tap(g.pressed)
	}
}

// tapUnder taps the foremost object at a point of root, and reports whether there was one.
func tapUnder(root fyne.CanvasObject, at fyne.Position) bool {
	for _, child := range slices.Backward(childrenOf(root)) {
		inside, size := at.Subtract(child.Position()), child.Size()
		if child.Visible() && inside.X >= 0 && inside.Y >= 0 && inside.X < size.Width && inside.Y < size.Height && tapUnder(child, inside) {
			return true
		}
	}
	tappable, ok := root.(fyne.Tappable)
	if ok {
		tappable.Tapped(&fyne.PointEvent{Position: at})
	}
	return ok
}
