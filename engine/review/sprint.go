package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// Sprint returns the play to make once the last round is called: the one that
// leaves the mover furthest ahead of the nearest rival in steps to go. Of equals
// it takes the one that is best in the long run, which is the safer.
// Its advice is that play alone, with no chance and no reason.
func Sprint(ctx context.Context, p engine.Position) (Advice, error) {
	choices, err := ai.Choices(ctx, p, ai.Quick)
	if err != nil {
		return Advice{}, err
	}
	mover := p.Turn()
	best := slices.MaxFunc(choices, func(a, b ai.Choice) int { return cmp.Compare(leadOf(&a.End, mover), leadOf(&b.End, mover)) })
	return Advice{Options: []Option{{Moves: best.Moves, End: best.End}}}, nil
}

// leadOf returns by how many steps to go a seat leads its nearest rival. Having finished beats any lead.
func leadOf(p *engine.Position, seat engine.Seat) int {
	if !p.Playing().Has(seat) {
		return math.MaxInt
	}
	nearest := math.MaxInt
	for rival := range (p.Playing() &^ p.Rules().Side(seat)).All() {
		nearest = min(nearest, p.StepsToGo(rival))
	}
	return nearest - p.StepsToGo(seat)
}
