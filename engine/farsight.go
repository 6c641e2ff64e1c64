package engine

func (p *Position) looksAhead() bool { return p.traits&farsighted != 0 || p.play.allFour }

// farsighted narrows the offered moves by the rules that judge a move by how
// the play can go on. It returns the reason against the others; where two
// rules apply, the higher die is named.
func (p *Position) farsighted(moves moveBits) (moveBits, Reason) {
	var fullest moveBits
	var count usableDice
	most := 0
	for rest := moves; rest != 0; rest &= rest - 1 {
		usable := count.after(p, rest.first(p.owner))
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

// usableDice counts the dice that the rest of a play can use. Many bonuses can
// be moved in millions of orders that lead to few positions, so once a count
// runs long it remembers them.
type usableDice struct {
	visits int
	known  map[key]int
}

// forgetfulVisits is more than a play without a run of bonuses takes, so that those allocate nothing.
const forgetfulVisits = 512

// after returns the most dice that a play starting with the move can use. A
// play that finishes the mover's game counts as using all.
func (u *usableDice) after(p *Position, move Move) int {
	dice := p.play.hand.dice().size()
	next := *p
	if next.apply(move, p.resolve(move)) {
		return dice
	}
	left := next.play.hand.dice().size()
	if left == 0 {
		return dice
	}
	u.visits++
	if u.visits <= forgetfulVisits {
		return dice - left + u.from(&next, left)
	}
	if u.known == nil {
		u.known = map[key]int{}
	}
	k := next.key()
	usable, known := u.known[k]
	if !known {
		usable = u.from(&next, left)
		u.known[k] = usable
	}
	return dice - left + usable
}

// from returns how many of the dice that are left can be used.
func (u *usableDice) from(p *Position, left int) int {
	p.offer(nil)
	most := 0
	for rest := p.play.legal; rest != 0 && most < left; rest &= rest - 1 {
		most = max(most, u.after(p, rest.first(p.owner)))
	}
	return most
}
