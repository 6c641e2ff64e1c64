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
// that won: a move of their own, or anybody's capture or penalty.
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
	var best TurningPoint
	roll, chance := -1, 0.0
	for i := range history {
		step := &history[i]
		if step.Kind != game.Rolled && step.Kind != game.Moved {
			continue
		}
		if step.After.Winners() != 0 {
			break
		}
		if step.Kind == game.Rolled {
			if roll < 0 {
				chance = ai.Estimate(step.Before)[winners[0]]
			}
			roll = i
		}
		if step.After.Moving() {
			continue
		}
		before, told := chance, mostTelling(history[roll:i+1])
		chance = ai.Estimate(step.After)[winners[0]]
		memorable := slices.Contains(winners, step.Seat) && told.Kind == game.Moved || countEvents(&told, engine.Captured)+countEvents(&told, engine.SentBack) > 0
		if memorable && chance-before > best.To-best.From {
			best = TurningPoint{turnOf(history, i), told, before, chance}
		}
	}
	return best, best.To-best.From >= leastTurn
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
