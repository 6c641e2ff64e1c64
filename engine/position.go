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
	squares [MaxPawns]byte // each a Square; bytes, so that eight are compared at once
	// ranks counts the earlier arrivals on a pawn's square, where the rules keep a queue.
	ranks [MaxPawns]uint8
	play  playState
	// lastMoved holds the pawn that ThirdCostsLastMove would send back, if any.
	lastMoved PawnSet
	rules     Rules
	traits    traits

	seats SeatSet
	// turn is the player, who moves the pawns of owner.
	turn, owner   Seat
	streak, tries uint8
	over          bool
	// helping holds the partners that have finished, and move their partner's pawns.
	helping  SeatSet
	placed   [MaxSeats - 1]Seat
	placings uint8
}

// playState is what exists only between a roll and the end of its play.
type playState struct {
	hand hand
	// legal, stops and prey follow from the rest. They are kept because finding
	// out whether a play goes on has computed them already.
	legal       moveBits
	stops, prey [2]lane // by window
	// pairs gives the pawns of each blockade at the roll a common label, under SplitPairs.
	pairs [PawnsPerSeat]uint8
	// again is set by a roll that earns another, and earned by a move that does.
	again, earned bool
	// try is which of the three tries this roll uses if it enters no pawn, or 0.
	try uint8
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
		p = p.WithHeadStart(seat, rules.StartPawns)
	}
	return p, nil
}

func emptyPosition(rules Rules, seats SeatSet, turn Seat) (Position, error) {
	if err := rules.Validate(); err != nil {
		return Position{}, err
	}
	if err := rules.checkSeats(seats); err != nil {
		return Position{}, err
	}
	if !seats.Has(turn) {
		return Position{}, fmt.Errorf("%v is to roll but is not seated", turn)
	}
	return Position{rules: rules, traits: rules.traits(), seats: seats, turn: turn, owner: turn}, nil
}

func (r *Rules) checkSeats(seats SeatSet) error {
	if missing := seats &^ r.Board.Seats(); missing != 0 {
		return fmt.Errorf("%v has no seat for %v", r.Board, missing.first())
	}
	if seats.Len() < 2 {
		return errors.New("a game needs at least two players")
	}
	for seat := range seats.All() {
		if absent := r.Side(seat) &^ seats; absent != 0 {
			return fmt.Errorf("%v's partner %v is not seated", seat, absent)
		}
	}
	if seats == r.Side(seats.first()) {
		return errors.New("a game of partners needs at least two teams")
	}
	return nil
}

// WithHeadStart returns a position at the start of a game with so many more of
// the seat's pawns on the board, on the squares that [Rules.StartPawns] would
// fill next. It moves no more pawns than the nest has.
func (p *Position) WithHeadStart(seat Seat, pawns PawnTally) Position {
	next := *p
	if !p.seats.Has(seat) || p.Moving() || p.over {
		return next
	}
	for _, offset := range p.rules.Board.arm().starts {
		square, nested := p.rules.Board.Square(seat, AtEntry+Progress(offset)), next.On(Nest)&seat.Pawns()
		if pawns > 0 && nested != 0 && next.On(square) == 0 {
			next.arrive(nested.first(), square)
			pawns--
		}
	}
	return next
}

// WithTurn returns the same pawns with the seat about to begin a turn. Dice in
// hand are dropped. A finished game, or a seat that is not playing, changes nothing.
func (p *Position) WithTurn(seat Seat) Position {
	next := *p
	if !p.over && p.Playing().Has(seat) {
		next.beginTurn(seat)
	}
	return next
}

// Rules returns the rules in force.
func (p *Position) Rules() Rules { return p.rules }

// Board returns the board that the game is played on.
func (p *Position) Board() Board { return p.rules.Board }

// Seats returns the seats in use.
func (p *Position) Seats() SeatSet { return p.seats }

// Turn returns who is to roll or move. In a finished game it is the winner,
// and of two partners the one who made the last move.
func (p *Position) Turn() Seat { return p.turn }

// Owner returns whose pawns [Position.Turn] moves: their own, or once they have
// finished, their partner's.
func (p *Position) Owner() Seat { return p.owner }

// Tries returns how many of their three tries the player to roll has used.
func (p *Position) Tries() int { return int(p.tries) }

// Streak returns the doubles or sixes rolled in this turn that count toward a penalty.
func (p *Position) Streak() int { return int(p.streak) }

// Over reports whether the game is finished.
func (p *Position) Over() bool { return p.over }

// Moving reports whether the position waits for a move. Otherwise it waits for
// a roll, or is over. A position that waits for a move has a legal one.
func (p *Position) Moving() bool { return p.play.legal != 0 }

// StillRolling reports whether, under [Rules.RollFirst], sixes have fallen and the roll that ends them has not.
func (p *Position) StillRolling() bool { return p.rules.RollFirst && p.streak > 0 && !p.Moving() }

