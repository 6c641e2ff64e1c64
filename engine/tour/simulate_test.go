package tour

import (
	"context"
	"flag"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

var (
	simulated = flag.Int("games", 0, "simulate every stage with so many games for each player, and print the table of docs/tour.md")
	only      = flag.String("stages", "", "simulate only these stages, given by their ids with commas between")
	rated     = flag.Int("rated", 50, "how many of those games to give stars to, and to play against experts")
	seeds     = flag.String("seeds", "tour", "the text that the games' dice are made from")
)

// yardstick is the one player who is sent through every stage.
const yardstick = "medium"

// play plays a stage to its end, with a computer making the person's choices.
func play(ctx context.Context, s *Stage, person ai.Player, seed dice.Seed) (*game.Game, error) {
	g, err := game.New(s.Setup(engine.Yellow, game.Player{Name: "Ann"}), seed)
	if err != nil {
		return nil, err
	}
	players := [engine.MaxSeats]ai.Player{engine.Yellow: person}
	for _, member := range s.Cast(engine.Yellow) {
		players[member.Seat] = member.Player
	}
	var past []engine.Event
	for g.Phase() != game.Over {
		step, err := g.Roll()
		if err != nil {
			return nil, err
		}
		if step.Kind == game.Rolled {
			past = append(past, step.Events...)
		}
		if g.Phase() != game.Moving {
			continue
		}
		moves, err := ai.Choose(ctx, players[step.Seat], step.After, past, seed.Key(step.Seat))
		if err != nil {
			return nil, err
		}
		for _, move := range moves {
			if step, err = g.Play(move); err != nil {
				return nil, err
			}
			past = append(past, step.Events...)
		}
	}
	return g, nil
}

// sample is how one player's games of a stage went.
type sample struct {
	rolls []int
	won   []bool
	// starred is of the first few games alone, since judging play takes a hundred times as long as playing.
	starred []bool
}

func simulate(t *testing.T, s *Stage, player string) sample {
	t.Helper()
	games := *simulated
	if strings.Contains(s.cast, ai.Expert.String()) { // and so does an expert's play
		games = *rated
	}
	result := sample{make([]int, games), make([]bool, games), make([]bool, min(games, *rated))}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range games {
		group.Go(func() error {
			g, err := play(t.Context(), s, must(ai.ParsePlayer(player)), dice.SeedFrom(fmt.Sprint(*seeds, " ", s.ID, " ", i)))
			if err != nil {
				return err
			}
			for _, step := range g.History() {
				if step.Kind == game.Rolled {
					result.rolls[i]++
				}
			}
			if result.won[i] = g.Position().Winners().Has(engine.Yellow); i >= *rated {
				return nil
			}
			if result.starred[i] = result.won[i]; !result.won[i] {
				var outcome Outcome
				outcome, err = s.Judge(t.Context(), g, engine.Yellow)
				result.starred[i] = len(outcome.Stars) > 0
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	return result
}

func shareOf(games []bool) float64 {
	return float64(len(slices.DeleteFunc(slices.Clone(games), func(yes bool) bool { return !yes }))) / float64(len(games))
}

// cell gives a share in percent, with Wilson's 95 % interval.
func cell(games []bool) string {
	const z = 1.96
	p, n := shareOf(games), float64(len(games))
	middle, half := (p+z*z/(2*n))/(1+z*z/n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
	return fmt.Sprintf("%.0f (%.0f–%.0f)", 100*p, math.Abs(100*(middle-half)), 100*(middle+half))
}

func TestSimulate(t *testing.T) {
	if *simulated == 0 {
		t.Skip("give -games to simulate the tour")
	}
	fmt.Printf("| Stage | Game | Rolls | For | Wins | Gets a star | `%[1]s` wins | `%[1]s` gets a star |\n|---|---|---|---|---|---|---|---|\n", yardstick)
	var ownGames, fixedGames float64
	for i := range stages {
		s := &stages[i]
		if *only != "" && !slices.Contains(strings.Split(*only, ","), s.ID) || *rated == 0 && i == len(stages)-1 {
			continue
		}
		own := simulate(t, s, s.intended)
		fixed := own
		if s.intended != yardstick {
			fixed = simulate(t, s, yardstick)
		}
		slices.Sort(own.rolls)
		ownGames, fixedGames = ownGames+1/shareOf(own.starred), fixedGames+1/shareOf(fixed.starred)
		fmt.Printf("| %d %s | %v | %d | `%s` | %s | %s | %s | %s |\n", i+1, s.ID, s.Rules().Base, own.rolls[len(own.rolls)/2], s.intended,
			cell(own.won), cell(own.starred), cell(fixed.won), cell(fixed.starred))
	}
	fmt.Printf("These stages take their own players %.1f games on average, and %s %.1f.\n", ownGames, yardstick, fixedGames)
}
