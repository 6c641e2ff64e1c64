package engine

import "math/bits"

// key is equal for positions of one game that differ only in which of like pawns stands where.
type key struct {
	pawns [MaxSeats]uint64
	hand  hand
	turn  uint64
}

func (p *Position) key() key {
	k := key{hand: p.play.hand, turn: uint64(p.turn) | uint64(p.streak)<<8 | uint64(p.tries)<<56}
	for seat := range p.rules.Board.seatCount() {
		k.pawns[seat] = p.seatKey(seat)
	}
	for i, seat := range p.placed[:p.placings] {
		k.turn |= uint64(seat+1) << (16 + 8*i)
	}
	return k
}

// seatKey packs a seat's pawns in sorted order, 16 bits each.
func (p *Position) seatKey(seat Seat) uint64 {
	var codes [PawnsPerSeat]uint64
	for i := range codes {
		pawn := seat.Pawn(i)
		// A rank's fifth bit goes above the square's seven.
		rank := uint64(p.ranks[pawn])
		codes[i] = rank&16<<11 | uint64(p.squares[pawn])<<8 | rank&15<<4
	}
	if seat == p.owner {
		for i := range codes {
			codes[i] |= uint64(p.play.pairs[i])<<1 | uint64(p.lastMoved>>seat.Pawn(i)&1)
		}
	}
	a, b := min(codes[0], codes[1]), max(codes[0], codes[1])
	c, d := min(codes[2], codes[3]), max(codes[2], codes[3])
	low, high := max(a, c), min(b, d)
	return min(a, c)<<48 | min(low, high)<<32 | max(low, high)<<16 | max(b, d)
}

func (k *key) hash() uint64 {
	const odd1, odd2, odd3, odd4 = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9, 0xD6E8FEB86659FD93
	pawns := fold(k.pawns[0]^odd1, k.pawns[1]^odd2) ^ fold(k.pawns[2]^odd3, k.pawns[3]^odd4)
	if k.pawns[Orange]|k.pawns[Purple] != 0 {
		pawns ^= fold(k.pawns[Orange]^odd4, k.pawns[Purple]^odd1)
	}
	return fold(pawns^odd2, fold(uint64(k.hand)^odd3, k.turn^odd1))
}

// sketch is a hash that is much quicker than the key's, as it adds the pawns up and need not sort them.
// Positions with the same key have the same sketch.
func (p *Position) sketch() uint64 {
	const odd = 0x9E3779B97F4A7C15
	sum := uint64(p.play.hand)
	for seat := range p.rules.Board.seatCount() {
		s := p.squaresOf(seat)
		sum = sum*odd + scrambled[s[0]] + scrambled[s[1]] + scrambled[s[2]] + scrambled[s[3]]
	}
	return fold(sum, odd)
}

// scrambled has an unrelated number for each square.
var scrambled = func() (numbers [tableSize]uint64) {
	for square := range numbers {
		numbers[square] = (&key{turn: uint64(square)}).hash()
	}
	return numbers
}()

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// Hash returns a well-mixed number for tie-breaks and tables. Two positions
// between rolls that have the same text have the same hash, on every machine.
// The rules and the seats in use are not part of it.
func (p *Position) Hash() uint64 {
	k := p.key()
	return k.hash()
}
