package analysis

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/media/survey"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// hand moves pawns to any square: by a drag, by two clicks, or by keys. It lies over
// the board and passes the pointer on, because the board tells only of legal destinations.
type hand struct {
	chart.Drawing
	screen *screen
	// square is where the board's picture lies in this widget, and pointer where the mouse last was.
	square  scene.Box
	pointer fyne.Position

	pawn engine.Pawn
	// holding is set while the pawn is picked up, and target is then how far along its way it would be put.
	holding bool
	target  engine.Progress
	// typed is the number of a square, as far as it has been typed.
	typed int
	// keyboard is set while the hand has the focus by keys.
	keyboard bool
}

func newHand(s *screen) *hand {
	h := &hand{screen: s, pawn: s.situation.Start.Owner().Pawn(0)}
	h.Extend(h, 0, func(p *scene.Painter) {
		if k := s.host.Kit(); h.keyboard {
			p.Shape(h.square.Inset(-k.Px(3)), scene.Shape{Stroke: k.Theme.Focus, Width: k.Px(2.5), Radius: k.Radius()})
		}
	})
	return h
}

func (h *hand) position() *engine.Position { return &h.screen.situation.Start }

func (h *hand) targetSpot() board.Spot {
	return board.Spot{Seat: h.pawn.Seat(), Square: h.position().Board().Square(h.pawn.Seat(), h.target)}
}

// mark adds the chosen pawn and its target to the marks.
func (h *hand) mark(marks *board.Marks) {
	if h.holding || h.keyboard {
		marks.Selected = engine.PawnsOf(h.pawn)
	}
	if h.keyboard {
		marks.Rings = []board.Spot{h.targetSpot()}
	}
}

// choose takes a pawn, with its own square as the target.
func (h *hand) choose(pawn engine.Pawn, holding bool) {
	h.pawn, h.holding, h.target, h.typed = pawn, holding, h.position().Progress(pawn), 0
	h.screen.showMarks()
}

// letGo follows a new position, in which the pawn may have no seat.
func (h *hand) letGo() {
	if !h.position().Seats().Has(h.pawn.Seat()) {
		h.pawn = h.position().Turn().Pawn(0)
	}
	h.choose(h.pawn, false)
}

func (h *hand) put(to board.Spot) {
	moved := h.screen.change(withPawnOn(h.position(), h.pawn, to))
	if moved {
		// A position numbers its pawns anew.
		for _, pawn := range h.position().Queue(to.Square) {
			if pawn.Seat() == h.pawn.Seat() {
				h.pawn = pawn
			}
		}
	}
	h.letGo()
}

func (h *hand) putAtPointer() {
	at := art.Point{X: float64((h.pointer.X - h.square.X) / h.square.W), Y: float64((h.pointer.Y - h.square.Y) / h.square.H)}
	on := h.position().Board()
	layout := art.LayoutOf(on, h.screen.bottom)
	for seat := range on.Seats().All() {
		for _, square := range slices.AppendSeq([]engine.Square{engine.Nest}, on.Squares()) {
			if layout.Cell(seat, square).Contains(at) {
				h.put(board.Spot{Seat: seat, Square: square})
				return
			}
		}
	}
	h.letGo()
}

// Pointed implements [board.Input].
func (*hand) Pointed(board.Hit) {}

// Clicked implements [board.Input].
func (h *hand) Clicked(hit board.Hit) {
	if h.holding {
		h.putAtPointer()
		return
	}
	for pawn := range hit.Pawn.All() {
		h.choose(pawn, true)
	}
}

// Lifted implements [board.Input].
func (h *hand) Lifted(pawn engine.Pawn) bool {
	h.choose(pawn, true)
	return true
}

// Dropped implements [board.Input].
func (h *hand) Dropped(board.Hit) { h.putAtPointer() }

func (h *hand) Tapped(event *fyne.PointEvent) {
	h.pointer = event.Position
	h.screen.board.Tapped(event)
}

