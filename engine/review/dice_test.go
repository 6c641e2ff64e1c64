package review_test

import (
	"math"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

func TestAWaitIsToldInPlainWords(t *testing.T) {
	g := gametest.At(t, "extreme YR Y 0", strings.Repeat("1 2 ", 20)+"5 nest+5 3 1 5+1")
	dice := review.DiceBySeat(g)[engine.Yellow]
	want := "20 rolls without a 5 happens in 1 wait out of 38, and there were 2 waits"
	if got := dice.WaitText(narrator(resources.English, g.Setup().Rules)); got != want || dice.Counts != (game.DiceCounts{21, 0, 0, 0, 1, 0}) {
		t.Errorf("got %q and %v", got, dice.Counts)
	}
}

func TestWithTwoDiceASumOfFiveEndsAWait(t *testing.T) {
	g := gametest.At(t, "classic YR Y 0", "1-2 1-2 1-2 1-2 2-3 nest+5")
	if wait := review.DiceBySeat(g)[engine.Yellow].Wait; wait.Rolls != 2 || !near(wait.OneIn(), 36.0*36/21/21) {
		t.Errorf("got %+v, 1 in %.2f", wait, wait.OneIn())
	}
}

// The ranges come from summing the binomial distribution in whole numbers.
func TestTheFairRangeIsTheBinomials(t *testing.T) {
	for dice, want := range map[int][2]int{0: {0, 0}, 1: {0, 1}, 60: {5, 16}, 600: {82, 118}, 6000: {944, 1057}} {
		if low, high := (review.Dice{Counts: game.DiceCounts{dice}}).FairRange(); [2]int{low, high} != want {
			t.Errorf("%d dice: got %d to %d, want %v", dice, low, high, want)
		}
	}
}

func TestUnevenCountsAreCalledSo(t *testing.T) {
	n := narrator(resources.English, engine.Classic.Rules())
	for counts, want := range map[game.DiceCounts]string{
		{9, 0, 0, 0, 0, 0}:       "Too few",
		{12, 8, 10, 10, 10, 10}:  "Nothing unusual",
		{20, 0, 10, 10, 10, 10}:  "Uneven: fair dice do this 1 time in 800",
		{9000, 0, 0, 0, 0, 1000}: "1 time in more than 1,000,000,000",
	} {
		if got := (review.Dice{Counts: counts}).CountsText(n); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q", counts, got, want)
		}
	}
	// Chi-squared is 5 here, whose tail for five degrees of freedom is 0.4159.
	if chance, _ := (review.Dice{Counts: game.DiceCounts{15, 5, 10, 10, 10, 10}}).AsUneven(); math.Abs(chance-0.4159) > 1e-4 {
		t.Errorf("got %.4f", chance)
	}
}
