package review_test

import (
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

func ratingAfter(games []review.Performance) review.Rating {
	var all review.Performance
	for _, played := range games {
		all = all.Then(played)
	}
	return all.Rating()
}

func TestARatingGrowsSurerAndFollowsTheLatestGames(t *testing.T) {
	weak := review.Performance{Decisions: 40, Lost: 8, AtStake: 10, Variance: 4}
	strong := review.Performance{Decisions: 40, Lost: 1, AtStake: 10, Variance: 0.2}
	if got := weak.Rating(); got.Value != 720 || got.Margin != 647 {
		t.Errorf("one weak game is rated %+v", got)
	}
	if one, ten := weak.Rating(), ratingAfter(slices.Repeat([]review.Performance{weak}, 10)); ten.Value != one.Value || ten.Margin > one.Margin/3 {
		t.Errorf("ten like games are rated %+v, and one %+v", ten, one)
	}
	if rising, falling := weak.Then(strong).Rating(), strong.Then(weak).Rating(); rising.Value <= falling.Value {
		t.Errorf("improving gives %+v, and declining %+v", rising, falling)
	}
	if got := (review.Performance{Decisions: 40, Lost: 20, AtStake: 10}).Rating(); got.Value != 200 {
		t.Errorf("twice the errors of blind play are rated %+v", got)
	}
	if got := (review.Performance{Decisions: 8, Lost: 3, AtStake: 3.5}).Rating(); got != (review.Rating{}) {
		t.Errorf("eight decisions with one blunder are rated %+v", got)
	}
}

func TestAPersonIsRatedAsTheReviewJudgesThem(t *testing.T) {
	gametest.Long(t)
	setup := gametest.Setup(t, "extreme+start-pawns=3+pawns-to-win=2")
	setup.Seats = engine.SeatsOf(engine.Yellow, engine.Red)
	g := gametest.Finished(t, setup, "one judge")
	play, err := review.PlayOf(t.Context(), g, engine.Yellow)
	check(t, err)
	if a := reviewOf(t, g).Accounts[engine.Yellow]; play.Performance != a.Performance || play.Error != a.Error || len(play.Worst) == 0 {
		t.Errorf("the rating has %+v, and the review %+v", play, a)
	}
}

func TestMistakesAreSortedIntoKinds(t *testing.T) {
	for _, c := range []struct {
		position, script string
		want             review.Slip
	}{
		{"extreme YR Y 0 9=Y 30=Y 33=R goal=RRR", "3 9+3", review.MissedCapture},
		{"extreme YR Y 0 6=Y 57=R 61=Y goal=YYRR", "2 6+2", review.LeftInReach},
		{"extreme+pawns-to-win=1 YR Y 0 9=Y r6=Y r7=R", "2 9+2", review.MissedHome},
		{"classic YR Y 0 6=Y 57=R 58=R 60=YY goal=YRR", "1-2 60+1 60+2", review.BrokeBlockade},
	} {
		worst := reviewOf(t, gametest.At(t, c.position, c.script)).Worst
		if len(worst) != 1 || worst[0].Slip != c.want {
			t.Errorf("%s, %s: got %+v, want %v", c.position, c.script, worst, c.want)
		}
	}
}

func TestEverySlipAndStandardHasWords(t *testing.T) {
	for _, language := range resources.Languages() {
		n := narrator(language, engine.Parchis.Rules())
		for slip := review.WrongPawn; slip <= review.WastedSteps; slip++ {
			if unworded(slip.Text(n)) || unworded(slip.Cure(n)) {
				t.Errorf("%v is %q: %q", slip, slip.Text(n), slip.Cure(n))
			}
		}
		for standard := review.Unknown; standard <= review.LikeExpert; standard++ {
			if unworded(standard.Text(n)) {
				t.Errorf("standard %d is %q", standard, standard.Text(n))
			}
		}
	}
}
