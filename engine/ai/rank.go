package ai

import (
	"context"

	"parcheesi/engine"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
)

// Odds is each seat's chance to win, indexed by [engine.Seat]. They add up to
// 1, and an empty seat has 0.
type Odds [engine.SeatCount]float64

// Chances returns the odds in a position, as [Quick] sees them. In the middle
// of a play they are those after its best end. Once a seat has won it has 1,
// also while the others play on.
func Chances(p engine.Position) Odds {
	s := begin(&p)
	defer searchers.Put(s)
	if !p.Over() {
		s.Glance(valuenet.For(p.Rules()), 0)
		return oddsOf(s.Plays.End(s.Candidates[0].Index), s.Candidates[0].Odds)
	}
	return oddsOf(&p, valuenet.Odds{})
}

// oddsOf returns the chances to win in a position, given those of finishing next.
func oddsOf(p *engine.Position, next valuenet.Odds) Odds {
	var odds Odds
	if p.Playing() != p.Seats() {
		odds[p.Placings()[0]] = 1
		return odds
	}
	// Looking ahead can overshoot a chance that is nearly none.
	var total int64
	for seat := range p.Seats().All() {
		next[seat] = max(next[seat], 1)
		total += int64(next[seat])
	}
	for seat := range odds {
		odds[seat] = float64(next[seat]) / float64(total)
	}
	return odds
}

// Effort is how far [Rank] looks ahead.
type Effort uint8

// The efforts.
const (
	// Quick judges each end as it stands, in microseconds: its odds are [Chances] of the end.
	Quick Effort = iota
	// Thorough looks one roll ahead from the best few ends, in about a millisecond.
	Thorough
	// Deepest searches as [Expert] does, and ranks its play first.
	Deepest
)

// Play is one way to finish a play.
type Play struct {
	Moves []engine.Move
	End   engine.Position
	Odds  Odds
}

// Rank returns every distinct way to finish the play that p is in, the best for
// the mover first. A position that waits for no move has one, without moves.
// Plays that were not looked into keep their distance from those that were, so
// the mover's chance never rises down the list.
// While seats play on after a win, the order is by the chance of the next place.
// It fails only if the context ends.
func Rank(ctx context.Context, p engine.Position, effort Effort) ([]Play, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if p.Over() {
		return []Play{{End: p, Odds: Chances(p)}}, nil
	}
	s := begin(&p)
	defer searchers.Put(s)
	s.Glance(valuenet.For(p.Rules()), 0)
	var plan search.Plan
	switch {
	case effort == Thorough:
		plan = thoroughPlan
	case effort >= Deepest:
		plan = expertPlans[p.Rules().Dice]
	}
	if err := s.Deepen(ctx, plan); err != nil {
		return nil, err
	}
	ranked := make([]Play, len(s.Candidates))
	for i, c := range s.Candidates {
		end := s.Plays.End(c.Index)
		ranked[i] = Play{Moves: s.Plays.Moves(c.Index), End: *end, Odds: oddsOf(end, c.Odds)}
		// Rounding must not lift a play above the one before it.
		if mover := p.Turn(); i > 0 {
			ranked[i].Odds[mover] = min(ranked[i].Odds[mover], ranked[i-1].Odds[mover])
		}
	}
	return ranked, nil
}
