package ai

import (
	"context"

	"parcheesi/engine"
)

// Odds is the [Forecast] of the first four seats.
//
// Deprecated: use [Forecast].
type Odds [4]float64

// Play is a [Choice] at a table of up to four.
//
// Deprecated: use [Choice].
type Play struct {
	Moves []engine.Move
	End   engine.Position
	Odds  Odds
}

// Chances is [Estimate] for the first four seats.
//
// Deprecated: use [Estimate].
func Chances(p engine.Position) Odds {
	forecast := Estimate(p)
	return Odds(forecast[:])
}

// Rank is [Choices] with the odds of the first four seats.
//
// Deprecated: use [Choices].
func Rank(ctx context.Context, p engine.Position, effort Effort) ([]Play, error) {
	choices, err := Choices(ctx, p, effort)
	if err != nil {
		return nil, err
	}
	plays := make([]Play, len(choices))
	for i, c := range choices {
		plays[i] = Play{Moves: c.Moves, End: c.End, Odds: Odds(c.Forecast[:])}
	}
	return plays, nil
}
