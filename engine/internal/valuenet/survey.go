package valuenet

import (
	"math/bits"

	"parcheesi/engine"
)

// pawnCode sorts a seat's pawns by progress and then by place in their queue,
// so that nothing depends on their numbers.
type pawnCode uint16

const (
	codeLastMoved pawnCode = 1 << iota
	codeHeld
	queueShift    = 4
	queueMask     = 15
	progressShift = 8
)

func (c pawnCode) progress() int { return int(c >> progressShift) }

func (c pawnCode) firstInQueue() bool { return c>>queueShift&queueMask == queueMask }

// side is one seat's situation, with every lane as that seat sees it.
type side struct {
	pawns [engine.PawnsPerSeat]pawnCode // the leader first
	// runs is how far each pawn could go before a blockade or the goal.
	runs [engine.PawnsPerSeat]int

	own, free, pairs, blockades lane
	foes, prey, walls           lane

	reach *reachTable
	// shots are the rolls with which the seat would capture.
	shots rollSet

	nested int
	// total is the progress of the pawns that must reach the goal, as if four had to.
	total int
	// slack is the steps that the seat can move without opening a blockade.
	slack int
	// wait is the turns before the seat's own.
	wait int
}

// table is the whole board, digested. It describes a position, and decides no move.
type table struct {
	rules   engine.Rules
	sides   [engine.SeatCount]side
	playing engine.SeatSet
	players int
	streak  int
	// extra is the pawns that a seat need not bring to the goal.
	extra int
	safe  lane
}

func (t *table) survey(p *engine.Position) {
	t.rules, t.playing, t.streak = p.Rules(), p.Playing(), p.Streak()
	t.players = t.playing.Len()
	t.extra = engine.PawnsPerSeat - int(t.rules.PawnsToWin)
	t.safe = markedLane
	if t.rules.Marks == engine.MarksPlain {
		t.safe = 0
	}
	held, step, wait := p.Held(), engine.Seat(1), 0
	if t.rules.Order == engine.Clockwise {
		step = engine.SeatCount - 1
	}
	for i := range engine.Seat(engine.SeatCount) {
		seat := (p.Turn() + i*step) % engine.SeatCount
		s := &t.sides[seat]
		*s = side{wait: wait, reach: reachOf(&t.rules, false)}
		if t.playing.Has(seat) {
			s.sortPawns(p, seat, held)
			t.placePawns(s)
			wait++
		}
	}
	for seat := range engine.SeatCount {
		t.meetFoes(seat)
	}
}

func (s *side) sortPawns(p *engine.Position, seat engine.Seat, held engine.PawnSet) {
	var codes [engine.PawnsPerSeat]pawnCode
	last := p.LastMoved()
	for i := range codes {
		pawn := seat.Pawn(i) % engine.PawnCount
		codes[i] = pawnCode(seat.Progress(p.Square(pawn)))<<progressShift | pawnCode(queueMask-p.Rank(pawn))<<queueShift |
			pawnCode(held>>pawn&1)*codeHeld | pawnCode(last>>pawn&1)*codeLastMoved
	}
	a, b := max(codes[0], codes[1]), min(codes[0], codes[1])
	c, d := max(codes[2], codes[3]), min(codes[2], codes[3])
	high, low := min(a, c), max(b, d)
	s.pawns = [...]pawnCode{max(a, c), max(high, low), min(high, low), min(b, d)}
}

func (t *table) placePawns(s *side) {
	s.total = t.extra * goal
	for i, code := range s.pawns {
		progress := code.progress()
		square := laneAt(progress)
		s.pairs |= s.own & square
		s.own |= square
		if code&codeHeld == 0 {
			s.free |= square
		}
		s.nested += flag(progress == 0)
		if i+t.extra < engine.PawnsPerSeat {
			s.total += progress
		}
	}
	s.reach = reachOf(&t.rules, s.nested > 0)
	switch t.rules.Blockade {
	case engine.BlockadeOnTrack, engine.BlockadeAnywhere:
		s.blockades = s.pairs
	case engine.BlockadeOnBench:
		s.blockades = s.pairs & markedLane
	}
}

func (t *table) foe(seat, arms int) *side { return &t.sides[uint(seat+arms)%engine.SeatCount] }

func (t *table) meetFoes(seat int) {
	s, left, across, right := t.foe(seat, 0), t.foe(seat, 1), t.foe(seat, 2), t.foe(seat, 3)
	s.foes = left.own.seenFrom(1) | across.own.seenFrom(2) | right.own.seenFrom(3)
	s.walls = left.blockades.seenFrom(1) | across.blockades.seenFrom(2) | right.blockades.seenFrom(3)
	s.prey = s.foes &^ s.walls &^ t.safe
	if t.rules.Blockade != engine.BlockadeOnTrack {
		s.walls |= s.blockades
	}
	if t.rules.Blockade == engine.BlockadeOnBench && t.rules.Passing == engine.PassingTrap {
		s.walls = 0
	}
	for i, code := range s.pawns {
		progress := code.progress()
		run := min(bits.TrailingZeros64(uint64(s.walls.ahead(progress))), goal-progress)
		run *= flag(progress != 0) & flag(code&codeHeld == 0)
		s.runs[i] = run
		s.slack += run * flag(s.blockades&laneAt(progress) == 0)
	}
}

// builder returns the side whose blockade stands at a progress of the seat's:
// an opponent's if there is one, and otherwise the seat's own.
func (t *table) builder(seat, progress int) *side {
	for arms := 1; arms < engine.SeatCount; arms++ {
		if foe := t.foe(seat, arms); foe.blockades.seenFrom(arms).bit(progress) != 0 {
			return foe
		}
	}
	return t.foe(seat, 0)
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
