package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// action is the big button, in whose place real dice are typed in.
type action struct {
	sitting
	button *kit.Button
	pad    *pad
}

func newAction(s sitting) *action {
	a := &action{sitting: s, pad: &pad{sitting: s}}
	a.pad.layer = scene.NewLayer(a.pad, a.pad.draw)
	a.pad.ExtendBaseWidget(a.pad)
	return a
}

func (a *action) build(press func()) fyne.CanvasObject {
	a.button = a.host.Kit().Primary(a.words().T("table.button.roll"), press).Large().NoFocus()
	return kit.Layers(a.button, a.pad)
}

// height is the same whether the button or the pad is shown.
func (a *action) height() float32 { return a.button.MinSize().Height }

var actionLabels = map[turn.Await]string{
	turn.Roll:    "table.button.roll",
	turn.EndTurn: "table.button.end-turn",
	turn.Resume:  "table.button.resume",
	turn.Over:    "table.button.result",
}

func (a *action) update() {
	id, wanted := actionLabels[a.turn.Awaited()]
	if !wanted {
		id = actionLabels[turn.Roll]
	}
	if label := a.words().T(id); label != a.button.Name() {
		a.button.SetText(label)
	}
	a.button.SetEnabled(wanted)
	typing := a.turn.Awaited() == turn.TypedRoll
	show(a.button, !typing)
	if a.pad.open || typing {
		a.pad.open = typing
		a.pad.layer.Redraw()
	}
	show(a.pad, typing)
}

// pad offers the six faces, for typing in real dice.
type pad struct {
	widget.BaseWidget
	sitting
	layer  *scene.Layer
	open   bool
	onFace func(engine.Face)
}

const faces = 6

func (d *pad) CreateRenderer() fyne.WidgetRenderer { return d.layer }

func (d *pad) Cursor() desktop.Cursor { return desktop.PointerCursor }

// box returns where a face is offered: in one row, or in two if they are larger so.
func (d *pad) box(face engine.Face) scene.Box {
	size, columns := d.Size(), faces
	if size.Height/2 > size.Width/faces {
		columns = faces / 2
	}
	width, height := size.Width/float32(columns), size.Height*float32(columns)/faces
	column, row := int(face-1)%columns, int(face-1)/columns
	return scene.Box{X: float32(column) * width, Y: float32(row) * height, W: width, H: height}
}

func (d *pad) Tapped(tap *fyne.PointEvent) {
	for face := engine.Face(1); face <= faces; face++ {
		if d.box(face).Contains(tap.Position) {
			d.onFace(face)
		}
	}
}

func (d *pad) draw(p *scene.Painter) {
	seat := d.game().Turn()
	for face := engine.Face(1); face <= faces && d.open; face++ {
		box := d.box(face)
		side := min(box.W, box.H)
		box = scene.Around(box.Middle(), side, side)
		if face == d.turn.Typed() {
			p.Shape(box, scene.Shape{Fill: d.host.Theme().Accent, Radius: 0.22 * side})
		}
		box = box.Inset(0.05 * side)
		p.Picture(diePicture(p, lookOf(d.game().Seating()[seat], seat), face, box.W), box, 1)
	}
}
