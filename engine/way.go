package engine

import "math/bits"

// way is a board as one seat travels it, in tables for the move generator.
type way struct {
	squares  [tableSize]Square
	progress [tableSize]Progress
	// A pawn is home from home on, and can go no further than end.
	head, home, end Progress
	// A pawn up to split looks through the near window, and any other through the far one.
	split   Progress
	windows [2]window
}

// windowIndex picks one of a way's windows.
type windowIndex uint8

const (
	near windowIndex = iota
	far
)

// window is 64 track squares of a way, so that a move's path is one run of
// bits. One window takes in the whole track of a board for four. A board for
// six needs two, which overlap by more than the longest move.
type window struct {
	lanes         [tableSize]lane // by square
	marked, entry lane
	// shift turns progress into a spot. It wraps round where it would be negative.
	shift spot
	end   spot
	// The window serves the pawns from first to last.
	first, last Progress
}

// spot is a place in a window: 1 to 64 on the track, and then the ramp.
type spot uint8

// lastSpot is the ramp's head, in any window through which a move can reach the ramp.
const lastSpot spot = 64

// lane is a set of a window's track squares: bit n is spot n+1.
type lane uint64

// laneUpTo returns the track squares from the first spot to the given one.
func laneUpTo(s spot) lane { return 1<<s - 1 }

// laneAt returns the one track square of that spot, and none off the track.
func laneAt(s spot) lane { return 1 << (s - 1) }

// first returns the nearest spot of a lane that is not empty.
func (l lane) first() spot { return spot(bits.TrailingZeros64(uint64(l))) + 1 }

func (w *window) spot(progress Progress) spot { return spot(progress) + w.shift }

func (w *window) progress(s spot) Progress { return Progress(s - w.shift) }

func (w *way) windowFor(progress Progress) windowIndex {
	if progress > w.split {
		return far
	}
	return near
}

var (
	ways  [boardSlots * seatSlots]way
	marks [boardSlots][tableSize]bool
)

func (b Board) way(seat Seat) *way {
	return &ways[(uint8(b)*seatSlots+uint8(seat))%(boardSlots*seatSlots)]
}

func init() {
	for _, board := range Boards() {
		for seat := range board.Seats().All() {
			board.way(seat).lay(board, seat)
			for _, offset := range board.arm().marks {
				marks[board][board.Square(seat, AtEntry+Progress(offset))] = true
			}
		}
		for seat := range board.Seats().All() {
			board.way(seat).frame(board)
		}
	}
}

// lay fills in the squares of the seat's way.
func (w *way) lay(board Board, seat Seat) {
	arm, track := board.arm(), board.TrackSquares()
	w.head = Progress(track - arm.skipped)
	w.home, w.end = w.head+1, w.head+Progress(arm.ramp)
	if arm.goal {
		w.end++
		w.home = w.end
	}
	for progress := AtEntry; progress <= w.end; progress++ {
		square := TrackSquare((arm.entry+arm.squares*int(seat)+int(progress)-2)%track + 1)
		switch {
		case arm.goal && progress == w.end:
			square = Goal
		case progress > w.head:
			square = RampSquare(int(progress - w.head))
		}
		w.squares[progress], w.progress[square] = square, progress
	}
}

// frame fills in the windows.
func (w *way) frame(board Board) {
	atHead := lastSpot - spot(w.head)
	if spot(w.head) <= lastSpot {
		w.split = w.end
		w.windows[near] = w.window(board, atHead, AtEntry, w.end-1)
		return
	}
	w.split = Progress(lastSpot) - Progress(longestMove)
	w.windows[near] = w.window(board, 0, AtEntry, w.split)
	w.windows[far] = w.window(board, atHead, w.split+1, w.end-1)
}

func (w *way) window(board Board, shift spot, first, last Progress) window {
	view := window{shift: shift, first: first, last: last}
	view.end, view.entry = view.spot(w.end), laneAt(view.spot(AtEntry))
	for progress := AtEntry; progress <= w.head; progress++ {
		square := w.squares[progress]
		view.lanes[square] = laneAt(view.spot(progress))
		if board.Marked(square) {
			view.marked |= view.lanes[square]
		}
	}
	return view
}