func (h *hand) Dragged(event *fyne.DragEvent) {
	h.pointer = event.Position
	h.screen.board.Dragged(event)
}

func (h *hand) DragEnd()                             { h.screen.board.DragEnd() }
func (h *hand) MouseIn(event *desktop.MouseEvent)    { h.screen.board.MouseIn(event) }
func (h *hand) MouseMoved(event *desktop.MouseEvent) { h.screen.board.MouseMoved(event) }
func (h *hand) MouseOut()                            { h.screen.board.MouseOut() }
func (h *hand) MouseDown(event *desktop.MouseEvent)  { h.screen.board.MouseDown(event) }
func (h *hand) MouseUp(event *desktop.MouseEvent)    { h.screen.board.MouseUp(event) }
func (h *hand) TypedRune(rune)                       {}
func (h *hand) FocusGained()                         {}
func (h *hand) FocusLost()                           { h.showFocus(false) }
func (h *hand) KeyDown(*fyne.KeyEvent)               {}

// KeyUp shows the focus after a Tab that went down on another control.
func (h *hand) KeyUp(*fyne.KeyEvent) { h.showFocus(true) }

func (h *hand) showFocus(keyboard bool) {
	if keyboard == h.keyboard {
		return
	}
	h.keyboard = keyboard
	h.Refresh()
	h.screen.showMarks()
	if keyboard {
		h.screen.host.Say(h.sayPawn())
	}
}

// Name says what the control is for.
func (h *hand) Name() string { return h.screen.words().T("analysis.board") }

// Describe implements [kit.Describer].
func (h *hand) Describe(w words.Words) string { return kit.Sentences(h.Name(), w.T("analysis.keys")) }

func (h *hand) sayTarget() string {
	return survey.Place(h.screen.words(), h.position().Board(), h.pawn.Seat(), h.target)
}

func (h *hand) sayPawn() string {
	return kit.Sentences(h.screen.words().Colour(h.pawn.Seat()), h.sayTarget())
}

func (h *hand) aim(target int) {
	h.holding, h.target = true, engine.Progress(min(max(target, 0), int(h.position().Board().End())))
	h.screen.showMarks()
	h.screen.host.Answer(h.sayTarget())
}

// typeDigit aims at the square whose number is being typed. A number that the board lacks begins another.
func (h *hand) typeDigit(digit int) {
	on := h.position().Board()
	h.typed = 10*h.typed + digit
	if h.typed > on.TrackSquares() {
		h.typed = digit
	}
	if h.typed > 0 {
		h.aim(int(on.Progress(h.pawn.Seat(), engine.TrackSquare(h.typed))))
	}
}

func (h *hand) TypedKey(key *fyne.KeyEvent) {
	if digit, is := digitOf(key); is {
		h.typeDigit(digit)
		return
	}
	h.typed = 0
	directions := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyLeft: -1, fyne.KeyRight: 1}
	switch key.Name {
	case fyne.KeyUp, fyne.KeyDown:
		h.choose(kit.Next(slices.Collect(h.position().Seats().Pawns().All()), h.pawn, directions[key.Name]), false)
		h.screen.host.Answer(h.sayPawn())
	case fyne.KeyLeft, fyne.KeyRight:
		h.aim(int(h.target) + directions[key.Name])
	case fyne.KeyHome:
		h.aim(0)
	case fyne.KeyEnd:
		h.aim(int(h.position().Board().End()))
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		h.screen.host.Hush()
		h.put(h.targetSpot())
		h.screen.host.Say(h.sayPawn())
	default:
		h.screen.host.Key(key)
	}
}

func digitOf(key *fyne.KeyEvent) (digit int, is bool) {
	if name := key.Name; len(name) == 1 && name >= fyne.Key0 && name <= fyne.Key9 {
		return int(name[0] - '0'), true
	}
	return 0, false
}
