package review

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
)

// deltas is what a play did to the pawns, for its mover.
type deltas struct {
	// These count pawns: those captured, and the mover's that came home, left the track and entered.
	captured, home, sheltered, entered int
	// setback is the steps that opponents lost, and gain those that the mover made.
	setback, gain int
	// victimLead is the progress of the furthest opponent that lost a pawn.
	victimLead int
}

func deltasOf(before, end *engine.Position) deltas {
	own, head := before.Owner().Pawns(), before.Board().RampHead()
	captured := capturedIn(before, end)
	d := deltas{
		captured: captured.Len(),
		home:     (own & end.Home() &^ before.Home()).Len(),
		entered:  (own & before.On(engine.Nest) &^ end.On(engine.Nest)).Len(),
	}
	for pawn := range (captured & opponentsOf(before)).All() {
		d.setback += int(before.Progress(pawn))
		d.victimLead = max(d.victimLead, totalProgress(before, pawn.Seat()))
	}
	for pawn := range own.All() {
		from, to := before.Progress(pawn), end.Progress(pawn)
		d.gain += int(to) - int(from)
		if from <= head && to > head {
			d.sheltered++
		}
	}
	return d
}

// capturedIn returns the pawns that a play captured. The mover's own go back only by a penalty, or on finishing.
func capturedIn(before, end *engine.Position) engine.PawnSet {
	return end.On(engine.Nest) &^ before.On(engine.Nest) &^ before.Owner().Pawns()
}

// opponentsOf returns the pawns that are against the player whose turn it is.
func opponentsOf(p *engine.Position) engine.PawnSet {
	return p.Seats().Pawns() &^ p.Rules().Side(p.Turn()).Pawns()
}

func totalProgress(p *engine.Position, seat engine.Seat) (total int) {
	for pawn := range seat.Pawns().All() {
		total += int(p.Progress(pawn))
	}
	return total
}

// facts is how things stand at the end of a play, for its mover.
type facts struct {
	deltas
	risk, stake, threat float64
	// These count pawns.
	blockading, safe, held, holding, chasers, quarry int
	// exposed is the progress of the mover's pawns that have an opponent close behind, and no safe square.
	exposed int
	// deadRolls is the share of the mover's next rolls that could move nothing.
	deadRolls  float64
	rollsAgain bool
}

func factsOf(before, end *engine.Position) facts {
	mover, owner, danger := before.Turn(), before.Owner(), DangerIn(*end)
	own, opponents := owner.Pawns(), opponentsOf(before)
	chasers, chased := closeBehind(end, opponents, own)
	quarry, _ := closeBehind(end, own, opponents)
	f := facts{
		deltas:     deltasOf(before, end),
		risk:       danger.OfSeat(owner),
		threat:     danger.threats[mover],
		blockading: (own & end.Blockades()).Len(),
		held:       (own & end.Held()).Len(),
		holding:    (opponents & end.Held()).Len(),
		chasers:    chasers.Len(),
		quarry:     quarry.Len(),
		deadRolls:  deadRolls(turnIn(*end, mover)),
		rollsAgain: end.Turn() == mover,
	}
	for pawn := range own.All() {
		f.stake += float64(float64(end.Progress(pawn)) * danger.Of(pawn))
		if end.Rules().Safe(end.Square(pawn)) {
			f.safe++
		} else if chased.Has(pawn) {
			f.exposed += int(end.Progress(pawn))
		}
	}
	return f
}

// chase is how many squares behind another a pawn is said to be close.
const chase = 12

// closeBehind returns those of the pawns on the track that have one of the others
// a short way ahead of them, on a square that they have yet to cross, and those others.
func closeBehind(p *engine.Position, pawns, others engine.PawnSet) (behind, ahead engine.PawnSet) {
	board := p.Board()
	for pawn := range pawns.All() {
		from := p.Progress(pawn)
		for at := from + 1; from > 0 && at <= min(from+chase, board.RampHead()); at++ {
			if there := p.On(board.Square(pawn.Seat(), at)) & others; there != 0 {
				behind, ahead = behind|engine.PawnsOf(pawn), ahead|there
			}
		}
	}
	return behind, ahead
}

func deadRolls(p engine.Position) (share float64) {
	if p.Over() {
		return 0
	}
	for _, throw := range quickdice.Throws(p.Rules().Dice) {
		after := p
		after.RollUnchecked(throw.Roll)
		if !after.Moving() && !after.StillRolling() {
			share += shareOf(throw)
		}
	}
	return share
}

// blockadesOf returns the squares on which some of the pawns stand in a blockade.
func blockadesOf(p *engine.Position, pawns engine.PawnSet) (squares []engine.Square) {
	for pawn := range (pawns & p.Blockades()).All() {
		squares = append(squares, p.Square(pawn))
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}
