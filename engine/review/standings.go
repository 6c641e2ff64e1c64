package review

import (
	"cmp"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/resources"
)

// Standing is where a player or a team came.
type Standing struct {
	// Place counts from 1. Those with as far to go share one.
	Place int
	Side  engine.SeatSet
	// ToGo is how many steps it lacked to finish, which ranks those that did not.
	ToGo int
}

// Standings returns the sides of a game, the winner first.
func Standings(g *game.Game) []Standing {
	position := g.Position()
	var all []Standing
	for _, seat := range slices.AppendSeq(position.Placings(), position.Seats().All()) {
		if side := position.Rules().Side(seat); !slices.ContainsFunc(all, func(s Standing) bool { return s.Side == side }) {
			all = append(all, Standing{Side: side, ToGo: position.StepsToGo(seat)})
		}
	}
	slices.SortStableFunc(all, func(a, b Standing) int { return cmp.Compare(a.ToGo, b.ToGo) })
	for i := range all {
		all[i].Place = i + 1
		if i > 0 && all[i].ToGo > 0 && all[i].ToGo == all[i-1].ToGo {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

func countEvents(step *game.Step, kind engine.EventKind) (n int) {
	for _, event := range step.Events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

// Figure words how far the side had to go.
func (s Standing) Figure(w resources.Translator) string {
	if s.ToGo > 0 {
		return w.Plural("result.to-go", s.ToGo)
	}
	return w.Text("result.finished")
}
