package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"github.com/spf13/pflag"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/review"
	"parcheesi/engine/tour"
)

var tourCommand = command{
	name: "tour", arguments: "[STAGE...]",
	summary: "measure how hard the stages of the tour are",
	details: `
Sends two computers through each stage, or those whose ids are given: the one
that stands for the stage's intended player, and medium. Prints how often each
wins and how often it gets a star, in percent with 95 % intervals.`,
	prepare: func(flags *pflag.FlagSet) action {
		var trial tourTrial
		flags.IntVar(&trial.games, "games", 200, "how many games each computer plays of a stage")
		flags.IntVar(&trial.rated, "rated", 20, "how many of them are given stars, and are played against experts")
		flags.StringVar(&trial.seed, "seed", "tour", "the `TEXT` that the dice are made from")
		return func(ctx context.Context, std streams, ids []string) error {
			if trial.rated < 1 || trial.games < trial.rated {
				return usageError("--rated is from 1 to --games")
			}
			if at := slices.IndexFunc(ids, func(id string) bool { return tour.Index(id) < 0 }); at >= 0 {
				return usageError(fmt.Sprintf("there is no stage %q", ids[at]))
			}
			return trial.print(ctx, std.out, ids)
		}
	},
}

type tourTrial struct {
	games, rated int
	seed         string
}

func (t tourTrial) print(ctx context.Context, w io.Writer, ids []string) error {
	fmt.Fprintln(w, "| Stage | Game | For | Wins | Gets a star | `medium` wins | `medium` gets a star |\n|---|---|---|---|---|---|---|")
	for i, stage := range tour.All() {
		if len(ids) > 0 && !slices.Contains(ids, stage.ID) {
			continue
		}
		own, ownErr := t.cells(ctx, &stage, stage.Intended())
		medium, mediumErr := t.cells(ctx, &stage, ai.Player{Level: ai.Medium})
		if err := cmp.Or(ownErr, mediumErr); err != nil {
			return err
		}
		fmt.Fprintf(w, "| %d %s | %v | `%v` | %s | %s |\n", i+1, stage.ID, stage.Rules().Base, stage.Intended(), own, medium)
	}
	return nil
}

// cells returns how often a player wins a stage, and how often it gets a star.
func (t tourTrial) cells(ctx context.Context, stage *tour.Stage, player ai.Player) (string, error) {
	games := t.games
	if slices.ContainsFunc(stage.Cast(engine.Yellow), func(m tour.Member) bool { return m.Level == ai.Expert }) {
		games = t.rated
	}
	var wins, starred atomic.Int64
	failures := make([]error, games)
	err := parallel.Each(ctx, games, func(i int) {
		g, err := stage.Simulate(ctx, player, dice.SeedFrom(fmt.Sprint(t.seed, " ", stage.ID, " ", i)))
		if err != nil {
			failures[i] = err
			return
		}
		result := review.ResultOf(g)
		if result.Winners.Has(engine.Yellow) {
			wins.Add(1)
		} else if i < t.rated {
			plays, _ := review.Plays(ctx, g) // it fails only with the context, which Each reports
			result = result.WithPlays(plays)
		}
		if i < t.rated && len(stage.Judge(&result, engine.Yellow).Stars) > 0 {
			starred.Add(1)
		}
	}, nil)
	return shareCell(wins.Load(), games) + " | " + shareCell(starred.Load(), t.rated), cmp.Or(err, cmp.Or(failures...))
}

// shareCell gives a share in percent, with Wilson's 95 % interval.
func shareCell(count int64, games int) string {
	const z = 1.96
	n := float64(games)
	p := float64(count) / n
	middle, half := (p+z*z/(2*n))/(1+z*z/n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
	return fmt.Sprintf("%.0f (%.0f–%.0f)", 100*p, math.Abs(100*(middle-half)), 100*(middle+half))
}
