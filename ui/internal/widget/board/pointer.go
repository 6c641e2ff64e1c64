package board

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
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
	// Hand is set on the move of [Marks.Hand]: on its pawn, its destination and the hand itself.
	Hand bool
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

// pointer follows the mouse, and finds what lies under it.
type pointer struct {
	// Input is told of the pointer. Without one the board only shows.
	Input Input
	// OnDicePressed, if set, is told when the mouse goes down on the dice, and when it lets go.
	OnDicePressed func(down bool)

	*view
	pawns   *pawns
	tray    *tray
	shelf   *shelf
	bubbles *bubbles
	hand    *hand

	at  fyne.Position
	hit Hit

	// down is set while a button is held.
	down bool
	// onDice is set while a button that went down on the dice is held there.
	onDice bool
	// pressed is where the button went down, once Fyne has reported a drag.
	pressed  fyne.Position
	slipping bool
	far      bool
}

// slip is how far a click may wander. Fyne calls two units a drag, and trackpads and children always slip.
const slip = 9

// Tapped implements [fyne.Tappable].
func (m *pointer) Tapped(event *fyne.PointEvent) { m.click(event.Position) }

func (m *pointer) click(at fyne.Position) {
	hit := m.hitAt(at)
	m.follow(at)
	if prompt := m.bubbles.promptAt(at); prompt != nil && hit == (Hit{Offer: NoOffer}) {
		prompt.fire()
		return
	}
	if _, onStrip := m.shelf.stripAt(at); onStrip && m.marks.Movable&hit.Pawn != 0 {
		m.shelf.pointedAt = engine.Nest // the strip may lie over the pawn's destinations
	}
	if m.Input != nil {
		m.Input.Clicked(hit)
	}
}

// Dragged implements [fyne.Draggable].
func (m *pointer) Dragged(event *fyne.DragEvent) {
	if !m.slipping {
		m.slipping, m.pressed = true, event.Position.Subtract(event.Dragged)
	}
	if !m.far && distance(m.pressed, event.Position) > slip {
		m.far = true
		for pawn := range m.hitAt(m.pressed).Pawn.All() {
			if m.Input != nil && m.Input.Lifted(pawn) {
				m.pawns.dragged = engine.PawnsOf(pawn)
			}
		}
	}
	if m.pawns.dragged != 0 {
		m.follow(event.Position)
		m.layer.Redraw()
	}
}

// DragEnd implements [fyne.Draggable]. A drag that lifted no pawn was a click.
func (m *pointer) DragEnd() {
	dragged := m.pawns.dragged != 0
	m.pressDice(false)
	m.down, m.slipping, m.far, m.pawns.dragged = false, false, false, 0
	if !dragged {
		m.click(m.pressed)
		return
	}
	m.Input.Dropped(m.hitAt(m.at))
	m.layer.Redraw()
}

// MouseIn implements [desktop.Hoverable].
func (m *pointer) MouseIn(event *desktop.MouseEvent) { m.follow(event.Position) }

// MouseMoved implements [desktop.Hoverable].
func (m *pointer) MouseMoved(event *desktop.MouseEvent) { m.follow(event.Position) }

// MouseOut implements [desktop.Hoverable]. Fyne also calls it when a drag begins.
func (m *pointer) MouseOut() {
	if !m.down {
		m.follow(fyne.NewPos(-m.area.W, -m.area.H))
	}
}

// MouseDown implements [desktop.Mouseable].
func (m *pointer) MouseDown(event *desktop.MouseEvent) {
	m.down = true
	m.pressDice(event.Button == desktop.MouseButtonPrimary && m.hitAt(event.Position).Dice)
}

// MouseUp implements [desktop.Mouseable].
func (m *pointer) MouseUp(*desktop.MouseEvent) {
	m.down = false
	m.pressDice(false)
}

func (m *pointer) pressDice(down bool) {
	if down != m.onDice {
		m.onDice = down
		if m.OnDicePressed != nil {
			m.OnDicePressed(down)
		}
	}
}

