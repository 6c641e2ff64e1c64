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
	// Turn is the table's turn in which it finished, which ranks those that did. It is 0 if the record does not have it.
	Turn int
}

// Standings returns the sides of a game, the winner first.
func Standings(g *game.Game) []Standing {
	position, history := g.Position(), g.History()
	var all []Standing
	for _, seat := range slices.AppendSeq(position.Placings(), position.Seats().All()) {
		if side := position.Rules().Side(seat); !slices.ContainsFunc(all, func(s Standing) bool { return s.Side == side }) {
			all = append(all, standingOf(side, position, history))
		}
	}
	slices.SortStableFunc(all, func(a, b Standing) int { return cmp.Compare(a.ToGo, b.ToGo) })
	for i := range all {
		if all[i].Place = i + 1; i > 0 && all[i].ToGo > 0 && all[i].ToGo == all[i-1].ToGo {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

func standingOf(side engine.SeatSet, position *engine.Position, history []game.Step) Standing {
	s := Standing{Side: side, ToGo: position.StepsToGo(slices.Collect(side.All())[0])}
	home := func(p *engine.Position) bool { return p.Finished()&side == side }
	if last := slices.IndexFunc(history, func(step game.Step) bool { return home(&step.After) && !home(&step.Before) }); last >= 0 {
		s.Turn = turnOf(history, last)
	}
	return s
}

// turnOf returns the table's turn that a step belongs to, counted from 1.
func turnOf(history []game.Step, index int) int {
	turn := 1
	for i := range index {
		turn += countEvents(&history[i], engine.TurnPassed)
	}
	return turn
}

func countEvents(step *game.Step, kind engine.EventKind) (n int) {
	for _, event := range step.Events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

// Figure words what the standing is ranked by.
func (s Standing) Figure(w resources.Translator) string {
	switch {
	case s.ToGo > 0:
		return w.Plural("result.to-go", s.ToGo)
	case s.Turn > 0:
		return w.Text("result.finished-on", resources.Args{"Turn": s.Turn})
	}
	return w.Text("result.finished")
}
