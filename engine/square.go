package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// Square is where a pawn stands: its nest, a track square, a square of its own
// ramp, or the goal. It is a code, not a number to count with: use
// [TrackSquare], [Square.Track] and [Progress].
type Square uint8

// Progress is how far a pawn has come on its own way: 0 in the nest, 1 on its
// entry square, and so on through [Board.RampHead] to [Board.End].
type Progress uint8

// The track squares up to lowTrack are their own codes. The ramp and the goal
// follow, and then the further track squares of the boards for six.
const (
	lowTrack     = 68
	longestRamp  = 7
	longestTrack = 102
	highOffset   = longestRamp + 1
)

// The two ends of a pawn's way.
const (
	Nest Square = 0
	Goal Square = lowTrack + longestRamp + 1
)

// AtEntry is the progress of a pawn on its entry square.
const AtEntry Progress = 1

// TrackSquare returns track square n, counted from 1.
func TrackSquare(n int) Square {
	if n > lowTrack {
		n += highOffset
	}
	return Square(n)
}

// RampSquare returns square n, counted from 1, of a pawn's own ramp.
func RampSquare(n int) Square { return lowTrack + Square(n) }

// OnTrack reports whether the square is one of those that all colours share.
func (s Square) OnTrack() bool { return s-1 < lowTrack || s-Goal-1 < longestTrack-lowTrack }

// Track returns the square's number on the track, or 0 if it is no track square.
func (s Square) Track() int {
	switch {
	case !s.OnTrack():
		return 0
	case s > Goal:
		return int(s) - highOffset
	}
	return int(s)
}

// Ramp returns the square's number on the ramp, or 0 if it is no ramp square.
func (s Square) Ramp() int {
	if s <= lowTrack || s >= Goal {
		return 0
	}
	return int(s - lowTrack)
}

// String returns "nest", a track square's number, "r1" to "r7", or "goal".
func (s Square) String() string {
	switch {
	case s == Nest:
		return "nest"
	case s == Goal:
		return "goal"
	case s.Ramp() > 0:
		return "r" + strconv.Itoa(s.Ramp())
	}
	return strconv.Itoa(s.Track())
}

var squaresByName = func() map[string]Square {
	names := map[string]Square{}
	for square := range TrackSquare(longestTrack) + 1 {
		names[square.String()] = square
	}
	return names
}()

// ParseSquare reads what [Square.String] writes, in any letter case. Not every
// board has every square: see [Board.Has].
func ParseSquare(text string) (Square, error) {
	square, known := squaresByName[strings.ToLower(text)]
	if !known {
		return 0, fmt.Errorf("%q is not a square: use a number of the track, a ramp square such as r1, or goal", clip(text))
	}
	return square, nil
}
