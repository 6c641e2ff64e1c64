package rollout_test

import (
	"math"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/rollout"
	"parcheesi/engine/internal/valuenet"
)

// The values are Yellow's exact chances with perfect play.
func TestTrialsToTheEndFindTheExactChance(t *testing.T) {
	for text, want := range map[string]float64{
		"ludo YR R 0 21=R r5=Y goal=YYYRRR":     0.58300,
		"ludo YR Y 0 23=Y r2=R goal=YYYRRR":     0.12396,
		"ludo YR Y 0 49=Y r4=Y r5=RR goal=YYRR": 0.59507,
	} {
		p := gametest.Position(t, text)
		if got := rollout.New(&p, 10_000).Extend(nil, &p, 400).Chances()[engine.Yellow]; math.Abs(got-want) > 0.01 {
			t.Errorf("%s: got %.5f, want %.5f", text, got, want)
		}
	}
}

func TestATrialDoesNotDependOnThoseBeforeIt(t *testing.T) {
	p := gametest.Position(t, "classic YBR Y 0 9=Y 14=B 20=Y 41=R")
	series := rollout.New(&p, 300).Extend(nil, &p, 8)
	for number, want := range slices.Backward(series) {
		if got := rollout.New(&p, 300).Trial(&p, number); got != want || got.Work < 300 {
			t.Errorf("trial %d is %+v alone, and %+v in a series", number, got, want)
		}
	}
}

func TestTheMarginIsThatOfTheDifferences(t *testing.T) {
	var some, others rollout.Series
	for i := range valuenet.Chance(12) {
		shared := i * 5 * valuenet.Point
		some = append(some, rollout.Trial{Odds: valuenet.Odds{shared + i%2*2*valuenet.Point}})
		others = append(others, rollout.Trial{Odds: valuenet.Odds{shared}})
	}
	// The differences are 0 and 2 points by turns, and Student's t for twelve is 2.201.
	if got, want := some.Margin(others, engine.Yellow), 2.201*0.01/math.Sqrt(11); math.Abs(got-want) > 1e-5 {
		t.Errorf("got %.5f, want %.5f", got, want)
	}
}
