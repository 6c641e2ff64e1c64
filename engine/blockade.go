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
		if p.rules.blockadesOn(square) && (p.On(square) & p.rules.alliesOn(square, seat)).several() {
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
		return r.Board.Marked(square)
	}
	return false
}

// Held returns the pawns that a bench blockade keeps from moving.
func (p *Position) Held() PawnSet {
	var held PawnSet
	if p.rules.Blockade != BlockadeOnBench {
		return 0
	}
	for pawn := range Pawn(MaxPawns) {
		if p.Rank(pawn) >= 2 && p.holders(pawn) != 0 {
			held |= pawn.bit()
		}
	}
	return held
}

// Holders returns what holds a pawn on its bench: for each colour with two or
// more pawns ahead of it, those pawns. They come in the order in which the
// pairs formed. The pawn is free once each set is down to one.
func (p *Position) Holders(pawn Pawn) []PawnSet {
	if !p.Held().Has(pawn) {
		return nil
	}
	ahead := p.Queue(p.Square(pawn))[:p.Rank(pawn)]
	var holders []PawnSet
	for i, other := range ahead {
		colour := p.rules.allies(other.Seat())
		if (PawnsOf(ahead[:i]...) & colour).Len() == 1 {
			holders = append(holders, PawnsOf(ahead...)&colour)
		}
	}
	return holders
}

// holders returns the earliest pair of one colour ahead of the pawn in its queue, if any.
func (p *Position) holders(pawn Pawn) PawnSet {
	var queue [MaxPawns]Pawn
	for other := range p.On(p.Square(pawn)).All() {
		queue[p.Rank(other)] = other
	}
	var ahead PawnSet
	for _, other := range queue[:p.Rank(pawn)] {
		ahead |= other.bit()
		if pair := ahead & p.rules.allies(other.Seat()); pair.several() {
			return pair
		}
	}
	return 0
}

// blocker returns the colour of a blockade on a square of the mover's way, an
// opponent's before the mover's own. Without one it returns a colour that stands there.
func (p *Position) blocker(square Square) Seat {
	if !square.OnTrack() {
		return p.owner
	}
	here, seats := p.On(square), p.rules.Board.seatCount()
	foes := here &^ p.rules.allies(p.owner)
	for offset := range seats {
		if pair := foes & p.rules.allies((p.owner+offset)%seats); pair.several() {
			return pair.first().Seat()
		}
	}
	friends := here &^ foes
	switch {
	case foes != 0 && !friends.several():
		return foes.first().Seat()
	case friends != 0 && friends&p.owner.Pawns() == 0:
		return friends.first().Seat()
	}
	return p.owner
}

// labelPairs notes which of the mover's own pawns are a blockade together as the dice fall.
func (p *Position) labelPairs() {
	squares := p.squaresOf(p.owner)
	for i := 1; i < PawnsPerSeat; i++ {
		for leader := range i {
			if squares[leader] == squares[i] && p.rules.blockadesOn(Square(squares[i])) {
				p.play.pairs[leader], p.play.pairs[i] = uint8(leader)+1, uint8(leader)+1
				break
			}
		}
	}
}

// rejoins reports whether the pawn would meet its partner of this roll's blockade.
func (p *Position) rejoins(pawn Pawn, to Progress) bool {
	label := p.play.pairs[pawn.Index()]
	for i, other := range p.play.pairs {
		if other == label && to < p.way().end && p.Progress(p.owner.Pawn(i)) == to {
			return true
		}
	}
	return false
}
