package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
)

func call(t *testing.T, g *game.Game) {
	t.Helper()
	if _, err := g.CallLastRound(); err != nil {
		t.Fatal(err)
	}
}

// turnsOf counts the turns that each seat has ended.
func turnsOf(g *game.Game) map[engine.Seat]int {
	turns := map[engine.Seat]int{}
	for _, step := range g.History() {
		if slices.ContainsFunc(step.Events, func(e engine.Event) bool { return e.Kind == engine.TurnPassed || e.Kind == engine.Won }) {
			turns[step.Seat]++
		}
	}
	return turns
}

func TestAfterTheLastRoundEverybodyHasHadAsManyTurnsAndTheNearestWins(t *testing.T) {
	for _, preset := range engine.AllPresets() {
		for _, table := range []string{"", "+teams=friends", "+seats=6", "+play-on=on"} {
			rules := preset.String() + table
			if preset == engine.Mensch && table == "+seats=6" {
				continue // its board has no form for six
			}
			for _, steps := range []int{0, 41, 60, 83} {
				g := gametest.Advance(t, gametest.New(t, gametest.Setup(t, rules), rules), steps)
				fewest := slices.Min(func() (turns []int) {
					for seat := range g.Setup().Seats.All() {
						turns = append(turns, turnsOf(g)[seat])
					}
					return turns
				}())
				call(t, g)
				g = reloaded(t, gametest.Advance(t, reloaded(t, g), -1))
				end := g.Position()
				for seat := range end.Seats().All() {
					if turns := turnsOf(g)[seat]; turns != fewest+2 {
						t.Errorf("%s called at step %d: %v had %d turns, want %d", rules, steps, seat, turns, fewest+2)
					}
					if behind := end.StepsToGo(seat) - end.StepsToGo(g.Turn()); behind < 0 || end.Winners().Has(seat) != (behind == 0) {
						t.Errorf("%v won at %v", end.Winners(), end)
					}
				}
			}
		}
	}
}

func TestEqualsShareTheWin(t *testing.T) {
	g := gametest.At(t, "ludo YBR Y 0", "")
	call(t, g)
	gametest.Script(t, g, "1 1 1 1 1")
	if g.RoundsLeft() != 1 {
		t.Errorf("%d rounds are left", g.RoundsLeft())
	}
	gametest.Script(t, g, "1")
	if p := g.Position(); !p.Over() || p.Winners() != p.Seats() || g.CanPlayOn() {
		t.Errorf("over: %v, won by %v", p.Over(), p.Winners())
	}
	g.WithdrawRoll()
	if g.Phase() != game.Rolling || g.RoundsLeft() != 1 {
		t.Error("a mistyped last roll cannot be mended")
	}
}

func TestATakeBackKeepsTheCallAndItsEnd(t *testing.T) {
	g := gametest.At(t, "ludo YR Y 0 10=Y 35=R", "2 10+2 1 35+1")
	call(t, g)
	g.TakeBack()
	if g = reloaded(t, g); g.RoundsLeft() != 3 {
		t.Fatalf("%d rounds are left", g.RoundsLeft())
	}
	gametest.Script(t, g, "35+1 1 12+1 1 36+1 1 13+1 1 37+1")
	if g.Phase() != game.Over || g.CanTakeBack() {
		t.Errorf("phase %d, and the last move can be taken back: %v", g.Phase(), g.CanTakeBack())
	}
}

func TestTheLastRoundIsDueOnceTheMinutesHaveBeenPlayed(t *testing.T) {
	setup := gametest.Setup(t, "classic")
	setup.Minutes = 10
	g := gametest.New(t, setup, "")
	g.AddPlayTime(10*time.Minute - time.Second)
	if g = reloaded(t, g); g.TimeIsUp() {
		t.Error("the time is up a second early")
	}
	g.AddPlayTime(time.Second)
	if !g.TimeIsUp() {
		t.Error("the time is not up")
	}
	call(t, g)
	if _, err := g.CallLastRound(); err == nil || g.TimeIsUp() {
		t.Error("the last round can be called twice")
	}
}

func TestTheOthersFinishAndTheWinStands(t *testing.T) {
	for _, preset := range engine.AllPresets() {
		g := gametest.Finished(t, gametest.Setup(t, preset.String()+"+pawns-to-win=1"), "on")
		winners, rules := g.Position().Winners(), g.Setup().Rules
		if _, err := g.PlayOn(); err != nil {
			t.Fatal(err)
		}
		g = reloaded(t, gametest.Advance(t, reloaded(t, g), -1))
		if p := g.Position(); p.Winners() != winners || len(p.Placings()) != 4 || g.Setup().Rules != rules || g.CanPlayOn() {
			t.Errorf("%v won, and the game ends at %v", winners, p)
		}
	}
	if gametest.Finished(t, gametest.Setup(t, "ludo+seats=6+teams=friends+pawns-to-win=1"), "on").CanPlayOn() {
		t.Error("teams can play on")
	}
}

func TestAWrongEndingIsDamage(t *testing.T) {
	for _, c := range []struct{ sample, old, new string }{
		{"v3/last-round", "last-round 2", "last-round 1"},
		{"v3/last-round", "last-round 2", "time"},
		{"v3/last-round", "R calls last-round 2", "R lets the others finish"},
		{"v3/last-round", "to 38\n", "to 38\nY rolls 1\n"},
		{"v3/last-round", "minutes 10", "minutes -1"},
		{"v3/others-finish", "Y lets", "B lets"},
	} {
		_, err := game.Read(strings.NewReader(strings.Replace(sample(t, c.sample), c.old, c.new, 1)))
		if !errors.As(err, new(*game.Damage)) {
			t.Errorf("%q: got %v", c.new, err)
		}
	}
}
