package train

import (
	"math"

	"parcheesi/engine/internal/valuenet"
)

// Plan is a whole course of training. The same plan gives the same net on any number of cores.
// Nothing in a course depends on how long it is to be, so a longer plan can go on from a shorter one.
type Plan struct {
	Kind  valuenet.Kind
	Games int64
	Seed  uint64
}

// builtInGames is the number of games that made each built-in net.
var builtInGames = [valuenet.KindCount]int64{
	valuenet.Classic:  80_000,
	valuenet.Extreme:  250_000,
	valuenet.American: 250_000,
	valuenet.Parchis:  150_000,
	valuenet.Ludo:     250_000,
	valuenet.Mensch:   250_000,
	valuenet.OneDie:   60_000,
	valuenet.TwoDice:  120_000,
}

// StandardPlan returns the plan that made a kind's built-in net.
func StandardPlan(kind valuenet.Kind) Plan {
	return Plan{Kind: kind, Games: builtInGames[kind], Seed: 1}
}

const (
	// lateShare of the games begin where [selfPlayer.skipAhead] leaves them.
	lateShare = 0.4
	// mostRoundGames are enough for a batch to have few samples of one game.
	mostRoundGames = 96
	// recentShare is how far, after each round, the weights that play move toward those that learn.
	recentShare = 0.2
	// averagedShare is about the share of the course, at its end, whose weights are averaged into the net.
	averagedShare = 0.1
)

// roundGames returns how many games are played with one version of the weights, then
// shuffled and learned from. They are few at first, while the weights change fast.
func roundGames(played int64) int64 { return min(16+played/256, mostRoundGames) }

// learningRate rises over the first games, and then falls as the root of their number.
func learningRate(played int64) float64 {
	const highest, warmUpGames, steadyGames = 0.004, 400, 10_000
	return highest * min(float64(40+played)/warmUpGames, math.Sqrt(steadyGames/float64(steadyGames+played)))
}

// lambda starts high, which carries the results back quickly, and falls to where there is less noise.
// Much higher, the net learns its own noise and never recovers.
func lambda(played int64) float32 {
	const first, last, halfwayGames = 0.96, 0.8, 5000
	return float32(last + (first-last)*halfwayGames/float64(halfwayGames+played))
}
