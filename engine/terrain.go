package engine

import "math/bits"

// terrain is one window of the board as the mover meets it, with the rules already applied.
type terrain struct {
	noPass  lane // blockades that cannot be passed
	walls   lane // blockades that cannot be landed on
	closed  lane // safe squares with no room for the mover
	taken   lane // squares closed by a pawn of the mover's own side
	noLand  lane // all of the last three
	stops   lane // blockades that end a move
	gates   lane // blockades that may hold a pawn
	prey    lane // squares on which the mover may capture
	noEntry lane // squares that a pawn could not enter on

	rampWalls  rampSet // blockades
	rampTaken  rampSet // pawns that cannot be landed on
	rampNoPass rampSet // pawns that cannot be passed
	end        spot
}

// rampSet has bit n for square n+1 of the mover's ramp.
type rampSet uint8

// crowd is where the pawns stand in a window. Friends count as one colour.
type crowd struct {
	own, ownPairs  lane
	foes, foePairs lane
	mixed          lane // squares with more than one colour
}

// stacks returns the track squares with at least one of four pawns, and those with at least two.
func (w *window) stacks(squares *[PawnsPerSeat]byte) (some, pairs lane) {
	a, b, c, d := w.lanes[squares[0]], w.lanes[squares[1]], w.lanes[squares[2]], w.lanes[squares[3]]
	return a | b | c | d, a&b | c&d | (a|b)&(c|d)
}

// crowd counts the pawns of any table.
func (p *Position) crowd(w *window) (c crowd) {
	colours, own := p.rules.Board.seatCount(), p.owner
	friends := p.rules.Teams == TeamFriends
	if friends {
		colours, own = colours/2, min(own, p.rules.Board.Opposite(own))
	}
	for seat := range colours {
		some, pairs := w.stacks(p.squaresOf(seat))
		if friends {
			more, morePairs := w.stacks(p.squaresOf(seat + colours))
			some, pairs = some|more, pairs|morePairs|some&more
		}
		c.mixed |= some & (c.own | c.foes)
		if seat == own {
			c.own, c.ownPairs = some, pairs
		} else {
			c.foes, c.foePairs = c.foes|some, c.foePairs|pairs
		}
	}
	return c
}

// survey fills in a zero terrain for the pawns that the player moves.
func (p *Position) survey(t *terrain, w *window) {
	t.end = w.end
	safe := w.marked
	if p.rules.Marks == MarksPlain {
		safe = 0
	}
	var own, ownPairs, foes, foePairs, mixed lane
	if p.traits&fourColours != 0 {
		// This is crowd, unrolled for the usual table.
		own, ownPairs = w.stacks(p.squaresOf(p.owner % 4))
		left, leftPairs := w.stacks(p.squaresOf((p.owner + 1) % 4))
		across, acrossPairs := w.stacks(p.squaresOf((p.owner + 2) % 4))
		right, rightPairs := w.stacks(p.squaresOf((p.owner + 3) % 4))
		foes, foePairs = left|across|right, leftPairs|acrossPairs|rightPairs
		mixed = own&foes | left&across | (left|across)&right
	} else {
		c := p.crowd(w)
		own, ownPairs, foes, foePairs, mixed = c.own, c.ownPairs, c.foes, c.foePairs, c.mixed
	}
	pairs := ownPairs | foePairs
	t.prey = foes &^ safe

	switch p.rules.Blockade {
	case BlockadeOnTrack:
		t.noPass, t.walls = foePairs, foePairs
	case BlockadeAnywhere:
		t.noPass, t.walls = pairs, pairs
		_, t.rampWalls = p.rampStacks()
	case BlockadeOnBench:
		t.gates = pairs & safe
		switch p.rules.Passing {
		case PassingStops:
			t.stops = t.gates
		case PassingWall:
			t.noPass = t.gates
		}
	}
	t.noEntry = t.walls

	switch p.rules.Marks {
	case MarksOneColour:
		t.closed = foes & safe
	case MarksTwoPawns:
		t.closed, t.noEntry = (pairs|mixed)&safe, pairs
	}
	if p.traits&crampedRamp != 0 {
		p.surveyOwnPawns(t, own&^safe)
	}
	t.noLand = t.walls | t.closed | t.taken
}

// surveyOwnPawns applies the rules under which single pawns are in their own side's way.
func (p *Position) surveyOwnPawns(t *terrain, onTrack lane) {
	onRamp, _ := p.rampStacks()
	if p.rules.OnePawnASquare {
		t.taken = onTrack
		t.noEntry |= onTrack
	}
	if p.rules.OnePawnASquare || !p.rules.Board.HasGoal() {
		t.rampTaken = onRamp
	}
	if p.rules.NoRampPassing {
		t.rampNoPass = onRamp
	}
}

// rampStacks returns the squares of the mover's ramp with at least one pawn, and those with at least two.
func (p *Position) rampStacks() (some, pairs rampSet) {
	for _, square := range p.squaresOf(p.owner) {
		// Any square but the goal and the ramp's makes a shift that leaves no bit.
		bit := rampSet(1) << (Square(square) - RampSquare(1))
		pairs |= some & bit
		some |= bit
	}
	const wholeRamp = 1<<longestRamp - 1
	return some & wholeRamp, pairs & wholeRamp
}

// clear is a short cut past obstacle, for a move along the track that meets nothing.
func (t *terrain) clear(from, to spot) bool {
	landing := lane(1) << ((to - 1) & 63)
	return to <= lastSpot && (landing-1<<(from&63))&t.noPass|landing&t.noLand == 0
}

// obstacle returns what keeps a pawn on the board from going between two spots, or 0 if nothing does.
func (t *terrain) obstacle(from, to spot) Reason {
	passed, landing := laneUpTo(to-1)&^laneUpTo(from), laneAt(to)
	if passed&t.stops != 0 {
		return 0
	}
	if to > lastSpot {
		if to > t.end {
			return Overshoots
		}
		path, last := rampBetween(from, to), rampSet(1)<<(to-lastSpot-1)
		switch {
		case passed&t.noPass != 0 || path&t.rampWalls != 0:
			return Blocked
		case path&^last&t.rampNoPass != 0:
			return CannotPassOnRamp
		case last&t.rampTaken != 0:
			return OwnPawnThere
		}
	}
	switch {
	case passed&t.noPass|landing&t.walls != 0:
		return Blocked
	case landing&t.closed != 0:
		return SafeSquareTaken
	case landing&t.taken != 0:
		return OwnPawnThere
	}
	return 0
}

// firstInTheWay returns the nearest cause of a move's being Blocked or CannotPassOnRamp.
func (t *terrain) firstInTheWay(reason Reason, from, to spot) spot {
	onRamp := t.rampNoPass
	if reason == Blocked {
		if walls := (t.noPass | t.walls) & laneUpTo(to) &^ laneUpTo(from); walls != 0 {
			return walls.first()
		}
		onRamp = t.rampWalls
	}
	return lastSpot + 1 + spot(bits.TrailingZeros8(uint8(onRamp&rampBetween(from, to))))
}

// rampBetween returns the ramp squares after from, up to and including to.
func rampBetween(from, to spot) rampSet {
	return (1<<(to-lastSpot) - 1) &^ (1<<(max(from, lastSpot)-lastSpot) - 1)
}
