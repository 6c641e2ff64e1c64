package review

import (
	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/internal/quickdice"
)

// RollValue is what one roll is worth.
type RollValue struct {
	// Roll has the higher die first, and Share is its part of all rolls.
	Roll  engine.Roll
	Share float64
	// Chances are everyone's after its best play, at first sight, and Luck is those less their mean over all rolls.
	// The same evaluator stands on both sides, so the mean luck is zero however good that evaluator is.
	Chances, Luck ai.Forecast
}

// Rolls returns the 6 rolls of one die, or the 21 of two, for the player whose
// turn it is. A position that waits for no roll has none.
func Rolls(p engine.Position) []RollValue {
	if p.Moving() || p.Over() {
		return nil
	}
	var values []RollValue
	var mean ai.Forecast
	for _, throw := range quickdice.Throws(p.Rules().Dice) {
		after := p
		after.RollUnchecked(throw.Roll)
		value := RollValue{Roll: throw.Roll, Share: shareOf(throw), Chances: ai.Estimate(after)}
		for seat, chance := range value.Chances {
			mean[seat] += float64(value.Share * chance) // The conversion keeps every processor's rounding alike.
		}
		values = append(values, value)
	}
	for i := range values {
		values[i].Luck = minus(values[i].Chances, mean)
	}
	return values
}

func shareOf(throw quickdice.Throw) float64 { return float64(throw.Ways) / quickdice.AllWays }
