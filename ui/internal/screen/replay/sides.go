package replay

import (
	"image/color"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// side is the seats that win together: one, or two partners.
type side []engine.Seat

// sides returns who plays against whom, in seat order.
func (t tape) sides() (sides []side) {
	setup := t.game.Setup()
	for seat := range setup.Seats.All() {
		if team := slices.Collect(setup.Rules.Side(seat).All()); team[0] == seat {
			sides = append(sides, team)
		}
	}
	return sides
}

// chanceOf returns the chance that one of some sides wins. Each partner is given the team's, so it counts once.
func chanceOf(chances ai.Forecast, sides ...side) (sum float64) {
	for _, s := range sides {
		sum += chances[s[0]]
	}
	return sum
}

// pinstripes is a fill of one colour, with slanting stripes of another that are so many pixels wide.
type pinstripes struct {
	ground, stripe color.Color
	width          int
}

// ColorAt implements gg.Pattern.
func (s pinstripes) ColorAt(x, y int) color.Color {
	if (x+y)/s.width%4 == 0 {
		return s.stripe
	}
	return s.ground
}
