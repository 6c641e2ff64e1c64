package game

import "parcheesi/engine"

// SituationAt returns the position after so many steps or, in the middle of a play, that play's start and roll.
func (g *Game) SituationAt(n int) engine.Situation {
	if setup := g.SetupAt(n); setup.Start != nil {
		return engine.Situation{Start: *setup.Start, Roll: setup.FirstRoll}
	}
	return engine.Situation{Start: *g.rewound(0).Position()}
}
