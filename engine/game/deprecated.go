package game

// firstSeats is how many seats the deprecated names have room for.
const firstSeats = 4

// Players returns who sits in the first four seats now.
//
// Deprecated: use [Game.Seating], which has room for six.
func (g *Game) Players() [firstSeats]Player { return [firstSeats]Player(g.seating[:firstSeats]) }
