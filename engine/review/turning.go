package review

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

// TurningPoint is the play that raised the winners' chance most, other than the one
// that won, of those whose [Cause] is in the words of a step: a pawn of theirs
// entered or got home, or one of the others' was captured or sent back.
type TurningPoint struct {
	// Turn is the table's, counted from 1.
	Turn int
	// Step is the one that tells most of the play: a capture if it has one.
	Step game.Step
	// From and To are the winners' chance before the roll and after the play.
	From, To float64
}

// leastTurn is the smallest rise of a chance that is worth telling.
const leastTurn = 0.02

// TurningPointOf estimates the winners' chance after each play. It reports false if no play raised it.
func TurningPointOf(g *game.Game) (TurningPoint, bool) {
	history, winners := g.History(), slices.Collect(g.Position().Winners().All())
	plays := playsOf(history)
	if len(winners) == 0 || len(plays) == 0 {
		return TurningPoint{}, false
	}
	var best TurningPoint
	winner := winners[0]
	chance := ai.Estimate(plays[0].roll.Before)[winner]
	for _, p := range plays[:len(plays)-1] {
		before := chance
		chance = ai.Estimate(*p.end)[winner]
		if chance-before < max(best.To-best.From, leastTurn) {
			continue
		}
		switch p.cause(winner, chance-before, p.luck(), nil).Kind {
		case Captured, Penalised, CameHome, Entered:
			best = TurningPoint{turnOf(history, p.last), mostTelling(history[p.first : p.last+1]), before, chance}
		}
	}
	return best, best.Turn > 0
}

func mostTelling(play []game.Step) game.Step {
	for _, kind := range []engine.EventKind{engine.Captured, engine.ReachedGoal, engine.Entered} {
		if at := slices.IndexFunc(play, func(step game.Step) bool { return countEvents(&step, kind) > 0 }); at >= 0 {
			return play[at]
		}
	}
	return play[len(play)-1]
}

// Text words the turning point in two sentences.
func (t TurningPoint) Text(w resources.Translator, n narrate.Narrator, winners engine.SeatSet) string {
	return w.Text("result.turning.text", resources.Args{
		"What": n.Step(t.Step)[0].Text, "Names": n.Names(winners),
		"From": Percent(w.Language, t.From, 0), "To": Percent(w.Language, t.To, 0),
	})
}
