package engine

// terrain is the board as the mover meets it, with the rules already applied.
type terrain struct {
	noPass lane // blockades that cannot be passed
	walls  lane // blockades that cannot be landed on
	closed lane // safe squares with no room for the mover
	stops  lane // blockades that end a move
	gates  lane // blockades that may hold a pawn
	prey   lane // opponents that can be captured
	// rampWalls has bit n for a blockade on ramp square n+1.
	rampWalls uint8
	// noEntry is set while pawns on the entry square prevent entering.
	noEntry bool
}

// stacks returns the track squares with at least one of the owner's pawns, and
// those with at least two, as the mover sees them.
func (p *Position) stacks(owner Seat) (some, pairs lane) {
	lanes := &laneOf[p.turn%SeatCount]
	first := owner % SeatCount * PawnsPerSeat
	a, b := lanes[p.squares[first]], lanes[p.squares[first+1]]
	c, d := lanes[p.squares[first+2]], lanes[p.squares[first+3]]
	return a | b | c | d, a&b | c&d | (a|b)&(c|d)
}

// survey fills in the terrain for the seat whose turn it is.
func (p *Position) survey(t *terrain) {
	own, ownPairs := p.stacks(p.turn)
	left, leftPairs := p.stacks(p.turn + 1)
	across, acrossPairs := p.stacks(p.turn + 2)
	right, rightPairs := p.stacks(p.turn + 3)
	foes, foePairs := left|across|right, leftPairs|acrossPairs|rightPairs
	pairs := ownPairs | foePairs

	switch p.rules.Blockade {
	case BlockadeOnTrack:
		t.noPass, t.walls = foePairs, foePairs
	case BlockadeAnywhere:
		t.noPass, t.walls = pairs, pairs
		t.rampWalls = p.rampPairs()
	case BlockadeOnBench:
		t.gates = pairs & markedLane
		switch p.rules.Passing {
		case PassingStops:
			t.stops = t.gates
		case PassingWall:
			t.noPass = t.gates
		}
	}
	t.noEntry = t.walls&entryLane != 0

	t.prey = foes &^ markedLane
	switch p.rules.Marks {
	case MarksPlain:
		t.prey = foes
	case MarksOneColour:
		t.closed = foes & markedLane
	case MarksTwoPawns:
		t.closed = (pairs | own&foes | left&across | (left|across)&right) & markedLane
		t.noEntry = pairs&entryLane != 0
	}
}

func (p *Position) rampPairs() uint8 {
	var seen, pairs uint8
	for i := range PawnsPerSeat {
		// Squares before the ramp wrap round to a shift that leaves no bit.
		bit := uint8(1) << (p.Square(p.turn.Pawn(i)) - RampSquare(1))
		pairs |= seen & bit
		seen |= bit
	}
	return pairs & (1<<RampSquares - 1)
}

// obstacle returns what keeps a pawn on the board from going between two
// points of its way, or 0 if nothing does.
func (t *terrain) obstacle(from, to Progress) Reason {
	passed, landing := laneUpTo(to-1)&^laneUpTo(from), laneAt(to)
	if to > AtRampHead {
		if to > AtGoal && passed&t.stops == 0 {
			return Overshoots
		}
		if t.rampWalls&rampBetween(from, to) != 0 {
			return Blocked
		}
	}
	switch {
	case passed&t.noPass|landing&t.walls != 0:
		return Blocked
	case landing&t.closed != 0:
		return SafeSquareTaken
	}
	return 0
}

// rampBetween returns the ramp squares after from, up to and including to.
func rampBetween(from, to Progress) uint8 {
	return (1<<(to-AtRampHead) - 1) &^ (1<<(max(from, AtRampHead)-AtRampHead) - 1)
}
