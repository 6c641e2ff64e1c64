// Package review is the coach: hints, danger and a tutor during a game, luck
// and errors after it, and the ranking of any position's plays.
//
// Chances are shares from 0 to 1. Whatever takes a context may think for a
// while, so call it off the UI thread, with a [game.Game.Snapshot]. Its effort
// is a count, so it answers alike on every machine.
package review

import (
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// Option is one way to finish a play.
type Option struct {
	Moves []engine.Move
	End   engine.Position
	// Chance is the mover's chance to win after it.
	Chance float64
}

func optionOf(play ai.Choice, mover engine.Seat) Option {
	return Option{Moves: play.Moves, End: play.End, Chance: play.Forecast[mover]}
}

// Verdict compares a choice with the best one.
type Verdict struct {
	Best, Chosen Option
	// Error is the winning chance given up, never below 0. It is right to within
	// Margin 19 times in 20, or was too small to be rolled out, and then Margin is 0.
	Error, Margin float64
	// Grade is that of Error less Margin.
	Grade Grade
}

// judgement is a verdict with what the choice did to every seat's chance.
type judgement struct {
	Verdict
	shift ai.Forecast
	// meanError is the mean error of all the ways to play.
	meanError float64
	// reason and slip are set for a graded play of a game.
	reason Reason
	slip   Slip
}

// Judge gives the verdict on some legal moves in the play that p is in. If they
// do not finish it, the rest is taken to be the best that they leave. An illegal
// move gives its [engine.Refusal].
func Judge(ctx context.Context, p engine.Position, moves ...engine.Move) (Verdict, error) {
	after := p
	for _, move := range moves {
		var err error
		if after, _, err = after.Play(move); err != nil {
			return Verdict{}, err
		}
	}
	var rests engine.Plays
	rests.List(&after, engine.PlayLimit)
	ends := make(map[uint64]bool, rests.Len())
	for i := range rests.Len() {
		ends[rests.End(i).Hash()] = true
	}
	j, err := judge(ctx, p, ends)
	// The ranking may have reached the same end by other moves.
	for i := range rests.Len() {
		if rests.End(i).Hash() == j.Chosen.End.Hash() {
			j.Chosen.Moves, j.Chosen.End = slices.Concat(moves, rests.Moves(i)), *rests.End(i)
		}
	}
	return j.Verdict, err
}

// judge compares the best play of a position with the best of those that end in
// one of the chosen ends, given by their hashes. A choice that the quicker search
// puts first stands, and so does one that the ranking lacks, in a play with too
// many ends to list. Any other gets the deepest search, and then a [hearing].
func judge(ctx context.Context, p engine.Position, chosen map[uint64]bool) (judgement, error) {
	mover := p.Turn()
	isChosen := func(play ai.Choice) bool { return chosen[play.End.Hash()] }
	ranked, err := ai.Choices(ctx, p, ai.Thorough)
	if err != nil {
		return judgement{}, err
	}
	var meanError float64
	for _, choice := range ranked {
		meanError += (ranked[0].Forecast[mover] - choice.Forecast[mover]) / float64(len(ranked))
	}
	if slices.IndexFunc(ranked, isChosen) > 0 {
		ranked, err = ai.Choices(ctx, p, ai.Deepest)
		if err != nil {
			return judgement{}, err
		}
	}
	h := hearing{position: &p, favourite: ranked[0]}
	j, err := h.judge(ctx, ranked, isChosen)
	j.meanError = meanError
	return j, err
}

func minus(a, b ai.Forecast) ai.Forecast {
	for seat := range a {
		a[seat] -= b[seat]
	}
	return a
}
