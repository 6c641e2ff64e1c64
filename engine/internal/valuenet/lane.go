package valuenet

import (
	"math/bits"

	"parcheesi/engine"
)

// lane is a set of track squares as one seat sees them: bit n is progress n+1.
type lane uint64

const (
	laneSquares = int(engine.AtRampHead)
	armSquares  = engine.TrackSquares / engine.SeatCount
	goal        = int(engine.AtGoal)
)

var markedLane = func() (marked lane) {
	for progress := engine.AtEntry; progress <= engine.AtRampHead; progress++ {
		if engine.Yellow.Square(progress).Marked() {
			marked |= laneAt(int(progress))
		}
	}
	return marked
}()

// laneAt returns the square of that progress, and none off the track.
func laneAt(progress int) lane { return 1 << uint(progress-1) }

// seenFrom returns a seat's lane as the seat that many arms before it sees it.
func (l lane) seenFrom(arms int) lane {
	shift := uint(arms * armSquares)
	return l<<(shift&63) | l>>((engine.TrackSquares-shift)&63)
}

// ahead returns the squares after a progress, the next one in the lowest bit.
func (l lane) ahead(progress int) lane { return l >> uint(progress) }

// behind returns the squares before a progress, the last one in the highest
// bit. Behind a square that the seat never visits there is nothing.
func (l lane) behind(progress int) lane { return l << uint(laneSquares+1-progress) }

func (l lane) count() int { return bits.OnesCount64(uint64(l)) }

// bit returns 1 if the lane holds the square of that progress, from 1 to 64.
func (l lane) bit(progress int) int { return int(l>>(uint(progress-1)&63)) & 1 }

// rollSet has a bit for each of the 36 rolls. With one die, each face has six.
type rollSet uint64

// reachTable gives the rolls that hit a square from up to 24 squares behind it,
// for each byte of a [lane.behind].
type reachTable [3][256]rollSet

func (t *reachTable) from(behind lane) rollSet {
	return t[0][uint8(behind>>56)] | t[1][uint8(behind>>48)] | t[2][uint8(behind>>40)]
}

var sixes = [...]engine.Steps{6, 7, 12}

// reachTables is indexed by dice less one, the way of capturing, and an index of sixes.
var reachTables = func() (tables [2][2][len(sixes)]reachTable) {
	for dice := range tables {
		for capture := range tables[dice] {
			for i, six := range sixes {
				tables[dice][capture][i].fill(dice == 1, engine.CaptureRule(capture), int(six))
			}
		}
	}
	return tables
}()

func reachOf(rules *engine.Rules, nested bool) *reachTable {
	six := 0
	if !nested || !rules.SixNeedsEmptyNest {
		six = min(int(rules.SixMoves-sixes[0]), len(sixes)-1)
	}
	return &reachTables[rules.Dice-1][rules.Capture][six]
}

func (t *reachTable) fill(twoDice bool, capture engine.CaptureRule, six int) {
	var at [8*len(t) + 1]rollSet
	worth := [...]int{1, 2, 3, 4, 5, six}
	for roll := range 36 {
		a, b := worth[roll/6], worth[roll%6]
		at[a] |= 1 << roll
		if twoDice {
			at[b] |= 1 << roll
			at[a+b] |= 1 << roll
		}
	}
	for distance := len(at) - 2; capture == engine.ByPassing && distance > 0; distance-- {
		at[distance] |= at[distance+1]
	}
	for i := range t {
		for set := 1; set < len(t[i]); set++ {
			t[i][set] = t[i][set&(set-1)] | at[8*i+8-bits.TrailingZeros(uint(set))]
		}
	}
}

// entryRolls returns the rolls that enter a pawn.
func entryRolls(rules *engine.Rules) rollSet {
	return reachTables[rules.Dice-1][engine.ByLanding][0].from(1 << (64 - engine.EntrySteps))
}
