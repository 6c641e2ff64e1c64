package engine

// RollSet has a bit for each of the 36 throws of two dice: bit 6(a−1)+(b−1) for
// a and b. With one die, a is its face, so that each face has six bits.
type RollSet uint64

// EntryRolls returns the rolls that pay for entering a pawn.
func (r Rules) EntryRolls() RollSet {
	return entryRolls[r.Dice-1][r.EnterOn]
}

// entryRolls is indexed by the dice less one, and the [EntryRule].
var entryRolls = func() (sets [2][EnterOnOneOrSix + 1]RollSet) {
	for dice := range sets {
		for rule := range sets[dice] {
			p := Position{rules: Rules{EnterOn: EntryRule(rule), SixMoves: Steps(six)}}
			for throw := range Face(36) {
				p.deal(Roll{1 + throw/six, (1 + throw%six) * Face(dice)})
				if p.entryDice() != 0 {
					sets[dice][rule] |= 1 << throw
				}
			}
		}
	}
	return sets
}()
