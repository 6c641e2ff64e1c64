package habit

import (
	"slices"

	"parcheesi/engine"
)

// memory is what the mover makes of the others, from the game's events alone.
type memory struct {
	// debtors were spared by the mover, and have not answered yet.
	debtors engine.SeatSet
	// friends spared the mover when they last had the chance.
	friends engine.SeatSet
	// enemies answered a favour with a capture, and have not paid for it.
	enemies engine.SeatSet
}

// board is where each pawn stood at some moment of the past.
type board struct {
	rules   engine.Rules
	tactics engine.Tactics
	squares [engine.MaxPawns]engine.Square
}

// remember goes through the events, which end at the position.
func remember(now *engine.Position, past []engine.Event) *memory {
	m, b, judge := new(memory), rewind(now, past), now.Turn()
	var easy, taken engine.SeatSet
	for _, event := range past {
		switch event.Kind {
		case engine.Rolled:
			watched := engine.SeatsOf(judge)
			if event.Seat == judge {
				watched = now.Seats()
			}
			easy, taken = b.easyPrey(watched, event.Seat, event.Roll), 0
		case engine.Entered, engine.Stepped:
			b.squares[event.Pawn%engine.MaxPawns] = event.To
		case engine.SentBack:
			b.squares[event.Pawn%engine.MaxPawns] = engine.Nest
		case engine.Captured:
			b.squares[event.Pawn%engine.MaxPawns] = engine.Nest
			taken |= engine.SeatsOf(event.Other)
		case engine.Spared:
			easy |= engine.SeatsOf(event.Other)
		case engine.RollsAgain, engine.TurnPassed:
			m.note(judge, event.Seat, easy&^taken, taken)
			easy, taken = 0, 0
		}
	}
	return m
}

// note takes in one play of the actor's, as the judge sees it.
func (m *memory) note(judge, actor engine.Seat, spared, taken engine.SeatSet) {
	who := engine.SeatsOf(actor)
	switch {
	case actor == judge:
		m.debtors = (m.debtors | spared&^m.enemies) &^ taken
		m.enemies &^= taken
	case taken.Has(judge):
		m.enemies |= who & m.debtors
		m.debtors, m.friends = m.debtors&^who, m.friends&^who
	case spared.Has(judge):
		m.friends |= who
		m.debtors, m.enemies = m.debtors&^who, m.enemies&^who
	}
}

// rewind returns the board before the first event.
func rewind(now *engine.Position, past []engine.Event) *board {
	b := &board{rules: now.Rules(), tactics: now.Rules().Tactics()}
	for pawn := range b.squares {
		b.squares[pawn] = now.Square(engine.Pawn(pawn))
	}
	for _, event := range slices.Backward(past) {
		switch event.Kind {
		case engine.Entered, engine.Stepped, engine.Captured, engine.SentBack:
			b.squares[event.Pawn%engine.MaxPawns] = event.From
		}
	}
	return b
}

// easyPrey returns those of the seats that have a pawn in the open which the
// roll would capture, with no pair in the way. It is what anyone at the table
// sees at once, and leaves out bonuses and entering.
func (b *board) easyPrey(seats engine.SeatSet, hunter engine.Seat, roll engine.Roll) (prey engine.SeatSet) {
	own, reach := b.squares[hunter%engine.MaxSeats*engine.PawnsPerSeat:][:engine.PawnsPerSeat], &b.tactics.ReachWithEmptyNest
	if slices.Contains(own, engine.Nest) {
		reach = &b.tactics.Reach
	}
	thrown := engine.RollSet(1) << (6*(roll[0]-1) + max(roll[1], 1) - 1)
	for pawn := range (seats &^ b.rules.Side(hunter)).Pawns().All() {
		square := b.squares[pawn]
		if !square.OnTrack() || b.rules.Safe(square) {
			continue
		}
		to := b.rules.Board.Progress(hunter, square)
		for _, start := range own {
			from := b.rules.Board.Progress(hunter, start)
			if from > 0 && from < to && int(to-from) < len(reach) && reach[to-from]&thrown != 0 && b.open(hunter, from, to) {
				prey |= engine.SeatsOf(pawn.Seat())
			}
		}
	}
	return prey
}

// open reports whether no pair bars a seat's way between two of its squares, or is safe on the second.
func (b *board) open(seat engine.Seat, from, to engine.Progress) bool {
	var seen [engine.MaxPawns]engine.Progress
	for index, square := range b.squares {
		pawn, at := engine.Pawn(index), b.rules.Board.Progress(seat, square)
		if !square.OnTrack() || at <= from || at > to {
			continue
		}
		pair, colour := b.tactics.Plain, b.rules.Allies(pawn.Seat())
		if b.rules.Board.Marked(square) {
			pair = b.tactics.Marked
		}
		bars := pair.BarsOpponents || at == to && pair.Safe
		if colour&seat.Pawns() != 0 {
			bars = pair.BarsOwner
		}
		for other := range colour.All() {
			if bars && seen[other] == at {
				return false
			}
		}
		seen[pawn] = at
	}
	return true
}
