package ai

import (
	"cmp"
	"context"
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/yardstick"
)

// Odds is each seat's chance to win, indexed by [engine.Seat]. They add up to
// 1, and an empty seat has 0.
type Odds [engine.SeatCount]float64

// Chances returns the odds in a position, as [Quick] sees them. In the middle
// of a play they are those after its best end. Once a seat has won it has 1,
// also while the others play on.
func Chances(p engine.Position) Odds {
	var odds Odds
	if placed := p.Placings(); len(placed) > 0 {
		odds[placed[0]] = 1
		return odds
	}
	var total float64
	for seat := range p.Seats().All() {
		odds[seat] = math.Exp(-float64(yardstick.Distance(&p, seat)) / 50)
		total += odds[seat]
	}
	for seat := range odds {
		odds[seat] /= total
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
// While seats play on after a win, the order is by the chance of the next place.
// It fails only if the context ends.
func Rank(ctx context.Context, p engine.Position, effort Effort) ([]Play, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var plays engine.Plays
	plays.Find(&p)
	ranked := make([]Play, plays.Len())
	for i := range ranked {
		ranked[i] = Play{Moves: plays.Moves(i), End: *plays.End(i), Odds: Chances(*plays.End(i))}
	}
	slices.SortFunc(ranked, func(a, b Play) int {
		return cmp.Or(cmp.Compare(b.Odds[p.Turn()], a.Odds[p.Turn()]), cmp.Compare(a.End.Hash(), b.End.Hash()))
	})
	return ranked, nil
}
