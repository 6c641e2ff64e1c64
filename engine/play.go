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
	return result.victims &^ p.On(p.way().squares[result.to])
}

// outcome is where a move ends, and whom it captures.
type outcome struct {
	from, to Progress
	victims  PawnSet
}

func (p *Position) resolve(move Move) outcome {
	way := p.way()
	start := way.progress[p.Square(move.Pawn)]
	if start == 0 {
		return outcome{to: AtEntry, victims: p.entryVictims()}
	}
	index := way.windowFor(start) & 1
	window := &way.windows[index]
	from := window.spot(start)
	to := from + spot(move.Steps)
	if stops := p.play.stops[index] & laneUpTo(to) &^ laneUpTo(from); stops != 0 {
		to = stops.first()
	}
	reach := laneAt(to)
	if p.rules.Capture == ByPassing {
		reach = laneUpTo(to) &^ laneUpTo(from)
	}
	var victims PawnSet
	for hit := reach & p.play.prey[index]; hit != 0; hit &= hit - 1 {
		if here := p.On(way.squares[window.progress(hit.first())]); here != 0 {
			victims |= p.exposed(here)
		}
	}
	return outcome{from: start, to: window.progress(to), victims: victims &^ move.Spare}
}

// exposed returns those of the pawns on one square that the player would capture there.
func (p *Position) exposed(here PawnSet) PawnSet {
	foes := here &^ p.rules.allies(p.owner)
	if !p.rules.SafePairs {
		return foes
	}
	var alone PawnSet
	for pawn := range foes.All() {
		if !(foes & p.rules.allies(pawn.Seat())).several() {
			alone |= pawn.bit()
		}
	}
	return alone
}

func (p *Position) entryVictims() PawnSet {
	if p.rules.Marks == MarksShared || p.rules.Marks == MarksSafe {
		return 0
	}
	here := p.On(p.entry())
	foes := p.exposed(here)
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

// apply moves the pawns and settles the hand. It reports whether their owner has finished.
func (p *Position) apply(move Move, result outcome) bool {
	cost := handOf(move.Steps)
	if result.from == 0 {
		p.play.try = 0
		if p.rules.EnterOn == EnterOnFive {
			cost = p.play.hand.five()
		}
	}
	p.play.hand -= cost
	for rest := result.victims; rest != 0; rest &= rest - 1 {
		p.lift(rest.first())
		p.earn(p.rules.CaptureBonus)
		p.play.earned = p.play.earned || p.rules.CaptureAgain
	}
	way := p.way()
	p.lift(move.Pawn)
	p.arrive(move.Pawn, way.squares[result.to])
	if p.rules.Third == ThirdCostsLastMove {
		p.lastMoved = 0
		if result.to <= way.head {
			p.lastMoved = move.Pawn.bit()
		}
	}
	if !way.arrivesHome(result) {
		return false
	}
	p.play.earned = p.play.earned || p.rules.GoalAgain
	if p.pawnsHome(p.owner) == p.rules.PawnsToWin {
		return true
	}
	p.earn(p.rules.GoalBonus)
	return false
}

func (w *way) arrivesHome(move outcome) bool { return move.to >= w.home && move.from < w.home }

func (p *Position) earn(bonus Steps) {
	if bonus != 0 {
		p.play.hand += handOf(bonus)
	}
}

func (p *Position) pawnsHome(seat Seat) PawnTally { return PawnTally((p.Home() & seat.Pawns()).Len()) }

func (p *Position) proceed(finished bool, log *eventLog) {
	if finished {
		p.finish(log)
	} else {
		p.findMoves(log)
	}
}
