package engine

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"
)

// Seat is one of the colours, numbered in the direction of travel.
type Seat uint8

// The seats, in seat order. Only a board for six has the last two.
const (
	Yellow Seat = iota
	Blue
	Red
	Green
	Orange
	Purple
)

// The sizes of the table.
const (
	MaxSeats     = 6
	PawnsPerSeat = 4
	MaxPawns     = MaxSeats * PawnsPerSeat
)

const seatLetters = "YBRGOP"

// String returns the seat's letter in position text: Y, B, R, G, O or P.
func (s Seat) String() string {
	if s >= MaxSeats {
		return "?"
	}
	return seatLetters[s : s+1]
}

// ParseSeat reads a seat's letter, in either case.
func ParseSeat(text string) (Seat, error) {
	if len(text) == 1 {
		if i := strings.Index(seatLetters, strings.ToUpper(text)); i >= 0 {
			return Seat(i), nil
		}
	}
	return 0, fmt.Errorf("%q is not a colour: use Y, B, R, G, O or P", clip(text))
}

// Pawn returns the seat's pawn of that index, from 0 to 3.
func (s Seat) Pawn(index int) Pawn { return Pawn(s)*PawnsPerSeat + Pawn(index) }

// Pawns returns the seat's four pawns.
func (s Seat) Pawns() PawnSet { return 0xF << (s * PawnsPerSeat & 31) }

// SeatSet is a set of seats.
type SeatSet uint8

// SeatsOf returns the set of the given seats.
func SeatsOf(seats ...Seat) SeatSet {
	var set SeatSet
	for _, seat := range seats {
		set |= 1 << seat
	}
	return set
}

// Has reports whether the seat is in the set.
func (s SeatSet) Has(seat Seat) bool { return s>>seat&1 != 0 }

// Len returns the number of seats in the set.
func (s SeatSet) Len() int { return bits.OnesCount8(uint8(s)) }

// All yields the seats in seat order.
func (s SeatSet) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// Pawns returns the pawns of all the seats.
func (s SeatSet) Pawns() PawnSet {
	var pawns PawnSet
	for seat := range s.All() {
		pawns |= seat.Pawns()
	}
	return pawns
}

// String returns the seats' letters in seat order.
func (s SeatSet) String() string {
	var letters strings.Builder
	for seat := range s.All() {
		letters.WriteString(seat.String())
	}
	return letters.String()
}

func (s SeatSet) first() Seat { return Seat(bits.TrailingZeros8(uint8(s))) }

func (s SeatSet) last() Seat { return Seat(bits.Len8(uint8(s))) - 1 }

// clip shortens input that an error message quotes.
func clip(text string) string {
	const longest = 40
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}
