package theatre

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
)

const (
	// badRun is how many useless rolls in a row condemn a die. Each earlier swap adds patience to it.
	badRun, patience = 9, 3
	// penaltyWeight is how many useless rolls a third six or double is as bad as.
	penaltyWeight = 9
)

// dieRecord is how a seat's present die has behaved.
type dieRecord struct {
	// blame grows with each useless roll, and a move wipes it out.
	blame int
	swaps int
}

func (r *dieRecord) observe(step *game.Step) {
	_, lost := eventIn(step, engine.DieLost)
	switch {
	case step.Kind == game.DieSwapped:
		*r = dieRecord{swaps: r.swaps + 1}
	case step.Kind == game.Moved:
		r.blame = 0
	case pawnsIn(step, engine.SentBack) != 0:
		r.blame += penaltyWeight
	case lost:
		r.blame++
	}
}

// Unlucky reports whether a seat has had such a bad run that a computer would swap its die
// before it rolls. The answer depends on the history alone, so the record is the same at any
// speed, at any melodrama and across a reload.
func (d *Director) Unlucky(seat engine.Seat) bool {
	record := d.memory.dice[seat]
	return !d.realDice && record.blame >= badRun+patience*record.swaps
}
