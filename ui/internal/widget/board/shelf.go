package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// shelf is the room beside the board where the queues are laid out as strips.
type shelf struct {
	box    scene.Box
	queues []queue
	// strips are laid out again only when what they depend on has changed.
	strips, open []strip
	laidOut      shelfKey
}

type shelfKey struct {
	position  engine.Position
	style     Style
	box, area scene.Box
	crowded   engine.Square
}

const (
	// smallestOnShelf is the size of pawn below which the least urgent queue gives way to the others.
	smallestOnShelf = 13
	stripGap        = 5
)

func (b *Board) layOutStrips() {
	s := &b.shelf
	key := shelfKey{b.shown, b.style, s.box, b.area, b.pointer.crowded}
	if key == s.laidOut {
		return
	}
	s.laidOut, s.strips, s.open = key, b.shelved(s.box), nil
	if square := b.pointer.crowded; b.crowded(square) && !slices.ContainsFunc(s.strips, func(on strip) bool { return on.square == square }) {
		s.open = b.stripBy(queueOn(&b.shown, square))
	}
}

// shelved lays out as many queues as a box has room for, the most urgent first.
func (b *Board) shelved(box scene.Box) (strips []strip) {
	for shown := len(b.shelf.queues); box.H > 0 && shown > 0 && strips == nil; shown-- {
		strips = b.fit(b.shelf.queues[:shown], box, shown == 1)
	}
	return strips
}

// fit stacks strips in a box, as large as they can be. If they are too many it returns none, unless it must.
func (b *Board) fit(queues []queue, box scene.Box, must bool) []strip {
	em := max(13, box.W/25) * max(1, b.style.TextScale)
	smallest := float32(smallestOnShelf)
	if must {
		smallest = 8
	}
	queues = slices.Clone(queues)
	slices.SortFunc(queues, func(x, y queue) int { return x.square.Track() - y.square.Track() })
	stack := func(smallest float32, roomy bool) (strips []strip, fits bool) {
		for size := float32(int(3.2 * em)); size >= smallest && !fits; size = float32(int(0.95 * size)) {
			room := box
			strips = nil
			for _, q := range queues {
				s := b.newStrip(q, room, size, float32(int(max(10, min(em, 0.62*size)))), roomy)
				room.CutTop(s.box.H, stripGap)
				strips = append(strips, s)
			}
			fits = room.H >= -stripGap-0.5
		}
		return strips, fits
	}
	if strips, fits := stack(1.4*em, true); fits {
		return strips
	}
	if strips, fits := stack(smallest, false); fits || must {
		return strips
	}
	return nil
}

// stripBy lays out a queue that has no place on the shelf, over the nest that is nearest to its square.
func (b *Board) stripBy(q queue) []strip {
	square, field := b.box(b.cell(Spot{Square: q.square}).Bounds()), b.field()
	yard := b.yardBy(square)
	room := scene.Box{W: max(yard.W, min(field.W, float32(max(5, len(q.pawns)))*b.pieces(1.5))), H: 0.36 * field.H}
	s := b.fit([]queue{q}, room, true)[0]
	box := scene.Around(square.Middle(), s.box.W, s.box.H).Within(yard).Within(field)
	if box.Overlaps(square) {
		if box.Y = square.Bottom() + 2; square.Middle().Y > field.Middle().Y {
			box.Y = square.Y - box.H - 2
		}
	}
	s.box = box.Within(field)
	return []strip{s}
}

func (b *Board) crowded(square engine.Square) bool {
	return square.OnTrack() && b.shown.On(square).Len() >= crowd
}

func (b *Board) drawShelf(p *scene.Painter) {
	b.layOutStrips()
	for i := range b.shelf.strips {
		b.drawStrip(p, &b.shelf.strips[i])
	}
}

// drawSigns names each bench that has a strip on the shelf, on a sign in the nearest yard.
func (b *Board) drawSigns(p *scene.Painter) {
	materials := &b.style.Theme.Board
	for _, s := range b.shelf.strips {
		square := b.box(b.cell(Spot{Square: s.square}).Bounds())
		size := b.textSize(p, 0.022)
		sign := b.balloon(b.style.Words.T("board.strip.sign", words.Args{"Square": s.square.Track()}), size, 12*size)
		sign.box = scene.Around(square.Middle(), sign.box.W, sign.box.H).Within(b.yardBy(square).Inset(2)).Within(b.field())
		sign.box = b.offPawns(sign.box, square)
		p.Bar(square.Middle(), sign.box.Middle(), materials.Ink, b.pieces(0.3))
		p.Bar(square.Middle(), sign.box.Middle(), materials.Rim, b.pieces(0.16))
		sign.draw(p, scene.Shape{Fill: materials.Rim, Stroke: materials.Ink, Width: max(1, b.length(0.003))})
	}
}

// offPawns moves a sign that would cover a nest's pawns to the clearest side of its square.
func (b *Board) offPawns(sign, square scene.Box) scene.Box {
	for pawn := range seated(&b.shown).All() {
		if place := b.places.pawns[pawn]; sign.Overlaps(b.disc(place.Centre, place.Size)) {
			return b.clearest(sign, square, b.pieces(0.3), nil)
		}
	}
	return sign
}

// yardBy returns the bounds of the yard that is nearest to a box.
func (b *Board) yardBy(near scene.Box) (yard scene.Box) {
	for seat := range b.shown.Board().Seats().All() {
		if box := b.box(b.layout.Yard(seat).Bounds); yard.W == 0 || distance(box.Middle(), near.Middle()) < distance(yard.Middle(), near.Middle()) {
			yard = box
		}
	}
	return yard
}

// drawOpenStrip rings each square that has a strip, and draws the strip that is open for being pointed at.
func (b *Board) drawOpenStrip(p *scene.Painter) {
	for _, s := range b.visibleStrips() {
		b.ringCell(p, b.cell(Spot{Square: s.square}), b.pieces(0.08), b.style.Theme.Board.Rim)
	}
	if open := b.shelf.open; open != nil && !b.animator.Busy() {
		b.drawStrip(p, &open[0])
	}
}

func (b *Board) visibleStrips() []strip {
	if b.animator.Busy() {
		return b.shelf.strips
	}
	return slices.Concat(b.shelf.strips, b.shelf.open)
}

// stripAt returns the strip that holds a point.
func (b *Board) stripAt(at fyne.Position) (strip, bool) {
	for _, s := range b.visibleStrips() {
		if s.box.Contains(at) {
			return s, true
		}
	}
	return strip{}, false
}
