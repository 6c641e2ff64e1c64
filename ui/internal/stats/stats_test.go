package stats

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host/hosttest"
	"parcheesi/ui/internal/sample"
)

// finish saves a short game from the opening to a win.
func finish(t *testing.T, r *hosttest.Rig, seed string, names ...string) *game.Game {
	g := sample.Game(t, sample.Setup(t, "parchis", names...), seed, sample.ToTheEnd)
	sample.Save(t, r.Games, g)
	return g
}

func show(t *testing.T, r *hosttest.Rig) *screen {
	s := New(r.Host).(*screen)
	r.Show(s)
	t.Cleanup(func() { r.Show(nil) })
	r.Await("the records", func() bool { return s.all != nil })
	return s
}

func TestWithoutAPersonsGameTheScreenSaysWhoIsCountedAndOffersAGame(t *testing.T) {
	r, offered := hosttest.New(t), false
	r.Go.NewGame = func() { offered = true }
	finish(t, r, "machines", "", "")
	show(t, r)
	if r.Tap("New game"); !r.Shows("Play a game to the end") || !offered {
		t.Errorf("offered = %v: %q", offered, r.Texts())
	}
}

func TestEachPersonHasACareerThatADamagedRecordDoesNotSpoil(t *testing.T) {
	r, wins := hosttest.New(t), 0
	for _, g := range []*game.Game{finish(t, r, "one", "Ann", ""), finish(t, r, "two", "Ann", "**{{.Bo}}**")} {
		if g.Turn() == engine.Yellow {
			wins++
		}
	}
	if err := os.WriteFile(filepath.Join(r.Games.Dir(), "torn"+game.Extension), []byte("torn"), 0o600); err != nil {
		t.Fatal(err)
	}
	show(t, r)
	for _, want := range []string{"One damaged record", "Parchís", fmt.Sprintf("%d of 2", wins), "Computer: Easy", "**{{.Bo}}**"} {
		if !r.Shows(want) {
			t.Errorf("no %q among %q", want, r.Texts())
		}
	}
	if r.Press(fyne.KeyDown); r.Shows("Computer: Easy") || r.Shows(fmt.Sprintf("%d of 2", wins)) {
		t.Errorf("Down did not lead to the second person: %q", r.Texts())
	}
}

func TestOneGameIsCountedInTheSingular(t *testing.T) {
	r := hosttest.New(t)
	finish(t, r, "one", "Ann", "")
	show(t, r)
	if texts := r.Texts(); !slices.Contains(texts, "game") || slices.Contains(texts, "games") {
		t.Errorf("got %q", texts)
	}
}

func TestGamesAreRatedInTheBackgroundAndTheChartLeadsToTheirReviews(t *testing.T) {
	r, opened := hosttest.New(t), ""
	r.Go.Review = func(path string) { opened = path }
	finish(t, r, "one", "Ann", "")
	finish(t, r, "two", "Ann", "")
	s := show(t, r)
	r.Await("the ratings", func() bool { return !s.work.Running() })
	rated := s.all.Careers[0].Rated
	if len(rated) != 2 || r.Shows("to go") {
		t.Fatalf("%d games are rated: %q", len(rated), r.Texts())
	}
	r.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyTab, fyne.KeyTab, fyne.KeyReturn)
	if opened != rated[0].Path {
		t.Errorf("opened %q, want the earlier game", opened)
	}
}

func TestLeavingStopsTheRating(t *testing.T) {
	r := hosttest.New(t)
	finish(t, r, "one", "Ann", "Bo")
	s := show(t, r)
	r.Show(nil)
	if r.Drain(); s.work.Running() {
		t.Error("the work goes on")
	}
}

func TestEachFigureStandsBesideAnEvenShareOfItsTables(t *testing.T) {
	r := hosttest.New(t)
	finish(t, r, "one", "Bo", "")
	var captures float64
	for rules, names := range map[string][]string{"mensch": {"Ann", "", "", ""}, "ludo+seats=6+teams=friends": {"", "", "", "", "", "Ann"}} {
		g := sample.Game(t, sample.Setup(t, rules, names...), "par", sample.ToTheEnd)
		sample.Save(t, r.Games, g)
		for _, step := range g.History() {
			for _, event := range step.Events {
				if event.Kind == engine.Captured {
					captures += 1 / float64(len(names))
				}
			}
		}
	}
	show(t, r)
	// One in four and one in three make 29 %.
	for _, want := range []string{"of 3 in all", "par: 29\u00a0%", fmt.Sprintf("par: %.0f", math.Round(captures)), "Don't Get Angry"} {
		if !r.Shows(want) {
			t.Errorf("no %q among %q", want, r.Texts())
		}
	}
}

func TestACareerFitsTheSmallestWindow(t *testing.T) {
	r := hosttest.New(t, hosttest.Cramped)
	r.Shrink()
	finish(t, r, "one", "Ana", "")
	s := show(t, r)
	r.Await("the ratings", func() bool { return !s.work.Running() })
	if r.CheckFit(); !r.Shows(fmt.Sprint(s.all.Careers[0].Performance.Rating().Value, " ± ")) {
		t.Errorf("no rating among %q", r.Texts())
	}
}

func TestAGuestsGamesCountAndGiveNoRating(t *testing.T) {
	r, setup := hosttest.New(t), sample.Setup(t, "parchis", "Ann", "")
	setup.SetPlayer(engine.Yellow, game.Player{})
	sample.Save(t, r.Games, sample.Game(t, setup, "guest", sample.ToTheEnd))
	if show(t, r); !r.Shows("Guest") || !r.Shows("1 game") || !r.Shows("no rating") {
		t.Errorf("got %q", r.Texts())
	}
}
