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
	"parcheesi/engine/review"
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

func TestWithoutNamedPeopleTheScreenSaysWhoIsCountedAndOffersAGame(t *testing.T) {
	r, offered := hosttest.New(t), false
	r.Go.NewGame = func() { offered = true }
	finish(t, r, "machines", "", "")
	show(t, r)
	if r.Tap("New game"); !r.Shows("people with a name") || !offered {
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
	if r.Press(fyne.KeyDown); r.Shows("Computer: Easy") || r.Shows("of 2") {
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
	if len(rated) != 2 || r.Shows("Rating") {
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

func TestTheRunningMeanWeighsDecisionsAndForgetsOldGames(t *testing.T) {
	games := slices.Repeat([]review.RatedGame{{Decisions: 30, ErrorRate: 0.01}}, 11)
	games[0] = review.RatedGame{Decisions: 10, ErrorRate: 0.05}
	means := runningMean(games)
	for index, want := range map[int]float64{0: 0.05, 1: 0.02, 10: 0.01} {
		if math.Abs(means[index]-want) > 1e-12 {
			t.Errorf("mean %d is %v, want %v", index, means[index], want)
		}
	}
}
