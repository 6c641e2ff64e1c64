package table

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// roster lists the players in the order of their turns: who they are, how far
// they have come, their last roll, and why it was lost if it was.
type roster struct {
	widget.BaseWidget
	// bars has the pictures of the players' progress.
	bars scene.Sprites
	sitting
	layer  *scene.Layer
	onSeat func(engine.Seat)

	cards []card
	// current is whose card is lit.
	current engine.Seat
	// inRow is set where there is no room for the list.
	inRow bool
}

// card is one player's row.
type card struct {
	seat       engine.Seat
	player     game.Player
	face       cast.Face
	name, role string
	// remark is what went wrong with the last roll, or else what the last turn achieved.
	remark string
	roll   engine.Roll
	// shares are how far each pawn has come, from 0 to 1, the leader first. The first needed of them win.
	shares [engine.PawnsPerSeat]float32
	needed engine.PawnTally
	// toGo is the steps that its side lacks, from the call of the last round on, and leads is set if nobody lacks fewer.
	toGo  int
	leads bool
}

func (c card) lanes() []float32 { return c.shares[:c.needed] }

func newRoster(s sitting, onSeat func(engine.Seat)) *roster {
	r := &roster{sitting: s, onSeat: onSeat}
	r.layer = scene.NewLayer(r, r.draw).InBackground(s.host.Do)
	r.ExtendBaseWidget(r)
	return r
}

func (r *roster) CreateRenderer() fyne.WidgetRenderer { return r.layer }

func (r *roster) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (r *roster) Tapped(tap *fyne.PointEvent) {
	for i, c := range r.cards {
		if r.box(i).Contains(tap.Position) {
			r.onSeat(c.seat)
		}
	}
}

// Inscription implements [kit.Inscribed].
func (r *roster) Inscription() (texts []string) {
	for _, c := range r.cards {
		name := c.name
		if c.roll[0] != 0 {
			name = herald{r.sitting}.rolled(c.seat, c.roll).headline
		}
		texts = append(texts, name, c.remark, c.role)
		if c.toGo > 0 {
			texts = append(texts, r.words().N("result.to-go", c.toGo))
		}
	}
	return texts
}

// sides returns the seats as their turns go round from the first, each alone or with its partner.
func (s sitting) sides() (sides [][]engine.Seat) {
	rules := s.rules()
	round := slices.Collect(s.game().Position().Seats().All())
	if rules.Order == engine.Clockwise {
		slices.Reverse(round[1:])
	}
	var listed engine.SeatSet
	for _, seat := range round {
		if !listed.Has(seat) {
			listed |= rules.Side(seat)
			sides = append(sides, slices.AppendSeq([]engine.Seat{seat}, (rules.Side(seat)&^engine.SeatsOf(seat)).All()))
		}
	}
	return sides
}

// show reports whether anything has changed.
func (r *roster) show(position *engine.Position, history []game.Step, current engine.Seat) bool {
	var cards []card
	narrator := r.narrator()
	for _, seat := range slices.Concat(r.sides()...) {
		c := card{
			seat: seat, player: r.game().Seating()[seat], face: r.faces[seat], name: narrator.Name(seat), role: r.roleOf(position, seat),
			roll: lastRollOf(history, seat), needed: r.rules().PawnsToWin,
		}
		if news := (herald{r.sitting}); !position.Finished().Has(seat) {
			c.remark = cmp.Or(news.remark(history, seat), news.lastFeat(history, seat))
		}
		for i := range c.shares {
			c.shares[i] = 1
			if !position.Home().Has(seat.Pawn(i)) {
				c.shares[i] = float32(position.Progress(seat.Pawn(i))) / float32(position.Board().End())
			}
		}
		slices.Sort(c.shares[:])
		slices.Reverse(c.shares[:])
		if r.game().RoundsLeft() > 0 || position.Over() {
			ifStopped := position.Stop()
			c.toGo, c.leads = position.StepsToGo(seat), ifStopped.Winners().Has(seat)
		}
		cards = append(cards, c)
	}
	changed := current != r.current || !slices.Equal(cards, r.cards)
	r.cards, r.current = cards, current
	return changed
}

