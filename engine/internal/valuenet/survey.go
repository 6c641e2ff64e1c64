package valuenet

import "parcheesi/engine"

// pawnCode sorts a seat's pawns by progress and then by place in their queue,
// so that nothing depends on their numbers.
type pawnCode uint32

const (
	codeLastMoved pawnCode = 1 << iota
	codeHeld
	squareShift   = 2
	queueShift    = 10
	queueMask     = 31
	progressShift = 16
)

func (c pawnCode) progress() int { return int(uint8(c >> progressShift)) }

func (c pawnCode) square() engine.Square { return engine.Square(c >> squareShift) }

func (c pawnCode) firstInQueue() bool { return c>>queueShift&queueMask == queueMask }

// side is one seat's situation.
type side struct {
	pawns [engine.PawnsPerSeat]pawnCode // the leader first
	// runs is how far each pawn could go before a blockade or the goal.
	runs [engine.PawnsPerSeat]int

	// These lanes are as the table sees them. Pairs, and what follows from them, may take in an ally's pawn.
	// Shared squares have one pawn of the seat's colour, and some of another.
	squares, ownPairs, pairs, blockades, open, shared lane
	// These are as the seat sees them. Foes are of another colour, and prey are the opponents among them that can be captured.
	own, free, friends, foes, prey, walls lane

	// hindered is whether any of its pawns may be held, or meet a blockade.
	hindered bool
	reach    *reachTable
	// shots are the rolls with which the seat would capture.
	shots engine.RollSet

	nested int
	// total adds up the places of the pawns that must get home, as if four had to, and toGo their steps.
	total, toGo int
	// teamTotal adds the partner's total, or without one its own again, and teamToGo is their mean.
	teamTotal, teamToGo int
	// slack is the steps that the seat can move without opening a blockade.
	slack int
	// wait is the turns before its pawns are moved.
	wait int
}

// table is the whole board, digested. It describes a position, and decides no move.
type table struct {
	*View
	sides                  [engine.MaxSeats]side
	playing, finished      engine.SeatSet
	players, streak, tries int
}

func (t *table) survey(v *View, p *engine.Position) {
	t.View, t.playing, t.finished, t.streak, t.tries = v, p.Playing(), p.Finished(), p.Streak(), p.Tries()
	t.players = t.playing.Len()
	held, seat := p.Held(), p.Turn()
	for wait := range t.players {
		s := &t.sides[seat]
		s.wait = wait
		s.sortPawns(p, seat, &v.codes[seat], held)
		t.placePawns(s)
		seat = p.After(seat)
	}
	for seat := range (t.playing & t.finished).All() {
		helped := &t.sides[v.partner[seat]]
		helped.wait = min(helped.wait, t.sides[seat].wait)
	}
	for seat := range t.playing.All() {
		s, ally := &t.sides[seat], &t.sides[v.ally[seat]]
		s.pairs = s.ownPairs
		if ally != s {
			s.pairs = s.pairs.or(ally.ownPairs).or(s.squares.and(ally.squares))
		}
		partner := &t.sides[v.partner[seat]]
		s.teamTotal, s.teamToGo = s.total+partner.total, (s.toGo+partner.toGo)/2
		s.blockades = s.pairs.and(v.blockades)
		s.open = s.squares.without(v.safe).without(s.pairs.and(v.safePairs))
	}
	for seat := range t.playing.All() {
		t.meetOthers(seat)
	}
}

func (s *side) sortPawns(p *engine.Position, seat engine.Seat, bySquare *[256]pawnCode, held engine.PawnSet) {
	var codes [engine.PawnsPerSeat]pawnCode
	for i := range codes {
		pawn := seat.Pawn(i)
		codes[i] = bySquare[p.Square(pawn)] | pawnCode(queueMask-p.Rank(pawn))<<queueShift
	}
	if last := p.LastMoved(); (held|last)&seat.Pawns() != 0 {
		for i := range codes {
			codes[i] |= pawnCode(flag(held.Has(seat.Pawn(i))))*codeHeld | pawnCode(flag(last.Has(seat.Pawn(i))))*codeLastMoved
		}
	}
	a, b := max(codes[0], codes[1]), min(codes[0], codes[1])
	c, d := max(codes[2], codes[3]), min(codes[2], codes[3])
	high, low := min(a, c), max(b, d)
	s.pawns[0], s.pawns[1], s.pawns[2], s.pawns[3] = max(a, c), max(high, low), min(high, low), min(b, d)
}

func (t *table) placePawns(s *side) {
	var squares, pairs, own, free lane
	total, toGo, nested := t.spare*goal, 0, 0
	for i := range s.pawns {
		code := s.pawns[i]
		progress, square := code.progress(), t.squares[code.square()]
		pairs, squares, own = pairs.or(squares.and(square)), squares.or(square), own.or(t.steps[progress])
		if code&codeHeld == 0 {
			free = free.or(t.steps[progress])
		}
		nested += flag(progress == 0)
		if i+t.spare < engine.PawnsPerSeat {
			total, toGo = total+int(t.places[progress]), toGo+t.end-progress
		}
	}
	s.squares, s.ownPairs, s.own, s.free = squares, pairs, own, free
	s.total, s.toGo, s.nested, s.shots, s.reach = total, toGo, nested, 0, &t.reach[flag(nested > 0)]
}

func (t *table) meetOthers(seat engine.Seat) {
	s, ally := &t.sides[seat], t.ally[seat]
	var foes, prey, walls lane
	for other := range (t.playing &^ (1<<seat | 1<<ally)).All() {
		o := &t.sides[other]
		foes, walls = foes.or(o.squares), walls.or(o.pairs)
		if other != t.partner[seat] {
			prey = prey.or(o.open)
		}
	}
	s.shared, s.friends, s.foes, s.prey = foes.without(s.pairs), s.own, t.seenBy(seat, foes), t.seenBy(seat, prey)
	s.walls = t.seenBy(seat, walls.and(t.barsOpponents).or(s.pairs.and(t.barsOwner)))
	s.hindered = s.walls != lane{} || s.free != s.own
	if ally != seat {
		s.friends = s.own.or(t.seenBy(seat, t.sides[ally].squares))
	}
	slack := 0
	for i := range s.pawns {
		code := s.pawns[i]
		progress := code.progress()
		run := min(s.walls.ahead(progress).free(), t.end-progress) * (flag(progress != 0) & flag(code&codeHeld == 0))
		s.runs[i] = run
		slack += run * flag(!s.blockades.meets(t.squares[code.square()]))
	}
	s.slack = slack
}

// builder returns the side whose blockade stands at a progress of the seat's:
// another colour's if there is one, and otherwise the seat's own.
func (t *table) builder(seat engine.Seat, progress int) *side {
	square := t.squares[t.rules.Board.Square(seat, engine.Progress(progress))]
	for arms := 1; arms < t.seats; arms++ {
		other := t.seatAfter(seat, arms)
		if o := &t.sides[other]; other != t.ally[seat] && t.playing.Has(other) && o.blockades.and(o.squares).meets(square) {
			return o
		}
	}
	return &t.sides[seat]
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
