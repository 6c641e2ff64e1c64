package engine

// Opening is the rolling for who starts. Everyone rolls in seat order, the
// highest total starts, and those tied for highest roll again.
type Opening struct {
	waiting SeatSet // still to roll in this round
	leaders SeatSet
	highest Face
}

// NewOpening returns the opening of a game of two or more seats.
func NewOpening(seats SeatSet) Opening { return Opening{waiting: seats} }

// Decided reports whether the starter is known.
func (o Opening) Decided() bool { return o.waiting == 0 }

// Turn returns who rolls next or, once that is decided, who starts.
func (o Opening) Turn() Seat {
	if o.Decided() {
		return o.leaders.first()
	}
	return o.waiting.first()
}

// Waiting returns the seats that have yet to roll in this round.
func (o Opening) Waiting() SeatSet { return o.waiting }

// Tied reports whether the last roll ended a round in a tie, so that the waiting seats roll again.
func (o Opening) Tied() bool { return o.leaders == 0 && o.highest != 0 }

// Roll returns the opening after the next seat's roll. A decided one stays as it is.
func (o Opening) Roll(roll Roll) Opening {
	if o.Decided() {
		return o
	}
	roller, total := SeatsOf(o.Turn()), roll[0]+roll[1]
	o.waiting &^= roller
	switch {
	case o.leaders == 0 || total > o.highest:
		o.leaders, o.highest = roller, total
	case total == o.highest:
		o.leaders |= roller
	}
	if o.waiting == 0 && o.leaders.Len() > 1 {
		o.waiting, o.leaders = o.leaders, 0
	}
	return o
}
