package engine

import (
	"fmt"
	"iter"
)

// Board is one of the boards that the games are played on. Each is a ring of
// like arms, one for each seat, and pawns travel toward higher numbers.
type Board uint8

// The boards. Each board for six is its board for four, plus one.
const (
	ParcheesiBoard Board = iota
	ParcheesiBoardForSix
	LudoBoard
	LudoBoardForSix
	MenschBoard
)

const (
	forSix Board = 1
	// Tables span every value of their index, which spares the bounds checks.
	tableSize  = 256
	boardSlots = 8
	seatSlots  = 8
)

// arm is one seat's share of a board.
type arm struct {
	name    string
	squares int // of the track
	entry   int // Yellow's
	// skipped is how many track squares before its entry a pawn never visits.
	skipped int
	ramp    int
	goal    bool
	// marks and starts count from the entry square. Pawns that begin on the
	// board take the starts in order.
	marks     []int
	starts    [PawnsPerSeat]int
	clockwise bool
}

var arms = [boardSlots / 2]arm{
	{name: "parcheesi", squares: 17, entry: 5, skipped: 4, ramp: 7, goal: true, marks: []int{0, 7, 12}, starts: [...]int{0, 7, 12, 3}},
	{name: "ludo", squares: 13, entry: 1, skipped: 1, ramp: 5, goal: true, marks: []int{0, 8}, starts: [...]int{0, 8, 4, 10}, clockwise: true},
	{name: "mensch", squares: 10, entry: 1, ramp: 4, starts: [...]int{0, 3, 6, 8}, clockwise: true},
}

// Boards returns every board.
func Boards() []Board {
	return []Board{ParcheesiBoard, ParcheesiBoardForSix, LudoBoard, LudoBoardForSix, MenschBoard}
}

func (b Board) arm() *arm { return &arms[b%boardSlots/2] }

func (b Board) seatCount() Seat { return 4 + 2*Seat(b&forSix) }

// String names the board in English, as in "the ludo board for six".
func (b Board) String() string {
	if b&forSix != 0 {
		return "the " + b.arm().name + " board for six"
	}
	return "the " + b.arm().name + " board"
}

// Seats returns the seats that the board has: the first four, or all six.
func (b Board) Seats() SeatSet { return 1<<b.seatCount() - 1 }

// Opposite returns the seat across the board.
func (b Board) Opposite(seat Seat) Seat {
	half := b.seatCount() / 2
	if seat < half {
		return seat + half
	}
	return seat - half
}

// TrackSquares returns the length of the track.
func (b Board) TrackSquares() int { return b.arm().squares * int(b.seatCount()) }

// RampSquares returns the length of each ramp.
func (b Board) RampSquares() int { return b.arm().ramp }

// HasGoal reports whether the ramps lead to a goal. Without one a pawn is home
// anywhere on its ramp, the row, whose squares hold one pawn each.
func (b Board) HasGoal() bool { return b.arm().goal }

// Clockwise reports whether pawns travel clockwise, as the board is drawn.
func (b Board) Clockwise() bool { return b.arm().clockwise }

// Entry returns the track square on which the seat's pawns enter.
func (b Board) Entry(seat Seat) Square { return b.Square(seat, AtEntry) }

// Marked reports whether the square has a mark. What that means is up to [Rules.Marks].
func (b Board) Marked(square Square) bool { return marks[b%boardSlots][square] }

// Square returns where a pawn of the seat stands after that much progress.
func (b Board) Square(seat Seat, progress Progress) Square { return b.way(seat).squares[progress] }

// Progress returns how far a pawn of the seat has come on that square. It is 0
// for the squares that the seat never visits.
func (b Board) Progress(seat Seat, square Square) Progress { return b.way(seat).progress[square] }

// RampHead returns the progress of a pawn on its last track square.
func (b Board) RampHead() Progress { return b.way(Yellow).head }

// End returns the progress of a pawn in the goal, or on the row's last square.
func (b Board) End() Progress { return b.way(Yellow).end }

// Has reports whether the square is on the board. The nest is.
func (b Board) Has(square Square) bool {
	if square.OnTrack() {
		return square.Track() <= b.TrackSquares()
	}
	return square == Nest || b.Progress(Yellow, square) != 0
}

// Squares yields the track in ascending order, then the ramp, then any goal.
func (b Board) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for n := 1; n <= b.TrackSquares(); n++ {
			if !yield(TrackSquare(n)) {
				return
			}
		}
		for progress := b.RampHead() + 1; progress <= b.End(); progress++ {
			if !yield(b.Square(Yellow, progress)) {
				return
			}
		}
	}
}

// noSuchSquare is the error for a square that the board lacks.
func (b Board) noSuchSquare(square Square) error {
	goal := ""
	if b.HasGoal() {
		goal = ", or goal"
	}
	return fmt.Errorf("%q is not a square of %v: use 1 to %d, r1 to r%d%s", square, b, b.TrackSquares(), b.RampSquares(), goal)
}
