package review

import (
	"cmp"
	"slices"
	"strings"

	"parcheesi/engine"
)

// Danger is who could capture whom with one roll, if it were their turn now.
type Danger struct {
	// pawns and seats are indexed by the victim, then by the attacker. A seat
	// counts the rolls that can capture any of its pawns.
	pawns [engine.PawnCount][engine.SeatCount]float64
	seats [engine.SeatCount][engine.SeatCount]float64
	// threats counts each attacker's rolls that can capture anything.
	threats [engine.SeatCount]float64
}

// From returns the share of an opponent's rolls with which some legal play
// captures the pawn, bonus moves included.
func (d *Danger) From(pawn engine.Pawn, opponent engine.Seat) float64 { return d.pawns[pawn][opponent] }

// Of returns the chance that at least one opponent's roll can capture the pawn,
// taking each on the board as it stands.
func (d *Danger) Of(pawn engine.Pawn) float64 { return atLeastOne(d.pawns[pawn]) }

// OfSeat is [Danger.Of] for any of a seat's pawns.
func (d *Danger) OfSeat(seat engine.Seat) float64 { return atLeastOne(d.seats[seat]) }

func atLeastOne(chances [engine.SeatCount]float64) float64 {
	none := 1.0
	for _, chance := range chances {
		none *= 1 - chance
	}
	return 1 - none
}

// DangerIn tries every roll of every player through the engine's own moves.
// Dice in hand are ignored, and so are the further rolls that a six or a double
// earns, except under roll-first, where they are played together.
func DangerIn(p engine.Position) *Danger {
	danger := &Danger{}
	if p.Over() {
		return danger
	}
	var plays engine.Plays
	for attacker := range p.Playing().All() {
		turn, err := turnOf(p, attacker)
		if err != nil {
			continue // The engine reads every position that it writes.
		}
		original := pawnsLike(&turn, &p)
		eachAttack(&plays, turn, 1, func(victims engine.PawnSet, chance float64) {
			if victims != 0 {
				danger.threats[attacker] += chance
			}
			for pawn := range victims.All() {
				danger.pawns[original[pawn]][attacker] += chance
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

// eachAttack tells, for each roll, of the pawns that one play or another captures.
func eachAttack(plays *engine.Plays, p engine.Position, chance float64, tell func(engine.PawnSet, float64)) {
	rules := p.Rules()
	for _, t := range throws(rules.Dice) {
		after := p
		after.RollUnchecked(t.roll)
		if rules.RollFirst && after.Turn() == p.Turn() && !after.Moving() {
			if after != p {
				eachAttack(plays, after, chance*t.chance, tell)
			}
			continue
		}
		share := t.chance
		if rules.RollFirst && p.Streak() == 3 {
			share = 1.0 / 5 // Sixes are now rolled again without effect.
		}
		plays.Find(&after)
		var nested engine.PawnSet
		for i := range plays.Len() {
			nested |= plays.End(i).On(engine.Nest)
		}
		tell(nested&^p.On(engine.Nest)&^p.Turn().Pawns(), chance*share)
	}
}

// turnOf returns the same board with the seat to roll.
func turnOf(p engine.Position, seat engine.Seat) (engine.Position, error) {
	if p.Turn() == seat && !p.Moving() {
		return p, nil
	}
	const turnField, streakField = 2, 3
	// Upper case drops the mark of the pawn moved last.
	fields := strings.Fields(strings.ToUpper(p.String()))
	fields[turnField], fields[streakField] = seat.String(), "0"
	return engine.ParsePosition(strings.Join(fields, " "))
}

// pawnsLike maps each pawn of one position to the pawn that has its place in
// another with the same board, since position text does not number pawns.
func pawnsLike(from, to *engine.Position) (like [engine.PawnCount]engine.Pawn) {
	inOrder := func(p *engine.Position, seat engine.Seat) []engine.Pawn {
		return slices.SortedStableFunc(seat.Pawns().All(), func(a, b engine.Pawn) int {
			return cmp.Or(cmp.Compare(p.Square(a), p.Square(b)), cmp.Compare(p.Rank(a), p.Rank(b)))
		})
	}
	for seat := range from.Seats().All() {
		twins := inOrder(to, seat)
		for i, pawn := range inOrder(from, seat) {
			like[pawn] = twins[i]
		}
	}
	return like
}
