package habit

import (
	"testing"

	"parcheesi/engine"
)

// game is a position with the events that led to it.
type game struct {
	t        *testing.T
	position engine.Position
	past     []engine.Event
}

func start(t *testing.T, text string) *game {
	t.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return &game{t: t, position: p}
}

func (g *game) apply(next engine.Position, events []engine.Event, err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
	g.position, g.past = next, append(g.past, events...)
}

// play rolls one die, moves the mover's pawn that stands on the square, and returns how the habit finds that.
func (g *game) play(habit Habit, face engine.Face, from engine.Square) Fit {
	g.t.Helper()
	g.apply(g.position.Roll(engine.Roll{face}))
	before := g.position
	var plays engine.Plays
	plays.List(&before, engine.PlayLimit)
	decision := NewDecision(&before, &plays, g.past)
	for pawn := range (before.On(from) & before.Turn().Pawns()).All() {
		g.apply(before.Play(engine.Move{Pawn: pawn, Steps: before.Worth(face)}))
		break
	}
	return habit(decision, &g.position)
}

func TestEachHabitShowsInItsOwnPlayAndPrefersIt(t *testing.T) {
	for _, c := range []struct {
		habit, position string
		face            engine.Face
		its, other      engine.Square
	}{
		{"leveller", "extreme YBR Y 0 7=Y 9=R 24=Y 26=B", 3, 7, 24},
		{"leveller", "extreme YBR Y 0 6=Y 15=R 24=Y 32=B", 4, 6, 24},
		{"hopper", "extreme YR Y 0 12=Y 24=Y", 5, 12, 24},
		{"hopper", "extreme YR Y 0 5=YY 30=Y", 6, 5, 30},
		{"buddy", "extreme YR Y 0 12=Y 17=Y 40=Y", 5, 12, 40},
		{"ambusher", "extreme YR Y 0 1=R 5=Y 40=Y", 2, 40, 5},
		{"blockader", "extreme YBR Y 0 9=B 12=YYR 40=Y", 2, 40, 12},
		{"reciprocator", "extreme YR Y 0 7=Y 9=R 40=Y", 3, 40, 7},
	} {
		its := start(t, c.position).play(Named[c.habit].Habit, c.face, c.its)
		other := start(t, c.position).play(Named[c.habit].Habit, c.face, c.other)
		if !its.Shown || other.Shown || its.Liking <= other.Liking {
			t.Errorf("%s in %s: its own play gets %+v, the other %+v", c.habit, c.position, its, other)
		}
	}
}

// In these games yellow can take red's pawn on 9, and red yellow's on 43.
const standOff = "extreme YR Y 0 7=Y 9=R 24=Y 41=R 43=Y 58=R"

func TestTheReciprocatorTakesRevengeForAFavourNotReturned(t *testing.T) {
	betrayed := func() *game {
		g := start(t, standOff)
		g.play(Reciprocator, 3, 24)
		g.play(Reciprocator, 3, 41)
		return g
	}
	revenge, mercy := betrayed().play(Reciprocator, 3, 7), betrayed().play(Reciprocator, 3, 27)
	if mercy.Shown || revenge.Liking <= mercy.Liking {
		t.Errorf("revenge gets %+v, and mercy %+v", revenge, mercy)
	}
	g := betrayed()
	g.play(Reciprocator, 3, 7)
	g.play(Reciprocator, 1, 58)
	if m := remember(&g.position, g.past); *m != (memory{}) {
		t.Errorf("after the revenge it still remembers %+v", *m)
	}
}

func TestTheReciprocatorIsKeenerToSpareWhoReturnedTheFavour(t *testing.T) {
	g := start(t, standOff)
	first := g.play(Reciprocator, 3, 24)
	g.play(Reciprocator, 3, 58)
	if second := g.play(Reciprocator, 3, 27); second.Liking <= first.Liking {
		t.Errorf("sparing a friend gets %+v, and a stranger %+v", second, first)
	}
}

func TestACaptureWithNoFavourBeforeItMakesNoEnemy(t *testing.T) {
	g := start(t, standOff)
	g.play(Reciprocator, 1, 24)
	g.play(Reciprocator, 3, 41)
	if m := remember(&g.position, g.past); m.enemies != 0 {
		t.Errorf("it remembers %+v", *m)
	}
}

func TestAPartnerIsNeitherTheLeaderNorPrey(t *testing.T) {
	if fit := start(t, "extreme+teams=rivals YBRG Y 0 7=Y 9=R 24=Y 30=B").play(Leveller, 3, 7); fit.Shown {
		t.Errorf("capturing the partner gets %+v", fit)
	}
	if fit := start(t, "extreme+teams=rivals YBRG Y 0 7=Y 9=R 24=Y").play(Reciprocator, 3, 24); fit.Shown {
		t.Errorf("sparing the partner gets %+v", fit)
	}
}

func TestOnlyACaptureThatTheRulesAllowCanBePassedUp(t *testing.T) {
	for text, spared := range map[string]bool{
		"ludo YR Y 0 3=Y 6=R 20=Y": true, "ludo YR Y 0 3=Y 6=RR 20=Y": false, "ludo+safe-pairs=off YR Y 0 3=Y 6=RR 20=Y": true,
		"ludo YR Y 0 6=Y 9=R 20=Y": false, "extreme YBR Y 0 11=Y 12=BB 14=R 20=Y": false,
		"extreme+bench-blockade=trap YBR Y 0 11=Y 12=BB 14=R 20=Y": true,
	} {
		g := start(t, text)
		g.play(Reciprocator, 3, 20)
		if m := remember(new(g.position.WithTurn(engine.Red)), g.past); m.friends.Has(engine.Yellow) != spared {
			t.Errorf("%s: red remembers %+v", text, *m)
		}
	}
}
