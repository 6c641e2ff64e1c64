// Package board is the widget that shows a position: the painted board, its
// pawns and their animations, and the marks that a screen puts on it. It knows
// no rules, and is never asked about the game.
package board

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/scene"
)

// Style is how a board looks.
type Style struct {
	Theme     themes.Theme
	Numbers   bool
	TextScale float32
	// Still leaves out all movement: pawns appear where they go.
	Still bool
}

// Route is a pawn's way from one point of its progress to another.
type Route struct {
	Pawn     engine.Pawn
	From, To engine.Progress
	// Label is written on the destination.
	Label   string
	Victims engine.PawnSet
}

// Spot is a square, and the seat whose ramp, nest or goal is meant.
type Spot struct {
	Seat   engine.Seat
	Square engine.Square
}

// Marks is what a screen points out on the board.
type Marks struct {
	// Turn is whose nest is lit.
	Turn     engine.SeatSet
	Movable  engine.PawnSet
	Selected engine.PawnSet
	// Offers are the destinations that can be clicked, and Current the index of the one in focus.
	Offers  []Route
	Current int
	// Trace is the last play, and Advice a better one.
	Trace, Advice []Route
	// Causes are the squares that are in the way, and Rings others that are pointed at.
	Causes, Rings []Spot
	// Tip is written by the pawn in TipAt.
	Tip   string
	TipAt engine.PawnSet
	// Notes are written by pawns.
	Notes map[engine.Pawn]string
	// Names are written on the nests.
	Names [engine.SeatCount]string
}

// Board shows one position. It is drawn in the largest square that fits its size.
type Board struct {
	widget.BaseWidget
	// Input is told of the pointer. Without one the board only shows.
	Input Input

	layer    *scene.Layer
	animator *motion.Animator
	style    Style
	marks    Marks
	surface  surface

	shown   engine.Position
	pawns   [engine.PawnCount]figure
	effects []*effect
	bubbles [engine.SeatCount]bubble
	pointer pointer
	// area is where the board picture lies in the widget.
	area scene.Box
}

// figure is a pawn as it is on screen right now.
type figure struct {
	at    art.Point
	scale float32
	// lift is the height above the board in pawn widths.
	lift   float32
	held   bool
	moving bool
	// flight is the pawn's way back to its nest, and gesture its dance.
	flight, gesture *motion.Playing
	pose            art.Pose
	jump            float32
}

// New returns a board that shows a position. Pictures that take long are
// painted on another goroutine, which comes back through dispatch.
func New(position *engine.Position, style Style, animator *motion.Animator, dispatch func(func())) *Board {
	b := &Board{animator: animator, style: style, surface: surface{dispatch: dispatch}}
	b.layer = scene.NewLayer(b, b.draw)
	b.ExtendBaseWidget(b)
	b.settle(position)
	return b
}

// CreateRenderer implements [fyne.Widget].
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return b.layer }

// Release frees the pictures of a board that is no longer shown.
func (b *Board) Release() { b.layer.Release() }

// SetStyle changes the look.
func (b *Board) SetStyle(style Style) {
	b.style = style
	b.layer.Redraw()
}

// SetMarks replaces the marks.
func (b *Board) SetMarks(marks Marks) {
	b.marks = marks
	b.layer.Redraw()
}

// SetPosition shows a position at once.
func (b *Board) SetPosition(position *engine.Position) {
	b.settle(position)
	b.layer.Redraw()
}

// settle puts every pawn where the position has it.
func (b *Board) settle(position *engine.Position) {
	b.shown = *position
	stands, held := arrange(position), position.Held()
	for i := range b.pawns {
		f := &b.pawns[i]
		f.flight.Finish()
		f.at, f.scale, f.lift, f.moving = stands[i].at, stands[i].scale, 0, false
		f.held = held.Has(engine.Pawn(i))
	}
}

// RouteOf returns the way that a move's events tell of, and false if they tell of none.
func RouteOf(events []engine.Event) (Route, bool) {
	var route Route
	found := false
	for _, event := range events {
		switch event.Kind {
		case engine.Entered, engine.Stepped:
			route.Pawn, route.Label, found = event.Pawn, strconv.Itoa(int(event.Steps)), true
			route.From, route.To = event.Seat.Progress(event.From), event.Seat.Progress(event.To)
		case engine.Captured:
			route.Victims |= engine.PawnsOf(event.Pawn)
		}
	}
	return route, found
}

// RoutesOf returns the ways of legal moves, made one after another from a position.
func RoutesOf(position engine.Position, moves []engine.Move) []Route {
	var routes []Route
	for _, move := range moves {
		next, events, _ := position.Play(move)
		if route, found := RouteOf(events); found {
			routes = append(routes, route)
		}
		position = next
	}
	return routes
}
