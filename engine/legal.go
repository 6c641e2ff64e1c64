package engine

// findMoves brings the legal moves up to date after a roll or a move, and ends
// the play if there are none.
func (p *Position) findMoves(log *eventLog) {
	p.play.legal = 0
	if p.play.hand != 0 {
		p.offer(log)
		if p.play.legal != 0 && p.looksAhead() {
			p.play.legal, _ = p.farsighted(p.play.legal)
		}
	}
	if p.play.legal == 0 {
		p.endPlay(log)
	}
}

// offer sets the moves that are legal without regard to the rest of the play.
func (p *Position) offer(log *eventLog) {
	var t terrain
	p.survey(&t)
	p.play.stops, p.play.prey = t.stops, t.prey
	moves := p.possible(&t)
	if p.rules.BonusAtOnce && p.play.hand&bonusSlots != 0 && moves&bonusSlots == 0 {
		log.lost(p, p.play.hand&bonusSlots)
		p.play.hand = p.play.hand.dice()
	}
	if p.rules.BonusAtOnce || p.rules.MustEnter || p.rules.SixOpensBlockade {
		moves, _ = p.obliged(moves)
	}
	p.play.legal = moves
}

// possible returns the moves that the hand pays for and the board allows.
func (p *Position) possible(t *terrain) moveBits {
	var moves, nested moveBits
	for i := range PawnsPerSeat {
		pawn := p.turn.Pawn(i)
		from := p.turn.Progress(p.Square(pawn))
		if from == 0 {
			nested |= 1 << i
			continue
		}
		if from == AtGoal || t.gates&laneAt(from) != 0 && p.holders(pawn) != 0 {
			continue
		}
		for rest := p.play.hand; rest != 0; {
			at := lowestSlot(uint64(rest)) & 63
			rest &^= slotMask << at
			to := from + Progress(at.steps())
			if t.obstacle(from, to) == 0 && (p.play.pairs[i] == 0 || !p.rejoins(pawn, to)) {
				moves |= 1 << i << at
			}
		}
	}
	if p.play.hand.entryCost() != 0 && !t.noEntry {
		moves |= nested << EntrySteps.slot()
	}
	return moves
}

// obliged narrows the possible moves to those that a rule makes compulsory,
// and returns the reason against the others.
func (p *Position) obliged(moves moveBits) (moveBits, Reason) {
	if bonuses := moves & bonusSlots; p.rules.BonusAtOnce && bonuses != 0 {
		return bonuses, BonusComesFirst
	}
	if entries := moves & p.movesOf(p.On(Nest)); p.rules.MustEnter && entries != 0 {
		return entries, MustEnter
	}
	const sixes = slotMask<<(6*slotBits) | slotMask<<(7*slotBits) | slotMask<<(12*slotBits)
	if p.rules.SixOpensBlockade && moves&sixes != 0 {
		if opening := moves & sixes & p.movesOf(p.blockadesOf(p.turn)); opening != 0 {
			return opening | moves&^sixes, MustOpenBlockade
		}
	}
	return moves, 0
}

// movesOf returns every move of those of the pawns that are the mover's.
func (p *Position) movesOf(pawns PawnSet) moveBits {
	return ofPawns(uint8(pawns>>(p.turn*PawnsPerSeat)) & slotMask)
}

func (p *Position) looksAhead() bool {
	return p.rules.BothDice || p.rules.HigherDie || p.play.allFour
}

// farsighted narrows the offered moves by the rules that judge a move by how
// the play can go on. It returns the reason against the others; where two
// rules apply, the higher die is named.
func (p *Position) farsighted(moves moveBits) (moveBits, Reason) {
	var fullest moveBits
	most := 0
	for rest := moves; rest != 0; rest &= rest - 1 {
		usable := p.diceUsableAfter(rest.first(p.turn))
		if usable > most {
			most, fullest = usable, 0
		}
		if usable == most {
			fullest |= rest & -rest
		}
	}
	dice := p.play.hand.dice()
	const wholeDouble = 4
	switch {
	case p.play.allFour && dice.size() == wholeDouble && most < wholeDouble:
		return 0, AllOrNothing
	case p.play.allFour:
		return fullest, AllOrNothing
	case p.rules.HigherDie && dice == p.play.hand && dice.size() == 2 && most == 1:
		lower := lowestSlot(uint64(dice))
		if higher := moves &^ (slotMask << lower); higher != 0 {
			return higher, MustUseHigherDie
		}
	case p.rules.BothDice:
		return fullest, MustUseBothDice
	}
	return moves, 0
}

// diceUsableAfter returns the most dice that a play starting with the move can
// use. A play that finishes the mover's game counts as using all.
func (p *Position) diceUsableAfter(move Move) int {
	dice := p.play.hand.dice().size()
	next := *p
	if next.apply(move, p.resolve(move)) {
		return dice
	}
	spent := dice - next.play.hand.dice().size()
	most := spent
	if most < dice {
		next.offer(nil)
	}
	for rest := next.play.legal; rest != 0 && most < dice; rest &= rest - 1 {
		most = max(most, spent+next.diceUsableAfter(rest.first(p.turn)))
	}
	return most
}
