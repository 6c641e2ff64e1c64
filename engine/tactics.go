package engine

// Tactics is what a set of rules means for pawns that meet on the track, for
// code that judges positions without playing them out. Every field comes from
// putting the case to the move generator.
type Tactics struct {
	// Plain and Marked are what two pawns of one colour are on such a square.
	Plain, Marked Pair
	// Entering captures a pawn that stands on the entry square alone, in a pair, or beside a third colour.
	EntryTakesLone, EntryTakesPair, EntryTakesShared bool
	// Reach holds the rolls that capture a pawn so many steps ahead, by a die or
	// by both, if nothing is in the way. The first holds while a pawn is in the nest.
	Reach, ReachWithEmptyNest [longestRoll + 1]RollSet
}

// Pair is what two pawns of one colour on one square do.
type Pair struct {
	Blockade bool
	// BarsOpponents and BarsOwner: such a pawn cannot get past them in one move.
	BarsOpponents, BarsOwner bool
	// Safe: they cannot be captured.
	Safe bool
}

// longestRoll is two sixes of twelve.
const longestRoll = 24

// Tactics works out the tactics of valid rules.
func (r Rules) Tactics() Tactics {
	r.Teams = NoTeams
	entry := r.Board.Entry(Yellow)
	return Tactics{
		Plain: r.pairOn(r.Board.Square(Yellow, AtEntry+1)), Marked: r.pairOn(entry),
		EntryTakesLone:     r.entryTakes(Blue.Pawn(0)),
		EntryTakesPair:     r.entryTakes(Blue.Pawn(0), Blue.Pawn(1)),
		EntryTakesShared:   r.entryTakes(Blue.Pawn(0), Red.Pawn(0)),
		Reach:              r.reach(),
		ReachWithEmptyNest: r.reach(Yellow.Pawn(0), Yellow.Pawn(1), Yellow.Pawn(2), Yellow.Pawn(3)),
	}
}

// trial puts the pawns on a square near Yellow's entry, and returns that position with the terrain that Yellow meets.
func (r *Rules) trial(square Square, pawns ...Pawn) (p Position, t terrain, here lane) {
	p = Position{rules: *r, traits: r.traits(), seats: r.Board.Seats()}
	for _, pawn := range pawns {
		p.arrive(pawn, square)
	}
	window := &p.way().windows[near]
	p.survey(&t, window)
	return p, t, window.lanes[square]
}

func (r *Rules) pairOn(square Square) Pair {
	p, theirs, here := r.trial(square, Blue.Pawn(0), Blue.Pawn(1))
	_, own, _ := r.trial(square, Yellow.Pawn(0), Yellow.Pawn(1))
	return Pair{
		Blockade:      p.Blockades() != 0,
		BarsOpponents: (theirs.noPass|theirs.stops)&here != 0,
		BarsOwner:     (own.noPass|own.stops)&here != 0,
		Safe:          theirs.prey&^theirs.noLand&here == 0 || p.exposed(p.On(square)) == 0,
	}
}

func (r *Rules) entryTakes(pawns ...Pawn) bool {
	p, t, here := r.trial(r.Board.Entry(Yellow), pawns...)
	return t.noEntry&here == 0 && p.entryVictims() != 0
}

// reach takes the pawns of Yellow that are out of the nest.
func (r *Rules) reach(out ...Pawn) (rolls [longestRoll + 1]RollSet) {
	p, _, _ := r.trial(r.Board.Entry(Yellow), out...)
	for throw := range Face(36) {
		a, b := p.Worth(1+throw/six), p.Worth(1+throw%six)
		rolls[a] |= 1 << throw
		if r.Dice == 2 {
			rolls[b] |= 1 << throw
			rolls[a+b] |= 1 << throw
		}
	}
	for steps := longestRoll - 1; r.Capture == ByPassing && steps > 0; steps-- {
		rolls[steps] |= rolls[steps+1]
	}
	return rolls
}
