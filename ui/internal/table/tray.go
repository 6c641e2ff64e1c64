package table

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/scene"
)

// tray holds the dice.
type tray struct {
	widget.BaseWidget
	sitting
	animator *motion.Animator
	layer    *scene.Layer
	onTap    func()
	onHold   func(time.Duration)

	hand hand
	toss toss
	felt scene.Box
}

func newTray(s sitting, animator *motion.Animator) *tray {
	y := &tray{sitting: s, animator: animator}
	y.layer = scene.NewLayer(y, y.draw)
	y.ExtendBaseWidget(y)
	return y
}

func (y *tray) CreateRenderer() fyne.WidgetRenderer { return y.layer }

func (y *tray) show(h hand) {
	y.hand = h
	y.layer.Redraw()
}

func (y *tray) rest(h hand) {
	y.toss.fallen = y.toss.fallen && !h.unthrown
	y.show(h)
}

func (y *tray) spend(steps []game.Step) {
	for i := range steps {
		y.hand.spend(&steps[i])
	}
	y.layer.Redraw()
}

func (y *tray) Tapped(*fyne.PointEvent) {
	y.stopShaking()
	y.onTap()
}

func (y *tray) draw(p *scene.Painter) {
	y.felt = p.Bounds()
	y.drawHand(p)
}

// dieSide returns the side of a die, which is smaller when many must fit.
func (y *tray) dieSide(items int) float32 {
	room := y.felt.W - 0.3*y.felt.H
	return min(dieShare*y.felt.H, room/(dicePitch*float32(max(items, 1))))
}

const (
	// dieShare is how much of the felt's height a die takes.
	dieShare = 0.74
	// dicePitch is the distance between two dice, in sides.
	dicePitch = 1.16
)

// slot returns the box of a die or chip, by its place in the row.
func (y *tray) slot(index, items int) scene.Box {
	side := y.dieSide(items)
	x := y.felt.X + 0.17*y.felt.H + side*(0.5+dicePitch*float32(index))
	return scene.Around(fyne.NewPos(x, y.felt.Middle().Y+1), side, side)
}

func (y *tray) drawHand(p *scene.Painter) {
	items := len(y.hand.dice) + len(y.hand.chips)
	for i, die := range y.hand.dice {
		box := y.slot(i, items)
		if y.toss.draw(p, y, i, box) {
			continue
		}
		box = y.toss.resting(y, i, box)
		p.Picture(diePicture(p, y.hand.look, die.face, die.spent, box.W), box, 1)
		if die.worth != 0 && die.worth != engine.Steps(die.face) && !die.spent {
			y.drawChip(p, scene.Around(fyne.NewPos(box.Right()-0.08*box.W, box.Bottom()-0.14*box.H), 0.46*box.W, 0.46*box.W), "", die.worth)
		}
	}
	for i, steps := range y.hand.chips {
		box := y.slot(len(y.hand.dice)+i, items)
		y.drawChip(p, box.Inset(0.08*box.W), "+", steps)
	}
	y.toss.drawFloor(p, y, y.toss.resting(y, 0, y.slot(0, items)))
	y.toss.drawCharm(p, y, y.slot(0, items).Union(y.slot(max(0, len(y.hand.dice)-1), items)))
}

func (y *tray) drawChip(p *scene.Painter, box scene.Box, sign string, steps engine.Steps) {
	theme := y.host.Theme()
	p.Shape(box, scene.Shape{Fill: theme.Seats[engine.Yellow].Main, Stroke: theme.Board.Rim, Width: 0.05 * box.W, Radius: scene.Round})
	size := 0.5 * box.H
	if sign != "" {
		size = 0.36 * box.H
		p.Shape(box.Inset(0.11*box.W), scene.Shape{Stroke: theme.Seats[engine.Yellow].Dark, Width: 0.025 * box.W, Radius: scene.Round})
	}
	font := scene.Font{Size: p.Snap(size), Bold: true, Ink: theme.Seats[engine.Yellow].OnMain, Align: fyne.TextAlignCenter}
	p.Text(sign+strconv.Itoa(int(steps)), box, font)
}
