package yardstick

import (
	"testing"

	"parcheesi/engine"
)

func parse(t *testing.T, text string) *engine.Position {
	t.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

func TestCarefulCountsShotsAndBlockades(t *testing.T) {
	for _, c := range []struct {
		name, position   string
		shots, blockades int
	}{
		{"three away with two dice", "classic YR R 0 7=R 10=Y", 13, 0},
		{"two chasers share their rolls", "classic YR R 0 7=R 9=R 10=Y", 20, 0},
		{"a blockade is out of reach", "classic YR R 0 7=R 10=YY", 0, 1},
		{"entering with two dice", "classic YR R 0 39=Y", 15, 0},
		{"a chaser that turns up its ramp", "classic YR R 0 33=R 36=Y", 0, 0},
		{"a safety", "american YR R 0 9=R 12=Y", 0, 0},
		{"entering on a safety", "american YR R 0 39=Y", 15, 0},
		{"passing, a six as twelve", "extreme YR R 0 7=R 10=Y", 24, 0},
		{"a pair off a bench", "extreme YR R 0 7=R 16=YY", 6, 0},
		{"a pair on a bench", "extreme YR R 0 9=R 12=YY", 0, 1},
		{"seven away while the nest holds a pawn", "parchis YR R 0 7=R 14=Y", 0, 0},
		{"seven away once it is empty", "parchis YR R 0 7=R 14=Y goal=RRR", 6, 0},
		{"a blockade on the ramp", "parchis YR R 0 r2=YY", 0, 0},
	} {
		p := parse(t, c.position)
		if got, want := Careful(p, engine.Yellow)+2*Distance(p, engine.Yellow), 10*c.blockades-c.shots; got != want {
			t.Errorf("%s: %d beside the distance, want %d", c.name, got, want)
		}
	}
}

func TestDistanceCountsAHundredForTheNest(t *testing.T) {
	if got, want := Distance(parse(t, "classic YR Y 0 5=Y r7=Y goal=Y"), engine.Yellow), 71+1+0+100; got != want {
		t.Errorf("distance is %d, want %d", got, want)
	}
}

func TestRacerPutsItsLeaderBeforeAllTheRest(t *testing.T) {
	lone, field := parse(t, "classic YR Y 0 31=Y"), parse(t, "classic YR Y 0 28=Y 29=Y 30=YY")
	if Racer(lone, engine.Yellow) <= Racer(field, engine.Yellow) {
		t.Error("a field one step behind outscored the leader")
	}
}

func TestTiesFallEvenlyOverKeys(t *testing.T) {
	p := parse(t, "extreme YR Y 0 6=Y 14=Y 24=Y")
	p.RollUnchecked(engine.Roll{1})
	var plays engine.Plays
	plays.List(p, engine.PlayLimit)
	picked := make([]int, plays.Len())
	for key := range uint64(3000) {
		picked[Score(Random).Best(&plays, engine.Yellow, key)]++
	}
	for _, count := range picked {
		if count < 900 || count > 1100 {
			t.Fatalf("3000 keys picked the three plays %v times", picked)
		}
	}
}
