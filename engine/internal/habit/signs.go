package habit

import "parcheesi/engine"

// Sign is something about a position that bears on whether a habit will get its chance soon.
type Sign uint16

// post is the kind of place that a pawn holds on the track.
type post int

const (
	inTheOpen post = iota
	onMark
	onEntry
	inBlockade
	inEntryBlockade
	posts = iota
)

// How finely the signs tell things apart.
const (
	// sight is how many steps away a pawn still matters.
	sight = 26
	// bearings are the steps from sight behind to sight ahead, and ranges those from none to out of sight.
	bearings = 2*sight + 1
	ranges   = sight + 2
	tallies  = engine.PawnsPerSeat + 1
)

// The signs, in blocks with one sign for each combination of the block's factors.
const (
	signTurn    = 0
	signNest    = signTurn + 2
	signPlace   = signNest + tallies
	signFoe     = signPlace + (int(engine.AtGoal)+1)*2
	signMate    = signFoe + posts*bearings
	signFree    = signMate + ranges
	signFoesOut = signFree + tallies*2*2*2
	fieldSigns  = signFoesOut + engine.PawnCount

	// No character reads both the hunt and the walls, so their signs share the numbers after the field's.
	signLeader  = fieldSigns
	signChaser  = signLeader + posts*bearings
	signWaiter  = signChaser + ranges*2*2
	signStalked = signWaiter + ranges*2*2*2
	signPounces = signStalked + tallies
	huntSigns   = signPounces + (oneDie+1)*2

	signCrowd  = fieldSigns
	signLeeway = signCrowd + crowds*crowds*2*2
	wallSigns  = signLeeway + crowds*leeways*few*few

	// SignCount is the number of different signs.
	SignCount = max(huntSigns, wallSigns)
)

// Reading appends the signs of an end. A sign that is there twice counts twice.
type Reading func(s *Scene, end *engine.Position, signs []Sign) []Sign

// readField notes where the mover's pawns stand, among each other and among all the opponents'.
func readField(s *Scene, end *engine.Position, signs []Sign) []Sign {
	again := count1(end.Turn() == s.seat)
	signs = append(signs, Sign(signTurn+again), Sign(signNest+s.own(end, engine.Nest)))
	free, anyPair := 0, false
	for pawn := range s.seat.Pawns().All() {
		square := end.Square(pawn)
		paired := square.OnTrack() && s.own(end, square) > 1
		free, anyPair = free+count1(square.OnTrack() && !paired), anyPair || paired
		signs = append(signs, Sign(signPlace+int(end.Progress(pawn))*2+count1(paired)))
		for mate := range s.seat.Pawns().All() {
			if near(end, mate, square, sight) {
				signs = append(signs, Sign(signMate+gap(end, mate, square)))
			}
		}
	}
	var foes engine.PawnSet
	for foe := range s.foes.All() {
		foes |= onTrack(end, foe)
	}
	posted := count1(s.own(end, s.seat.Entry()) > 0)
	signs = append(signs, Sign(signFree+((free*2+count1(anyPair))*2+posted)*2+again), Sign(signFoesOut+foes.Len()))
	return s.readBearings(end, foes, signFoe, signs)
}

// readHunt notes the field, and how each pawn of the leader's stands to the nearest of the mover's.
func readHunt(s *Scene, end *engine.Position, signs []Sign) []Sign {
	quarry, hunters := onTrack(end, s.leaderIn(end)), onTrack(end, s.seat)
	signs = s.readBearings(end, quarry, signLeader, readField(s, end, signs))
	again, stalked := count1(end.Turn() == s.seat), 0
	var pounces [oneDie + 1]bool
	for prey := range quarry.All() {
		square, chaser, waiter := end.Square(prey), sight+1, sight+1
		for hunter := range hunters.All() {
			if near(end, hunter, square, chaser) {
				chaser = gap(end, hunter, square)
			}
			if near(end, prey, end.Square(hunter), waiter) {
				waiter = gap(end, prey, end.Square(hunter))
			}
		}
		for face := 1; face <= oneDie; face++ {
			pounces[face] = pounces[face] || chaser > oneDie && chaser-face <= oneDie || chaser == face && !square.Marked()
		}
		stalked += count1(chaser <= oneDie)
		setting := again*2 + count1(square.Marked())
		signs = append(signs, Sign(signChaser+setting*ranges+chaser), Sign(signWaiter+(setting*2+count1(chaser <= oneDie))*ranges+waiter))
	}
	faces := 0
	for _, pounce := range pounces {
		faces += count1(pounce)
	}
	return append(signs, Sign(signStalked+stalked), Sign(signPounces+faces*2+again))
}

// readBearings notes how far behind or ahead of each of the mover's squares each of some pawns is.
func (s *Scene) readBearings(end *engine.Position, others engine.PawnSet, block int, signs []Sign) []Sign {
	for square := range s.eachSquare(end) {
		level := block + int(s.postOn(end, square))*bearings + sight
		for other := range others.All() {
			ahead := int(s.seat.Progress(end.Square(other))) - int(s.seat.Progress(square))
			if near(end, other, square, sight) {
				signs = append(signs, Sign(level-gap(end, other, square)))
			} else if ahead >= 0 && ahead <= sight {
				signs = append(signs, Sign(level+ahead))
			}
		}
	}
	return signs
}

func (s *Scene) postOn(p *engine.Position, square engine.Square) post {
	blocks, entry := p.On(square)&p.Blockades()&s.seat.Pawns() != 0, square == s.seat.Entry()
	switch {
	case blocks && entry:
		return inEntryBlockade
	case blocks:
		return inBlockade
	case entry:
		return onEntry
	case square.Marked() && s.rules.Marks != engine.MarksPlain:
		return onMark
	}
	return inTheOpen
}

func onTrack(p *engine.Position, seat engine.Seat) engine.PawnSet {
	var pawns engine.PawnSet
	for pawn := range seat.Pawns().All() {
		if p.Square(pawn).OnTrack() {
			pawns |= engine.PawnsOf(pawn)
		}
	}
	return pawns
}
