package replay

import (
	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// layout gives the board as much of the window as leaves room for a column
// beside it. In a low window the caption goes under the board, to spare the column.
type layout struct {
	kit                                            *kit.Kit
	board                                          *board.Board
	backdrop                                       fyne.CanvasObject
	header, graph, caption, transport, tabs, panel fyne.CanvasObject
	// graphSpared reports whether a low window keeps only the scrubber of the graph.
	graphSpared func() bool
	size        fyne.Size
}

func (l *layout) again() { l.Layout(nil, l.size) }

func (l *layout) container() *fyne.Container {
	return &fyne.Container{Layout: l, Objects: []fyne.CanvasObject{
		l.board, l.backdrop, l.header, l.tabs, l.panel, l.graph, l.caption, l.transport,
	}}
}

func (*layout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l *layout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	// A smaller size is not yet the window's, and painting a board for it would be wasted.
	if size.Width < 600 || size.Height < 300 {
		return
	}
	l.size = size
	l.backdrop.Resize(size)
	k := l.kit
	gutter, gap := k.Px(14), k.Px(7)
	room := scene.Box{W: size.Width, H: size.Height}.Inset(whole(size.Height / 70))
	room.W -= k.Px(5)
	var under float32
	if room.H < k.Px(330)+k.Em(260) {
		under = kit.Height(l.caption, 0) + gap
	}
	side := whole(min(room.H-under, room.W-gutter-k.Px(240)-k.Em(150)))
	width := whole(min(room.W-side-gutter, k.Em(600)))
	room.CutLeft(whole((room.W-side-gutter-width)/2), 0)
	left := room.CutLeft(side, gutter)
	left.CutTop(whole((left.H-side-under)/2), 0)
	l.board.Place(left.CutTop(side, gap))

	room.W = width
	room.CutTop(kit.Height(l.header, width), gap).Place(l.header)
	room.CutTop(kit.Height(l.tabs, width), gap).Place(l.tabs)
	room.CutBottom(kit.Height(l.transport, width), gap).Place(l.transport)
	if under > 0 {
		left.CutTop(under-gap, 0).Place(l.caption)
	} else {
		room.CutBottom(kit.Height(l.caption, width), gap).Place(l.caption)
	}
	graph := whole(0.3 * room.H)
	if under > 0 && l.graphSpared() {
		graph = k.Px(trackHeight) + 2*k.Px(graphMargin)
	}
	room.CutBottom(graph, gap).Place(l.graph)
	// The strips that explain a bench's queue come and go at the panel's cost, so that no control moves.
	shelf := room
	if used := l.board.Shelve(shelf.CutBottom(whole(0.4*room.H), 0)); used > 0 {
		room.CutBottom(used, gap)
	}
	room.Place(l.panel)
}

func whole(length float32) float32 { return float32(int(length)) }

// backdrop takes the clicks that miss every control, which would else drop the focus.
type backdrop struct {
	chart.Drawing
	tapped func()
}

func newBackdrop(tapped func()) *backdrop {
	b := &backdrop{tapped: tapped}
	b.Extend(b, 0, func(*scene.Painter) {})
	return b
}

func (b *backdrop) Tapped(*fyne.PointEvent) { b.tapped() }
