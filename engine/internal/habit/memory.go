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
type board [engine.PawnCount]engine.Square

// remember goes through the events, which end at the position.
func remember(now *engine.Position, past []engine.Event) *memory {
	m, rules, squares := new(memory), now.Rules(), rewind(now, past)
	var easy, taken engine.SeatSet
	for _, event := range past {
		switch event.Kind {
		case engine.Rolled:
			easy, taken = squares.easyPrey(&rules, event.Seat, event.Roll), 0
		case engine.Entered, engine.Stepped:
			squares[event.Pawn%engine.PawnCount] = event.To
		case engine.SentBack:
			squares[event.Pawn%engine.PawnCount] = engine.Nest
		case engine.Captured:
			squares[event.Pawn%engine.PawnCount] = engine.Nest
			taken |= engine.SeatsOf(event.Other)
		case engine.Spared:
			easy |= engine.SeatsOf(event.Other)
		case engine.RollsAgain, engine.TurnPassed:
			m.note(now.Turn(), event.Seat, easy&^taken, taken)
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
	squares := new(board)
	for pawn := range squares {
		squares[pawn] = now.Square(engine.Pawn(pawn))
	}
	for _, event := range slices.Backward(past) {
		switch event.Kind {
		case engine.Entered, engine.Stepped, engine.Captured, engine.SentBack:
			squares[event.Pawn%engine.PawnCount] = event.From
		}
	}
	return squares
}

// easyPrey returns who has a pawn in the open that one die of the roll would
// capture, with no pair in the way. It is what anyone at the table sees at a
// glance, and not all that the rules allow.
func (b *board) easyPrey(rules *engine.Rules, seat engine.Seat, roll engine.Roll) engine.SeatSet {
	var prey engine.SeatSet
	own := b[seat%engine.SeatCount*engine.PawnsPerSeat:][:engine.PawnsPerSeat]
	for _, face := range roll.Faces() {
		steps := engine.Progress(face)
		if face == 6 && (!rules.SixNeedsEmptyNest || !slices.Contains(own, engine.Nest)) {
			steps = engine.Progress(rules.SixMoves)
		}
		for _, square := range own {
			if square.OnTrack() {
				prey |= b.preyOnTheWay(rules, seat, seat.Progress(square), steps)
			}
		}
	}
	return prey &^ engine.SeatsOf(seat)
}

func (b *board) preyOnTheWay(rules *engine.Rules, seat engine.Seat, from, steps engine.Progress) engine.SeatSet {
	var prey engine.SeatSet
	for at := from + 1; at <= min(from+steps, engine.AtRampHead) && from+steps <= engine.AtGoal; at++ {
		square := seat.Square(at)
		here, pair := b.seatsOn(square)
		if pair && rules.Blockade != engine.NoBlockades && (rules.Blockade != engine.BlockadeOnBench || square.Marked()) {
			break
		}
		if (at == from+steps || rules.Capture == engine.ByPassing) && (rules.Marks == engine.MarksPlain || !square.Marked()) {
			prey |= here
		}
	}
	return prey
}

func (b *board) seatsOn(square engine.Square) (seats engine.SeatSet, pair bool) {
	for pawn, at := range b {
		if at == square {
			seat := engine.Pawn(pawn).Seat()
			pair = pair || seats.Has(seat)
			seats |= engine.SeatsOf(seat)
		}
	}
	return seats, pair
}
