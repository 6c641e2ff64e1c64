package review_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

func reviewOf(tb testing.TB, g *game.Game) *review.Report {
	tb.Helper()
	report, err := review.Game(tb.Context(), g, nil)
	check(tb, err)
	return report
}

func TestAWinThrownAwayIsTheWorstDecisionAndCanBeTriedAgain(t *testing.T) {
	g := gametest.At(t, lastChance, "2 9+2 1 r7+1")
	report := reviewOf(t, g)
	yellow, red := report.Accounts[engine.Yellow], report.Accounts[engine.Red]
	if yellow.OwnLuck <= 0 || red.OwnLuck <= 0 || yellow.Error < 1.0/6 || !near(yellow.Skill, -yellow.Error) || red.Result != 1 || red.Decisions != 0 {
		t.Errorf("yellow has %+v, and red %+v", yellow, red)
	}
	if len(report.Points) != 3 || len(report.Worst) != 1 || report.TurningPoints[len(report.TurningPoints)-1] != 2 {
		t.Fatalf("got %+v", report)
	}
	worst := report.Worst[0]
	retry := gametest.New(t, g.SetupAt(worst.Steps), "fresh")
	if _, err := retry.Play(worst.Best.Moves[0]); err != nil || retry.Phase() != game.Over || worst.Grade != review.Blunder {
		t.Errorf("%+v does not win when tried again: %v", worst, err)
	}
	for _, language := range resources.Languages() {
		n := narrator(language, g.Setup().Rules)
		for _, text := range []string{worst.Text(n, worst.Position), report.Points[2].Text(n), yellow.Text(n, engine.Yellow), red.Text(n, engine.Red)} {
			if unworded(text) {
				t.Errorf("got %q", text)
			}
		}
	}
}

func TestLuckSumsToZeroOverAllRolls(t *testing.T) {
	total, spread := 0.0, 0.0
	for i := range 36 {
		g := gametest.At(t, "classic YR Y 0 9=Y 16=R", fmt.Sprintf("%d-%d", i/6+1, i%6+1))
		for g.Phase() == game.Moving {
			_, err := g.Play(g.Position().Moves().At(0))
			check(t, err)
		}
		luck := reviewOf(t, g).Accounts[engine.Yellow].Luck
		total, spread = total+luck, max(spread, luck)
	}
	if !near(total, 0) || spread < 0.01 {
		t.Errorf("the luck sums to %g, and the best is %g", total, spread)
	}
}

func TestAReviewEndsAtTheFirstWinAndLeavesOutAPlayInHand(t *testing.T) {
	for script, points := range map[string]int{"": 1, "1": 1, "1 r7+1 3 30+3": 2} {
		g := gametest.At(t, "extreme+pawns-to-win=1+play-on=on YBR Y 0 30=B r7=Y", script)
		if got := reviewOf(t, g).Points; len(got) != points {
			t.Errorf("%q has the points %+v", script, got)
		}
	}
}

func TestAReviewTellsItsProgressAndCanBeCancelled(t *testing.T) {
	g := gametest.Finished(t, gametest.Setup(t, "extreme"), "cancel")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls, plays := 0, 0
	_, err := review.Game(ctx, g, func(done, total int) {
		calls, plays = calls+1, total
		if done != calls {
			t.Errorf("call %d tells of %d done", calls, done)
		}
		cancel()
	})
	if !errors.Is(err, context.Canceled) || calls == 0 || calls == plays {
		t.Errorf("got %v after %d of %d plays", err, calls, plays)
	}
}

func TestASketchHasTheChancesAndTheLuckOfTheWholeReview(t *testing.T) {
	g := gametest.Advance(t, gametest.New(t, gametest.Setup(t, "ludo+start-pawns=3"), "sketch"), 24)
	sketch, err := review.Sketch(t.Context(), g)
	check(t, err)
	whole, err := sketch.Complete(t.Context(), nil)
	check(t, err)
	if sketch.Judged || !whole.Judged || len(sketch.Worst) > 0 || len(sketch.Points) != len(whole.Points) {
		t.Fatalf("the sketch is %+v", sketch)
	}
	for i, point := range sketch.Points {
		if point.Chances != whole.Points[i].Chances || point.Luck != whole.Points[i].Luck || point.Error != 0 {
			t.Errorf("%+v becomes %+v", point, whole.Points[i])
		}
	}
}

