package habit

import "parcheesi/engine/internal/valuenet"

// liking is what a character would give for something, in tenths of a point of winning chance.
type liking int

// The likings give each habit its shape. Package ai scales them for each rule set.
const (
	leaderCaptured liking = 12
	leaderHunted   liking = 38

	hop           liking = 22
	hopOpening    liking = 2
	pawnSheltered liking = 9

	buddyJoined   liking = 14
	buddyFollowed liking = 3

	ambushHeld      liking = 16
	ambushPosted    liking = 16
	ambushElsewhere liking = 2
	ambushSprung    liking = 6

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
