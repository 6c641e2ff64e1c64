package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// shelf is the room beside the board where the queues are laid out as strips.
type shelf struct {
	*view
	pawns  *pawns
	room   scene.Box
	queues []queue
	// pointedAt is the crowded square whose strip the pointer keeps open, or Nest for none.
	pointedAt engine.Square
	// strips are laid out again only when what they depend on has changed.
	strips, open []strip
	laidOut      shelfKey
}

type shelfKey struct {
	position  engine.Position
	style     Style
	layout    *art.Layout
	box, area scene.Box
	crowded   engine.Square
}

const (
	// smallestOnShelf is the size of pawn below which the least urgent queue gives way to the others.
	smallestOnShelf = 13
	stripGap        = 5
)

func (sh *shelf) layOutStrips() {
	key := shelfKey{sh.shown, sh.style, sh.layout, sh.room, sh.area, sh.pointedAt}
	if key == sh.laidOut {
		return
	}
	sh.laidOut, sh.strips, sh.open = key, sh.shelved(sh.room), nil
	if square := sh.pointedAt; sh.crowded(square) && !slices.ContainsFunc(sh.strips, func(on strip) bool { return on.square == square }) {
		sh.open = sh.stripBy(queueOn(&sh.shown, square))
	}
}

// shelved lays out as many queues as a box has room for, the most urgent first.
func (sh *shelf) shelved(box scene.Box) (strips []strip) {
	for shown := len(sh.queues); box.H > 0 && shown > 0 && strips == nil; shown-- {
		strips = sh.fit(sh.queues[:shown], box, shown == 1)
	}
	return strips
}

// fit stacks strips in a box, as large as they can be. If they are too many it returns none, unless it must.
func (sh *shelf) fit(queues []queue, box scene.Box, must bool) []strip {
	em := max(13, box.W/25) * max(1, sh.style.TextScale)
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
				s := sh.newStrip(q, room, size, float32(int(max(10, min(em, 0.62*size)))), roomy)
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
func (sh *shelf) stripBy(q queue) []strip {
	square, field := sh.box(sh.cell(Spot{Square: q.square}).Bounds()), sh.field()
	yard := sh.yardBy(square)
	room := scene.Box{W: max(yard.W, min(field.W, float32(max(5, len(q.pawns)))*sh.pieces(1.5))), H: 0.36 * field.H}
	s := sh.fit([]queue{q}, room, true)[0]
	box := scene.Around(square.Middle(), s.box.W, s.box.H).Within(yard).Within(field)
	if box.Overlaps(square) {
		box.Y = square.Bottom() + 2
		if square.Middle().Y > field.Middle().Y {
			box.Y = square.Y - box.H - 2
		}
	}
	s.box = box.Within(field)
	return []strip{s}
}

func (sh *shelf) crowded(square engine.Square) bool {
	return square.OnTrack() && sh.shown.On(square).Len() >= crowd
}

func (sh *shelf) draw(p *scene.Painter) {
	sh.layOutStrips()
	for i := range sh.strips {
		sh.drawStrip(p, &sh.strips[i])
	}
}

// drawSigns names each bench that has a strip on the shelf, on a sign in the nearest yard.
func (sh *shelf) drawSigns(p *scene.Painter) {
	materials := &sh.style.Theme.Board
	for _, s := range sh.strips {
		square := sh.box(sh.cell(Spot{Square: s.square}).Bounds())
		size := sh.textSize(p, 0.022)
		sign := sh.balloon(sh.style.Words.T("board.strip.sign", words.Args{"Square": s.square.Track()}), size, 12*size)
		sign.box = scene.Around(square.Middle(), sign.box.W, sign.box.H).Within(sh.yardBy(square).Inset(2)).Within(sh.field())
		sign.box = sh.offPawns(sign.box, square)
		p.Bar(square.Middle(), sign.box.Middle(), materials.Ink, sh.pieces(0.3))
		p.Bar(square.Middle(), sign.box.Middle(), materials.Rim, sh.pieces(0.16))
		sign.draw(p, scene.Shape{Fill: materials.Rim, Stroke: materials.Ink, Width: max(1, sh.length(0.003))})
	}
}

// offPawns moves a sign that would cover a nest's pawns to the clearest side of its square.
func (sh *shelf) offPawns(sign, square scene.Box) scene.Box {
	for pawn := range seated(&sh.shown).All() {
		if place := sh.places.pawns[pawn]; sign.Overlaps(sh.disc(place.Centre, place.Size)) {
			return sh.clearest(sign, square, sh.pieces(0.3), nil)
		}
	}
	return sign
}

// yardBy returns the bounds of the yard that is nearest to a box.
func (sh *shelf) yardBy(near scene.Box) (yard scene.Box) {
	for seat := range sh.shown.Board().Seats().All() {
		if box := sh.box(sh.layout.Yard(seat).Bounds); yard.W == 0 || distance(box.Middle(), near.Middle()) < distance(yard.Middle(), near.Middle()) {
			yard = box
		}
	}
	return yard
}

// drawOpenStrip rings each square that has a strip, and draws the strip that is open for being pointed at.
func (sh *shelf) drawOpenStrip(p *scene.Painter) {
	for _, s := range sh.visibleStrips() {
		sh.ringCell(p, sh.cell(Spot{Square: s.square}), sh.pieces(0.08), sh.style.Theme.Board.Rim)
	}
	if open := sh.open; open != nil && !sh.animator.Busy() {
		sh.drawStrip(p, &open[0])
	}
}

func (sh *shelf) visibleStrips() []strip {
	if sh.animator.Busy() {
		return sh.strips
	}
	return slices.Concat(sh.strips, sh.open)
}

// stripAt returns the strip that holds a point.
func (sh *shelf) stripAt(at fyne.Position) (strip, bool) {
	for _, s := range sh.visibleStrips() {
		if s.box.Contains(at) {
			return s, true
		}
	}
	return strip{}, false
}

// crowdAt returns the crowded square whose strip a point keeps open, or Nest for none.
func (sh *shelf) crowdAt(at fyne.Position) engine.Square {
	for _, open := range sh.open {
		if open.box.Inset(-slip).Contains(at) || sh.box(sh.cell(Spot{Square: open.square}).Bounds()).Inset(-sh.pieces(0.5)).Contains(at) {
			return open.square
		}
	}
	for _, c := range sh.places.counts {
		if c.spot.Square.OnTrack() && sh.cell(c.spot).Contains(sh.inPicture(at)) {
			return c.spot.Square
		}
	}
	return engine.Nest
}
