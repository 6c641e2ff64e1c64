package table

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/themes"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
)

// card shows one player: who they are, how far they have come, and their last roll.
type card struct {
	widget.BaseWidget
	table *Table
	seat  engine.Seat
	layer *scene.Layer

	progress [engine.PawnsPerSeat]engine.Progress
	roll     engine.Roll
	// antics are the small buttons along the foot, with where they were last drawn.
	antics []placedAntic
	// pointed indexes the antic under the pointer, or is -1.
	pointed int
}

type placedAntic struct {
	antic
	box scene.Box
}

func newCard(t *Table, seat engine.Seat) *card {
	c := &card{table: t, seat: seat, pointed: -1}
	c.layer = scene.NewLayer(c, c.draw)
	c.ExtendBaseWidget(c)
	return c
}

func (c *card) CreateRenderer() fyne.WidgetRenderer { return c.layer }

func (c *card) show(position *engine.Position, history []game.Step) {
	for i := range c.progress {
		c.progress[i] = position.Progress(c.seat.Pawn(i))
	}
	slices.Sort(c.progress[:])
	c.roll = lastRollOf(history, c.seat)
	c.layer.Redraw()
}

func (c *card) Tapped(tap *fyne.PointEvent) {
	c.table.focus()
	if i := c.anticAt(tap.Position); i >= 0 {
		c.antics[i].act()
	} else {
		c.table.openSeat(c.seat)
	}
}

func (c *card) anticAt(at fyne.Position) int {
	for i, a := range c.antics {
		if a.box.Inset(-1).Contains(at) {
			return i
		}
	}
	return -1
}

func (c *card) Cursor() desktop.Cursor               { return desktop.PointerCursor }
func (c *card) MouseIn(event *desktop.MouseEvent)    { c.point(c.anticAt(event.Position)) }
func (c *card) MouseMoved(event *desktop.MouseEvent) { c.point(c.anticAt(event.Position)) }
func (c *card) MouseOut()                            { c.point(-1) }

func (c *card) point(index int) {
	if index != c.pointed {
		c.pointed = index
		c.layer.Redraw()
	}
}

func (c *card) draw(p *scene.Painter) {
	t := c.table
	k, player := t.host.Kit(), t.game.Players()[c.seat]
	colours := k.Theme.Seats[c.seat]
	plate := scene.Shape{Fill: k.Theme.Panel, Stroke: k.Theme.Line, Width: k.Px(1), Radius: k.Radius() + k.Px(2)}
	if t.view.turn == c.seat {
		plate.Fill, plate.Stroke, plate.Width = k.Theme.Raised, colours.Main, k.Px(3)
	}
	p.Shape(p.Bounds(), plate)

	m := t.view.measures
	box := p.Bounds().Inset(m.cardPad)
	c.antics = c.antics[:0]
	if m.anticHeight > 0 {
		c.drawAntics(p, box.CutBottom(m.anticHeight, m.cardPad*0.7))
	}
	c.drawProgress(p, box.CutBottom(m.laneHeight, m.cardPad*0.6))
	side := min(box.H, 0.22*box.W)
	c.drawPortrait(p, player, scene.Around(box.CutLeft(side, m.cardPad*0.8).Middle(), side, side))

	name, role := box.CutTop(0.54*box.H, 0), box
	dice := &name
	if len(c.roll.Faces()) == 2 && box.W < k.Em(150) {
		dice = &role
	}
	for i := len(c.roll.Faces()) - 1; i >= 0 && c.roll[0] != 0; i-- {
		side := 0.5 * (name.H + role.H)
		spot := scene.Around(dice.CutRight(side, 1).Middle(), side, side)
		p.Picture(diePicture(p, lookOf(player, c.seat), c.roll[i], false, side), spot, 1)
	}
	p.Text(t.narrator().Name(c.seat), name, scene.Font{Size: min(k.Em(16), 0.8*name.H), Bold: true, Ink: colours.Text})
	p.Text(t.roleOf(c.seat), role, scene.Font{Size: min(k.Em(12), 0.78*role.H), Ink: k.Theme.Muted})
}

