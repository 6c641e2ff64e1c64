package habit

import "parcheesi/engine/internal/valuenet"

// liking is what a character would give for something, in tenths of a point of winning chance.
type liking int

// The likings are set by matches: large enough that each habit shows half
// again as often as in plain play, and small enough to cost under six points.
const (
	leaderCaptured liking = 10
	leaderHunted   liking = 20
	leaderInSight  liking = 2

	hop           liking = 22
	hopOpening    liking = 4
	pawnSheltered liking = 1

	buddyJoined   liking = 14
	buddyFollowed liking = 3

	ambushHeld      liking = 14
	ambushPosted    liking = 12
	ambushElsewhere liking = 4
	ambushSprung    liking = 10

	blockadeHeld  liking = 12
	pawnPiledUp   liking = 3
	blockadeBuilt liking = 6

	captureWaived liking = 17
	friendSpared  liking = 10
	revenge       liking = 15
)

func (l liking) times(count int) valuenet.Chance {
	return valuenet.Chance(int(l)*count) * (valuenet.Point / 10)
}

func (l liking) when(so bool) valuenet.Chance { return l.times(count1(so)) }
