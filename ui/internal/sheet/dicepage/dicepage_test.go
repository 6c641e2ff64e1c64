package dicepage

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
)

func TestTheSeedIsOnNoTabUntilTheGameIsOver(t *testing.T) {
	r, g := hosttest.New(t), gametest.Played(t, gametest.Seated(t, "classic", "Ann", ""), "sealed", 40)
	Open(r.Host, g)
	if !r.Shows(g.Seed().Fingerprint()) || r.Control("Copy the seed") != nil {
		t.Errorf("want the whole fingerprint and no seed: %q", r.Texts())
	}
	r.Tap("Copy the fingerprint")
	if got := r.App.Clipboard().Content(); got != g.Seed().Fingerprint() {
		t.Errorf("copied %q", got)
	}
	for _, name := range []string{"This game", "All games", "What it proves"} {
		r.Tap(name)
		if r.Shows(g.Seed().String()[:8]) {
			t.Errorf("%s shows the seed", name)
		}
	}
	r.Press(fyne.KeyEscape)
}

func TestAFinishedGameShowsItsSeedAndEveryRollIsRecomputedByKeyboard(t *testing.T) {
	for _, rules := range []string{"extreme", "american"} {
		r, g := hosttest.New(t), gametest.Played(t, gametest.Seated(t, rules, "Ann", ""), "open", gametest.ToTheEnd)
		Open(r.Host, g)
		r.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyReturn)
		if got := r.App.Clipboard().Content(); got != g.Seed().String() || !r.Shows(got) {
			t.Errorf("copied %q, want the seed that is shown", got)
		}
		rolls := slices.DeleteFunc(slices.Clone(g.History()), func(s game.Step) bool { return !s.Thrown() })
		r.Press(fyne.KeyTab, fyne.KeySpace)
		if !r.Shows(fmt.Sprintf("All %d rolls are", len(rolls))) {
			t.Errorf("%s: want %d rolls checked: %q", rules, len(rolls), r.Texts())
		}
	}
}

func TestAChangedRollIsFound(t *testing.T) {
	g := gametest.Played(t, gametest.Seated(t, "classic", "Ann", ""), "changed", 30)
	history := slices.Clone(g.History())
	history[0].Roll[0] = history[0].Roll[0]%6 + 1
	if found := recompute(g.Seed(), history); found.wrong != 1 {
		t.Errorf("found %+v, want one wrong roll", found)
	}
}

func TestRealDiceAreSaidToBeSoAndHaveNoFingerprint(t *testing.T) {
	r := hosttest.New(t, func(s *settings.Settings) { s.Language = "es" })
	setup := gametest.Seated(t, "parchis", "Ana", "")
	setup.TypedDice = true
	g := gametest.Played(t, setup, "real", 0)
	Open(r.Host, g)
	if !r.Shows("dados de verdad") || r.Shows(g.Seed().Fingerprint()) || r.Control("Comprobar las tiradas") != nil {
		t.Errorf("got %q", r.Texts())
	}
}

func TestAllGamesAddsUpTheDiceOfEveryRecord(t *testing.T) {
	r, thrown := hosttest.New(t), 0
	for _, seed := range []string{"one", "two"} {
		g := gametest.Played(t, gametest.Seated(t, "classic", "Ann", ""), seed, 100)
		r.Keep(g)
		thrown += g.DiceCounts(0).Total()
	}
	Open(r.Host, nil)
	r.Await("the counts", func() bool { return r.Shows("All computers") })
	if !r.Shows("Ann") || !r.Shows(fmt.Sprintf("%d dice", thrown)) {
		t.Errorf("want Ann with %d dice: %q", thrown, r.Texts())
	}
}

func TestSixSeatsAreCountedAndCheckedInTheSmallestWindow(t *testing.T) {
	r := hosttest.New(t, hosttest.Cramped)
	r.Shrink()
	g := gametest.Played(t, gametest.Seated(t, "ludo+seats=6+teams=friends", "", "", "", "", "", "Ana"), "six", 200)
	Open(r.Host, g)
	r.Tap("Comprobar las tiradas")
	rolls := slices.DeleteFunc(slices.Clone(g.History()), func(s game.Step) bool { return !s.Thrown() })
	for _, want := range []string{"Ana", fmt.Sprintf("%d dados", g.DiceCounts(engine.Purple).Total()), fmt.Sprintf("%d tiradas", len(rolls)), "sin un 6"} {
		if !r.Shows(want) {
			t.Errorf("no %q among %q", want, r.Texts())
		}
	}
	r.CheckFit()
}