// Cursor implements [desktop.Cursorable].
func (m *pointer) Cursor() desktop.Cursor {
	if hit := m.hit; m.bubbles.promptAt(m.at) != nil || hit.Hand || hit.Pawn&m.marks.Movable != 0 || hit.Dice && m.tray.lying.Inviting || hit.Offer >= 0 && hit.Offer < len(m.marks.Offers) {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (m *pointer) follow(at fyne.Position) {
	m.at = at
	if crowded := m.shelf.crowdAt(at); crowded != m.shelf.pointedAt {
		m.shelf.pointedAt = crowded
		m.layer.Redraw()
	}
	if hit := m.hitAt(at); hit != m.hit {
		m.hit = hit
		if m.Input != nil {
			m.Input.Pointed(hit)
		}
	}
}

func (m *pointer) hitAt(at fyne.Position) Hit {
	hit, route := m.thingAt(at), m.marks.Hand
	if route == nil {
		hit.Dice = hit.Dice || m.hand.covers(at)
		return hit
	}
	if _, arrives := m.outside(at, m.targetBox(*route), route.end(m.shown.Board())); arrives || m.hand.covers(at) || hit.Pawn.Has(route.Pawn) {
		return Hit{Pawn: engine.PawnsOf(route.Pawn), Offer: NoOffer, Hand: true}
	}
	return hit
}

func (m *pointer) thingAt(at fyne.Position) Hit {
	if s, found := m.shelf.stripAt(at); found {
		return Hit{Pawn: s.pawnAt(at), Offer: NoOffer}
	}
	pawn, pawnAway := m.pawnAt(at)
	offer, offerAway := m.offerAt(at)
	switch {
	case offerAway <= 0 && offerAway <= pawnAway:
		return Hit{Offer: offer}
	case pawn == 0 && offer == NoOffer:
		return Hit{Offer: NoOffer, Dice: m.tray.things() > 0 && m.tray.diceBox().Inset(-m.pieces(0.5)).Contains(at)}
	}
	return Hit{Pawn: pawn, Offer: offer}
}

// outside returns how far a point lies outside a disc, and whether that is near
// enough: within a hair of it, or anywhere on its square.
func (m *pointer) outside(at fyne.Position, disc scene.Box, spot Spot) (away float32, near bool) {
	away = distance(at, disc.Middle()) - disc.W/2
	return away, away <= max(2, 0.1*disc.W) || spot.Square != engine.Nest && m.cell(spot).Contains(m.inPicture(at))
}

func (m *pointer) pawnAt(at fyne.Position) (found engine.PawnSet, nearest float32) {
	nearest = math.MaxFloat32
	for pawn := range seated(&m.shown).All() {
		if away, near := m.outside(at, m.pawns.pawnBox(pawn), m.spotOf(pawn)); near && away < nearest {
			found, nearest = engine.PawnsOf(pawn), away
		}
	}
	return found, nearest
}

// offerAt prefers the offer in focus to another that shares its target.
func (m *pointer) offerAt(at fyne.Position) (found int, nearest float32) {
	found, nearest = NoOffer, math.MaxFloat32
	for i, route := range m.marks.Offers {
		if away, near := m.outside(at, m.targetBox(route), route.end(m.shown.Board())); near && (away < nearest || away == nearest && i == m.marks.Current) {
			found, nearest = i, away
		}
	}
	return found, nearest
}

// PawnPoint returns where to click a pawn: on its strip, if one is shown.
func (m *pointer) PawnPoint(pawn engine.Pawn) fyne.Position {
	for _, s := range m.shelf.visibleStrips() {
		if i := slices.Index(s.pawns, pawn); i >= 0 {
			return s.pawnBox(i).Middle()
		}
	}
	return m.pawns.pawnBox(pawn).Middle()
}

// OfferPoint returns where to click an offer.
func (m *pointer) OfferPoint(index int) fyne.Position {
	return m.targetBox(m.marks.Offers[index]).Middle()
}

func (m *pointer) drawDragged(p *scene.Painter) {
	for pawn := range m.pawns.dragged.All() {
		size := m.length(m.pawnSize())
		m.drawFigure(p, pawn.Seat(), art.Upright, scene.Around(m.at, size, size), true, 1)
	}
}
