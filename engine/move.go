package engine

import (
	"iter"
	"math/bits"
)

// Move is one pawn going by one die or one bonus. A pawn enters with the
// steps of the die that pays for it, or with five where both dice add up to that.
type Move struct {
	Pawn  Pawn
	Steps Steps
	// Spare lists the passed pawns that the mover lets live, under [Rules.Mercy].
	Spare PawnSet
}

// moveBits has one bit for each move length and each pawn of the mover.
type moveBits uint64

const everySlot moveBits = 0x1111111111111111

// ofPawns returns every move of the mover's pawns whose indexes are in the mask.
func ofPawns(mask uint8) moveBits { return everySlot * moveBits(mask) }

func (m Move) bit() moveBits { return 1 << (int(m.Steps.slot()) + m.Pawn.Index()) }

// first returns the shortest move of the lowest pawn.
func (b moveBits) first(seat Seat) Move {
	n := bits.TrailingZeros64(uint64(b))
	return Move{Pawn: seat.Pawn(n & (slotBits - 1)), Steps: lowestSlot(uint64(b)).steps()}
}

// MoveSet is the legal moves of a position, ordered by length and then by pawn.
// Like pawns each have their own, those in the nest too. None spares a pawn:
// see [Position.Sparable].
type MoveSet struct {
	bits moveBits
	seat Seat
}

// Len returns the number of moves.
func (s MoveSet) Len() int { return bits.OnesCount64(uint64(s.bits)) }

// At returns move i, which must be below Len.
func (s MoveSet) At(i int) Move {
	for range i {
		s.bits &= s.bits - 1
	}
	return s.bits.first(s.seat)
}

// All yields the moves in order.
func (s MoveSet) All() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for rest := s.bits; rest != 0 && yield(rest.first(s.seat)); {
			rest &= rest - 1
		}
	}
}

// Pawns returns the pawns that have a move.
func (s MoveSet) Pawns() PawnSet {
	var pawns PawnSet
	for move := range s.All() {
		pawns |= move.Pawn.bit()
	}
	return pawns
}
