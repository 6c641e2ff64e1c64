package review_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func narrator(language resources.Language, rules engine.Rules) narrate.Narrator {
	return narrate.Unnamed(language, rules)
}

func unworded(text string) bool {
	return text == "" || strings.Contains(text, "advice.") || strings.Contains(text, "<no value>")
}

func TestDangerCountsTheRollsThatCanCapture(t *testing.T) {
	for _, c := range []struct {
		why, position string
		want          float64
	}{
		{"a 3, or 1 and 2", "classic YR Y 0 23=Y 20=R", 13.0 / 36},
		{"entering, on a five or a sum of five", "classic YR Y 0 39=Y", 15.0 / 36},
		{"passing, with 3, 4, 5 or the twelve", "extreme YR Y 0 26=Y 23=R", 4.0 / 6},
		{"a third six is not moved", "extreme YR R 2 26=Y 23=R", 3.0 / 6},
		{"a bench is safe", "extreme YR Y 0 29=Y 23=R", 0},
		{"a blockade on the way stops the attacker", "extreme YR Y 0 27=R 29=YY 30=Y", 0},
		{"a five must enter", "parchis YR Y 0 28=Y 23=R", 0},
		{"the 20 for another capture", "parchis YBR Y 0 40=R 42=B 62=Y", 1.0 / 6},
		{"the 10 for the goal", "parchis YR Y 0 23=R 33=Y r7=R", 1.0 / 6},
		{"two opponents", "parchis YBR Y 1 23=R 24=B 26=y", 11.0 / 36},
		{"a six and another die together", "extreme+roll-first=on YR Y 0 40=R 55=Y", 3.0/36 + 5.0/216},
	} {
		p := gametest.Position(t, c.position)
		danger := review.DangerIn(p)
		for pawn := range (engine.Yellow.Pawns() &^ p.On(engine.Nest)).All() {
			if got := danger.Of(pawn); !near(got, c.want) || !near(danger.OfSeat(engine.Yellow), c.want) {
				t.Errorf("%s (%s): got %.4f, want %.4f", c.position, c.why, got, c.want)
			}
		}
	}
}

func TestDangerFollowsAPawnThatHasOvertakenAnother(t *testing.T) {
	p := gametest.At(t, "parchis YR Y 0 20=Y 21=Y 23=R", "4 20+4").Position()
	danger := review.DangerIn(*p)
	for pawn := range engine.Yellow.Pawns().All() {
		if got := danger.From(pawn, engine.Red); (got > 0) != (p.Square(pawn) == 24) {
			t.Errorf("the pawn on %v has %.3f", p.Square(pawn), got)
		}
	}
}

func TestAReasonIsAFactThatSetsThePlaysApart(t *testing.T) {
	for _, c := range []struct{ position, roll, best, other, want string }{
		{"extreme YR Y 0 9=Y 26=Y 40=Y 43=R", "3", "40+3", "9+3", "Captures, and sets the opponents back 5 squares"},
		{"extreme YR Y 0 9=Y 23=R 27=Y", "2", "27+2", "9+2", "Leaves no Man in reach; after the other move one can be captured 50 % of the time"},
		{"parchis YR Y 0 r6=Y r1=Y", "2", "r6+2", "r1+2", "Brings a ficha to the meta"},
		{"extreme YR Y 0 9=Y 67=Y", "2", "67+2", "9+2", "Gets a Man off the track, where nobody can capture it"},
		{"extreme YR Y 0 9=Y", "5", "nest+5", "9+5", "Gives later rolls more Men to choose from"},
		{"extreme YR Y 0 10=Y 12=Y", "2", "10+2", "12+2", "Leaves more Men in a blockade: 2 against 0"},
		{"extreme YR Y 0 6=Y 20=Y", "1", "6+1", "20+1", "No one thing stands out, but the chance to win is 60.0 % against 50.0 %"},
		{"classic YR Y 0 9=Y", "5-5", "nest+5 nest+5", "nest+5 9+5", "Puts more pieces into play: 2 against 1"},
		{"extreme YR Y 0 6=Y 11=Y", "1", "11+1", "6+1", "Leaves more Men on safe squares: 1 against 0"},
		{"extreme YR Y 0 9=Y 15=Y 17=RR", "2", "9+2", "15+2", "Leaves fewer of your Men held behind a blockade: 0 against 1"},
		{"ludo YR Y 0 r1=Y r3=Y goal=YY", "2", "r3+2", "r1+2", "Wastes fewer rolls: 17 % of the next ones could move nothing, against 50 %"},
		{"mensch YBR Y 0 2=Y 14=B 22=R 19=Y r3=B r4=B", "3", "19+3", "2+3", "Captures, and sets the opponents back 2 squares"},
		{"mensch YBR Y 0 9=Y 12=B 22=Y 25=R r3=B r4=B", "3", "9+3", "22+3", "Captures from the player who is further ahead"},
	} {
		option := func(moves string, chance float64) review.Option {
			return review.Option{End: *gametest.At(t, c.position, c.roll+" "+moves).Position(), Chance: chance}
		}
		p := *gametest.At(t, c.position, c.roll).Position()
		got := review.Compare(p, option(c.best, 0.6), option(c.other, 0.5)).Text(narrator(resources.English, p.Rules()))
		if got = strings.ReplaceAll(got, "\u00a0", " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.position, got, c.want)
		}
	}
}

