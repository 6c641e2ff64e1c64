package habit

import "parcheesi/engine/internal/valuenet"

// Liking is how much a character enjoys something. [FullLiking] is the unit.
type Liking int32

// FullLiking is what a play is worth for showing the habit.
const FullLiking Liking = 1000

// What the characters like besides. Getting into place for the habit is left to their [Foresight].
const (
	leaderCaptured = FullLiking / 10

	hopOpening = FullLiking / 10

	buddyFollowed = FullLiking / 5

	ambushElsewhere = FullLiking / 8
	ambushSprung    = FullLiking * 2 / 5

	friendSpared = FullLiking * 3 / 5
	revenge      = FullLiking * 9 / 10
)

// Patience is what a [FullLiking] keeps of its worth for each play that it lies ahead.
// With nearly all of it, a character would throw games away to make them last.
const Patience = FullLiking * 9 / 10

// At returns the winning chance that a liking is worth, at that price for a [FullLiking].
func (l Liking) At(price valuenet.Chance) valuenet.Chance {
	// No sum of likings comes near this, but it rules out an overflow.
	const most = int64(valuenet.Certain)
	return valuenet.Chance(min(max(int64(l)*int64(price)/int64(FullLiking), -most), most))
}

func (l Liking) times(count int) Liking { return l * Liking(count) }

func (l Liking) when(so bool) Liking { return l.times(count1(so)) }