var places = []string{"table.place.first", "table.place.second", "table.place.third", "table.place.fourth", "table.place.fifth", "table.place.last"}

// roleOf says what is special of a seat: its place, its help, or a computer's level and character.
func (r *roster) roleOf(position *engine.Position, seat engine.Seat) string {
	player, w := r.game().Seating()[seat], r.words()
	switch place := slices.Index(position.Placings(), seat); {
	case place >= 0 && r.rules().PlayOn:
		return w.T(places[place])
	case r.rules().Teams != engine.NoTeams && position.Winners().Has(seat):
		return w.T(places[0])
	case r.rules().Teams != engine.NoTeams && position.Finished().Has(seat):
		return r.about(position.Board().Opposite(seat), "table.detail.partner")
	case !player.Computer && player.Help != game.Help{}:
		return w.T("table.helped")
	case !player.Computer:
		return ""
	case w.Character(player.Character) != "":
		return w.Character(player.Character) + " · " + w.Level(player.Level)
	}
	return w.Level(player.Level) + " · " + w.T("table.computer")
}

// heights returns the least that the list can be read at, and the most that it can use.
func (r *roster) heights() (least, most float32) {
	k, count := r.host.Kit(), float32(r.game().Position().Seats().Len())
	return count * k.Px(40), count * k.Em(104)
}

// sideSize returns how many cards stand together: two for partners.
func (r *roster) sideSize() int { return r.rules().Side(r.cards[0].seat).Len() }

// sideBox returns where the cards of the side of a card lie.
func (r *roster) sideBox(index int) scene.Box {
	size, count := r.Size(), float32(len(r.cards)/r.sideSize())
	gap := whole(max(2, size.Height/count/12))
	pitch := (size.Height + gap) / count
	return scene.Box{Y: whole(float32(index/r.sideSize()) * pitch), W: size.Width, H: whole(pitch - gap)}
}

// box returns where a card lies. Partners leave room at their left for their ribbon.
func (r *roster) box(index int) scene.Box {
	if r.inRow {
		return r.chipBox(index)
	}
	box := r.sideBox(index)
	if r.sideSize() > 1 {
		box.CutLeft(r.host.Kit().Px(22), 0)
		box.H = whole(box.H / 2)
		box.Y += float32(index%2) * box.H
	}
	return box
}

func (r *roster) draw(p *scene.Painter) {
	if r.inRow {
		r.drawChips(p)
		return
	}
	for i := range r.cards {
		switch {
		case r.sideSize() == 1 && r.cards[i].seat == r.current: // its lit card covers the plate
		case i%r.sideSize() == 0:
			r.drawPlate(p, r.sideBox(i))
		default:
			r.drawRibbon(p, r.sideBox(i), r.cards[i-1].seat, r.cards[i].seat)
		}
	}
	for i := range r.cards {
		r.drawCard(p, &r.cards[i], r.box(i))
	}
}

func (r *roster) drawPlate(p *scene.Painter, box scene.Box) {
	k := r.host.Kit()
	p.Shape(box, scene.Shape{Fill: k.Theme.Panel, Stroke: k.Theme.Line, Width: k.Px(1), Radius: k.Radius() + k.Px(2)})
}

// drawStepsToGo draws a card's steps to go, if they are on show, on a pill that the leader has in gold and under a crown.
func (r *roster) drawStepsToGo(p *scene.Painter, c *card, box scene.Box) {
	if c.toGo == 0 {
		return
	}
	theme := r.host.Theme()
	pill := scene.Shape{Fill: theme.Board.Rim, Stroke: theme.Board.Ink, Width: 1, Radius: scene.Round}
	if c.leads {
		pill.Fill = gold
	}
	p.Shape(box, pill)
	box = box.Inset(0.1 * box.H)
	if sign := box.CutLeft(box.H, 0); c.leads {
		p.Picture(sprite(p, "crown", "", 0, sign.W, art.Crown), sign, 1)
	} else {
		p.Picture(sprite(p, "steps", string(theme.ID), 0, sign.W, func(px int) *image.RGBA { return art.Award(px, theme, review.Traveller) }), sign, 1)
	}
	steps := strconv.Itoa(c.toGo)
	p.Text(steps, box, scene.Font{Size: p.Snap(0.8 * box.H), Bold: true, Ink: theme.Board.Ink, Align: fyne.TextAlignCenter}.Fitted(steps, box.W))
}