// drawProgress draws a short bar for each pawn, full when it is in the goal.
func (c *card) drawProgress(p *scene.Painter, box scene.Box) {
	theme, gap := c.table.host.Theme(), box.H/2
	width := (box.W - gap*(engine.PawnsPerSeat-1)) / engine.PawnsPerSeat
	for _, progress := range slices.Backward(c.progress[:]) {
		lane := box.CutLeft(width, gap)
		p.Shape(lane, scene.Shape{Fill: scene.Mix(theme.Line, theme.Panel, 0.55), Radius: scene.Round})
		if progress == 0 {
			continue
		}
		lane.W = lane.H + (lane.W-lane.H)*float32(progress)/float32(engine.AtGoal)
		shape := scene.Shape{Fill: theme.Seats[c.seat].Main, Radius: scene.Round}
		if progress == engine.AtGoal {
			lane, shape.Stroke, shape.Width = lane.Inset(-1), theme.Text, 1.2
		}
		p.Shape(lane, shape)
	}
}

func (c *card) drawAntics(p *scene.Painter, box scene.Box) {
	k, antics := c.table.host.Kit(), c.table.anticsOf(c.seat)
	gap := k.Px(4)
	width := (box.W - 2*gap) / 3
	font := scene.Font{Size: min(k.Em(12), 0.62*box.H, 0.25*width), Bold: true, Ink: k.Theme.Muted, Align: fyne.TextAlignCenter}
	for i, a := range antics {
		spot := box.CutLeft(width, gap)
		shape := scene.Shape{Stroke: scene.Mix(k.Theme.Line, k.Theme.Muted, 0.5), Width: 1, Radius: scene.Round}
		if font.Ink = k.Theme.Muted; i == c.pointed {
			shape.Fill, shape.Stroke, font.Ink = k.Theme.Accent, k.Theme.Accent, k.Theme.OnAccent
		}
		p.Shape(spot, shape)
		p.Text(a.label, spot, font)
		c.antics = append(c.antics, placedAntic{a, spot})
	}
}

// roleOf says who plays a seat: a person, or a computer's level and character.
func (t *Table) roleOf(seat engine.Seat) string {
	player, w := t.game.Players()[seat], t.words()
	switch place := slices.Index(t.game.Position().Placings(), seat); {
	case place >= 0 && t.rules().PlayOn:
		return w.T([...]string{"table.place.first", "table.place.second", "table.place.third", "table.place.last"}[place])
	case !player.Computer:
		return w.T("table.person")
	case w.Character(player.Character) != "":
		return fmt.Sprintf("%s · %s", w.Character(player.Character), w.Level(player.Level))
	}
	return fmt.Sprintf("%s · %s", w.Level(player.Level), w.T("table.computer"))
}

func emblem(p *scene.Painter, theme themes.Theme, seat engine.Seat, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: "emblem", Variant: string(theme.ID), Frame: int(seat), Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return art.Emblem(key.Pixels, theme, seat) })
}

// drawPortrait draws the seat's emblem, as a badge on the character's if there is one.
func (c *card) drawPortrait(p *scene.Painter, player game.Player, box scene.Box) {
	theme := c.table.host.Theme()
	if player.Computer && computerOf(player).Character != ai.Plain {
		key := scene.SpriteKey{Name: player.Character, Variant: string(theme.ID), Pixels: p.Pixels(box.W)}
		p.Picture(sprites.Get(key, func() *image.RGBA { return art.Character(key.Pixels, theme, art.CharacterID(player.Character)) }), box, 1)
		box = box.Inset(0.26*box.W).Shift(0.34*box.W, 0.3*box.H)
	}
	p.Picture(emblem(p, theme, c.seat, box.W), box, 1)
}
