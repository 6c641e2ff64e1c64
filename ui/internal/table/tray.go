package table

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
)

// tray says whose turn it is and what to do, on their colour, and holds their dice.
type tray struct {
	widget.BaseWidget
	table *Table
	layer *scene.Layer

	status status
	hand   hand
	// typed is the first die of a roll of real dice, while the second is awaited.
	typed engine.Face
	toss  toss

	// band holds the words, and felt the dice. reserved is the felt's width that the big button takes.
	band, felt scene.Box
	reserved   float32
	// floor is how far below the tray a fallen die comes to lie.
	floor float32
}

var sprites scene.Sprites

func newTray(t *Table) *tray {
	y := &tray{table: t}
	y.layer = scene.NewLayer(y, y.draw)
	y.ExtendBaseWidget(y)
	return y
}

func (y *tray) CreateRenderer() fyne.WidgetRenderer { return y.layer }

func (y *tray) show(s status) {
	y.status = s
	y.layer.Redraw()
}

func (y *tray) Tapped(tap *fyne.PointEvent) {
	y.stopShaking()
	if y.table.flow.await != awaitTypedRoll {
		y.table.clickDice()
		return
	}
	y.table.focus()
	for face := engine.Face(1); face <= 6; face++ {
		if y.padBox(face).Inset(-2).Contains(tap.Position) {
			y.table.typeFace(face)
		}
	}
}

func (y *tray) Cursor() desktop.Cursor {
	if await := y.table.flow.await; await == awaitRoll || await == awaitTypedRoll {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (y *tray) draw(p *scene.Painter) {
	k := y.table.host.Kit()
	colours, radius := k.Theme.Seats[y.table.view.turn], k.Radius()+k.Px(4)
	felt := scene.Mix(colours.Dark, k.Theme.Board.Ink, 0.62)
	// Rounded shapes are slow to paint, so only the two ends are rounded.
	whole := p.Bounds()
	p.Shape(scene.Box{W: whole.W, H: 2 * radius}, scene.Shape{Fill: colours.Main, Radius: radius})
	p.Shape(scene.Box{Y: whole.H - 2*radius, W: whole.W, H: 2 * radius}, scene.Shape{Fill: felt, Radius: radius})
	p.Shape(scene.Box{Y: radius, W: whole.W, H: y.band.H - radius}, scene.Shape{Fill: colours.Main})
	p.Shape(scene.Box{Y: y.band.H, W: whole.W, H: y.felt.H - radius}, scene.Shape{Fill: felt})
	p.Shape(scene.Box{Y: y.band.H, W: whole.W, H: k.Px(2)}, scene.Shape{Fill: k.Theme.Board.Trim})
	y.drawWords(p)
	if y.table.flow.await == awaitTypedRoll {
		y.drawPad(p)
	} else {
		y.drawHand(p)
	}
}

func (y *tray) drawWords(p *scene.Painter) {
	k, seat := y.table.host.Kit(), y.table.view.turn
	ink, box := k.Theme.Seats[seat].OnMain, y.band.Inset(k.Px(5))
	box.CutLeft(k.Px(6), 0)
	box.CutRight(k.Px(4), 0)
	side := min(k.Px(44), 0.62*box.H)
	headline := scene.Font{Size: min(k.Em(22), 0.36*box.H), Bold: true, Ink: ink}
	detail := scene.Font{Size: min(k.Em(14), 0.235*box.H), Ink: ink}
	// In a narrow column the emblem gives way to words that would otherwise shrink.
	if beside := box.W - side - k.Px(10); box.W > k.Em(380) || y.status.detail == "" || max(headline.Width(y.status.headline), detail.Width(y.status.detail)) <= beside {
		p.Picture(emblem(p, k.Theme, seat, side), scene.Around(box.CutLeft(side, k.Px(10)).Middle(), side, side), 1)
	}
	if y.status.detail == "" {
		p.Paragraph(y.status.headline, box, headline)
		return
	}
	lines := min(2, len(detail.Wrap(y.status.detail, box.W)))
	top, bottom := 1.15*headline.Leading(), float32(lines)*detail.Leading()+1
	box = scene.Around(box.Middle(), box.W, min(box.H, top+bottom))
	p.Paragraph(y.status.headline, box.CutTop(min(top, max(box.H-bottom, 0.42*box.H)), 0), headline)
	p.Paragraph(y.status.detail, box, detail)
}

// dieSide returns the side of a die, which is smaller when many must fit.
func (y *tray) dieSide(items int) float32 {
	room := y.felt.W - y.reserved - 0.3*y.felt.H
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
	theme := y.table.host.Theme()
	p.Shape(box, scene.Shape{Fill: theme.Seats[engine.Yellow].Main, Stroke: theme.Board.Rim, Width: 0.05 * box.W, Radius: scene.Round})
	size := 0.5 * box.H
	if sign != "" {
		size = 0.36 * box.H
		p.Shape(box.Inset(0.11*box.W), scene.Shape{Stroke: theme.Seats[engine.Yellow].Dark, Width: 0.025 * box.W, Radius: scene.Round})
	}
	font := scene.Font{Size: p.Snap(size), Bold: true, Ink: theme.Seats[engine.Yellow].OnMain, Align: fyne.TextAlignCenter}
	p.Text(sign+strconv.Itoa(int(steps)), box, font)
}

// padBox returns where a face is offered for typing in real dice.
func (y *tray) padBox(face engine.Face) scene.Box { return y.slot(int(face)-1, 6) }

func (y *tray) drawPad(p *scene.Painter) {
	for face := engine.Face(1); face <= 6; face++ {
		box := y.padBox(face)
		if face == y.typed {
			p.Shape(box.Inset(-0.05*box.W), scene.Shape{Fill: y.table.host.Theme().Board.Rim, Radius: 0.22 * box.W})
		}
		p.Picture(diePicture(p, y.hand.look, face, false, box.W), box, 1)
	}
}

func diePicture(p *scene.Painter, look art.DieLook, face engine.Face, spent bool, side float32) *image.RGBA {
	name, paint := "die", art.Die
	if spent {
		name, paint = "spent die", art.SpentDie
	}
	key := scene.SpriteKey{Name: name, Variant: string(look), Frame: int(face), Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return paint(key.Pixels, look, int(face)) })
}
