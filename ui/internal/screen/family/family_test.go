package family

import (
	"fmt"
	"os"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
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
	h.Navigate = func(route host.Route) {
		if route.Page == host.Household {
			h.Show(New(h.Host, route.Person, dice.NewSeed))
		} else {
			h.Routes = append(h.Routes, route)
		}
	}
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
	setup := gametest.Seated(h.t, "extreme", names...)
	setup.Rules = rulebook.Quick(setup.Rules)
	return setup
}

func (h *home) play(names ...string) {
	g := gametest.Played(h.t, h.setup(names...), fmt.Sprint(len(h.records)), gametest.ToTheEnd)
	h.records[h.Keep(g)] = string(g.Record())
}

// open shows the page of the person of a name, or for none the household's.
func (h *home) open(name string) *screen {
	route := host.Route{Page: host.Household}
	if player, _ := h.People().Named(name); name != "" {
		route.Person = player.ID
	}
	h.Go(route)
	h.settle()
	return h.Screen().(*screen)
}

func (h *home) settle() {
	h.Await("the ratings", func() bool { return !h.Screen().(*screen).rating.Running() })
	h.Settle()
}

func TestTheStandingsLeadToAPersonsMedalsAndFromTheirHabitToItsLessonPuzzlesAndExamples(t *testing.T) {
	h := newHome(t)
	for range 3 {
		h.play("Ann", "Bob")
	}
	h.Keep(gametest.Played(t, h.setup("Ann", "Bob"), "left", 20))
	h.open("")
	h.Expect("in 3 games · 1 unfinished")
	h.taps("Bob")
	h.Expect("Always at the table", "Head to head", "in the last 3 games")
	if h.Shows("give or take") {
		t.Error("a rating is shown that means nothing yet")
	}
	hosttest.Find[*kit.Scroll](h.Rig)[0].ScrollTo(1e6)
	h.Tap("Take the lesson")
	lesson := h.Went()
	h.Tap("Practise with puzzles")
	drill, tiles := h.Went(), hosttest.Find[*kit.Tile](h.Rig)
	tiles[len(tiles)-1].Tapped(nil)
	example := h.Went()
	if lesson.Page != host.Cure || lesson.Slip == review.WrongPawn || drill.Slip != lesson.Slip || h.records[example.Path] == "" || h.People().Current().Name != "Bob" {
		t.Errorf("the lesson is %v, the drill %v for %s, and the example %v", lesson, drill, h.People().Current().Name, example)
	}
}

func (h *home) taps(names ...string) {
	h.t.Helper()
	for _, name := range names {
		h.Tap(name)
		h.settle()
	}
}

func TestPlayersAreRenamedMergedAndResetWithoutARecordChanging(t *testing.T) {
	h := newHome(t, func(s *settings.Settings) { s.NewGame.Seats[engine.Yellow].Name = "Ann" })
	h.play("Ann", "")
	h.play("Annie", "")
	h.open("Annie")
	h.taps("Change…")
	h.Fill("Type a name", "ANN")
	h.taps("Done")
	h.Expect("Another player has that name")
	h.Fill("Type a name", "Anna")
	h.taps("Green", "Done", "Back", "Ann", "Change…", "Merge…", "Anna")
	h.Expect("All that Ann has goes to Anna: 1 game")
	h.taps("Merge")
	h.Expect("in 2 games")
	if list := h.People(); len(list.Players) != 1 || list.Current().Colour != "green" || h.Settings.Get().NewGame.Seats[engine.Yellow].Name != "Anna" {
		t.Errorf("the players are %+v", list.Players)
	}
	h.taps("Change…", "Start afresh…", "Start afresh")
	h.Expect("in 0 games", "since", "A rating comes after")
	h.taps("Change…", "Start afresh…", "Bring them back")
	h.Expect("in 2 games")
	h.taps("Bring back Ann")
	h.Expect("in 1 game")
}

func TestAPlayerInNoGameCanBeDeleted(t *testing.T) {
	h := newHome(t)
	h.open("")
	h.taps("Add player")
	h.Fill("Type a name", "Typo")
	h.taps("Fox", "Done")
	if h.Settings.Get().NewGame.Seats[engine.Yellow].Name != "Typo" {
		t.Error("the first player is not seated")
	}
	h.taps("Typo", "Change…", "Delete…", "Delete")
	h.Expect("Who plays in this house?")
	if h.Settings.Get().NewGame.Seats[engine.Yellow].Name != "" {
		t.Error("a deleted player is still seated")
	}
}

func TestGuestsGamesAreClaimedAtOnceExceptWhereThePlayerHadAnotherSeat(t *testing.T) {
	h := newHome(t)
	h.play(guest, "Ann")
	h.play(guest, "")
	h.play(guest, "")
	h.open("")
	h.taps("Guest", "Claim all 3 games as Yellow…", "Ann")
	if ann, guests := h.Data().Ledger.Career(h.Data().Ledger.Current().ID), h.Data().Ledger.Career(household.Guest); ann.Games != 3 || guests.Games != 1 {
		t.Errorf("Ann has %d games, and the guests %d", ann.Games, guests.Games)
	}
}

func TestEveryPageAndSheetFitsTheSmallestWindow(t *testing.T) {
	h := newHome(t, hosttest.Cramped)
	h.Shrink()
	h.open("")
	h.CheckFit()
	h.play("Ann", guest)
	h.play("Bob", guest)
	h.play("Ann", "Bob")
	s := h.open("")
	h.CheckFit()
	sheets := []func(household.Player){
		s.edit, s.merge, s.reset, s.remove,
		func(household.Player) { s.claim(guestSeats(s.data.Ledger)) }, func(household.Player) { s.openHonour(s.honours[2], "Ann") },
	}
	for _, open := range sheets {
		open(h.People().Current())
		h.CheckFit()
		h.Kit().CloseSheets()
	}
	for _, name := range []string{"Ann", guest} {
		h.open(name)
		h.CheckFit()
	}
}
