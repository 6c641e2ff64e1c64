package ai

import (
	"sync"

	"parcheesi/engine"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

const hundredth = valuenet.Point / 100

// style is how a level departs from the plain net.
type style struct {
	// blur is the most by which it misjudges a play, in hundredths of a point, for each preset's net.
	blur [4]valuenet.Chance
	// zeal multiplies a character's likings, in tenths, so that they show through the blur.
	zeal valuenet.Chance
}

var styles = [...]style{
	Easy:   {blur: [...]valuenet.Chance{1600, 1200, 1200, 1700}, zeal: 44},
	Medium: {blur: [...]valuenet.Chance{610, 560, 500, 820}, zeal: 24},
	Hard:   {zeal: 10},
	Expert: {zeal: 10},
}

// keenness multiplies a character's likings, in tenths, for each preset's net. Each is
// about the least with which the habit shows half again as often as in plain play,
// or else the most that costs under six points.
var keenness = [...][4]valuenet.Chance{
	Leveller:     {3, 10, 5, 14},
	Hopper:       {2, 10, 2, 5},
	Buddy:        {5, 6, 5, 6},
	Ambusher:     {3, 10, 14, 14},
	Blockader:    {16, 7, 14, 9},
	Reciprocator: {6, 5, 6, 6},
}

// misjudgement returns the style's error on a position: the same each time for one key.
func (s *style) misjudgement(end *engine.Position, net engine.Preset, key uint64) valuenet.Chance {
	const places = 16
	return valuenet.Chance(int64(s.blur[net]*hundredth) * int64(yardstick.Lot(end, key)>>(64-places)) >> places)
}

var yardsticks = map[Level]yardstick.Score{Random: yardstick.Random, Racer: yardstick.Racer, Careful: yardstick.Careful}

var thoroughPlan = search.Plan{
	Stages:    []search.Stage{{Keep: 4, Margin: 200 * hundredth, Rolls: 1, Lines: 1}},
	Positions: 20_000,
}

// expertPlans is indexed by the number of dice.
var expertPlans = [...]search.Plan{
	1: {Positions: 60_000, Stages: []search.Stage{
		{Keep: 4, Margin: 150 * hundredth, Rolls: 2, Lines: 6},
		{Keep: 3, Margin: 50 * hundredth, Rolls: 6, Lines: 12},
	}},
	2: {Positions: 60_000, Stages: []search.Stage{
		{Keep: 5, Margin: 150 * hundredth, Rolls: 1, Lines: 1},
		{Keep: 3, Margin: 50 * hundredth, Rolls: 3, Lines: 6},
	}},
}

var searchers = sync.Pool{New: func() any { return new(search.Searcher) }}

// begin lists the plays of a position with a searcher, which is to be put back in the pool.
func begin(p *engine.Position) *search.Searcher {
	s := searchers.Get().(*search.Searcher)
	s.Begin(p)
	return s
}
