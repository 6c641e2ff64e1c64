package habit

import "parcheesi/engine/internal/valuenet"

// Liking is how much a character enjoys something. [Showing] is the unit.
type Liking int32

// Showing is what a play is worth for showing the habit.
const Showing Liking = 1000

// What the characters like besides. Getting into place for the habit is left to their [Foresight].
const (
	leaderCaptured = Showing / 10

	hopOpening = Showing / 10

	buddyFollowed = Showing / 5

	ambushElsewhere = Showing / 8
	ambushSprung    = Showing * 2 / 5

	friendSpared = Showing * 3 / 5
	revenge      = Showing * 9 / 10
)

// Patience is what a [Showing] keeps of its worth for each play that it lies ahead.
// With nearly all of it, a character would throw games away to make them last.
const Patience = Showing * 9 / 10

// At returns the winning chance that a liking is worth, at that price for a [Showing].
func (l Liking) At(price valuenet.Chance) valuenet.Chance {
	// No sum of likings comes near this, but it rules out an overflow.
	const most = int64(valuenet.Certain)
	return valuenet.Chance(min(max(int64(l)*int64(price)/int64(Showing), -most), most))
}

func (l Liking) times(count int) Liking { return l * Liking(count) }

func (l Liking) when(so bool) Liking { return l.times(count1(so)) }
