package puzzle

import (
	"context"
	"errors"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestADaysPuzzleDependsOnTheDateAndTheRulesAlone(t *testing.T) {
	of := func(day time.Time) string {
		p := must(Find(t.Context(), Daily(engine.Parchis.Rules(), day)))
		return p.Roll.String() + " " + p.Start.String()
	}
	morning := time.Date(2026, 12, 28, 0, 5, 0, 0, time.FixedZone("east", 13*3600))
	night := time.Date(2026, 12, 28, 23, 55, 0, 0, time.FixedZone("west", -11*3600))
	if a, b, next := of(morning), of(night), of(night.AddDate(0, 0, 1)); a != b || a == next {
		t.Errorf("one day has %q and %q, and the next %q", a, b, next)
	}
}

func TestEveryDifficultyCanBeHad(t *testing.T) {
	for wished := Easiest; wished <= Hardest; wished++ {
		if p := must(Find(t.Context(), Wish{Rules: engine.Classic.Rules(), Seed: "a", Difficulty: wished})); p.Difficulty != wished {
			t.Errorf("got difficulty %d, want %d", p.Difficulty, wished)
		}
	}
}

func TestAPuzzleOfOneKindTemptsToThatMistake(t *testing.T) {
	for _, slip := range []review.Slip{review.LeftInReach, review.MissedCapture, review.BrokeBlockade, review.DidNotEnter} {
		p := must(Find(t.Context(), Wish{Rules: engine.Extreme.Rules(), Difficulty: 3, Tempts: &slip}))
		if got := must(p.Judge(t.Context(), p.Foil.Moves)).Slip; got != slip {
			t.Errorf("the next best play is %v, want %v", got, slip)
		}
	}
}

func TestASearchEndsUnderAnyRules(t *testing.T) {
	wide := must(engine.ParseRules("american+seats=6+capture=passing+mercy=on+marked-squares=plain+blockade=none+split-pairs=off+start-pawns=3"))
	if _, err := Find(t.Context(), Wish{Rules: wide, Difficulty: Hardest}); err != nil && !errors.Is(err, ErrNone) {
		t.Errorf("with very wide plays: %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Find(ended, Wish{Rules: engine.Classic.Rules()}); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}

func TestAPuzzleHasOneBestPlayThatTheCoachAgreesOn(t *testing.T) {
	for i, text := range []string{"classic", "extreme", "american", "parchis", "ludo", "mensch", "ludo+seats=6", "classic+teams=friends", "extreme+mercy=on+roll-first=on"} {
		p := must(Find(t.Context(), Wish{Rules: must(engine.ParseRules(text)), Seed: "test", Difficulty: Easiest + Difficulty(i%3)}))
		if hint := must(review.Hint(t.Context(), p.Position())); hint.Options[0].End != p.Plays[0].End {
			t.Errorf("%s: the hint gives %v, and the puzzle %v", text, hint.Options[0].Moves, p.Plays[0].Moves)
		}
		if g := must(p.Game(game.Player{})); *g.Position() != p.Position() {
			t.Errorf("%s: the puzzle's game is at %v", text, g.Position())
		}
		for at, option := range p.Plays[:min(len(p.Plays), 6)] {
			answer := must(p.Judge(t.Context(), option.Moves))
			if answer.Solved != (at == 0) || answer.Error <= 0 || answer.Reason.Kind == 0 || answer.Reason.Kind == review.CloseCall {
				t.Errorf("%s: play %d is answered with %+v", text, at, answer)
			}
		}
	}
}

func TestEndlessPuzzlesFromDifficultyThreeHaveThreePlaysAndChangeTheirKind(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Parchis.Rules(), engine.Ludo.Rules()} {
		book := Book{Runs: []Run{{Player: zoe.ID, Rules: rules.String(), Progress: Progress{Met: 10, Solved: 10}}}}
		for range 6 {
			before := book.Progress(zoe, rules)
			p := must(Find(t.Context(), before.Next(rules)))
			if len(p.Plays) < 3 || p.Kind.String() == before.Kind {
				t.Errorf("after %s comes %v, a %v with %d plays", before.Kind, p.Situation, p.Kind, len(p.Plays))
			}
			book.NoteAnswer(zoe, &p, today, true)
		}
	}
}

func TestAMistakeBecomesAPuzzleThatAnyFinePlaySolves(t *testing.T) {
	// The 3 captures Red's last pawn, which is nearly round. Where the 1 goes hardly matters.
	p, solutions := must(From(t.Context(), "classic YR Y 0 28=Y 31=R 60=Y r2=Y goal=YRRR roll=3-1")), 0
	for _, option := range p.Plays {
		if must(p.Judge(t.Context(), option.Moves)).Solved {
			solutions++
			if option.End.On(engine.Nest)&engine.Red.Pawns() == 0 {
				t.Errorf("%v solves it", option.Moves)
			}
		}
	}
	if solutions < 2 {
		t.Errorf("%d plays solve it", solutions)
	}
	if _, err := From(t.Context(), "ludo YR Y 0 5=Y roll=3"); !errors.Is(err, ErrNone) {
		t.Errorf("a forced move gives %v", err)
	}
}
