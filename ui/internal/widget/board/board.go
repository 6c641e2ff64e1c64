// Package board is the widget that shows a position: the painted board, its
// pawns, dice and queues, their animations, and the marks that a screen puts on
// it. It knows no rules, and is never asked about the game.
package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// Style is how a board looks.
type Style struct {
	Theme themes.Theme
	// Words should have the vocabulary of the game.
	Words   words.Words
	Numbers bool
	// TextScale enlarges the text, and pieces and targets as far as they have room.
	TextScale float32
	Pieces    settings.Pieces
	// Big gives the largest pieces that a board has room for.
	Big bool
	// Bottom is the seat that the board is turned toward, as soon as its picture has been painted that way.
	Bottom engine.Seat
	// Still leaves out all movement: pawns appear where they go.
	Still bool
}

// Board shows one position. Unless it is given a [Board.Place], it is drawn in
// the largest square that fits its size.
type Board struct {
	widget.BaseWidget
	// OnQueues, if set, is called when the queues have changed, so that it is time to [Board.Shelve] again.
	OnQueues func()

	// The parts that screens speak to lend the board their exported methods.
	*view
	*pawns
	*tray
	*bubbles
	*banner
	*effects
	*pointer
	surface  *surface
	yards    yards
	markings markings
	shelf    *shelf
	hand     *hand

	// room is what the board's picture may take.
	room scene.Box
}

// New returns a board that shows a position. Pictures that take long are
// painted on another goroutine, which comes back through dispatch.
func New(position *engine.Position, style Style, animator *motion.Animator, dispatch func(func())) *Board {
	v := &view{animator: animator, dispatch: dispatch, style: style, slow: map[scene.SpriteKey]*job.Job{}}
	b := &Board{view: v, pawns: &pawns{view: v}, tray: &tray{view: v}, banner: &banner{view: v}, effects: &effects{view: v}}
	b.surface, b.hand = &surface{view: v, onPainted: b.rearrange}, &hand{view: v, tray: b.tray}
	b.yards, b.markings = yards{v, b.tray}, markings{v, b.pawns}
	b.shelf = &shelf{view: v, pawns: b.pawns}
	b.bubbles = &bubbles{view: v, tray: b.tray, banner: b.banner}
	b.pointer = &pointer{view: v, pawns: b.pawns, tray: b.tray, shelf: b.shelf, bubbles: b.bubbles, hand: b.hand}
	b.layer = scene.NewLayer(b, b.draw).InBackground(dispatch)
	b.ExtendBaseWidget(b)
	b.settle(position)
	return b
}

// CreateRenderer implements [fyne.Widget].
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return b.layer }

// Release frees the pictures of a board that is no longer shown.
func (b *Board) Release() { b.layer.Release() }

// Place gives the board a square of its container.
func (b *Board) Place(square scene.Box) { b.spread(square, scene.Box{}) }

// Shelve lays the strips that explain the bench queues at the top of a box of the container,
// over which the widget then spreads. It returns the height that they take, which is 0 without a queue.
func (b *Board) Shelve(room scene.Box) float32 {
	square, shelf := b.room.Shift(b.Position().X, b.Position().Y), scene.Box{}
	if strips := b.shelf.shelved(room); strips != nil {
		height := min(room.H, strips[len(strips)-1].box.Bottom()-room.Y)
		shelf = room.CutTop(height, 0)
	}
	b.spread(square, shelf)
	return shelf.H
}

func (b *Board) spread(square, shelf scene.Box) {
	whole := square
	if shelf.W > 0 && shelf.H > 0 {
		whole = square.Union(shelf)
	}
	b.room, b.shelf.room = square.Shift(-whole.X, -whole.Y), shelf.Shift(-whole.X, -whole.Y)
	whole.Place(b)
	b.layer.Redraw()
}

// SetStyle changes the look.
func (b *Board) SetStyle(style Style) {
	b.style = style
	b.rearrange()
	b.layer.Redraw()
}

// SetMarks replaces the marks.
func (b *Board) SetMarks(marks Marks) {
	marks = marks.shown(b.shown.Rules())
	b.hand.follow(marks.Hand)
	newlyMovable := marks.Movable != b.marks.Movable
	b.marks = marks
	b.rearrange()
	if newlyMovable {
		b.Perform(marks.Movable, beckon, beckonLength)
	}
	b.layer.Redraw()
}

// SetPosition shows a position at once.
func (b *Board) SetPosition(position *engine.Position) {
	b.settle(position)
	b.layer.Redraw()
}

// settle puts every pawn where the position has it.
func (b *Board) settle(position *engine.Position) {
	before, held := b.shelf.queues, position.Held()
	b.shown, b.unsettled = *position, nil
	for i := range b.figures {
		f := &b.figures[i]
		f.flight.Finish()
		f.lift, f.moving, f.resizing, f.held = 0, false, false, held.Has(engine.Pawn(i))
	}
	b.rearrange()
	b.shelf.queues = queuesOf(position)
	if !slices.EqualFunc(before, b.shelf.queues, queue.equal) && b.OnQueues != nil {
		b.OnQueues()
	}
}

// rearrange finds room for the pawns and the marks. A move that is being shown keeps its hold on the pawns, unless the board turns.
func (b *Board) rearrange() {
	before := b.layout
	b.layout = art.LayoutOf(b.shown.Board(), b.surface.bottom())
	b.places = arrange(b.layout, &b.shown, &b.marks, &b.style)
	if b.unsettled == nil || b.layout != before {
		for i := range b.figures {
			b.figures[i].Disc = b.places.pawns[i]
		}
	}
}

// Painted reports whether the picture of the board has caught up with its size and style.
func (b *Board) Painted() bool { return b.surface.object != nil && b.surface.key == b.surface.wanted }

// HandPoint returns where to click the destination of [Marks.Hand].
func (b *Board) HandPoint() fyne.Position { return b.targetBox(*b.marks.Hand).Middle() }

// SetFaces seats the people and the animals in their yards. They stand in for their pawns in a [Moment] too.
func (b *Board) SetFaces(faces cast.Faces) {
	if faces != b.faces {
		b.faces = faces
		b.layer.Redraw()
	}
}

// Faces returns what [Board.SetFaces] was last given.
func (b *Board) Faces() cast.Faces { return b.faces }

func (b *Board) draw(p *scene.Painter) {
	room := b.room
	if room.W == 0 {
		room = p.Bounds()
	}
	side := p.Snap(min(room.W, room.H))
	b.area = scene.Box{X: p.Snap(room.X + (room.W-side)/2), Y: p.Snap(room.Y + (room.H-side)/2), W: side, H: side}
	b.surface.draw(p)
	b.shelf.draw(p)

	p.Clip = b.field()
	b.yards.draw(p)
	b.shelf.drawSigns(p)
	b.drawBlockades(p)
	b.markings.drawWays(p)
	b.drawRestingPawns(p)
	b.drawCounts(p)
	b.markings.drawNotes(p)
	b.tray.draw(p)
	b.bubbles.draw(p)
	b.markings.drawTargets(p)
	b.drawMovingPawns(p)
	b.shelf.drawOpenStrip(p)
	b.hand.draw(p)
	b.markings.drawTip(p)
	b.banner.draw(p)
	b.effects.draw(p)
	p.Clip = scene.Box{}
	b.drawDragged(p)
}
