package art

import (
	"slices"
	"sync"

	"parcheesi/engine"
)

// Layout says where everything lies on the picture of a board that is turned
// one way. It never changes.
type Layout struct {
	plan  plan
	cells [engine.MaxSeats]map[engine.Square]Cell
	yards [engine.MaxSeats]Yard
	goals [engine.MaxSeats][engine.PawnsPerSeat]Disc
}

type turnedBoard struct {
	board  engine.Board
	bottom engine.Seat
}

var layouts = func() map[turnedBoard]func() *Layout {
	all := map[turnedBoard]func() *Layout{}
	for _, board := range engine.Boards() {
		for bottom := range board.Seats().All() {
			all[turnedBoard{board, bottom}] = sync.OnceValue(func() *Layout { return newLayout(newPlan(board, bottom)) })
		}
	}
	return all
}()

// LayoutOf returns a board turned so that a seat's nest is at the bottom: on
// the right with four arms, and in the middle with six. A seat that the board
// lacks counts as Yellow.
func LayoutOf(board engine.Board, bottom engine.Seat) *Layout {
	if !board.Seats().Has(bottom) {
		bottom = engine.Yellow
	}
	return layouts[turnedBoard{board, bottom}]()
}

func newLayout(p plan) *Layout {
	l := &Layout{plan: p}
	for seat := range p.allSeats() {
		l.cells[seat] = map[engine.Square]Cell{}
		for _, square := range slices.AppendSeq([]engine.Square{engine.Nest}, p.board.Squares()) {
			if square.OnTrack() && seat != engine.Yellow {
				continue
			}
			c := p.cell(seat, square)
			c.Centre, c.Along, c.Across, c.outline = inPicture(c.Centre), c.Along*unit, c.Across*unit, c.outline.mapped(inPicture)
			l.cells[seat][square] = c
		}
		y := p.yard(seat)
		l.yards[seat] = Yard{Nest: y.Nest.inPicture(), Dice: y.Dice.inPicture(), Name: y.Name.inPicture(), Bounds: y.Bounds.inPicture(), Face: y.Face.inPicture()}
		for i, place := range p.goalPlaces(seat) {
			l.yards[seat].Places[i], l.goals[seat][i] = y.Places[i].inPicture(), place.inPicture()
		}
	}
	return l
}

// unit is that of a plan, in those of [Point].
const unit = 1 / (2 * boardReach)

func inPicture(p Point) Point  { return Point{0.5 + p.X*unit, 0.5 + p.Y*unit} }
func (d Disc) inPicture() Disc { return Disc{inPicture(d.Centre), d.Size * unit} }
func (r Rect) inPicture() Rect { return Rect{inPicture(r.Min), inPicture(r.Max)} }

// Board returns the board that is laid out.
func (l *Layout) Board() engine.Board { return l.plan.board }

// Bottom returns the seat whose nest is at the bottom.
func (l *Layout) Bottom() engine.Seat { return l.plan.bottom }

// Field returns all that lies inside the frame.
func (l *Layout) Field() Rect { return wholeField.inset(-liner).inPicture() }

// LargestPawn returns the size that a pawn can have whoever stands next to it. See [Cell.Split].
func (l *Layout) LargestPawn() float64 { return l.plan.largestPawn() * unit }

// PieceSize returns the size of the largest piece that stays within a square.
func (l *Layout) PieceSize() float64 { return l.Cell(engine.Yellow, engine.TrackSquare(1)).Along }

// Cell returns where a square lies. The seat matters off the track: the nest
// is its whole yard, and the goal its own triangle. What the board lacks has the zero Cell.
func (l *Layout) Cell(seat engine.Seat, square engine.Square) Cell {
	if square.OnTrack() {
		seat = engine.Yellow
	}
	return l.cells[seat][square]
}

// Yard returns a seat's nest, and what lies around it.
func (l *Layout) Yard(seat engine.Seat) Yard { return l.yards[seat] }

// GoalPlaces returns where a seat's pawns stand in the goal, in the order in which to fill them.
func (l *Layout) GoalPlaces(seat engine.Seat) [engine.PawnsPerSeat]Disc { return l.goals[seat] }
