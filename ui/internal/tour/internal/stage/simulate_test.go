package stage

import (
	"context"
	"flag"
	"fmt"
	"math"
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
	unrated   = flag.Bool("unrated", false, "simulate the wins alone, which is much quicker")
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
	outcomes []Outcome
	rolls    []int
}

func simulate(t *testing.T, s *Stage, player string, games int, rated bool) sample {
	t.Helper()
	result := sample{make([]Outcome, games), make([]int, games)}
	var group errgroup.Group
	group.SetLimit(8)
	for i := range games {
		group.Go(func() error {
			g, err := play(t.Context(), s, must(ai.ParsePlayer(player)), dice.SeedFrom(fmt.Sprint("tour ", s.ID, " ", i)))
			if err != nil {
				return err
			}
			for _, step := range g.History() {
				if step.Kind == game.Rolled {
					result.rolls[i]++
				}
			}
			if result.outcomes[i].Won = g.Position().Winners().Has(engine.Yellow); rated {
				result.outcomes[i], err = s.Judge(t.Context(), g, engine.Yellow)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	return result
}

func (s sample) share(counts func(Outcome) bool) float64 {
	return float64(len(slices.DeleteFunc(slices.Clone(s.outcomes), func(o Outcome) bool { return !counts(o) }))) / float64(len(s.outcomes))
}

// cell gives a share in percent, with Wilson's 95 % interval.
func (s sample) cell(counts func(Outcome) bool) string {
	const z = 1.96
	p, n := s.share(counts), float64(len(s.outcomes))
	middle, half := (p+z*z/(2*n))/(1+z*z/n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
	return fmt.Sprintf("%.0f (%.0f–%.0f)", 100*p, math.Abs(100*(middle-half)), 100*(middle+half))
}

func won(o Outcome) bool      { return o.Won }
func starred(o Outcome) bool  { return len(o.Stars) > 0 }
func unjudged(o Outcome) bool { return o.Rating.Standard == 0 }
func great(o Outcome) bool    { return slices.Contains(o.Stars, ForGreatPlay) }

func TestSimulate(t *testing.T) {
	if *simulated == 0 {
		t.Skip("give -games to simulate the tour")
	}
	fmt.Printf("| Stage | Rolls | For | Wins | Gets a star | `%[1]s` wins | `%[1]s` gets a star |\n|---|---|---|---|---|---|---|\n", yardstick)
	tries := 0.0
	for i := range stages {
		s := &stages[i]
		if *only != "" && !slices.Contains(strings.Split(*only, ","), s.ID) {
			continue
		}
		own := simulate(t, s, s.intended, *simulated, !*unrated)
		fixed := own
		if s.intended != yardstick {
			fixed = simulate(t, s, yardstick, *simulated, !*unrated)
		}
		slices.Sort(own.rolls)
		tries += 1 / own.share(starred)
		fmt.Printf("| %d %s | %d | `%s` | %s | %s | %s | %s |\n", i+1, s.ID, own.rolls[len(own.rolls)/2], s.intended,
			own.cell(won), own.cell(starred), fixed.cell(won), fixed.cell(starred))
		t.Logf("%s: too few decisions to rate in %s, and the third star in %s", s.ID, own.cell(unjudged), own.cell(great))
	}
	fmt.Printf("The intended players need %.1f games for these stages.\n", tries)
}
