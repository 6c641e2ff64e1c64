package ai

import (
	"sync"

	"parcheesi/engine"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

const hundredth = valuenet.Point / 100

// byNet is hundredths of a point of winning chance, for each preset's net.
type byNet [4]valuenet.Chance

// blurs are the most by which each level misjudges a play.
var blurs = [Expert + 1]byNet{
	Easy:   {1600, 1200, 1200, 1700},
	Medium: {610, 560, 500, 820},
}

// prices are what a character pays to show its habit once. Each makes the habit show about 1.7 times
// as often as in the level's plain play, or nearer 1.5 times where that would cost too many games.
var prices = [Expert + 1][Reciprocator + 1]byNet{
	Easy: {
		Leveller:     {390, 570, 410, 830},
		Hopper:       {110, 360, 95, 200},
		Buddy:        {130, 150, 100, 150},
		Ambusher:     {50, 100, 100, 150},
		Blockader:    {95, 50, 90, 105},
		Reciprocator: {840, 460, 320, 260},
	},
	Medium: {
		Leveller:     {210, 350, 250, 630},
		Hopper:       {70, 270, 85, 150},
		Buddy:        {90, 90, 60, 85},
		Ambusher:     {35, 80, 100, 110},
		Blockader:    {105, 40, 105, 100},
		Reciprocator: {320, 210, 210, 160},
	},
	Hard: {
		Leveller:     {85, 250, 130, 400},
		Hopper:       {35, 210, 45, 120},
		Buddy:        {60, 55, 45, 50},
		Ambusher:     {15, 110, 100, 130},
		Blockader:    {95, 40, 105, 90},
		Reciprocator: {120, 110, 140, 85},
	},
	Expert: {
		Leveller:     {75, 240, 130, 390},
		Hopper:       {30, 210, 45, 120},
		Buddy:        {55, 55, 40, 50},
		Ambusher:     {15, 110, 110, 110},
		Blockader:    {80, 40, 110, 90},
		Reciprocator: {120, 110, 140, 85},
	},
}

// misjudgement returns an error of at most the blur on a position: the same each time for one key.
func misjudgement(end *engine.Position, blur valuenet.Chance, key uint64) valuenet.Chance {
	const places = 16
	return valuenet.Chance(int64(blur) * int64(yardstick.Lot(end, key)>>(64-places)) >> places)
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
