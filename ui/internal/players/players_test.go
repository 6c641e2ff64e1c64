package players

import (
	"fmt"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host/hosttest"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/sample"
	"parcheesi/ui/internal/settings"
)

const guest = " "

type home struct {
	*hosttest.Rig
	t       *testing.T
	records map[string]string
}

func newHome(t *testing.T, changes ...func(*settings.Settings)) *home {
	h := &home{Rig: hosttest.New(t, changes...), t: t, records: map[string]string{}}
	h.Advance(time.Until(h.Now()).Abs() + time.Hour) // so that every game begins before a change
	t.Cleanup(func() {
		for path, record := range h.records {
			if now, _ := os.ReadFile(path); string(now) != record {
				t.Errorf("%s was changed", path)
			}
		}
	})
	return h
}

func (h *home) setup(names ...string) game.Setup {
	setup := sample.Setup(h.t, "extreme", names...)
	setup.Rules = rulebook.Quick(setup.Rules)
	return setup
}

func (h *home) play(names ...string) {
	g := sample.Game(h.t, h.setup(names...), fmt.Sprint(len(h.records)), sample.ToTheEnd)
	h.records[sample.Save(h.t, h.Games, g)] = string(g.Record())
}

func (h *home) open() *screen {
	s := New(h.Host).(*screen)
	h.Show(s)
	h.settle()
	return s
}

func (h *home) settle() {
	h.Await("the records", func() bool { return !h.Screen().(*screen).work.Running() })
}

func (h *home) taps(names ...string) {
	h.t.Helper()
	for _, name := range names {
		h.Tap(name)
		h.settle()
	}
}

func (h *home) expect(texts ...string) {
	h.t.Helper()
	for _, text := range texts {
		if !h.Shows(text) {
			h.t.Fatalf("no %q among %q", text, h.Texts())
		}
	}
}

func TestAPageHasTheRatingAndLeadsFromTheHabitToItsLessonPuzzlesAndExamples(t *testing.T) {
	h := newHome(t)
	for range 3 {
		h.play("Ann", "Bob")
	}
	var lesson, drill review.Slip
	var example string
	h.Go.Lesson = func(slip review.Slip, _ engine.Preset) { lesson = slip }
	h.Go.Drill = func(slip review.Slip, _ engine.Rules) { drill = slip }
	h.Go.ReviewAt = func(path string, _ int) { example = path }
	s := h.open()
	h.Press(fyne.KeyDown)
	career := s.ledger.Career(s.chosen)
	rating := career.Performance.Rating()
	h.expect(fmt.Sprint(rating.Value), fmt.Sprint("give or take ", rating.Margin), "choices in 3 games", "in the last 3 games")
	h.taps("Take the lesson", "Practise with puzzles")
	for _, tile := range hosttest.Find[*kit.Tile](h.Rig) {
		tile.Tapped(nil)
	}
	if lesson == review.WrongPawn || drill != lesson || h.records[example] == "" || h.Household.Current().Name != "Bob" {
		t.Errorf("the lesson is %v, the drill %v for %s, and the example %q", lesson, drill, h.Household.Current().Name, example)
	}
}

func TestPlayersAreRenamedMergedAndResetWithoutARecordChanging(t *testing.T) {
	h := newHome(t, func(s *settings.Settings) { s.NewGame.Seats[engine.Yellow].Name = "Ann" })
	h.play("Ann", "")
	h.play("Annie", "")
	s := h.open()
	s.chosen = s.ledger.Search("Annie")[0].ID
	h.Rebuild()
	h.taps("Change…")
	h.Fill("Type a name", "ANN")
	h.taps("Done")
	h.expect("Another player has that name")
	h.Fill("Type a name", "Anna")
	h.taps("Green", "Done", "Ann", "Change…", "Merge…", "Anna", "Merge")
	h.expect("2 games · ")
	if list := h.Household.List(); len(list.Players) != 1 || list.Current().Colour != "green" || h.Settings.Get().NewGame.Seats[engine.Yellow].Name != "Anna" {
		t.Errorf("the players are %+v", list.Players)
	}
	h.taps("Change…", "Start afresh…", "Start afresh")
	h.expect("0 games · 0 wins · since", "No rating yet")
	h.taps("Change…", "Start afresh…", "Bring them back")
	h.expect("2 games · ")
}

func TestAPlayerInNoGameCanBeDeleted(t *testing.T) {
	h := newHome(t)
	h.open()
	h.taps("Add player")
	h.Fill("Type a name", "Typo")
	h.taps("Done")
	if h.Settings.Get().NewGame.Seats[engine.Yellow].Name != "Typo" {
		t.Error("the first player is not seated")
	}
	h.taps("Change…", "Delete…", "Delete")
	if h.expect("Who plays in this house?"); h.Settings.Get().NewGame.Seats[engine.Yellow].Name != "" {
		t.Error("a deleted player is still seated")
	}
}

func TestGuestsGamesAreClaimedAtOnceExceptWhereThePlayerHadAnotherSeat(t *testing.T) {
	h := newHome(t)
	h.play(guest, "Ann")
	h.play(guest, "")
	h.play(guest, "")
	s := h.open()
	h.taps("Guest", "Claim all 3 games as Yellow…", "Ann")
	if ann, guests := s.ledger.Career(s.ledger.Current().ID), s.ledger.Career(household.Guest); ann.Games != 3 || guests.Games != 1 {
		t.Errorf("Ann has %d games, and the guests %d", ann.Games, guests.Games)
	}
}

func TestEveryPageAndSheetFitsTheSmallestWindow(t *testing.T) {
	h := newHome(t, hosttest.Cramped)
	h.Go.Lesson, h.Go.Drill = func(review.Slip, engine.Preset) {}, func(review.Slip, engine.Rules) {}
	h.Shrink()
	h.open()
	h.CheckFit()
	h.play("Ann", guest)
	h.play("Bob", guest)
	h.play("Ann", "Bob")
	s := h.open()
	h.CheckFit()
	for _, open := range []func(household.Player){s.edit, s.merge, s.reset, s.remove, func(household.Player) { claim(h.Host, guestSeats(s.ledger), nil) }} {
		open(s.listed[0])
		h.CheckFit()
		h.Kit().CloseSheets()
	}
	s.chosen = household.Guest
	h.Rebuild()
	h.CheckFit()
}
