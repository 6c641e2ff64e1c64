package review

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
)

// Danger is who could capture whom with one roll, if it were their turn now.
type Danger struct {
	// pawns and seats are indexed by the victim, then by the attacker. A seat
	// counts the rolls that can capture any of its pawns.
	pawns [engine.MaxPawns][engine.MaxSeats]float64
	seats [engine.MaxSeats][engine.MaxSeats]float64
	// threats counts each attacker's rolls that can capture anything.
	threats [engine.MaxSeats]float64
}

// From returns the share of an opponent's rolls with which some legal play
// captures the pawn, bonus moves included.
func (d *Danger) From(pawn engine.Pawn, opponent engine.Seat) float64 { return d.pawns[pawn][opponent] }

// Of returns the chance that at least one opponent's roll can capture the pawn,
// taking each on the board as it stands.
func (d *Danger) Of(pawn engine.Pawn) float64 { return atLeastOne(d.pawns[pawn]) }

// OfSeat is [Danger.Of] for any of a seat's pawns.
func (d *Danger) OfSeat(seat engine.Seat) float64 { return atLeastOne(d.seats[seat]) }

func atLeastOne(chances [engine.MaxSeats]float64) float64 {
	none := 1.0
	for _, chance := range chances {
		none *= 1 - chance
	}
	return 1 - none
}

// DangerIn tries every roll of every player through the engine's own moves.
// Dice in hand are ignored, and so are the further rolls that a six or a double
// earns, except under roll-first, where they are played together. A partner is
// no danger. Where house rules give more plays than can be listed in a moment,
// the greediest stand for all.
func DangerIn(p engine.Position) *Danger {
	danger := &Danger{}
	if p.Over() {
		return danger
	}
	var attacks attacks
	for attacker := range p.Playing().All() {
		attacks.each(turnIn(p, attacker), 1, func(victims engine.PawnSet, chance float64) {
			if victims != 0 {
				danger.threats[attacker] += chance
			}
			for pawn := range victims.All() {
				danger.pawns[pawn][attacker] += chance
			}
			for seat := range p.Seats().All() {
				if victims&seat.Pawns() != 0 {
					danger.seats[seat][attacker] += chance
				}
			}
		})
	}
	return danger
}

// turnIn returns the position with the seat to roll. One that is to roll anyway keeps its run of sixes or doubles.
func turnIn(p engine.Position, seat engine.Seat) engine.Position {
	if seat == p.Turn() && !p.Moving() {
		return p
	}
	return p.WithTurn(seat)
}

// attacks lists the plays of many rolls, within a bound on them all.
type attacks struct {
	plays  engine.Plays
	listed int
}

// The presets stay below mostListed ends. Past it each roll gets the hasty limit.
const (
	mostListed = 100_000
	hastyLimit = 2048
)

// each tells, for each roll, of the opponents' pawns that one play or another captures.
func (a *attacks) each(p engine.Position, chance float64, tell func(engine.PawnSet, float64)) {
	rules := p.Rules()
	for _, t := range quickdice.Throws(rules.Dice) {
		after := p
		after.RollUnchecked(t.Roll)
		if after.StillRolling() {
			if after != p {
				a.each(after, chance*shareOf(t), tell)
			}
			continue
		}
		share := shareOf(t)
		if rules.RollFirst && p.Streak() == 3 {
			share = 1.0 / 5 // Sixes are now rolled again without effect.
		}
		tell(a.nestedAfter(&after)&^p.On(engine.Nest)&^rules.Side(p.Turn()).Pawns(), chance*share)
	}
}

// nestedAfter returns the pawns that are in their nests at any end of the play.
func (a *attacks) nestedAfter(p *engine.Position) engine.PawnSet {
	limit := engine.PlayLimit
	if a.listed >= mostListed {
		limit = hastyLimit
	}
	if !a.plays.List(p, limit) {
		a.listed = mostListed
	}
	a.listed += a.plays.Len()
	var nested engine.PawnSet
	for i := range a.plays.Len() {
		nested |= a.plays.End(i).On(engine.Nest)
	}
	return nested
}
