package board

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/scene"
)

// NoOffer is the [Hit.Offer] of a point on no destination.
const NoOffer = -1

// Hit is what lies under the pointer. A pawn can stand on a destination, so it can be both.
type Hit struct {
	// Pawn holds one pawn, or none.
	Pawn engine.PawnSet
	// Offer indexes [Marks.Offers].
	Offer int
	Dice  bool
}

// Input receives what the player does on a board.
type Input interface {
	// Pointed is called when the pointer comes to something else.
	Pointed(Hit)
	Clicked(Hit)
	// Lifted asks whether a pawn can be dragged. If it can, Dropped follows.
	Lifted(engine.Pawn) bool
	Dropped(Hit)
}

// pointer is the state of the mouse.
type pointer struct {
	at  fyne.Position
	hit Hit
	// crowded is the square whose strip is open for being pointed at.
	crowded engine.Square

	// down is set while a button is held.
	down bool
	// onDice is set while a button that went down on the dice is held there.
	onDice bool
	// pressed is where the button went down, once Fyne has reported a drag.
	pressed  fyne.Position
	slipping bool
	far      bool
	dragging engine.PawnSet
}

// slip is how far a click may wander. Fyne calls two units a drag, and trackpads and children always slip.
const slip = 9

// Tapped implements [fyne.Tappable].
func (b *Board) Tapped(event *fyne.PointEvent) { b.click(event.Position) }

func (b *Board) click(at fyne.Position) {
	hit := b.hitAt(at)
	b.follow(at)
	if prompt := b.promptAt(at); prompt != nil && hit == (Hit{Offer: NoOffer}) {
		prompt.fire()
		return
	}
	if _, onStrip := b.stripAt(at); onStrip && b.marks.Movable&hit.Pawn != 0 {
		b.pointer.crowded = engine.Nest // the strip may lie over the pawn's destinations
	}
	if b.Input != nil {
		b.Input.Clicked(hit)
	}
}

// Dragged implements [fyne.Draggable].
func (b *Board) Dragged(event *fyne.DragEvent) {
	m := &b.pointer
	if !m.slipping {
		m.slipping, m.pressed = true, event.Position.Subtract(event.Dragged)
	}
	if !m.far && distance(m.pressed, event.Position) > slip {
		m.far = true
		for pawn := range b.hitAt(m.pressed).Pawn.All() {
			if b.Input != nil && b.Input.Lifted(pawn) {
				m.dragging = engine.PawnsOf(pawn)
			}
		}
	}
	if m.dragging != 0 {
		b.follow(event.Position)
		b.layer.Redraw()
	}
}

// DragEnd implements [fyne.Draggable]. A drag that lifted no pawn was a click.
func (b *Board) DragEnd() {
	m := &b.pointer
	dragged := m.dragging != 0
	b.pressDice(false)
	m.down, m.slipping, m.far, m.dragging = false, false, false, 0
	if !dragged {
		b.click(m.pressed)
		return
	}
	b.Input.Dropped(b.hitAt(m.at))
	b.layer.Redraw()
}

// MouseIn implements [desktop.Hoverable].
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.follow(event.Position) }

// MouseMoved implements [desktop.Hoverable].
func (b *Board) MouseMoved(event *desktop.MouseEvent) { b.follow(event.Position) }

// MouseOut implements [desktop.Hoverable]. Fyne also calls it when a drag begins.
func (b *Board) MouseOut() {
	if !b.pointer.down {
		b.follow(fyne.NewPos(-b.area.W, -b.area.H))
	}
}

// MouseDown implements [desktop.Mouseable].
func (b *Board) MouseDown(event *desktop.MouseEvent) {
	b.pointer.down = true
	b.pressDice(event.Button == desktop.MouseButtonPrimary && b.hitAt(event.Position).Dice)
}

// MouseUp implements [desktop.Mouseable].
func (b *Board) MouseUp(*desktop.MouseEvent) {
	b.pointer.down = false
	b.pressDice(false)
}

