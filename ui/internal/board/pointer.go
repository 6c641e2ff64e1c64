package board

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/scene"
)

// NoOffer is the [Hit.Offer] of a point on no destination.
const NoOffer = -1

// Hit is what lies under the pointer. A pawn can stand on a destination, so it can be both.
type Hit struct {
	// Pawn holds one pawn, or none.
	Pawn engine.PawnSet
	// Offer indexes [Marks.Offers].
	Offer int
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
	// crowded is the square that is fanned out for being pointed at.
	crowded engine.Square

	// down is set while a button is held.
	down bool
	// pressed is where the button went down, once Fyne has reported a drag.
	pressed  fyne.Position
	slipping bool
	far      bool
	dragging engine.PawnSet
}

// slip is how far a click may wander. Fyne calls two units a drag, and trackpads and children always slip.
const slip = 9

var nothing = Hit{Offer: NoOffer}

// Tapped implements [fyne.Tappable].
func (b *Board) Tapped(event *fyne.PointEvent) { b.click(event.Position) }

func (b *Board) click(at fyne.Position) {
	hit := b.hitAt(at)
	b.follow(at)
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
func (b *Board) MouseDown(*desktop.MouseEvent) { b.pointer.down = true }

// MouseUp implements [desktop.Mouseable].
func (b *Board) MouseUp(*desktop.MouseEvent) { b.pointer.down = false }

// Cursor implements [desktop.Cursorable].
func (b *Board) Cursor() desktop.Cursor {
	if hit := b.pointer.hit; hit.Pawn&b.marks.Movable != 0 || hit.Offer >= 0 && hit.Offer < len(b.marks.Offers) {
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

// crowdAt returns the crowded square that a point keeps fanned out, or Nest for none.
func (b *Board) crowdAt(at fyne.Position) engine.Square {
	if fan, open := b.openFan(); open && b.reach(fan).Contains(at) {
		return fan.square
	}
	for square := engine.Square(1); square.OnTrack(); square++ {
		if b.crowded(square) && b.box(art.SquareRect(0, square)).Inset(-2).Contains(at) {
			return square
		}
	}
	return engine.Nest
}

func (b *Board) hitAt(at fyne.Position) Hit {
	if fan, open := b.openFan(); open && b.box(fan.tray).Contains(at) {
		hit := nothing
		for i, pawn := range fan.pawns {
			if scene.Around(b.point(fan.stand(i).at), b.length(fanPitch), b.length(fanRow)).Contains(at) {
				hit.Pawn = engine.PawnsOf(pawn)
			}
		}
		return hit
	}
	return Hit{Pawn: b.pawnAt(at), Offer: b.offerAt(at)}
}

// pawnAt returns the nearest pawn whose body, or failing that whose square, holds the point.
func (b *Board) pawnAt(at fyne.Position) engine.PawnSet {
	const margin = 2
	var found engine.PawnSet
	nearest := float32(math.MaxFloat32)
	for _, pawn := range b.backToFront() {
		s, square := b.standOf(pawn), b.shown.Square(pawn)
		body := b.scaledBox(art.PawnBody(s.at), s)
		if b.marks.Selected.Has(pawn) {
			body = body.Union(body.Shift(0, -b.length(0.22*art.PawnWidth)))
		}
		away := distance(at, body.Middle())
		switch {
		case body.Inset(-margin).Contains(at):
		case square != engine.Nest && square != engine.Goal && b.box(art.SquareRect(pawn.Seat(), square)).Contains(at):
			away += b.area.W
		default:
			continue
		}
		if away <= nearest {
			found, nearest = engine.PawnsOf(pawn), away
		}
	}
	return found
}

// offerAt returns the nearest offer whose mark or square holds the point.
func (b *Board) offerAt(at fyne.Position) int {
	found, nearest := NoOffer, float32(math.MaxFloat32)
	for i, route := range b.marks.Offers {
		seat, mark := route.Pawn.Seat(), b.offerBox(i)
		inside := mark.Inset(-2).Contains(at) || b.box(art.SquareRect(seat, seat.Square(route.To))).Contains(at)
		if away := distance(at, mark.Middle()); inside && away < nearest {
			found, nearest = i, away
		}
	}
	return found
}

// PawnPoint returns where to click a pawn: on the tray, if its square is fanned out.
func (b *Board) PawnPoint(pawn engine.Pawn) fyne.Position {
	if fan, open := b.openFan(); open && fan.square == b.shown.Square(pawn) {
		for i, other := range fan.pawns {
			if other == pawn {
				return b.point(fan.stand(i).at)
			}
		}
	}
	return b.point(b.pawns[pawn].at)
}

// OfferPoint returns where to click an offer.
func (b *Board) OfferPoint(index int) fyne.Position { return b.offerBox(index).Middle() }

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}
