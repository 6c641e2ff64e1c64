package household

import (
	"cmp"
	"slices"

	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// weaknessGames is how many of a person's latest games their weaknesses are read
// from, so that one they have shed is forgotten.
const weaknessGames = 20

// Weakness is a kind of mistake that a person has made lately.
type Weakness struct {
	review.SlipCount
	// Games is how many games were looked at.
	Games int
	// Examples has the costliest first. A kind that was never among a game's worst has none.
	Examples []Example
}

// Example is a mistake, and the game that it is from.
type Example struct {
	Game game.ID
	review.Example
}

type judgedGame struct {
	id   game.ID
	play *review.Play
}

// Weaknesses returns the kinds of mistake in the latest judged games, the costliest first.
func (c *Career) Weaknesses() (all []Weakness) {
	of := func(slip review.Slip) *Weakness {
		at := slices.IndexFunc(all, func(w Weakness) bool { return w.Slip == slip })
		if at < 0 {
			at, all = len(all), append(all, Weakness{SlipCount: review.SlipCount{Slip: slip}, Games: len(c.judged)})
		}
		return &all[at]
	}
	for _, g := range c.judged {
		for _, slips := range g.play.Slips {
			weakness := of(slips.Slip)
			weakness.Count += slips.Count
			weakness.Error += slips.Error
		}
		for _, example := range g.play.Worst {
			weakness := of(example.Slip)
			weakness.Examples = append(weakness.Examples, Example{g.id, example})
		}
	}
	for _, weakness := range all {
		slices.SortStableFunc(weakness.Examples, func(a, b Example) int { return cmp.Compare(b.Error, a.Error) })
	}
	slices.SortStableFunc(all, func(a, b Weakness) int { return cmp.Compare(b.Error, a.Error) })
	return all
}
