package review_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/internal/gametest"
	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

var ratedLevels = []ai.Level{ai.Random, ai.Easy, ai.Medium, ai.Hard}

// performances returns each level's performance in each of so many games with them all.
func performances(t *testing.T, rules string, games int) map[ai.Level][]review.Performance {
	byLevel := map[ai.Level][]review.Performance{}
	for _, level := range ratedLevels {
		byLevel[level] = make([]review.Performance, games)
	}
	check(t, parallel.Each(t.Context(), games, func(i int) {
		turn := i % len(ratedLevels)
		table := slices.Concat(ratedLevels[turn:], ratedLevels[:turn])
		report := reviewOf(t, playedBy(t, rules, fmt.Sprint("rating ", i), table...))
		for seat, level := range table {
			byLevel[level][i] = report.Accounts[seat].Performance
		}
	}, nil))
	return byLevel
}

func ratingAfter(games []review.Performance) review.Rating {
	var all review.Performance
	for _, played := range games {
		all = all.Then(played)
	}
	return all.Rating()
}

func TestTheRatingRisesWithTheLevel(t *testing.T) {
	gametest.Long(t)
	byLevel, below := performances(t, "extreme", 4), 0
	for _, level := range ratedLevels {
		rating := ratingAfter(byLevel[level])
		if rating.Value <= below {
			t.Errorf("%v is rated %+v, and the level below %d", level, rating, below)
		}
		below = rating.Value
	}
}

func TestHowSoonTheRatingTellsEasyFromMedium(t *testing.T) {
	if *soundGames == 0 {
		t.Skip("takes minutes: give -games 400 -timeout 1h")
	}
	byLevel := performances(t, *soundRules, *soundGames)
	for _, level := range ratedLevels {
		var ratings sample
		words := map[review.Standard]int{}
		for _, played := range byLevel[level] {
			if rating := played.Rating(); rating.Standard != review.Unknown {
				ratings = append(ratings, float64(rating.Value))
				words[rating.Standard]++
			}
		}
		mean, margin := ratings.interval()
		covered := 0
		for _, played := range byLevel[level] {
			if rating := played.Rating(); math.Abs(float64(rating.Value)-mean) <= float64(rating.Margin) {
				covered++
			}
		}
		t.Logf("%-6v %.0f ± %.0f; a game's margin holds that in %d of %d; standards %v", level, mean, margin, covered, len(ratings), words)
	}
	for games := 1; games <= 20; games++ {
		told, runs := 0, 0
		for from := 0; from+games <= *soundGames; from += games {
			easy, medium := ratingAfter(byLevel[ai.Easy][from:from+games]), ratingAfter(byLevel[ai.Medium][from:from+games])
			if easy.Standard <= review.LikeEasy && easy.Standard != review.Unknown {
				told++
			}
			if medium.Standard >= review.LikeMedium {
				told++
			}
			runs += 2
		}
		t.Logf("after %d games, %d of %d players of the two levels are rated on the right side", games, told, runs)
		if 10*told >= 9*runs {
			return
		}
	}
	t.Error("twenty games do not tell the levels apart")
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
	if got := (review.Performance{Decisions: 2, AtStake: 1}).Rating(); got != (review.Rating{}) {
		t.Errorf("two decisions are rated %+v", got)
	}
}

// played returns a won game in which Ann, as Yellow, moves arbitrarily.
func played(t *testing.T, seed string, help game.Help) *game.Game {
	setup := gametest.Setup(t, "extreme+start-pawns=3+pawns-to-win=2")
	setup.Seats = engine.SeatsOf(engine.Yellow, engine.Red)
	setup.SetPlayer(engine.Yellow, game.Player{Name: "Ann", Help: help})
	setup.SetPlayer(engine.Red, game.Player{Computer: true, Level: "easy"})
	return gametest.Finished(t, setup, seed)
}

func TestMistakesAreSortedIntoKinds(t *testing.T) {
	for _, c := range []struct {
		position, script string
		want             review.Slip
	}{
		{"extreme YR Y 0 9=Y 30=Y 33=R goal=RRR", "3 9+3", review.MissedCapture},
		{"extreme YR Y 0 6=Y 57=R 61=Y goal=YYRR", "2 6+2", review.LeftInReach},
		{"extreme+pawns-to-win=1 YR Y 0 9=Y r6=Y r7=R", "2 9+2", review.MissedHome},
		{"extreme YR Y 0 6=Y 27=R 28=R 29=YY goal=YRR", "2 29+2", review.BrokeBlockade},
	} {
		worst := reviewOf(t, gametest.At(t, c.position, c.script)).Worst
		if len(worst) != 1 || worst[0].Slip != c.want {
			t.Errorf("%s, %s: got %+v, want %v", c.position, c.script, worst, c.want)
		}
	}
}

func TestOnlyCloseCallsGoWithoutAReason(t *testing.T) {
	for _, rules := range []string{"classic", "extreme", "ludo", "mensch"} {
		for _, step := range gametest.Advance(t, gametest.New(t, gametest.Setup(t, rules), "reasons"), 400).History() {
			choices, err := ai.Choices(t.Context(), step.After, ai.Quick)
			check(t, err)
			if step.Kind != game.Rolled || len(choices) < 2 {
				continue
			}
			option := func(c ai.Choice) review.Option { return review.Option{End: c.End, Chance: c.Forecast[step.Seat]} }
			best, next := option(choices[0]), option(choices[1])
			reason := review.Compare(step.After, best, next)
			text := reason.Text(narrator(resources.English, step.After.Rules()))
			if strings.Contains(text, "stands out") && best.Chance-next.Chance > 0.001 || reason.Kind == review.BetterChance {
				t.Errorf("%v, %v: %s", step.Before, step.Roll, text)
			}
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
