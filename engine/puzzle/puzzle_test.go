package puzzle

import (
	"context"
	"errors"
	"slices"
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

func TestAPuzzleHasOneBestPlayThatTheHintAndTheDeeperLookAgreeOn(t *testing.T) {
	for i, text := range []string{"classic", "extreme", "american", "parchis", "ludo", "mensch", "ludo+seats=6", "classic+teams=friends", "extreme+mercy=on+roll-first=on"} {
		p := must(Find(t.Context(), Wish{Rules: must(engine.ParseRules(text)), Seed: "test", Difficulty: Easiest + Difficulty(i%3)}))
		position := p.Position()
		if hint := must(review.Hint(t.Context(), position)); len(p.Right) != 1 || hint.Options[0].End != p.Right[0].End {
			t.Errorf("%s: the hint gives %v, and the puzzle %v", text, hint.Options[0].Moves, p.Right)
		}
		deep := must(newLook().values(t.Context(), Solver, slices.Concat(p.Right, p.Wrong)))
		if lead := deep[0] - slices.Max(deep[1:]); lead < marginOf(review.Mistake, &position) {
			t.Errorf("%s: the deeper look gives a lead of %d millionths", text, lead)
		}
		if g := must(p.Game(game.Player{})); *g.Position() != position {
			t.Errorf("%s: the puzzle's game is at %v", text, g.Position())
		}
		for at, option := range slices.Concat(p.Right, p.Wrong) {
			answer := p.Judge(option.Moves)
			if answer.Solved != (at == 0) || answer.Error <= 0 || answer.Reason.Kind == 0 || answer.Reason.Kind == review.CloseCall {
				t.Errorf("%s: play %d is answered with %+v", text, at, answer)
			}
		}
	}
}

func TestTheDeeperLookCountsEveryRoll(t *testing.T) {
	// Red wins with one of six faces. Otherwise Yellow does, with one of six, and so on for four rolls.
	end := must(engine.ParsePosition("parchis+roll-again=never+third-in-a-row=nothing YR R 0 r7=YR goal=YYYRRR"))
	got := must(newLook().value(t.Context(), engine.Yellow, review.Option{End: end}, 4))
	wins, undecided := 5.0/36+125.0/1296, 625.0/1296
	if got < chanceOf(wins+0.3*undecided) || got > chanceOf(wins+0.6*undecided) {
		t.Errorf("got %d millionths, want about %d", got, chanceOf(5.0/11))
	}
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
		if p := must(Find(t.Context(), Wish{Rules: engine.Classic.Rules(), Difficulty: wished})); p.Difficulty != wished {
			t.Errorf("got difficulty %d, want %d", p.Difficulty, wished)
		}
	}
}

func TestAPuzzleOfOneKindTemptsToThatMistake(t *testing.T) {
	for _, slip := range []review.Slip{review.LeftInReach, review.MissedCapture, review.BrokeBlockade, review.DidNotEnter} {
		p := must(Find(t.Context(), Wish{Rules: engine.Extreme.Rules(), Difficulty: 3, Tempts: &slip}))
		if got := p.Judge(p.Wrong[0].Moves).Slip; got != slip {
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

func TestAMistakeBecomesAPuzzleThatAnyFinePlaySolves(t *testing.T) {
	// The 3 captures Red's last pawn, which is nearly round. Where the 1 goes hardly matters.
	p := must(FromMistake(t.Context(), review.Example{Position: "classic YR Y 0 28=Y 31=R 60=Y r2=Y goal=YRRR", Roll: engine.Roll{3, 1}}))
	for _, option := range slices.Concat(p.Right, p.Wrong) {
		captures := (option.End.On(engine.Nest) & engine.Red.Pawns()).Len() == 1
		if solved := p.Judge(option.Moves).Solved; solved && !captures {
			t.Errorf("%v solves it", option.Moves)
		}
	}
	if len(p.Right) < 2 || p.Judge(p.Wrong[len(p.Wrong)-1].Moves).Slip != review.MissedCapture {
		t.Errorf("%d plays solve it, or the worst misses no capture", len(p.Right))
	}
	if _, err := FromMistake(t.Context(), review.Example{Position: "ludo YR Y 0 5=Y", Roll: engine.Roll{3}}); !errors.Is(err, ErrNone) {
		t.Errorf("a forced move gives %v", err)
	}
}
