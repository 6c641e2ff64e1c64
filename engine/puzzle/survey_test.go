package puzzle

import (
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/review"
)

var surveyed = flag.Int("puzzles", 0, "find so many puzzles of each preset and difficulty, and print how hard and how sound they are")

// rollout plays a position to its end with the hard computer in every seat, and reports whether the solver won.
func rollout(ctx context.Context, p engine.Position, seed uint64) bool {
	var throws [engine.MaxSeats]*rand.Rand
	for seat := range throws {
		throws[seat] = rand.New(rand.NewPCG(seed, uint64(seat)))
	}
	for p.Winners() == 0 {
		var roll engine.Roll
		for die := range p.Rules().Dice {
			roll[die] = engine.Face(1 + throws[p.Turn()].IntN(6))
		}
		p.RollUnchecked(roll)
		for _, move := range must(ai.Choose(ctx, ai.Player{Level: ai.Hard}, p, nil, seed)) {
			p.PlayUnchecked(move)
		}
	}
	return p.Winners().Has(Solver)
}

// tally gives a mean in percent, with its 95 % interval.
type tally struct{ count, sum, squares float64 }

func (t *tally) add(value float64) { *t = tally{t.count + 1, t.sum + value, t.squares + value*value} }

func (t tally) String() string {
	mean := t.sum / t.count
	return fmt.Sprintf("%.1f ± %.1f", 100*mean, 196*math.Sqrt((t.squares/t.count-mean*mean)/t.count))
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func TestSurvey(t *testing.T) {
	if *surveyed == 0 {
		t.Skip("give -puzzles to survey them")
	}
	const rollouts = 40
	fmt.Println("| Difficulty | Found as wished | A blind guess solves | `easy` solves | `medium` solves | Lead, foreseen | Lead, played out |\n|---|---|---|---|---|---|---|")
	for difficulty := Easiest; difficulty <= Hardest; difficulty++ {
		var met, blind, easy, medium, foreseen, played tally
		for i := range *surveyed * len(engine.AllPresets()) {
			rules := engine.AllPresets()[i / *surveyed].Rules()
			p := must(Find(t.Context(), Wish{Rules: rules, Seed: "survey " + strconv.Itoa(i), Difficulty: difficulty}))
			solves := func(level ai.Level) float64 {
				return oneIf(p.Judge(must(ai.Choose(t.Context(), ai.Player{Level: level}, p.Position(), nil, uint64(i)))).Solved)
			}
			met.add(oneIf(p.Difficulty == difficulty))
			blind.add(1 / float64(1+len(p.Wrong)))
			easy.add(solves(ai.Easy))
			medium.add(solves(ai.Medium))
			foreseen.add(p.Solution().Error)
			lead := 0.0
			for game := range rollouts {
				seed := uint64(i*rollouts + game)
				lead += oneIf(rollout(t.Context(), p.Right[0].End, seed)) - oneIf(rollout(t.Context(), p.Wrong[0].End, seed))
			}
			played.add(lead / rollouts)
		}
		fmt.Printf("| %d | %.0f of %.0f | %v | %v | %v | %v | %v |\n", difficulty, met.sum, met.count, blind, easy, medium, foreseen, played)
	}
}

func BenchmarkFind(b *testing.B) {
	for _, preset := range engine.AllPresets() {
		b.Run(preset.String(), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				must(Find(b.Context(), Wish{Rules: preset.Rules(), Seed: strconv.Itoa(i), Difficulty: Easiest + Difficulty(i)%Hardest}))
			}
		})
	}
}

// BenchmarkFindInVain is the longest search: Ludo has no blockade to break.
func BenchmarkFindInVain(b *testing.B) {
	for b.Loop() {
		if _, err := Find(b.Context(), Wish{Rules: engine.Ludo.Rules(), Tempts: new(review.BrokeBlockade)}); err == nil {
			b.Fatal("found one")
		}
	}
}