// drawRibbon ties two partners' cards together, in both their colours.
func (r *roster) drawRibbon(p *scene.Painter, box scene.Box, upper, lower engine.Seat) {
	k := r.host.Kit()
	box = box.Inset(k.Px(4))
	box.W = k.Px(15)
	knot := scene.Around(box.Middle(), k.Px(21), k.Px(21))
	p.Shape(box.CutTop(box.H/2, 0), scene.Shape{Fill: k.Theme.Seat(upper).Main, Radius: k.Px(5)})
	p.Shape(box, scene.Shape{Fill: k.Theme.Seat(lower).Main, Radius: k.Px(5)})
	p.Shape(knot, scene.Shape{Fill: k.Theme.Text, Radius: scene.Round})
	p.Text("&", knot, scene.Font{Size: k.Px(14), Bold: true, Ink: k.Theme.Panel, Align: fyne.TextAlignCenter})
}

func (r *roster) drawCard(p *scene.Painter, c *card, box scene.Box) {
	k := r.host.Kit()
	colours := k.Theme.Seat(c.seat)
	if r.current == c.seat {
		p.Shape(box, scene.Shape{Fill: k.Theme.Raised, Stroke: colours.Main, Width: k.Px(3), Radius: k.Radius() + k.Px(2)})
	}
	roomy, pad := box.H >= k.Px(60), whole(0.11*box.H)
	box = box.Inset(pad)
	box.CutLeft(k.Px(3), 0)
	box.CutRight(k.Px(4), 0)
	side := min(box.H, k.Px(84))
	drawSitter(p, k.Theme, c.seat, c.face, scene.Around(box.CutLeft(side, k.Px(9)).Middle(), side, side))
	if height := min(box.H, k.Em(34)); c.toGo > 0 {
		r.drawStepsToGo(p, c, scene.Around(box.CutRight(2.4*height, k.Px(6)).Middle(), 2.4*height, height))
	}
	if roomy {
		r.drawProgress(p, c, box.CutBottom(whole(0.11*box.H), pad/2))
	}
	top, bottom := box.CutTop(0.55*box.H, 0), box
	die, name := min(top.H+k.Px(2), k.Px(40)), scene.Font{Size: p.Snap(min(k.Em(23), 0.86*top.H)), Bold: true, Ink: colours.Text}
	if c.role+c.remark == "" {
		top = top.Union(bottom)
	}
	if !roomy && c.toGo == 0 {
		lanes := top.CutRight(0.25*top.W, k.Px(6))
		r.drawProgress(p, c, scene.Around(lanes.Middle(), lanes.W, k.Px(6)))
	}
	// A short name keeps its room, and a long one gives way to the dice.
	faces := c.roll.Faces()
	withDice := top.W-die*float32(len(faces)) > min(name.Width(c.name), k.Em(110))
	for _, face := range slices.Backward(faces) {
		if face != 0 && withDice {
			p.Picture(diePicture(p, lookOf(c.player, c.seat), face, die), scene.Around(top.CutRight(die, 2).Middle(), die, die), 1)
		}
	}
	p.Text(c.name, top, name)
	font, text := scene.Font{Size: p.Snap(min(k.Em(16), 0.84*bottom.H)), Ink: k.Theme.Muted}, c.role
	if c.remark != "" {
		font.Ink, text = k.Theme.Text, c.remark
	}
	font.Size = max(10, font.Fitted(text, bottom.W).Size)
	p.Text(text, bottom, font)
}

func (r *roster) drawProgress(p *scene.Painter, c *card, box scene.Box) {
	theme, box := r.host.Theme(), box.Inset(-1)
	width, height := p.Pixels(box.W), p.Pixels(box.H)
	shares := c.lanes()
	key := scene.SpriteKey{Variant: fmt.Sprint(theme.ID, shares, height), Frame: int(c.seat), Pixels: width}
	p.Picture(r.bars.Get(key, func() *image.RGBA {
		return art.Progress(width, height, theme, scene.Mix(theme.Line, theme.Panel, 0.35), c.seat, shares)
	}), box, 1)
}
