package review_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/review"
)

func rankingOf(tb testing.TB, position, roll string) review.Ranking {
	tb.Helper()
	ranking, err := review.Rank(tb.Context(), *gametest.At(tb, position, roll).Position())
	check(tb, err)
	return ranking
}

// misjudged has a 2 that is best played from 40, by 3.9 points with perfect play. It was once called a blunder.
const misjudged = "ludo YR Y 0 40=YR 42=Y r5=R goal=YYRR"

func TestAPerfectMoveIsNoErrorWhateverTheNetThinks(t *testing.T) {
	p := gametest.At(t, misjudged, "2").Position()
	verdict, err := review.Judge(t.Context(), *p, gametest.Move(t, p, "40+2"))
	if err != nil || verdict.Grade != review.Fine {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestADeeperLookFindsTheExactGap(t *testing.T) {
	gametest.Long(t)
	var last review.Look
	for look := range rankingOf(t, misjudged, "2").Deeper(t.Context()) {
		if look.Trials <= last.Trials {
			t.Errorf("%d trials follow %d", look.Trials, last.Trials)
		}
		last = look
	}
	best, other := last.Options[0], last.Options[1]
	if last.Trials != last.Total || best.End.On(engine.TrackSquare(42)).Len() != 2 || last.Margins[0] != 0 || last.Margins[1] > 0.01 {
		t.Errorf("got %+v", last)
	}
	// The trials are played as the net likes, which is a little worse than perfect.
	if gap := best.Chance - other.Chance; math.Abs(gap-0.039) > 0.015 {
		t.Errorf("the gap is %.4f ± %.4f", gap, last.Margins[1])
	}
}

func TestADeeperLookEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	looks := 0
	for range rankingOf(t, misjudged, "2").Deeper(ctx) {
		looks++
		cancel()
	}
	if looks != 1 {
		t.Errorf("got %d looks", looks)
	}
}

func TestTheRankingAndTheJudgeAgreeAndRepeatThemselves(t *testing.T) {
	gametest.Long(t)
	for _, rules := range []string{"classic+start-pawns=2", "ludo+start-pawns=3+teams=friends", "extreme+start-pawns=3+mercy=on"} {
		for _, step := range gametest.Advance(t, gametest.New(t, gametest.Setup(t, rules), "agree"), 60).History()[45:] {
			if step.Kind != game.Rolled || !step.After.Moving() {
				continue
			}
			ranking, err := review.Rank(t.Context(), step.After)
			check(t, err)
			// Text numbers like pawns anew, which must change nothing.
			again := rankingOf(t, step.Before.String(), step.Roll.String())
			if !slices.EqualFunc(ranking.Options, again.Options, func(a, b review.Option) bool { return a.Chance == b.Chance && a.End.Hash() == b.End.Hash() }) {
				t.Errorf("%v, %v is ranked in two ways", step.Before, step.Roll)
			}
			verdict, err := review.Judge(t.Context(), step.After, ranking.Options[0].Moves...)
			if err != nil || verdict.Error != 0 || !reflect.DeepEqual(verdict.Chosen.Moves, ranking.Options[0].Moves) {
				t.Errorf("%v, %v: the hint is judged %+v, %v", step.Before, step.Roll, verdict, err)
			}
		}
	}
}

func TestTheJudgeRefusesAnIllegalMove(t *testing.T) {
	p := gametest.At(t, misjudged, "2").Position()
	if _, err := review.Judge(t.Context(), *p, gametest.Move(t, p, "40+3")); !errors.Is(err, engine.Refusal{Reason: engine.NoSuchDie}) {
		t.Errorf("got %v", err)
	}
}

// The positions on which the coach is timed.
var timed = []struct{ name, position, roll string }{
	{"opening", "classic YBRG Y 0 5=Y 9=Y 22=B 39=R", "3-4"},
	{"american-double", "american YBRG Y 0 9=Y 14=G 20=Y 24=B 27=Y 30=G 33=B 36=Y 41=R 44=B 48=R 53=B 58=G 60=R 64=G 66=R", "3-3"},
	{"six-seats", "extreme+seats=6 YBRGOP Y 0 6=Y 9=P 20=Y 23=B 27=O 33=Y 37=B 41=R 45=Y 49=G 58=G 60=R 75=O 81=G 92=P 99=O", "4"},
}

func BenchmarkAnalysis(b *testing.B) {
	for _, c := range timed {
		ranking := rankingOf(b, c.position, c.roll)
		run := func(name string, work func(ctx context.Context) error) {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					check(b, work(b.Context()))
				}
			})
		}
		run("hint", func(ctx context.Context) error {
			_, err := review.Hint(ctx, ranking.Position)
			return err
		})
		run("tutor", func(ctx context.Context) error {
			_, err := review.Judge(ctx, ranking.Position, ranking.Options[len(ranking.Options)-1].Moves[0])
			return err
		})
		run("rolls", func(context.Context) error {
			review.Rolls(gametest.Position(b, c.position))
			return nil
		})
		run("deeper", func(ctx context.Context) error {
			for range ranking.Deeper(ctx) {
			}
			return nil
		})
	}
}