func (b *Board) pressDice(down bool) {
	if down != b.pointer.onDice {
		if b.pointer.onDice = down; b.OnDicePressed != nil {
			b.OnDicePressed(down)
		}
	}
}

// Cursor implements [desktop.Cursorable].
func (b *Board) Cursor() desktop.Cursor {
	if hit := b.pointer.hit; b.promptAt(b.pointer.at) != nil || hit.Pawn&b.marks.Movable != 0 || hit.Dice && b.dice.Inviting || hit.Offer >= 0 && hit.Offer < len(b.marks.Offers) {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (b *Board) follow(at fyne.Position) {
	m := &b.pointer
	m.at = at
	if crowded := b.crowdAt(at); crowded != m.crowded {
		m.crowded = crowded
		b.layer.Redraw()
	}
	if hit := b.hitAt(at); hit != m.hit {
		m.hit = hit
		if b.Input != nil {
			b.Input.Pointed(hit)
		}
	}
}

// crowdAt returns the crowded square whose strip a point keeps open, or Nest for none.
func (b *Board) crowdAt(at fyne.Position) engine.Square {
	for _, open := range b.shelf.open {
		if open.box.Inset(-slip).Contains(at) || b.box(b.cell(Spot{Square: open.square}).Bounds()).Inset(-b.pieces(0.5)).Contains(at) {
			return open.square
		}
	}
	for _, c := range b.places.counts {
		if c.spot.Square.OnTrack() && b.cell(c.spot).Contains(b.inPicture(at)) {
			return c.spot.Square
		}
	}
	return engine.Nest
}

func (b *Board) hitAt(at fyne.Position) Hit {
	if s, found := b.stripAt(at); found {
		return Hit{Pawn: s.pawnAt(at), Offer: NoOffer}
	}
	pawn, pawnAway := b.pawnAt(at)
	offer, offerAway := b.offerAt(at)
	switch {
	case offerAway <= 0 && offerAway < pawnAway:
		return Hit{Offer: offer}
	case pawn == 0 && offer == NoOffer:
		return Hit{Offer: NoOffer, Dice: b.dice.things() > 0 && b.diceBox().Inset(-b.pieces(0.5)).Contains(at)}
	}
	return Hit{Pawn: pawn, Offer: offer}
}

// outside returns how far a point lies outside a disc, and whether that is near
// enough: within a hair of it, or anywhere on its square.
func (b *Board) outside(at fyne.Position, disc scene.Box, spot Spot) (away float32, near bool) {
	away = distance(at, disc.Middle()) - disc.W/2
	return away, away <= max(2, 0.1*disc.W) || spot.Square != engine.Nest && b.cell(spot).Contains(b.inPicture(at))
}

func (b *Board) pawnAt(at fyne.Position) (found engine.PawnSet, nearest float32) {
	nearest = math.MaxFloat32
	for pawn := range seated(&b.shown).All() {
		if away, near := b.outside(at, b.pawnBox(pawn), b.spotOf(pawn)); near && away < nearest {
			found, nearest = engine.PawnsOf(pawn), away
		}
	}
	return found, nearest
}

// offerAt prefers the offer in focus to another that shares its target.
func (b *Board) offerAt(at fyne.Position) (found int, nearest float32) {
	found, nearest = NoOffer, math.MaxFloat32
	for i, route := range b.marks.Offers {
		if away, near := b.outside(at, b.targetBox(route), route.end(b.shown.Board())); near && (away < nearest || away == nearest && i == b.marks.Current) {
			found, nearest = i, away
		}
	}
	return found, nearest
}

// PawnPoint returns where to click a pawn: on its strip, if one is shown.
func (b *Board) PawnPoint(pawn engine.Pawn) fyne.Position {
	for _, s := range b.visibleStrips() {
		if i := slices.Index(s.pawns, pawn); i >= 0 {
			return s.pawnBox(i).Middle()
		}
	}
	return b.pawnBox(pawn).Middle()
}

// OfferPoint returns where to click an offer.
func (b *Board) OfferPoint(index int) fyne.Position {
	return b.targetBox(b.marks.Offers[index]).Middle()
}
