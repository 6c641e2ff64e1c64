package ai

import (
	"context"

	"parcheesi/engine"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
)

// Forecast is each seat's chance to win, indexed by [engine.Seat]. An empty seat
// has 0, and each partner has the team's chance. One seat of each side adds up to 1.
type Forecast [engine.MaxSeats]float64

// Estimate returns the forecast of a position, as [Quick] sees it. In the middle
// of a play it is that after its best end. Once a side has won it has 1,
// also while the others play on.
func Estimate(p engine.Position) Forecast {
	if p.Over() {
		return forecastOf(&p, valuenet.Odds{})
	}
	s := begin(&p)
	defer searchers.Put(s)
	s.Rank(0)
	return forecastOf(s.Plays.End(s.Candidates[0].Index), s.Candidates[0].Odds)
}

// forecastOf returns the chances to win in a position, given those of finishing next.
func forecastOf(p *engine.Position, next valuenet.Odds) Forecast {
	var forecast Forecast
	if winners := p.Winners(); winners != 0 {
		for seat := range winners.All() {
			forecast[seat] = 1
		}
		return forecast
	}
	// Looking ahead can overshoot a chance that is nearly none.
	var total int64
	for seat := range p.Seats().All() {
		next[seat] = max(next[seat], 1)
		total += int64(next[seat])
	}
	partners := int64(p.Rules().Side(p.Turn()).Len())
	for seat := range forecast {
		forecast[seat] = float64(partners*int64(next[seat])) / float64(total)
	}
	return forecast
}

// Effort is how far [Choices] looks ahead.
type Effort uint8

// The efforts.
const (
	// Quick judges each end as it stands, in microseconds: its forecast is [Estimate] of the end.
	Quick Effort = iota
	// Thorough looks one roll ahead from the best few ends, in about a millisecond.
	Thorough
	// Deepest searches as [Expert] does, and ranks its play first.
	Deepest
)

// Choice is one way to finish a play.
type Choice struct {
	Moves    []engine.Move
	End      engine.Position
	Forecast Forecast
}

// Choices returns every distinct way to finish the play that p is in, the best for
// the mover's side first. A position that waits for no move has one, without moves.
// A play too wide for [engine.PlayLimit] gives the sample of [engine.Plays.List].
// Plays that were not looked into keep their distance from those that were, so
// the mover's chance never rises down the list.
// While seats play on after a win, the order is by the chance of the next place.
// It fails only if the context ends.
func Choices(ctx context.Context, p engine.Position, effort Effort) ([]Choice, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if p.Over() {
		return []Choice{{End: p, Forecast: Estimate(p)}}, nil
	}
	s := begin(&p)
	defer searchers.Put(s)
	s.Rank(0)
	var plan search.Plan
	switch {
	case effort == Thorough:
		plan = thoroughPlan
	case effort >= Deepest:
		plan = planOf(Expert, &p)
	}
	if err := s.Deepen(ctx, plan); err != nil {
		return nil, err
	}
	ranked, side := make([]Choice, len(s.Candidates)), p.Rules().Side(p.Turn())
	for i, c := range s.Candidates {
		end := s.Plays.End(c.Index)
		ranked[i] = Choice{Moves: s.Plays.Moves(c.Index), End: *end, Forecast: forecastOf(end, c.Odds)}
		// Rounding must not lift a play above the one before it.
		for seat := range side.All() {
			ranked[i].Forecast[seat] = min(ranked[i].Forecast[seat], ranked[max(i-1, 0)].Forecast[seat])
		}
	}
	return ranked, nil
}
