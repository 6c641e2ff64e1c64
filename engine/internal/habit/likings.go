package habit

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

func (l Liking) times(count int) Liking { return l * Liking(count) }

func (l Liking) when(so bool) Liking { return l.times(count1(so)) }
