package table

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// tabletop returns the surface that the board lies on in full screen, and the podium stands on.
func tabletop(k *kit.Kit) fyne.CanvasObject {
	look := k.Theme
	return k.Picture("tabletop", func(width, height int) image.Image { return art.Tabletop(width, height, look) })
}

// arrangeTelevision sets the board in the middle, as tall as the screen, and the players on both sides of it.
// Between their faces stand the buttons on the left, and the banner on the right.
func (p *panel) arrangeTelevision(window scene.Box, m measures) {
	k, v := p.host.Kit(), p.view
	left, square, right := m.flank(window)
	p.screen.place(square, right)
	p.screen.setUnlisted(false)
	lefts, rights := p.seatsBySide()

	header, main := kit.Height(p.header, left.W), p.mainHeight()
	buttons := header + main + k.ControlHeight() + 2*m.gap
	if v.gestures {
		buttons += k.ControlHeight() + m.gap
	}
	banner := whole(1.3 * m.banner)
	faceBeside := func(middle float32) float32 {
		return min((left.H-max(middle, banner)-4*m.gap)/float32(len(lefts)), 1.2*left.W)
	}

	reading := v.advice != nil || v.log
	var extra float32
	if reading {
		extra = whole(0.36 * left.H)
	} else {
		extra = p.screen.board.Shelve(scene.Box{X: left.X, Y: left.Y, W: left.W, H: 0.45 * left.H})
	}
	middle := p.seatAround(left, lefts, faceBeside(buttons+extra), buttons+extra)
	middle.CutTop(header, m.gap).Place(p.header)
	middle.CutTop(main, m.gap).Place(p.main)
	p.controls.placeBelow(middle.CutTop(k.ControlHeight(), m.gap), m.gap)
	if v.gestures {
		middle.CutTop(k.ControlHeight(), m.gap).Place(p.gestures)
	}
	p.placeReading(middle, reading, m)
	if !reading && extra > 0 {
		middle.H = extra
		p.screen.board.Shelve(middle)
	}

	middle = p.seatAround(right, rights, faceBeside(buttons), banner)
	if v.odds {
		middle.CutBottom(k.Em(20), m.gap).Place(p.odds)
	}
	middle.Place(p.screen.banner)
}

func (p *panel) nestOf(seat engine.Seat) art.Point {
	return art.LayoutOf(p.rules().Board, p.screen.bottom).Cell(seat, engine.Nest).Centre
}

// seatsBySide puts each player on the side of their nest, as far as that leaves the sides even, from the top down.
func (p *panel) seatsBySide() (left, right []engine.Seat) {
	seats := slices.SortedStableFunc(p.game().Position().Seats().All(), func(a, b engine.Seat) int {
		return cmp.Compare(p.nestOf(a).X, p.nestOf(b).X)
	})
	left, right = seats[:(len(seats)+1)/2], seats[(len(seats)+1)/2:]
	for _, side := range [][]engine.Seat{left, right} {
		slices.SortFunc(side, func(a, b engine.Seat) int { return cmp.Compare(p.nestOf(a).Y, p.nestOf(b).Y) })
	}
	return left, right
}

// seatAround spreads faces of a height over a column, with room of another height between
// those of the board's upper half and the rest. It returns that room.
func (p *panel) seatAround(column scene.Box, seats []engine.Seat, face, height float32) (room scene.Box) {
	upper := slices.IndexFunc(seats, func(seat engine.Seat) bool { return p.nestOf(seat).Y > 0.55 })
	if upper < 0 {
		upper = len(seats)
	}
	gap := whole((column.H - height - face*float32(len(seats))) / float32(len(seats)+2))
	column.CutTop(0, gap)
	for _, seat := range seats[:upper] {
		column.CutTop(whole(face), gap).Place(p.closeUps[seat])
	}
	room = column.CutTop(height, gap)
	for _, seat := range seats[upper:] {
		column.CutTop(whole(face), gap).Place(p.closeUps[seat])
	}
	return room
}

// closeUp is one player's card of the roster, drawn as a large face over a name plate.
type closeUp struct {
	widget.BaseWidget
	roster *roster
	seat   engine.Seat
	layer  *scene.Layer
}

func newCloseUp(r *roster, seat engine.Seat) *closeUp {
	c := &closeUp{roster: r, seat: seat}
	c.layer = scene.NewLayer(c, c.draw).InBackground(r.host.Do)
	c.ExtendBaseWidget(c)
	return c
}

func (c *closeUp) CreateRenderer() fyne.WidgetRenderer { return c.layer }
func (c *closeUp) Cursor() desktop.Cursor              { return desktop.PointerCursor }
func (c *closeUp) Tapped(*fyne.PointEvent)             { c.roster.onSeat(c.seat) }

func (c *closeUp) draw(p *scene.Painter) {
	r, k, box := c.roster, c.roster.host.Kit(), p.Bounds()
	at := slices.IndexFunc(r.cards, func(other card) bool { return other.seat == c.seat })
	if at < 0 {
		return
	}
	if box.H < k.Px(130) { // as under the log
		box = scene.Around(box.Middle(), box.W, min(box.H, k.Em(104)))
		r.drawPlate(p, box)
		r.drawCard(p, &r.cards[at], box)
		return
	}
	player, colours := &r.cards[at], k.Theme.Seat(c.seat)
	line := whole(min(k.Em(40), 0.17*box.H))
	note := box.CutBottom(whole(0.9*line), 0)
	lanes := box.CutBottom(whole(0.24*line), k.Px(5))
	plate := scene.Around(box.CutBottom(line, -0.4*line).Middle(), min(box.W, max(0.72*box.W, 5*line)), line)
	side := min(box.H, box.W)
	disc := scene.Around(box.Middle().AddXY(0, (box.H-side)/2), side, side)
	if r.current == c.seat {
		drawCameo(p, k.Theme, c.seat, player.face, disc, true)
	} else { // whose turn it is shows from across a room
		drawCameo(p, k.Theme, c.seat, player.face, disc.Inset(whole(0.09*side)).Shift(0, 0.08*side), false)
	}

	p.Shape(plate, scene.Shape{Fill: colours.Main, Stroke: k.Theme.Board.Rim, Width: k.Px(2), Radius: scene.Round})
	r.drawProgress(p, player, scene.Around(lanes.Middle(), plate.W-line, lanes.H))
	p.Picture(emblem(p, k.Theme, c.seat, line), plate.CutLeft(line, 0), 1)
	if tail := plate.CutRight(line, 0); r.sideSize() > 1 {
		p.Picture(emblem(p, k.Theme, r.rules().Board.Opposite(c.seat), 0.6*line), tail.Inset(0.2*line), 1)
	}
	name := scene.Font{Size: p.Snap(0.66 * line), Bold: true, Ink: colours.OnMain, Align: fyne.TextAlignCenter}
	p.Text(player.name, plate, name.Fitted(player.name, plate.W))
	p.Paragraph(cmp.Or(player.remark, player.role), note, scene.Font{Size: p.Snap(0.42 * line), Ink: k.Theme.Text, Align: fyne.TextAlignCenter})

	beside := scene.Box{X: min(disc.Right(), box.Right()-line), Y: disc.Y + 0.1*side, W: line, H: side}
	for _, face := range player.roll.Faces() {
		if face != 0 {
			p.Picture(diePicture(p, lookOf(player.player, c.seat), face, line), beside.CutTop(line, k.Px(3)), 1)
		}
	}
	r.drawStepsToGo(p, player, scene.Box{X: max(0, disc.X-1.5*line), Y: disc.Y + 0.1*side, W: 2.3 * line, H: line})
}