// Moves returns the legal moves.
func (p *Position) Moves() MoveSet { return MoveSet{bits: p.play.legal, seat: p.owner} }

// Hand returns the lengths of the unplayed dice in ascending order, then of the bonuses.
func (p *Position) Hand() []Steps { return p.play.hand.list() }

// Placings returns the seats that have finished, the winner first. A game that
// was played on to its end lists every seat. Partners are placed together, once both have finished.
func (p *Position) Placings() []Seat {
	order := append([]Seat(nil), p.placed[:p.placings]...)
	if p.over && p.rules.PlayOn && p.Playing().Len() == 1 {
		order = append(order, p.Playing().first())
	}
	return order
}

// Winners returns the seat or the team that took first place, if any has. After
// [Position.Stop] several may share it.
func (p *Position) Winners() SeatSet {
	switch {
	case p.placings > 0:
		return p.rules.Side(p.placed[0])
	case p.over:
		return p.leaders()
	}
	return 0
}

// Finished returns the seats that have brought enough of their own pawns home.
func (p *Position) Finished() SeatSet { return p.helping | p.seats&^p.Playing() }

// Playing returns the seats in use that have no place yet, and so take turns.
func (p *Position) Playing() SeatSet { return p.seats &^ SeatsOf(p.placed[:p.placings]...) }

// After returns whose turn follows the seat's.
func (p *Position) After(seat Seat) Seat {
	playing := p.seats
	if p.placings > 0 {
		playing = p.Playing()
	}
	if p.rules.Order == Clockwise {
		if earlier := playing & (1<<seat - 1); earlier != 0 {
			return earlier.last()
		}
		return playing.last()
	}
	if later := playing &^ (2<<seat - 1); later != 0 {
		return later.first()
	}
	return playing.first()
}

// Square returns where the pawn stands.
func (p *Position) Square(pawn Pawn) Square { return Square(p.squares[pawn]) }

// Progress returns how far the pawn has come.
func (p *Position) Progress(pawn Pawn) Progress {
	return p.rules.Board.Progress(pawn.Seat(), p.Square(pawn))
}

// Rank returns how many pawns on the pawn's square arrived before it. It is 0
// where the rules keep no queue.
func (p *Position) Rank(pawn Pawn) int { return int(p.ranks[pawn]) }

// LastMoved returns the pawn that [ThirdCostsLastMove] would send back, if there is one.
func (p *Position) LastMoved() PawnSet { return p.lastMoved }

// Home returns the pawns in the goal or, on a board without one, in their rows.
func (p *Position) Home() PawnSet {
	if p.rules.Board.HasGoal() {
		return p.On(Goal)
	}
	var home PawnSet
	for n := range p.rules.Board.RampSquares() {
		home |= p.On(RampSquare(n + 1))
	}
	return home
}

// On returns the pawns on a square. For the nest, a ramp square or the goal,
// those are the pawns of all the board's colours, seated or not, each on its own.
func (p *Position) On(square Square) PawnSet {
	words := binary.LittleEndian
	on := bytesEqual(words.Uint64(p.squares[:8]), square) | bytesEqual(words.Uint64(p.squares[8:16]), square)<<8
	if p.rules.Board&forSix != 0 {
		on |= bytesEqual(words.Uint64(p.squares[16:]), square) << 16
	}
	return PawnSet(on)
}

// way returns the way of the pawns that the player moves.
func (p *Position) way() *way { return p.rules.Board.way(p.owner) }

// squaresOf returns the squares of the seat's pawns.
func (p *Position) squaresOf(seat Seat) *[PawnsPerSeat]byte {
	return (*[PawnsPerSeat]byte)(p.squares[int(seat)*PawnsPerSeat:])
}

// bytesEqual returns a bit for each of the word's bytes that is the square. All are below 128.
func bytesEqual(word uint64, square Square) uint64 {
	const ones, lows, gather = 0x0101010101010101, 0x7F7F7F7F7F7F7F7F, 0x0002040810204081
	return ^(word ^ ones*uint64(square) + lows | lows) * gather >> 56
}

// queuesOn reports whether the order of arrival on the square is kept.
func (p *Position) queuesOn(square Square) bool {
	return p.traits&queues != 0 && p.rules.Board.Marked(square)
}

// arrive puts a pawn that is in its nest on a square, last in the queue.
func (p *Position) arrive(pawn Pawn, square Square) {
	if p.queuesOn(square) {
		p.ranks[pawn] = uint8(p.On(square).Len())
	}
	p.squares[pawn] = byte(square)
}

// lift returns a pawn to its nest and closes the queue behind it.
func (p *Position) lift(pawn Pawn) {
	square := p.Square(pawn)
	p.squares[pawn] = byte(Nest)
	if !p.queuesOn(square) {
		return
	}
	for rest := p.On(square); rest != 0; rest &= rest - 1 {
		if other := rest.first(); p.ranks[other] > p.ranks[pawn] {
			p.ranks[other]--
		}
	}
	p.ranks[pawn] = 0
}
