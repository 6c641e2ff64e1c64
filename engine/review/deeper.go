package review

import (
	"context"
	"iter"
	"slices"

	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/internal/rollout"
)

// The effort of a deeper look.
const (
	deepOptions = 5
	// deepReach is how many times further its trials go than a hearing's.
	deepReach  = 3
	deepRounds = 100
)

// Look is how far a deeper look has come.
type Look struct {
	// Ranking has the plays that are rolled out, the best so far first.
	Ranking
	// Margins has, for each option, how far its distance from the first may be off, 19 times in 20.
	Margins []float64
	// Trials of each play have been run, out of Total.
	Trials, Total int
}

// Deeper rolls out the best five plays on every core, further and far more often
// than [Rank] does. It yields a better look every few trials, for some seconds,
// until the caller stops or the context ends. It yields nothing once the game is won.
func (r Ranking) Deeper(ctx context.Context) iter.Seq[Look] {
	return func(yield func(Look) bool) {
		if r.Position.Winners() != 0 {
			return
		}
		lines := make([]deepLine, min(len(r.Options), deepOptions))
		for i := range lines {
			lines[i].Option = r.Options[i]
		}
		for trials := batch; trials <= deepRounds*batch; trials += batch {
			err := parallel.Each(ctx, len(lines), func(i int) {
				// A roller for each round keeps its memory small.
				line, roller := &lines[i], rollout.New(&r.Position, deepReach*reaches[r.Position.Rules().Dice])
				line.trials = roller.Extend(line.trials, &line.End, trials)
				line.Chance = line.trials.Chances()[r.Position.Turn()]
			}, nil)
			if err != nil || !yield(r.lookAt(lines)) {
				return
			}
		}
	}
}

// deepLine is a play and its trials so far.
type deepLine struct {
	Option
	trials rollout.Series
}

func (r Ranking) lookAt(lines []deepLine) Look {
	slices.SortStableFunc(lines, func(a, b deepLine) int { return bestFirst(a.Option, b.Option) })
	options, margins := make([]Option, len(lines)), make([]float64, len(lines))
	for i, line := range lines {
		options[i], margins[i] = line.Option, lines[0].trials.Margin(line.trials, r.Position.Turn())
	}
	return Look{Ranking: rankingOf(r.Position, options), Margins: margins, Trials: len(lines[0].trials), Total: deepRounds * batch}
}
