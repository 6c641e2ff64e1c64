package review_test

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/review"
)

func TestDangerFollowsTheRulesOfEveryGame(t *testing.T) {
	for _, c := range []struct {
		position string
		square   int
		want     float64
	}{
		{"ludo YR R 0 3=Y 5=R", 5, 1.0 / 6},
		{"ludo YR R 0 3=Y 5=RR", 5, 0},
		{"mensch YR R 0 1=R", 1, 1.0 / 6},
		{"extreme+seats=6 YP P 0 79=Y 81=P", 81, 5.0 / 6},
		{"extreme+teams=rivals YBRG R 0 6=Y 7=R", 7, 0},
		// Yellow has finished, so Red's pawn moves on two turns.
		{"ludo+teams=friends YBRG B 0 3=R 5=B goal=YYYY", 5, 1 - 25.0/36},
		{"extreme+roll-first=on+three-tries=on YR R 0 6=R", 6, 1.0 / 6 * (1.0/6 + 1.0/36)},
	} {
		p := gametest.Position(t, c.position)
		if got := review.DangerIn(p).Of(p.Queue(engine.TrackSquare(c.square))[0]); !near(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.position, got, c.want)
		}
	}
}

func TestAWaitEndsOnTheRollThatEntersInThatGame(t *testing.T) {
	g := gametest.At(t, "ludo YR Y 0", "5 1 5 1 5 1 6")
	if wait := review.DiceBySeat(g)[engine.Yellow].Wait; wait.Rolls != 3 || !near(wait.OneIn(), 216.0/125) {
		t.Errorf("got %+v", wait)
	}
	if wait := (review.Wait{Rolls: 2, Dice: 1, EnterOn: engine.EnterOnOneOrSix}); !near(wait.OneIn(), 9.0/4) {
		t.Errorf("got one in %v", wait.OneIn())
	}
}

const wideMercy = "american+capture=passing+mercy=on YBRG Y 0 6=Y 15=Y 24=Y 33=Y 7=B 8=R 9=G 10=B 16=R 18=R 20=G 25=B 26=R 35=B 36=G 37=G"

func BenchmarkAHintAmongMillionsOfEnds(b *testing.B) {
	p := gametest.At(b, wideMercy, "1-1").Position()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := review.Hint(b.Context(), *p); err != nil {
			b.Fatal(err)
		}
	}
}

func TestDangerAmongMillionsOfEndsIsStillFound(t *testing.T) {
	gametest.Long(t)
	p := gametest.Position(t, wideMercy)
	if got := review.DangerIn(p).From(p.Queue(engine.TrackSquare(7))[0], engine.Yellow); !near(got, 1) {
		t.Errorf("got %v", got)
	}
}
