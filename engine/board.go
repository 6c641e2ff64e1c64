package engine

import (
	"math/bits"
	"strconv"
)

// Square is where a pawn stands: its nest, a track square from 1 to 68, a
// square of its own ramp, or the goal.
type Square uint8

// Progress is how far a pawn has come on its own way: 0 in the nest, 1 on its
// entry square, 64 at the head of its ramp, 65 to 71 on the ramp, 72 in the goal.
type Progress uint8

// The sizes of the board.
const (
	TrackSquares = 68
	RampSquares  = 7
)

// The two ends of a pawn's way.
const (
	Nest Square = 0
	Goal Square = TrackSquares + RampSquares + 1
)

// Landmarks of a pawn's way.
const (
	AtEntry    Progress = 1
	AtRampHead Progress = 64
	AtGoal     Progress = AtRampHead + RampSquares + 1
)

const (
	armSquares  = TrackSquares / SeatCount
	yellowEntry = 5
	// The other marked squares of each quarter, counted from its entry square.
	entryToMiddle = 7
	entryToHead   = 12
	// Tables span every value of their index type, which spares the bounds checks.
	tableSize = 256
)

// RampSquare returns square n, from 1 to 7, of a pawn's own ramp.
func RampSquare(n int) Square { return TrackSquares + Square(n) }

// OnTrack reports whether the square is one of the 68 that all colours share.
func (s Square) OnTrack() bool { return s-1 < TrackSquares }

// Ramp returns the square's number on the ramp, or 0 if it is no ramp square.
func (s Square) Ramp() int {
	if s <= TrackSquares || s >= Goal {
		return 0
	}
	return int(s - TrackSquares)
}

// Marked reports whether the square is one of the twelve marked ones. What a
// mark means is up to [Rules.Marks].
func (s Square) Marked() bool { return markedSquares[s] }

// String returns "nest", "1" to "68", "r1" to "r7", or "goal".
func (s Square) String() string {
	switch {
	case s == Nest:
		return "nest"
	case s == Goal:
		return "goal"
	case s.Ramp() > 0:
		return "r" + strconv.Itoa(s.Ramp())
	}
	return strconv.Itoa(int(s))
}

// Entry returns the track square on which the seat's pawns enter.
func (s Seat) Entry() Square { return yellowEntry + armSquares*Square(s) }

// Square returns where a pawn of the seat stands after that much progress.
func (s Seat) Square(progress Progress) Square { return squareAt[s%SeatCount][progress] }

// Progress returns how far a pawn of the seat has come on that square. It is 0
// for the four track squares that the seat never visits.
func (s Seat) Progress(square Square) Progress { return progressAt[s%SeatCount][square] }

// lane is a set of track squares as one seat sees them: bit n is progress n+1.
// A seat visits exactly 64 track squares, so a move's path is one run of bits.
type lane uint64

const entryLane lane = 1

// laneUpTo returns the track squares of progress 1 to the given one.
func laneUpTo(progress Progress) lane { return 1<<progress - 1 }

// laneAt returns the one track square of that progress, and none off the track.
func laneAt(progress Progress) lane { return 1 << (progress - 1) }

var (
	squareAt      [SeatCount][tableSize]Square
	progressAt    [SeatCount][tableSize]Progress
	laneOf        [SeatCount][tableSize]lane
	markedSquares [tableSize]bool
	markedLane    lane // the same for every seat, as the board is symmetric
)

func init() {
	for seat := range AllSeats.All() {
		for progress := AtEntry; progress <= AtGoal; progress++ {
			square := (seat.Entry()+Square(progress)-2)%TrackSquares + 1
			if progress > AtRampHead {
				square = RampSquare(int(progress - AtRampHead))
			}
			squareAt[seat][progress] = square
			progressAt[seat][square] = progress
			laneOf[seat][square] = laneAt(progress)
		}
		for _, offset := range []Square{0, entryToMiddle, entryToHead} {
			markedSquares[seat.Entry()+offset] = true
		}
	}
	for square, marked := range markedSquares {
		if marked {
			markedLane |= laneOf[Yellow][square]
		}
	}
}

// first returns the progress of the nearest square of a lane that is not empty.
func (l lane) first() Progress { return Progress(bits.TrailingZeros64(uint64(l))) + 1 }
