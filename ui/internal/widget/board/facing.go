package board

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/settings"
)

// HomeSeat returns the seat that a game begins with at the bottom: a lone person's, unless the board is to stay upright.
func HomeSeat(g *game.Game, wish settings.Settings) engine.Seat {
	people := slices.DeleteFunc(slices.Collect(g.Position().Seats().All()), func(seat engine.Seat) bool { return g.Seating()[seat].Computer })
	if len(people) == 1 && !wish.UprightBoard {
		return people[0]
	}
	return engine.Yellow
}
