package ai

import (
	"sync"

	"parcheesi/engine"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
)

const hundredth = valuenet.Point / 100

var thoroughPlan = search.Plan{
	Passes:    []search.Pass{{Keep: 4, Margin: 200 * hundredth, Rolls: 1, Lines: 1}},
	Positions: 20_000,
}

// hardPlans is indexed by the number of dice. They take a few hundred positions for a close choice.
var hardPlans = [...]search.Plan{
	1: {Passes: []search.Pass{{Keep: 3, Margin: 60 * hundredth, Rolls: 4, Lines: 3}}, Positions: 4000},
	2: {Passes: []search.Pass{{Keep: 3, Margin: 50 * hundredth, Rolls: 1, Lines: 1}}, Positions: 4000},
}

// expertPasses is indexed by the number of dice.
var expertPasses = [...][]search.Pass{
	1: {
		{Keep: 5, Margin: 150 * hundredth, Rolls: 2, Lines: 6},
		{Keep: 4, Margin: 70 * hundredth, Rolls: 8, Lines: 18},
		{Keep: 3, Margin: 25 * hundredth, Rolls: 12, Lines: 108},
	},
	2: {
		{Keep: 6, Margin: 150 * hundredth, Rolls: 1, Lines: 1},
		{Keep: 4, Margin: 70 * hundredth, Rolls: 3, Lines: 6},
		{Keep: 2, Margin: 25 * hundredth, Rolls: 4, Lines: 36},
	},
}

// planOf returns how a named level looks ahead. The weak ones do not.
func planOf(level Level, p *engine.Position) search.Plan {
	switch level {
	case Hard:
		return hardPlans[p.Rules().Dice]
	case Expert:
		// A position takes longer to judge on a board for six, and longer to reach where a double has four moves.
		seatsJudged := 360_000
		if p.Rules().Bottoms == engine.TopsAndBottoms {
			seatsJudged = 264_000
		}
		return search.Plan{Passes: expertPasses[p.Rules().Dice], Positions: seatsJudged / p.Board().Seats().Len()}
	}
	return search.Plan{}
}

var searchers = sync.Pool{New: func() any { return new(search.Searcher) }}

// begin lists the plays of a position with a searcher, which is to be put back in the pool.
func begin(p *engine.Position) *search.Searcher {
	s := searchers.Get().(*search.Searcher)
	s.Begin(p)
	return s
}