func TestEveryGradedPlayHasItsBetterPlayAndReason(t *testing.T) {
	gametest.Long(t)
	report := reviewOf(t, playedBy(t, "ludo+start-pawns=3", "graded", ai.Random, ai.Random))
	graded := 0
	for _, a := range report.Accounts {
		graded += a.Decisions - a.Grades[review.Fine]
	}
	if len(report.Worst) != graded || graded <= 6 {
		t.Errorf("%d of %d graded plays are listed", len(report.Worst), graded)
	}
	for _, d := range report.Worst {
		if d.Reason.Kind == 0 || d.Best.End.Hash() == d.Chosen.End.Hash() || d.Error-d.Margin < d.Grade.Threshold(2) {
			t.Errorf("got %+v", d)
		}
	}
}

func TestTheWordsOnLuckAgreeWithItsFigure(t *testing.T) {
	n, account := narrator(resources.English, engine.Ludo.Rules()), review.Account{Luck: -0.306, OwnLuck: 0.2}
	if got := account.LuckText(n, engine.Red); got != "The dice were hard on Red." {
		t.Errorf("got %q", got)
	}
}

func TestATurningPointComesWithWhatHappened(t *testing.T) {
	for _, c := range []struct{ position, script, want string }{
		{"extreme YR Y 0 30=Y 32=R goal=YYYRRR", "2 30+2", "Captures Red"},
		{"ludo YR Y 0 r5=YR goal=YYYRRR", "1 r5+1", "Brings a token Home"},
		{"ludo YR Y 0 r5=YR goal=YYYRRR", "2", "The roll moves nothing"},
		{"parchis YR Y 2 60=y 20=R goal=YYYRRR", "6", "The roll sends a ficha back"},
		{"extreme YR Y 0 26=Y 28=R goal=YYYRRR", "1 26+1", "Captures nothing, though 83\u00a0% of the rolls could have"},
		// A perfect move, after which the chances fall for no reason that shows.
		{"ludo YR Y 0 40=YR 42=Y r5=R goal=YYRR", "2 40+2", ""},
	} {
		g, got := gametest.At(t, c.position, c.script), ""
		report := reviewOf(t, g)
		for _, at := range report.TurningPoints {
			got += report.Points[at].Cause.Text(narrator(resources.English, g.Setup().Rules))
		}
		if got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.position, c.script, got, c.want)
		}
	}
}

// playedBy returns a whole game between computers.
func playedBy(tb testing.TB, rules, seed string, levels ...ai.Level) *game.Game {
	setup := gametest.Setup(tb, rules)
	if len(levels) == 2 {
		setup.Seats, levels = engine.SeatsOf(engine.Yellow, engine.Red), []ai.Level{engine.Yellow: levels[0], engine.Red: levels[1]}
	}
	g := gametest.New(tb, setup, seed)
	for g.Phase() != game.Over {
		_, err := g.Roll()
		check(tb, err)
		if g.Phase() != game.Moving {
			continue
		}
		moves, err := ai.Choose(tb.Context(), ai.Player{Level: levels[g.Turn()]}, *g.Position(), nil, g.Seed().Key(g.Turn()))
		check(tb, err)
		for _, move := range moves {
			_, err := g.Play(move)
			check(tb, err)
		}
	}
	return g
}

// Random players make the longest games and the most errors, each of which is searched deeply.
func BenchmarkReviewing(b *testing.B) {
	for _, c := range []struct {
		rules string
		level ai.Level
	}{{"extreme", ai.Medium}, {"extreme", ai.Random}, {"american", ai.Medium}, {"extreme+seats=6", ai.Medium}} {
		b.Run(fmt.Sprint(c.rules, "/", c.level), func(b *testing.B) {
			g := playedBy(b, c.rules, "benchmark", slices.Repeat([]ai.Level{c.level}, engine.MaxSeats)...)
			for b.Loop() {
				b.ReportMetric(float64(len(reviewOf(b, g).Points)-1), "plays")
			}
		})
	}
}
