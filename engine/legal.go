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
	moves := p.possible()
	if p.traits&obliges != 0 {
		if p.rules.BonusAtOnce && p.play.hand&bonusSlots != 0 && moves&bonusSlots == 0 {
			log.lost(p, p.play.hand&bonusSlots)
			p.play.hand = p.play.hand.dice()
		}
		moves, _ = p.obliged(moves)
	}
	p.play.legal = moves
}

// possible returns the moves that the hand pays for and the board allows. It
// notes what resolve will need of the terrain.
func (p *Position) possible() moveBits {
	way := p.way()
	if p.traits&unobstructed != 0 {
		return p.possibleUnobstructed(way)
	}
	moves := p.possibleThrough(way, near)
	if p.rules.Board&forSix != 0 {
		moves |= p.possibleThrough(way, far)
	}
	return moves
}

// possibleUnobstructed needs no terrain, as only the end of the way limits a move.
// It takes the four pawns at once, with a byte for the progress of each.
func (p *Position) possibleUnobstructed(way *way) (moves moveBits) {
	const ones, tops = 0x01010101, 0x80808080
	s := p.squaresOf(p.owner)
	progress := uint32(way.progress[s[0]]) | uint32(way.progress[s[1]])<<8 | uint32(way.progress[s[2]])<<16 | uint32(way.progress[s[3]])<<24
	out, room := progress+(tops-ones), tops+ones*uint32(way.end)-progress
	pawnsWith := func(topBits uint32) moveBits { return moveBits(topBits & tops * 0x00204081 >> 28) }
	for rest := p.play.hand.lengths(); rest != 0; {
		at := lowestSlot(uint64(rest)) & 63
		rest &^= slotMask << at
		moves |= pawnsWith(out&(room-ones*uint32(at.steps()))) << at
	}
	p.play.prey = [2]lane{^lane(0), ^lane(0)}
	if p.rules.Marks != MarksPlain {
		p.play.prey = [2]lane{^way.windows[near].marked, ^way.windows[far].marked}
	}
	return moves | pawnsWith(^out)*p.entryDice()
}

// possibleThrough returns the possible moves of the pawns that one window serves.
func (p *Position) possibleThrough(way *way, index windowIndex) moveBits {
	window, squares := &way.windows[index&1], p.squaresOf(p.owner)
	var t terrain
	var moves, nested moveBits
	surveyed := false
	for i, square := range squares {
		progress := way.progress[square]
		if progress == 0 {
			nested |= 1 << i
		}
		if progress-window.first > window.last-window.first {
			continue
		}
		if !surveyed {
			p.survey(&t, window)
			surveyed = true
		}
		from := window.spot(progress)
		if t.gates&laneAt(from) != 0 && p.holders(p.owner.Pawn(i)) != 0 {
			continue
		}
		for rest := p.play.hand.lengths(); rest != 0; {
			at := lowestSlot(uint64(rest)) & 63
			rest &^= slotMask << at
			to := from + spot(at.steps())
			if (t.clear(from, to) || t.obstacle(from, to) == 0) && (p.play.pairs[i] == 0 || !p.rejoins(p.owner.Pawn(i), window.progress(to))) {
				moves |= 1 << i << at
			}
		}
	}
	if nested != 0 && index == near {
		if dice := p.entryDice(); dice != 0 {
			if !surveyed {
				p.survey(&t, window)
			}
			if t.noEntry&window.entry == 0 {
				moves |= nested * dice
			}
		}
	}
	p.play.stops[index&1], p.play.prey[index&1] = t.stops, t.prey
	return moves
}

// entryDice returns the first pawn's entering moves, as far as the hand pays for them.
func (p *Position) entryDice() moveBits {
	dice := p.play.hand.dice()
	if p.rules.EnterOn == EnterOnFive {
		if dice.five() == 0 {
			return 0
		}
		return 1 << five.slot()
	}
	var moves moveBits
	if long := p.rules.sixWithPawnsInNest(); dice.has(long) {
		moves = 1 << (long.slot() & 63)
	}
	if p.rules.EnterOn == EnterOnOneOrSix && dice.has(1) {
		moves |= 1 << Steps(1).slot()
	}
	return moves
}

// obliged narrows the possible moves to those that a rule makes compulsory,
// and returns the reason against the others.
func (p *Position) obliged(moves moveBits) (moveBits, Reason) {
	if bonuses := moves & bonusSlots; p.rules.BonusAtOnce && bonuses != 0 {
		return bonuses, BonusComesFirst
	}
	if nested := p.movesOf(p.On(Nest)); nested != 0 {
		if p.rules.MustEnter && moves&nested != 0 {
			return moves & nested, MustEnter
		}
		if p.rules.ClearEntry {
			if clearing := moves & p.movesOf(p.On(p.entry())); clearing != 0 {
				return clearing | moves&nested, MustClearEntry
			}
		}
	}
	const sixes = slotMask<<(6*slotBits) | slotMask<<(7*slotBits) | slotMask<<(12*slotBits)
	if p.rules.SixOpensBlockade && moves&sixes != 0 {
		if opening := moves & sixes & p.movesOf(p.blockadesOf(p.owner)); opening != 0 {
			return opening | moves&^sixes, MustOpenBlockade
		}
	}
	return moves, 0
}

func (p *Position) entry() Square { return p.rules.Board.Entry(p.owner) }

// movesOf returns every move of those of the pawns that the player moves.
func (p *Position) movesOf(pawns PawnSet) moveBits {
	return ofPawns(uint8(pawns>>(p.owner*PawnsPerSeat&31)) & slotMask)
}
