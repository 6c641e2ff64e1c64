package valuenet

import (
	"math/bits"

	"parcheesi/engine"
)

// The two times at which an opponent can move, seen from a seat.
const (
	afterSeat = iota
	beforeSeat
)

// opponent is a side that plays against some seat, as that seat sees it.
type opponent struct {
	*side
	// passed is, by the seat's progress, how many squares of the opponent's way lie behind that square.
	passed *[256]uint8
	// half is 0 if it moves after the seat and 32 if before: the half of a word that tells of it.
	half uint8
}

// neighbourhood is the other seats, as one seat sees them.
type neighbourhood struct {
	opponents [engine.MaxSeats - 1]opponent
	count     int
	// nests tells, by the arms from the seat, how full that nest is and whether it moves before the seat.
	nests [engine.MaxSeats]Row
}

func (t *table) lookAround(seat engine.Seat, n *neighbourhood) {
	wait, partner, count := t.sides[seat].wait, t.partner[seat], 0
	for arms := 1; arms < t.seats; arms++ {
		other := t.seatAfter(seat, arms)
		n.nests[arms] = 0
		if other != partner && t.playing.Has(other) {
			foe := &t.sides[other]
			before := flag(foe.wait < wait)
			n.nests[arms] = Row(min(foe.nested, nestSizes-1)*2 + before)
			n.opponents[count] = opponent{foe, &t.passed[arms], uint8(32 * before)}
			count++
		}
	}
	n.count = count
}

// threats is who could come at one pawn.
type threats struct {
	// chasers and rolls have a half for the opponents that move after the pawn's owner, and one for those that move before.
	chasers stretch
	rolls   uint64
	// barred are the chasers that are held, or behind a blockade.
	barred stretch
	far    int
}

func (th *threats) rollsOf(when int) int { return int(uint8(th.rolls >> (32 * when))) }

// threatsAt also credits each opponent with its shots, which are those of the rolls that are open.
func (n *neighbourhood) threatsAt(progress uint8, open engine.RollSet) (found threats) {
	for i := range n.opponents[:n.count] {
		foe := &n.opponents[i]
		passed := foe.passed[progress]
		all := foe.own.before(passed)
		chasers := all
		if foe.hindered {
			upToWall := ^(^stretch(0) >> 1 >> uint(bits.LeadingZeros64(uint64(foe.walls.before(passed)))))
			chasers = foe.free.before(passed) & upToWall
			found.barred |= all &^ chasers
		}
		found.chasers |= chasers >> (64 - chaserRange) << (foe.half & 63)
		found.far += (all << chaserRange).count()
		rolls := foe.reach.from(chasers) & open
		foe.shots |= rolls
		found.rolls += uint64(bits.OnesCount64(uint64(rolls))) << (foe.half & 63)
	}
	return found
}

// entryThreat returns what the nest so many arms from a seat adds to [threats.rolls], for a pawn that it can capture by entering.
func (t *table) entryThreat(o *seatView, arms int) uint64 {
	if o.nests[arms] < 2 {
		return 0
	}
	t.sides[t.seatAfter(o.seat, arms)].shots |= t.entryRolls
	return uint64(bits.OnesCount64(uint64(t.entryRolls))) << (32 * (o.nests[arms] & beforeSeat))
}
