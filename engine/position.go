package engine

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Position is a game at one moment: between two rolls, or in the middle of a
// play with dice in hand. It is a comparable value without pointers. The zero
// value is no position: get one from [NewPosition] or [ParsePosition].
type Position struct {
	squares [PawnCount]byte // each a Square; bytes, so that eight are compared at once
	// ranks counts the earlier arrivals on a pawn's square, where the rules keep a queue.
	ranks [PawnCount]uint8
	play  playState
	rules Rules

	seats  SeatSet
	turn   Seat
	streak uint8
	over   bool
	// lastMoved holds the pawn that ThirdCostsLastMove would send back, if any.
	lastMoved PawnSet
	placed    [SeatCount - 1]Seat
	placings  uint8
}

// playState is what exists only between a roll and the end of its play.
type playState struct {
	hand hand
	// legal, stops and prey follow from the rest. They are kept because finding
	// out whether a play goes on has computed them already.
	legal moveBits
	stops lane
	prey  lane
	// pairs gives the pawns of each blockade at the roll a common label, under SplitPairs.
	pairs [PawnsPerSeat]uint8
	again bool
	// allFour is set for a double played under AllFourOrNothing.
	allFour bool
}

// NewPosition returns the start of a game in which first is to roll.
func NewPosition(rules Rules, seats SeatSet, first Seat) (Position, error) {
	p, err := emptyPosition(rules, seats, first)
	if err != nil {
		return Position{}, err
	}
	for seat := range seats.All() {
		starts := [...]Square{0, entryToMiddle, entryToHead}
		for i, offset := range starts[:rules.StartPawns] {
			p.arrive(seat.Pawn(i), seat.Entry()+offset)
		}
	}
	return p, nil
}

func emptyPosition(rules Rules, seats SeatSet, turn Seat) (Position, error) {
	if err := rules.Validate(); err != nil {
		return Position{}, err
	}
	if seats&^AllSeats != 0 || seats.Len() < 2 {
		return Position{}, errors.New("a game needs two to four players")
	}
	if !seats.Has(turn) {
		return Position{}, fmt.Errorf("%v is to roll but is not seated", turn)
	}
	return Position{rules: rules, seats: seats, turn: turn}, nil
}

// Rules returns the rules in force.
func (p *Position) Rules() Rules { return p.rules }

// Seats returns the seats in use.
func (p *Position) Seats() SeatSet { return p.seats }

// Turn returns who is to roll or move. In a finished game it is the winner.
func (p *Position) Turn() Seat { return p.turn }

// Streak returns the doubles or sixes rolled in this turn that count toward a penalty.
func (p *Position) Streak() int { return int(p.streak) }

// Over reports whether the game is finished.
func (p *Position) Over() bool { return p.over }

// Moving reports whether the position waits for a move. Otherwise it waits for
// a roll, or is over. A position that waits for a move has a legal one.
func (p *Position) Moving() bool { return p.play.legal != 0 }

// Moves returns the legal moves.
func (p *Position) Moves() MoveSet { return MoveSet{bits: p.play.legal, seat: p.turn} }

// Hand returns the lengths of the unplayed dice in ascending order, then of the bonuses.
func (p *Position) Hand() []Steps { return p.play.hand.list() }

// Placings returns the seats that have finished, the winner first. A game that
// was played on to its end lists every seat.
func (p *Position) Placings() []Seat {
	order := append([]Seat(nil), p.placed[:p.placings]...)
	if p.over && p.rules.PlayOn {
		order = append(order, p.Playing().first())
	}
	return order
}

// Playing returns the seats in use that have not finished.
func (p *Position) Playing() SeatSet { return p.seats &^ SeatsOf(p.placed[:p.placings]...) }

// After returns whose turn follows the seat's.
func (p *Position) After(seat Seat) Seat {
	step := Seat(1)
	if p.rules.Order == Clockwise {
		step = SeatCount - 1
	}
	playing := p.seats
	if p.placings > 0 {
		playing = p.Playing()
	}
	for range SeatCount {
		if seat = (seat + step) % SeatCount; playing.Has(seat) {
			break
		}
	}
	return seat
}

// Square returns where the pawn stands.
func (p *Position) Square(pawn Pawn) Square { return Square(p.squares[pawn%PawnCount]) }

// Progress returns how far the pawn has come.
func (p *Position) Progress(pawn Pawn) Progress { return pawn.Seat().Progress(p.Square(pawn)) }

// Rank returns how many pawns on the pawn's square arrived before it. It is 0
// where the rules keep no queue.
func (p *Position) Rank(pawn Pawn) int { return int(p.ranks[pawn%PawnCount]) }

// LastMoved returns the pawn that [ThirdCostsLastMove] would send back, if there is one.
func (p *Position) LastMoved() PawnSet { return p.lastMoved }

// On returns the pawns on a square. For the nest, a ramp square or the goal,
// those are the pawns of all four colours, seated or not, each on its own.
func (p *Position) On(square Square) PawnSet {
	low, high := binary.LittleEndian.Uint64(p.squares[:8]), binary.LittleEndian.Uint64(p.squares[8:])
	return PawnSet(bytesEqual(low, square) | bytesEqual(high, square)<<8)
}

// bytesEqual returns a bit for each of the word's bytes that is the square. All are below 128.
func bytesEqual(word uint64, square Square) uint64 {
	const ones, lows, gather = 0x0101010101010101, 0x7F7F7F7F7F7F7F7F, 0x0002040810204081
	return ^(word ^ ones*uint64(square) + lows | lows) * gather >> 56
}

// arrive puts a pawn that is in its nest on a square, last in the queue.
func (p *Position) arrive(pawn Pawn, square Square) {
	if square.Marked() && p.rules.queues() {
		p.ranks[pawn%PawnCount] = uint8(p.On(square).Len())
	}
	p.squares[pawn%PawnCount] = byte(square)
}

// lift returns a pawn to its nest and closes the queue behind it.
func (p *Position) lift(pawn Pawn) {
	pawn %= PawnCount
	square := p.Square(pawn)
	p.squares[pawn] = byte(Nest)
	if !square.Marked() || !p.rules.queues() {
		return
	}
	for rest := p.On(square); rest != 0; rest &= rest - 1 {
		if other := rest.first(); p.ranks[other] > p.ranks[pawn] {
			p.ranks[other]--
		}
	}
	p.ranks[pawn] = 0
}
