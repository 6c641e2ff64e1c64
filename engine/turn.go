package engine

// Roll returns the position after the dice have fallen, and what happened. If
// nothing can move, the play is already over in it. A roll that is not due, or
// has the wrong dice, gives a [Refusal] and the position as it was.
func (p *Position) Roll(roll Roll) (Position, []Event, error) {
	switch {
	case p.over:
		return *p, nil, Refusal{Reason: GameIsOver}
	case p.Moving():
		return *p, nil, Refusal{Reason: MustMove}
	case !roll.fits(p.rules.Dice):
		return *p, nil, Refusal{Reason: WrongDice}
	}
	var log eventLog
	log.add(Event{Kind: Rolled, Seat: p.turn, Roll: roll})
	next := *p
	next.roll(roll, &log)
	return next, log.events, nil
}

// RollUnchecked applies a roll that is due in place, without events or
// allocation. Any other corrupts the position.
func (p *Position) RollUnchecked(roll Roll) { p.roll(roll, nil) }

func (p *Position) roll(roll Roll, log *eventLog) {
	again, tries := p.rules.rollsAgain(roll), p.tries
	p.tries = 0
	if again && p.rules.Third != ThirdIsFree {
		if p.streak >= fatalStreak-1 {
			p.punish(log)
			return
		}
		p.streak++
		if p.rules.RollFirst {
			log.add(Event{Kind: RollsAgain, Seat: p.turn})
			return
		}
	}
	p.play.again = again
	if p.rules.ThreeTries && !again && p.stranded() {
		p.play.try = tries + 1
	}
	p.deal(roll)
	if p.rules.SplitPairs {
		p.labelPairs()
	}
	p.findMoves(log)
}

// Enters reports whether the roll would enter a pawn, were one in the nest and nothing in its way.
func (r Rules) Enters(roll Roll) bool {
	if !roll.fits(r.Dice) {
		return false
	}
	p := Position{rules: r}
	p.deal(roll)
	return p.entryDice() != 0
}

// Worth returns how far a die showing the face would move the player whose turn it is.
func (p *Position) Worth(face Face) Steps {
	if face != six || p.rules.SixNeedsEmptyNest && !p.nestEmpty() {
		return Steps(face)
	}
	return p.rules.SixMoves
}

func (p *Position) nestEmpty() bool { return p.On(Nest)&p.owner.Pawns() == 0 }

// stranded reports whether no roll could move any of the player's pawns, but to enter one.
func (p *Position) stranded() bool { return p.owner.Pawns()&^p.On(Nest)&^p.settled() == 0 }

// settled returns the pawns of the player that will never move again: those in
// the goal, or in the row with no room ahead of them.
func (p *Position) settled() PawnSet {
	way := p.way()
	var settled PawnSet
	for progress := way.end; progress >= way.home; progress-- {
		here := p.On(way.squares[progress]) & p.owner.Pawns()
		if here == 0 {
			break
		}
		settled |= here
	}
	return settled
}

// deal fills the hand from a roll.
func (p *Position) deal(roll Roll) {
	dice := handOf(p.Worth(roll[0]))
	if roll[1] != 0 {
		dice += handOf(p.Worth(roll[1]))
	}
	if p.rules.Bottoms != TopsOnly && roll[0] == roll[1] && p.nestEmpty() {
		dice += 2 * handOf(p.Worth(oppositeFaces-roll[0]))
		p.play.allFour = p.rules.Bottoms == AllFourOrNothing
	}
	if p.rules.RollFirst && p.streak < fatalStreak {
		dice += hand(p.streak) * handOf(p.Worth(six))
	}
	p.play.hand = dice
}

// punish answers a third double or six in a row, or a later one.
func (p *Position) punish(log *eventLog) {
	if p.streak < fatalStreak {
		log.add(Event{Kind: ThirdInARow, Seat: p.turn})
		p.sendBack(p.forfeit(), log)
	}
	if p.rules.Third != ThirdClearsTrack {
		p.passTurn(log)
		return
	}
	p.streak = fatalStreak
	log.add(Event{Kind: RollsAgain, Seat: p.turn})
}

// forfeit returns the pawns that the penalty costs.
func (p *Position) forfeit() PawnSet {
	var pawns PawnSet
	var leading Progress
	way := p.way()
	for pawn := range p.owner.Pawns().All() {
		progress := p.Progress(pawn)
		switch {
		case progress == 0 || progress >= way.home:
		case p.rules.Third == ThirdClearsTrack && progress <= way.head:
			pawns |= pawn.bit()
		case p.rules.Third != ThirdCostsLeader:
		// Of two leaders in a queue, the later arrival goes.
		case progress > leading || progress == leading && p.Rank(pawn) > p.Rank(pawns.first()):
			pawns, leading = pawn.bit(), progress
		}
	}
	return pawns | p.lastMoved
}

func (p *Position) sendBack(pawns PawnSet, log *eventLog) {
	before := *p
	for pawn := range pawns.All() {
		log.add(Event{Kind: SentBack, Seat: p.turn, Pawn: pawn, From: p.Square(pawn)})
		p.lift(pawn)
	}
	log.blockadeChanges(&before, p)
}

// endPlay drops what could not be moved, and gives the next roll to whoever has it.
func (p *Position) endPlay(log *eventLog) {
	log.lost(p, p.play.hand)
	again := p.play.again || p.play.earned
	switch {
	case again && p.rules.BlockedEndsTurn && p.play.hand.dice() != 0 && p.ranIntoBlockade():
		log.add(Event{Kind: RollForfeited, Seat: p.turn})
		p.passTurn(log)
	case again:
		if !p.play.again {
			p.streak, p.lastMoved = 0, 0
		}
		p.play = playState{}
		log.add(Event{Kind: RollsAgain, Seat: p.turn})
	case p.play.try != 0 && p.play.try < mostTries:
		try := p.play.try
		p.beginTurn(p.turn)
		p.tries = try
		log.add(Event{Kind: TriesAgain, Seat: p.turn})
	default:
		p.passTurn(log)
	}
}

// ranIntoBlockade reports whether a die in hand would have a move but for opponents' blockades.
func (p *Position) ranIntoBlockade() bool {
	walls := p.Blockades() &^ p.rules.allies(p.owner)
	if walls == 0 {
		return false
	}
	actual, open := *p, *p
	for pawn := range walls.All() {
		open.lift(pawn)
	}
	return open.possible()&^actual.possible()&^bonusSlots != 0
}

func (p *Position) passTurn(log *eventLog) {
	from := p.turn
	p.beginTurn(p.After(from))
	log.add(Event{Kind: TurnPassed, Seat: from, Other: p.turn})
}

// beginTurn forgets the turn in hand, and has the seat roll.
func (p *Position) beginTurn(seat Seat) {
	p.play, p.streak, p.tries, p.lastMoved = playState{}, 0, 0, 0
	p.turn, p.owner = seat, seat
	if p.helping.Has(seat) && !p.over {
		p.owner = p.rules.Board.Opposite(seat)
	}
}
