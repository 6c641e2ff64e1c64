package engine

import "slices"

// StepsToGo returns the fewest steps that would finish the game for a seat and
// any partner. Entering counts as one.
func (p *Position) StepsToGo(seat Seat) (steps int) {
	board, needed := p.rules.Board, int(p.rules.PawnsToWin)
	for member := range (p.rules.Side(seat) &^ p.Finished()).All() {
		var reached [PawnsPerSeat]Progress
		for i := range reached {
			reached[i] = p.Progress(member.Pawn(i))
		}
		slices.Sort(reached[:])
		for i, progress := range reached[PawnsPerSeat-needed:] {
			home := int(board.End())
			if !board.HasGoal() {
				home = int(board.RampHead()) + 1 + i // each needs a square of the row to itself
			}
			steps += max(0, home-int(progress))
		}
	}
	return steps
}

// leaders returns the seats with the fewest steps to go.
func (p *Position) leaders() (leaders SeatSet) {
	var fewest int
	for seat := range p.seats.All() {
		switch steps := p.StepsToGo(seat); {
		case leaders == 0 || steps < fewest:
			leaders, fewest = SeatsOf(seat), steps
		case steps == fewest:
			leaders |= SeatsOf(seat)
		}
	}
	return leaders
}

// Stop ends the game as it stands. If nobody has won yet, those with the fewest
// [Position.StepsToGo] have. Position text does not tell that a game was stopped.
func (p *Position) Stop() Position {
	next := *p
	next.over = true
	next.beginTurn(next.Winners().first())
	return next
}

// CanPlayOn reports whether the game ended with one player's win, and has others who could race for the places.
func (p *Position) CanPlayOn() bool {
	return p.over && p.placings == 1 && !p.rules.PlayOn && p.Playing().Len() > 1
}

// PlayOn returns a won game as it would be had it been played under
// [Rules.PlayOn], and what that brings about. Unless [Position.CanPlayOn], it gives a [Refusal].
func (p *Position) PlayOn() (Position, []Event, error) {
	if !p.CanPlayOn() {
		return *p, nil, Refusal{Reason: GameIsOver}
	}
	var log eventLog
	next := *p
	next.rules.PlayOn, next.over = true, false
	next.clearAway(&log)
	next.passTurn(&log)
	return next, log.events, nil
}
