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

// stripes is a fill of slanting stripes, so many pixels wide, in the colours of a side.
type stripes struct {
	colours []color.Color
	width   int
}

// ColorAt implements gg.Pattern.
func (s stripes) ColorAt(x, y int) color.Color { return s.colours[(x+y)/s.width%len(s.colours)] }
