package review

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
)

// leastTurn is the smallest rise of a chance that is worth telling.
const leastTurn = 0.02

// BestMoment returns the step that tells most of the play that raised the winners'
// chance most, other than the one that won. Only plays with a [Cause] that a picture
// shows count: a pawn of theirs got home, or one of the others' was captured or
// sent back. Without one it is the winners' last move, or nil. It searches for a moment.
func BestMoment(g *game.Game) (best *game.Step) {
	history, winners := g.History(), g.Position().Winners()
	for i := range history {
		if step := &history[i]; step.Kind == game.Moved && winners.Has(step.Seat) {
			best = step
		}
	}
	plays := playsOf(history)
	if winners == 0 || len(plays) == 0 {
		return best
	}
	winner, greatest := slices.Collect(winners.All())[0], leastTurn
	chance := ai.Estimate(plays[0].roll.Before)[winner]
	for _, p := range plays[:len(plays)-1] {
		before := chance
		chance = ai.Estimate(*p.end)[winner]
		if chance-before < greatest {
			continue
		}
		switch p.cause(winner, chance-before, p.luck(), nil).Kind {
		case Captured, Penalised, CameHome:
			best, greatest = new(mostTelling(history[p.first:p.last+1])), chance-before
		}
	}
	return best
}

func mostTelling(play []game.Step) game.Step {
	for _, kind := range []engine.EventKind{engine.Captured, engine.ReachedGoal} {
		if at := slices.IndexFunc(play, func(step game.Step) bool { return countEvents(&step, kind) > 0 }); at >= 0 {
			return play[at]
		}
	}
	return play[len(play)-1]
}