func TestEveryReasonGradeAndCauseHasWords(t *testing.T) {
	for _, language := range resources.Languages() {
		n := narrator(language, engine.Extreme.Rules())
		for kind := review.OnlyPlay; kind <= review.ChasedLess; kind++ {
			for _, other := range []float64{0, 1} {
				if text := (review.Reason{Kind: kind, Best: 2, Other: other}).Text(n); unworded(text) || unworded(review.Grade(kind%4).Text(n)) {
					t.Errorf("reason %d is %q", kind, text)
				}
			}
		}
		for kind := review.Erred; kind <= review.MovedNothing; kind++ {
			if text := (review.Cause{Kind: kind, Victims: engine.SeatsOf(engine.Red), Figure: 0.5}).Text(n); unworded(text) {
				t.Errorf("cause %d is %q", kind, text)
			}
		}
	}
	if got := review.Percent(resources.Spanish, 0.3141, 1) + review.Points(resources.English, -0.0001) + review.Points(resources.Spanish, 0.02); got != "31,4\u00a0%0.0+2,0" {
		t.Errorf("got %q", got)
	}
}

// lastChance has Yellow's 2 either win, or let Red win with a 1.
const lastChance = "extreme+pawns-to-win=1 YR Y 0 9=Y r6=Y r7=R"

func TestTheHintWinsAndTheTutorWarnsOfAnythingElse(t *testing.T) {
	p := gametest.At(t, lastChance, "2").Position()
	win, dawdle := gametest.Move(t, p, "r6+2"), gametest.Move(t, p, "9+2")
	advice, err := review.Hint(t.Context(), *p)
	check(t, err)
	if len(advice.Options) != 2 || advice.Options[0].Moves[0] != win || advice.Options[0].Chance != 1 || advice.Reason.Kind != review.Wins {
		t.Errorf("the hint is %+v", advice)
	}
	for move, want := range map[engine.Move]review.Grade{win: review.Fine, dawdle: review.Blunder} {
		if verdict, err := review.Judge(t.Context(), *p, move); err != nil || verdict.Grade != want || verdict.Chosen.Moves[0] != move {
			t.Errorf("%v: got %+v, %v", move, verdict, err)
		}
	}
	if _, err := review.Hint(t.Context(), gametest.Position(t, lastChance)); !errors.Is(err, engine.Refusal{Reason: engine.MustRoll}) {
		t.Errorf("a hint before the roll gives %v", err)
	}
}

func TestTheTutorAllowsAFirstMoveThatLeavesTheBestPlayOpen(t *testing.T) {
	p := gametest.At(t, "classic+pawns-to-win=1 YR Y 0 9=Y r6=Y r7=R", "2-4").Position()
	if verdict, err := review.Judge(t.Context(), *p, gametest.Move(t, p, "9+4")); err != nil || verdict.Error != 0 || len(verdict.Chosen.Moves) != 2 {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestAHintForSecondPlaceDoesNotSpeakOfWinning(t *testing.T) {
	p := gametest.At(t, "extreme+play-on=on YBR Y 0 6=Y 20=Y goal=BBBB placed=B", "1").Position()
	advice, err := review.Hint(t.Context(), *p)
	if text := advice.Reason.Text(narrator(resources.English, p.Rules())); err != nil || strings.Contains(text, "win") || unworded(text) {
		t.Errorf("got %+v, %v", advice.Reason, err)
	}
}

func BenchmarkDanger(b *testing.B) {
	for _, rules := range []string{"extreme", "american"} {
		p := gametest.Position(b, rules+" YBRG Y 0 9=Y 14=G 20=Y 24=B 27=Y 30=G 33=B 36=Y 41=R 44=B 48=R 53=B 58=G 60=R 64=G 66=R")
		b.Run(rules, func(b *testing.B) {
			for b.Loop() {
				review.DangerIn(p)
			}
		})
	}
}
