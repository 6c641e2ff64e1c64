package review

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// mostOptions is the best play and the runners-up that get a [hearing].
const mostOptions = 4

// Ranking is the ways to finish a play. Get one from [Rank], and do not change it.
type Ranking struct {
	// Position has the roll in hand.
	Position engine.Position
	// Options has the best first. Once the game is won and only places are left, their chances say nothing of the order.
	Options []Option

	// bestFacts serves every reason, which halves their cost.
	bestFacts func() facts
}

func rankingOf(p engine.Position, options []Option) Ranking {
	return Ranking{Position: p, Options: options, bestFacts: sync.OnceValue(func() facts { return factsOf(&p, &options[0].End) })}
}

// Rank returns every way to finish the play that p is in, or a sample if they
// pass [engine.PlayLimit]. [Judge] finds no error in the first. A position that
// waits for no move gives an [engine.Refusal].
func Rank(ctx context.Context, p engine.Position) (Ranking, error) {
	if !p.Moving() {
		return Ranking{}, p.Check(engine.Move{})
	}
	ranked, err := ai.Choices(ctx, p, ai.Deepest)
	if err != nil {
		return Ranking{}, err
	}
	mover, h := p.Turn(), hearing{position: &p, favourite: ranked[0]}
	behind := make([]float64, len(ranked))
	for i, play := range ranked {
		behind[i] = ranked[0].Forecast[mover] - play.Forecast[mover]
		if i < mostOptions {
			g, err := h.measure(ctx, play)
			if err != nil {
				return Ranking{}, err
			}
			// A lead within the margin does not unseat the favourite.
			behind[i] = g.size
			if g.size+g.margin >= 0 {
				behind[i] = max(g.size, 0)
			}
		}
	}
	level := ranked[0].Forecast[mover]
	if len(h.trials) > 0 {
		level = h.trials.Chances()[mover]
	}
	options := make([]Option, len(ranked))
	for i, play := range ranked {
		options[i] = Option{Moves: play.Moves, End: play.End, Chance: min(max(level-behind[i], 0), 1)}
	}
	slices.SortStableFunc(options, bestFirst)
	return rankingOf(p, options), nil
}

func bestFirst(a, b Option) int { return cmp.Compare(b.Chance, a.Chance) }

// Reason returns why the best play beats option i or, for the best itself, the
// next. It can take as long as [DangerIn], so ask only for what is shown.
func (r Ranking) Reason(i int) Reason {
	if len(r.Options) == 1 {
		return Reason{Kind: OnlyPlay}
	}
	return compare(r.Position, r.Options[0], r.Options[max(i, 1)], r.bestFacts)
}

// Advice is a hint.
type Advice struct {
	// Options holds the best play, then up to three runners-up.
	Options []Option
	// Reason compares the first two.
	Reason Reason
}

// Hint is the top of what [Rank] gives.
func Hint(ctx context.Context, p engine.Position) (Advice, error) {
	ranking, err := Rank(ctx, p)
	if err != nil {
		return Advice{}, err
	}
	return Advice{Options: slices.Clone(ranking.Options[:min(len(ranking.Options), mostOptions)]), Reason: ranking.Reason(0)}, nil
}
