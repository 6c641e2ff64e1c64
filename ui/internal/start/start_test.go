package start

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/host/hosttest"
	"parcheesi/ui/internal/kit"
)

// withGames saves a game for each name, the first being the latest.
func withGames(t *testing.T, names ...string) (r *hosttest.Rig, opened *string) {
	r, opened = hosttest.New(t), new(string)
	r.Go.Open = func(path string) { *opened = filepath.Base(path) }
	if err := os.MkdirAll(r.Games.Dir(), 0o700); err != nil {
		t.Fatal(err)
	}
	for i, name := range names {
		setup := game.Setup{Rules: engine.Parchis.Rules(), Seats: engine.ParcheesiBoard.Seats()}
		setup.SetPlayer(engine.Yellow, game.Player{Name: name})
		g, err := game.New(setup, dice.NewSeed())
		if err != nil {
			t.Fatal(err)
		}
		path, played := filepath.Join(r.Games.Dir(), name+game.Extension), time.Now().Add(-time.Duration(i)*time.Hour)
		if err := errors.Join(os.WriteFile(path, g.Record(), 0o600), os.Chtimes(path, played, played)); err != nil {
			t.Fatal(err)
		}
	}
	r.Show(New(r.Host))
	return r, opened
}

func await(r *hosttest.Rig, text string) { r.Await(text, func() bool { return r.Shows(text) }) }

func TestOnlyScreensThatExistGetAButton(t *testing.T) {
	r, _ := withGames(t)
	r.Go.Learn = func() {}
	if r.Rebuild(); r.Control("Learn to play") == nil || r.Control("Statistics") != nil || r.Control("Continue") != nil {
		t.Errorf("got %q", r.Texts())
	}
}

func TestDeletingTheLatestGameAsksFirstAndContinueMovesOn(t *testing.T) {
	r, opened := withGames(t, "Ann", "Bo")
	await(r, "Ann")
	r.Tap("Past games")
	await(r, "2 games")
	r.Press(fyne.KeyDelete, fyne.KeyReturn)
	await(r, "2 games")
	r.Press(fyne.KeyDelete, fyne.KeyRight, fyne.KeyReturn)
	await(r, "1 game")
	r.Press(fyne.KeyEscape)
	await(r, "Bo")
	if r.Tap("Continue"); *opened != "Bo.parcheesi" {
		t.Errorf("opened %q", *opened)
	}
}

func TestSearchIgnoresCaseAndAccentsAndADamagedRecordSpoilsNothing(t *testing.T) {
	r, opened := withGames(t, "Ann", "Zoë")
	if err := os.WriteFile(filepath.Join(r.Games.Dir(), "junk.parcheesi"), []byte("junk"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.Tap("Past games")
	await(r, "Damaged")
	r.Fill("Search by name, rules or date", "PARCHIS zoe")
	await(r, "1 game")
	if r.Tap("Open"); *opened != "Zoë.parcheesi" {
		t.Errorf("opened %q", *opened)
	}
	if r.Tap("Finished"); !r.Shows("No game matches") || !r.Control("Open").(*kit.Button).Disabled() {
		t.Errorf("got %q", r.Texts())
	}
}

func TestPartnersStandTogetherAndWinTogetherAtATableOfSix(t *testing.T) {
	r := hosttest.New(t)
	rules, err := engine.ParseRules("ludo+seats=6+teams=friends")
	if err != nil {
		t.Fatal(err)
	}
	won := &store.Summary{Rules: rules, Seats: rules.Board.Seats(), Gentle: true, Finished: true, Winner: engine.Purple}
	got := searchText(r.Words(), won)
	for _, want := range []string{"ludo", "gentle", "yellow + green, blue + orange, red + purple", "red and purple won"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

// longList opens the sheet on 5,000 games.
func longList(t testing.TB) (*hosttest.Rig, *pastGames) {
	r := hosttest.New(t)
	p := &pastGames{Host: r.Host, stage: anyStage, loaded: true}
	for i := range 5000 {
		game := &store.Summary{Rules: engine.Classic.Rules(), RulesName: fmt.Sprint("House ", i), Seats: engine.ParcheesiBoard.Seats()}
		p.records = append(p.records, record{game, searchText(r.Words(), game)})
	}
	p.modal = r.Open(p.build)
	return r, p
}

func TestALongListBuildsOnlyTheRowsInSightAndReachesItsEnd(t *testing.T) {
	r, _ := longList(t)
	if r.Press(fyne.KeyEnd); !r.Shows("House 4999") || len(r.Texts()) > 120 {
		t.Errorf("got %q", r.Texts())
	}
	r.Fill("Search by name, rules or date", "house 1234")
	if !r.Shows("House 1234") {
		t.Errorf("got %q", r.Texts())
	}
}

func BenchmarkFilteringFiveThousandGames(b *testing.B) {
	_, p := longList(b)
	p.query = "house 12"
	for b.Loop() {
		p.filter(0)
	}
}

func BenchmarkScrollingAPageOfGames(b *testing.B) {
	r, p := longList(b)
	for b.Loop() {
		if r.Repeat(fyne.KeyPageDown); p.list.Selected() == len(p.shown)-1 {
			r.Repeat(fyne.KeyHome)
		}
	}
}

func TestTheHouseholdIsStillMetAfterMakingWayForTheList(t *testing.T) {
	r, _ := withGames(t, "Ann")
	met := func() bool {
		_, known := r.Household.List().Named("Ann")
		return known
	}
	r.MeetHousehold()
	r.Tap("Past games")
	if await(r, "1 game"); met() {
		t.Error("the records were read twice at once")
	}
	r.Press(fyne.KeyEscape)
	r.Await("the household", met)
}

func TestEveryWayOnFitsTheSmallestWindowAndTheRecordsNameThePlayer(t *testing.T) {
	r, _ := withGames(t, "Ann")
	r.Go.Tour, r.Go.Puzzles, r.Go.League, r.Go.Players = func() {}, func() {}, func() {}, func() {}
	r.Go.Learn, r.Go.Statistics, r.Go.Settings = func() {}, func() {}, func() {}
	r.Await("Continue", func() bool { return r.Control("Continue") != nil })
	r.ReadLedger(func() {}, func(*household.Ledger, error) {})
	r.Await("the player", func() bool { return r.Control("Players: Ann") != nil })
	r.Settings.Update(hosttest.Cramped)
	r.Shrink()
	r.CheckFit()
}
