package review

import (
	"slices"

	"parcheesi/engine"
)

// facts is what can be measured of the end of a play, for its mover.
type facts struct {
	setback, gain       float64
	risk, stake, threat float64
	// These count pawns.
	home, sheltered, entered, blockading, safe, held, holding, chasers, quarry float64
	// deadRolls is the share of the mover's next rolls that could move nothing.
	deadRolls float64
	// victimLead is the progress of the furthest player that loses a pawn.
	victimLead float64
	rollsAgain bool
	// order is the progress of the mover's pawns, the furthest first.
	order []engine.Progress
}

func factsOf(before, end *engine.Position) facts {
	mover, owner, danger := before.Turn(), before.Owner(), DangerIn(*end)
	rules, own := before.Rules(), owner.Pawns()
	opponents := end.Seats().Pawns() &^ rules.Side(mover).Pawns()
	count := func(pawns engine.PawnSet) float64 { return float64(pawns.Len()) }
	f := facts{
		risk:       danger.OfSeat(owner),
		threat:     danger.threats[mover],
		home:       count(own & end.Home()),
		entered:    count(own &^ end.On(engine.Nest)),
		blockading: count(own & end.Blockades()),
		held:       count(own & end.Held()),
		holding:    count(opponents & end.Held()),
		chasers:    count(closeBehind(end, opponents, own)),
		quarry:     count(closeBehind(end, own, opponents)),
		deadRolls:  deadRolls(end.WithTurn(mover)),
		rollsAgain: end.Turn() == mover,
	}
	for pawn := range (opponents & end.On(engine.Nest) &^ before.On(engine.Nest)).All() {
		f.setback += float64(before.Progress(pawn))
		f.victimLead = max(f.victimLead, totalProgress(before, pawn.Seat()))
	}
	for pawn := range own.All() {
		progress := end.Progress(pawn)
		f.gain += float64(progress) - float64(before.Progress(pawn))
		f.stake += float64(progress) * danger.Of(pawn)
		f.order = append(f.order, progress)
		if progress > end.Board().RampHead() {
			f.sheltered++
		}
		if rules.Safe(end.Square(pawn)) {
			f.safe++
		}
	}
	slices.Sort(f.order)
	slices.Reverse(f.order)
	return f
}

func totalProgress(p *engine.Position, seat engine.Seat) (total float64) {
	for pawn := range seat.Pawns().All() {
		total += float64(p.Progress(pawn))
	}
	return total
}

// chase is how many squares behind another a pawn is said to be close.
const chase = 12

// closeBehind returns those of the pawns on the track that have one of the
// others a short way ahead of them, on a square that they have yet to cross.
func closeBehind(p *engine.Position, pawns, others engine.PawnSet) (behind engine.PawnSet) {
	board := p.Board()
	for pawn := range pawns.All() {
		from := p.Progress(pawn)
		for at := from + 1; from > 0 && at <= min(from+chase, board.RampHead()); at++ {
			if p.On(board.Square(pawn.Seat(), at))&others != 0 {
				behind |= engine.PawnsOf(pawn)
			}
		}
	}
	return behind
}

func deadRolls(p engine.Position) (share float64) {
	if p.Over() {
		return 0
	}
	for _, t := range throws(p.Rules().Dice) {
		after := p
		if after.RollUnchecked(t.roll); !after.Moving() && !after.StillRolling() {
			share += t.chance
		}
	}
	return share
}
