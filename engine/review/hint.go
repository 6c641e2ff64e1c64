package review

import (
	"context"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// mostOptions is the best play and its runners-up.
const mostOptions = 4

// Advice is a hint.
type Advice struct {
	// Options holds the best play, then up to three runners-up.
	Options []Option
	// Reason compares the first two.
	Reason Reason
}

// Hint ranks the ways to finish the play that p is in, as the expert would. A
// position that waits for no move gives an [engine.Refusal].
func Hint(ctx context.Context, p engine.Position) (Advice, error) {
	if !p.Moving() {
		return Advice{}, p.Check(engine.Move{})
	}
	ranked, err := ai.Choices(ctx, p, ai.Deepest)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{Reason: Reason{Kind: OnlyPlay}}
	for _, play := range ranked[:min(len(ranked), mostOptions)] {
		advice.Options = append(advice.Options, optionOf(play, p.Turn()))
	}
	if len(ranked) > 1 {
		advice.Reason = Compare(p, advice.Options[0], advice.Options[1])
	}
	return advice, nil
}
