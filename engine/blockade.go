package engine

// Blockades returns the pawns that stand in a blockade.
func (p *Position) Blockades() PawnSet {
	var all PawnSet
	for seat := range p.seats.All() {
		all |= p.blockadesOf(seat)
	}
	return all
}

func (p *Position) blockadesOf(seat Seat) PawnSet {
	var all PawnSet
	for pawn := range seat.Pawns().All() {
		square := p.Square(pawn)
		if p.rules.blockadesOn(square) && (p.On(square) & seat.Pawns()).several() {
			all |= pawn.bit()
		}
	}
	return all
}

func (r *Rules) blockadesOn(square Square) bool {
	switch r.Blockade {
	case BlockadeOnTrack:
		return square.OnTrack()
	case BlockadeAnywhere:
		return square != Nest && square != Goal
	case BlockadeOnBench:
		return square.Marked()
	}
	return false
}

// Held returns the pawns that a bench blockade keeps from moving.
func (p *Position) Held() PawnSet {
	var held PawnSet
	if p.rules.Blockade != BlockadeOnBench {
		return 0
	}
	for pawn := range Pawn(PawnCount) {
		if p.Rank(pawn) >= 2 && p.holders(pawn) != 0 {
			held |= pawn.bit()
		}
	}
	return held
}

// holders returns the earliest pair of one colour ahead of the pawn in its queue, if any.
func (p *Position) holders(pawn Pawn) PawnSet {
	var queue [PawnCount]Pawn
	for other := range p.On(p.Square(pawn)).All() {
		queue[p.Rank(other)%PawnCount] = other
	}
	var ahead PawnSet
	for _, other := range queue[:p.Rank(pawn)] {
		ahead |= other.bit()
		if pair := ahead & other.Seat().Pawns(); pair.several() {
			return pair
		}
	}
	return 0
}

// blocker returns the colour of a blockade on a square of the mover's way, an
// opponent's before the mover's own. Without one it returns a colour that stands there.
func (p *Position) blocker(square Square) Seat {
	if !square.OnTrack() {
		return p.turn
	}
	here := p.On(square)
	for offset := range Seat(SeatCount) {
		if seat := (p.turn + 1 + offset) % SeatCount; (here & seat.Pawns()).several() {
			return seat
		}
	}
	if foes := here &^ p.turn.Pawns(); foes != 0 {
		return foes.first().Seat()
	}
	return p.turn
}

// labelPairs notes which of the mover's pawns are a blockade as the dice fall.
func (p *Position) labelPairs() {
	for pawn := range p.blockadesOf(p.turn).All() {
		leader := (p.On(p.Square(pawn)) & p.turn.Pawns()).first()
		p.play.pairs[pawn.Index()] = uint8(leader.Index()) + 1
	}
}

// rejoins reports whether the pawn would meet its partner of this roll's blockade.
func (p *Position) rejoins(pawn Pawn, to Progress) bool {
	label := p.play.pairs[pawn.Index()]
	for i, other := range p.play.pairs {
		if other == label && to < AtGoal && p.Progress(p.turn.Pawn(i)) == to {
			return true
		}
	}
	return false
}
