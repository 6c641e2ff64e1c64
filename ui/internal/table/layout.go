package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/scene"
)

// layout gives the board the window's height, and stacks the rest in a column beside it.
type layout struct{ *Table }

// measures are the sizes that follow from the room in the column.
type measures struct {
	gap, cardPad, laneHeight, anticHeight, cardHeight, band, felt float32
}

func (layout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l layout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	k, v := l.host.Kit(), &l.view
	v.keys.Resize(size)
	// A smaller size is not yet the window's, and painting a board for it would be wasted.
	if size.Width < 400 || size.Height < 300 {
		return
	}
	margin := float32(int(size.Height / 70))
	room := scene.Box{W: size.Width, H: size.Height}.Inset(margin)
	side := min(room.H, room.W-k.Px(330)-margin)
	width := min(room.W-side-margin*1.4, k.Px(500))
	room = scene.Around(room.Middle(), side+margin*1.4+width, room.H)
	room.X = float32(int(room.X))
	room.CutLeft(side, float32(int(margin*1.4))).Place(v.board)

	m := l.measure(room.H)
	v.measures = m
	room.CutTop(kit.Height(v.header, room.W), m.gap/2).Place(v.header)
	if l.tutorial != nil {
		l.placeTray(room.CutBottom(m.band+m.felt, m.gap), 0)
		room.Place(v.lesson)
		return
	}
	cards := room
	l.placeCards(&room)
	cards.H -= room.H + m.gap
	l.fitControls(room.W)
	if v.odds.Visible() {
		room.CutTop(k.Em(20), m.gap).Place(v.odds)
	}
	tray := room.CutTop(m.band+m.felt, m.gap)
	l.placeTray(tray, room.Bottom()-tray.Bottom())
	room.CutTop(k.ControlHeight(), m.gap).Place(v.controls)
	room.Place(v.logPlate)
	room.Inset(m.cardPad).Place(v.log)
	if v.adviceOnCards = cards.H > room.H; v.adviceOnCards {
		room = cards
	}
	room.Place(v.advice)
	l.coverForAdvice()
}

// measure grows from what a small laptop has room for to what looks best.
func (l layout) measure(height float32) measures {
	k := l.host.Kit()
	ease := max(0, min(1, (height/k.Zoom-510)/230))
	size := func(tight, roomy float32) float32 { return k.Px(tight + (roomy-tight)*ease) }
	text := func(tight, roomy float32) float32 {
		return float32(int(size(tight, roomy) * (1 + (k.TextScale-1)*(0.45+0.55*ease))))
	}
	m := measures{gap: size(6, 10), cardPad: size(6, 10), laneHeight: size(5, 7), band: text(62, 80), felt: size(70, 104)}
	m.cardHeight = text(32, 40) + m.laneHeight + 2.6*m.cardPad
	if l.hasAntics() {
		m.anticHeight = text(16, 20)
		m.cardHeight += m.anticHeight + 0.7*m.cardPad
	}
	m.cardHeight = float32(int(m.cardHeight))
	return m
}

// corners is the seats as they lie on the board, row by row.
var corners = [...]engine.Seat{engine.Red, engine.Blue, engine.Green, engine.Yellow}

// placeCards sets the cards out as their corners lie, in one row if there are only two.
func (l layout) placeCards(room *scene.Box) {
	m, cards := l.view.measures, l.view.cards
	width := float32(int((room.W - m.gap) / 2))
	var row scene.Box
	placed := 0
	for _, seat := range corners {
		if len(cards) == 2 && !l.game.Position().Seats().Has(seat) {
			continue
		}
		if placed%2 == 0 {
			row = room.CutTop(m.cardHeight, m.gap)
		}
		spot := row
		if placed%2 == 0 {
			spot = row.CutLeft(width, m.gap)
		}
		placed++
		for _, card := range cards {
			if card.seat == seat {
				spot.Place(card)
				card.layer.Redraw()
			}
		}
	}
}

func (l layout) placeTray(box scene.Box, floor float32) {
	tray := l.view.tray
	inside := scene.Box{W: box.W, H: box.H}
	tray.band = inside.CutTop(l.view.measures.band, 0)
	tray.felt, tray.floor = inside, floor
	box.Place(tray)
	l.showButtons()
	tray.layer.Redraw()
}

// placeMain puts the big button at the right of the felt.
func (t *Table) placeMain() {
	v, k := &t.view, t.host.Kit()
	felt := v.tray.felt.Shift(v.tray.Position().X, v.tray.Position().Y)
	width, height := max(v.main.NaturalWidth(), min(k.Px(150), 0.34*felt.W)), v.main.HeightFor(0)
	felt.CutRight(0.2*felt.H, 0)
	box := scene.Around(felt.CutRight(width, 0).Middle(), width, height)
	box.X, box.Y = float32(int(box.X)), float32(int(box.Y)+1)
	box.Place(v.main)
}
