package engine

import (
	"iter"
	"math/bits"
)

// Pawn is one of the pawns, four for each seat. It keeps its identity for a whole game,
// though position text does not tell like pawns apart.
type Pawn uint8

// Seat returns the pawn's owner.
func (p Pawn) Seat() Seat { return Seat(p / PawnsPerSeat) }

// Index returns the pawn's number among its owner's, from 0 to 3.
func (p Pawn) Index() int { return int(p % PawnsPerSeat) }

// PawnSet is a set of pawns.
type PawnSet uint32

// PawnsOf returns the set of the given pawns.
func PawnsOf(pawns ...Pawn) PawnSet {
	var set PawnSet
	for _, pawn := range pawns {
		set |= pawn.bit()
	}
	return set
}

// Has reports whether the pawn is in the set.
func (s PawnSet) Has(pawn Pawn) bool { return s>>pawn&1 != 0 }

// Len returns the number of pawns in the set.
func (s PawnSet) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the pawns in ascending order.
func (s PawnSet) All() iter.Seq[Pawn] {
	return func(yield func(Pawn) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

func (s PawnSet) first() Pawn { return Pawn(bits.TrailingZeros32(uint32(s))) }

func (s PawnSet) several() bool { return s&(s-1) != 0 }

func (p Pawn) bit() PawnSet { return 1 << (p & 31) }
