package engine

// Play returns the position after a move, and what happened. An illegal move
// gives a [Refusal] and the position as it was.
func (p *Position) Play(move Move) (Position, []Event, error) {
	if refusal := p.Check(move); refusal.Reason != 0 {
		return *p, nil, refusal
	}
	var log eventLog
	next := *p
	result := p.resolve(move)
	finished := next.apply(move, result)
	log.moved(p, move, result)
	log.blockadeChanges(p, &next)
	next.proceed(finished, &log)
	return next, log.events, nil
}

// PlayUnchecked makes a legal move in place, without events or allocation. An
// illegal one corrupts the position.
func (p *Position) PlayUnchecked(move Move) {
	p.proceed(p.apply(move, p.resolve(move)), nil)
}

// Sparable returns the pawns that a legal move passes and may spare, under [Rules.Mercy].
func (p *Position) Sparable(move Move) PawnSet {
	if !p.rules.Mercy {
		return 0
	}
	move.Spare = 0
	result := p.resolve(move)
	return result.victims &^ p.On(p.turn.Square(result.to))
}

// outcome is where a move ends, and whom it captures.
type outcome struct {
	from, to Progress
	victims  PawnSet
}

func (p *Position) resolve(move Move) outcome {
	from := p.turn.Progress(p.Square(move.Pawn))
	if from == 0 {
		return outcome{to: AtEntry, victims: p.entryVictims()}
	}
	to := from + Progress(move.Steps)
	if stops := p.play.stops & laneUpTo(to) &^ laneUpTo(from); stops != 0 {
		to = stops.first()
	}
	reach := laneAt(to)
	if p.rules.Capture == ByPassing {
		reach = laneUpTo(to) &^ laneUpTo(from)
	}
	var victims PawnSet
	for hit := reach & p.play.prey; hit != 0; hit &= hit - 1 {
		victims |= p.On(p.turn.Square(hit.first()))
	}
	return outcome{from: from, to: to, victims: victims &^ p.turn.Pawns() &^ move.Spare}
}

func (p *Position) entryVictims() PawnSet {
	if p.rules.Marks == MarksShared {
		return 0
	}
	here := p.On(p.turn.Entry())
	foes := here &^ p.turn.Pawns()
	if p.rules.Marks != MarksTwoPawns {
		return foes
	}
	switch {
	case !here.several():
		return 0
	case !foes.several():
		return foes
	case p.Rank(foes.first()) == 0:
		return foes &^ foes.first().bit()
	}
	return foes.first().bit()
}

// apply moves the pawns and settles the hand. It reports whether the mover has finished.
func (p *Position) apply(move Move, result outcome) bool {
	if result.from == 0 {
		p.play.hand -= p.play.hand.entryCost()
	} else {
		p.play.hand -= handOf(move.Steps)
	}
	for rest := result.victims; rest != 0; rest &= rest - 1 {
		p.lift(rest.first())
		p.earn(p.rules.CaptureBonus)
	}
	p.lift(move.Pawn)
	p.arrive(move.Pawn, p.turn.Square(result.to))
	if p.rules.Third == ThirdCostsLastMove {
		p.lastMoved = 0
		if result.to <= AtRampHead {
			p.lastMoved = move.Pawn.bit()
		}
	}
	if result.to != AtGoal {
		return false
	}
	if p.inGoal(p.turn) == p.rules.PawnsToWin {
		return true
	}
	p.earn(p.rules.GoalBonus)
	return false
}

func (p *Position) earn(bonus Steps) {
	if bonus != 0 {
		p.play.hand += handOf(bonus)
	}
}

func (p *Position) inGoal(seat Seat) PawnTally { return PawnTally((p.On(Goal) & seat.Pawns()).Len()) }

func (p *Position) proceed(finished bool, log *eventLog) {
	if finished {
		p.finish(log)
	} else {
		p.findMoves(log)
	}
}

// finish gives the mover the next place, and ends the game or passes the turn.
func (p *Position) finish(log *eventLog) {
	p.place(p.turn)
	log.add(Event{Kind: Finished, Seat: p.turn, Place: p.placings})
	if p.rules.PlayOn {
		// Its other pawns would stand in the way for the rest of the game.
		p.sendBack(p.turn.Pawns()&^p.On(Goal)&^p.On(Nest), log)
	}
	if !p.over {
		p.passTurn(log)
		return
	}
	p.clearTurn()
	p.turn = p.placed[0]
	log.add(Event{Kind: Won, Seat: p.turn})
}

func (p *Position) place(seat Seat) {
	p.placed[p.placings] = seat
	p.placings++
	p.over = !p.rules.PlayOn || p.Playing().Len() == 1
}
