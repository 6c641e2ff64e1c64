package valuenet

import (
	"math"

	"parcheesi/engine"
)

// Chance is a probability in fixed point, or a difference of two.
type Chance int32

// Certain is a chance of 1, and Point one of 1 %.
const (
	Certain Chance = 1 << 28
	Point          = Certain / 100
)

// Float returns the chance as a number from 0 to 1.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }

// Odds is a chance for each seat. Each partner has the team's.
type Odds [engine.MaxSeats]Chance

func softmax(scores *[engine.MaxSeats]int64, seats engine.SeatSet) Odds {
	top := int64(math.MinInt64)
	for seat := range seats.All() {
		top = max(top, scores[seat])
	}
	var weights [engine.MaxSeats]uint64
	var total uint64
	for seat := range seats.All() {
		weights[seat] = halved(uint64(top - scores[seat]))
		total += weights[seat]
	}
	const places = 32
	share := uint64(Certain) << places / total
	var odds Odds
	for seat, weight := range weights {
		// Only a finished game is certain.
		odds[seat] = min(Chance(weight*share>>places), Certain-1)
	}
	return odds
}

// halved returns 2^30 halved that many times, which has scoreBits binary places.
// A polynomial stands in for math.Exp2, whose last bits differ between processors.
func halved(times uint64) uint64 {
	// The series of 2^-x, to within 2 parts in 100,000 from 0 to 1.
	const one, c1, c2, c3, c4, c5, c6 = 1 << 30, 744261118, 257941248, 59597083, 10327387, 1431680, 150300
	x := times & (1<<scoreBits - 1)
	sum := c5 - c6*x>>scoreBits
	sum = c4 - sum*x>>scoreBits
	sum = c3 - sum*x>>scoreBits
	sum = c2 - sum*x>>scoreBits
	sum = c1 - sum*x>>scoreBits
	return (one - sum*x>>scoreBits) >> (times >> scoreBits)
}
