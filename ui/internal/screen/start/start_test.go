package start

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/engine/league"
	"parcheesi/engine/library"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

// withGames saves a game for each name, the first being the latest.
func withGames(tb testing.TB, names ...string) *hosttest.Rig {
	r := hosttest.New(tb)
	if err := os.MkdirAll(r.GamesDir(), 0o700); err != nil {
		tb.Fatal(err)
	}
	for i, name := range names {
		g := gametest.Played(tb, gametest.Seated(tb, "parchis", name, ""), name, 0)
		g.MarkPlayed(r.Now().Add(-time.Duration(i) * time.Hour))
		if err := os.WriteFile(filepath.Join(r.GamesDir(), name+game.Extension), g.Record(), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	r.Navigate = func(route host.Route) {
		if route.Page == host.PastGames {
			OpenPastGames(r.Host)
		} else {
			r.Routes = append(r.Routes, route)
		}
	}
	r.Show(New(r.Host, dice.NewSeed))
	r.Settle()
	return r
}

func TestDeletingTheLatestGameAsksFirstAndCanBeUndone(t *testing.T) {
	r := withGames(t, "Ann", "Bo")
	r.Tap("Past games")
	r.Press(fyne.KeyDelete, fyne.KeyReturn)
	r.Expect("2 games")
	r.Press(fyne.KeyDelete, fyne.KeyRight, fyne.KeyReturn)
	r.Expect("1 game")
	r.Press(fyne.KeyEscape)
	if left := r.Data().Unfinished(2); len(left) != 1 || filepath.Base(left[0].Path) != "Bo.parcheesi" || r.Shows("Ann") {
		t.Errorf("%v is left", left)
	}
	r.Tap("Past games")
	r.Tap("Bring back")
	r.Expect("2 games")
}

func TestDeletingAGameSaysWhatItWillChange(t *testing.T) {
	r := withGames(t)
	g := gametest.Played(t, gametest.Seated(t, "ludo+pawns-to-win=1", "Ann", "Bo"), "", gametest.ToTheEnd)
	id := g.ID()
	r.Done(r.Library.EditLeague(func(b *league.Book) { b.Add(league.Series{Goal: league.FirstTo, Length: 2}, id) }))
	r.Keep(g)
	r.Tap("Past games")
	r.Press(fyne.KeyDelete)
	r.Expect(g.Seating()[g.Turn()].Name+" has one win fewer.", " has one game fewer.", "In its series the game is played again.", "until you quit")
}

func TestSearchIgnoresCaseAndAccentsAndADamagedRecordSpoilsNothing(t *testing.T) {
	r := withGames(t, "Ann", "Zoë")
	if err := os.WriteFile(filepath.Join(r.GamesDir(), "junk.parcheesi"), []byte("junk"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.Settle()
	r.Tap("Past games")
	r.Expect("Damaged")
	r.Fill("Search by name, rules or date", "PARCHIS zoe")
	r.Expect("1 game")
	r.Tap("Open")
	if opened := r.Went().Path; filepath.Base(opened) != "Zoë.parcheesi" {
		t.Errorf("opened %q", opened)
	}
	r.Tap("Finished")
	if !r.Shows("No game matches") || !r.Control("Open").(*kit.Button).Disabled() {
		t.Errorf("got %q", r.Texts())
	}
}

func TestPartnersStandTogetherAndWinTogetherAtATableOfSix(t *testing.T) {
	r, setup := hosttest.New(t), gametest.Seated(t, "ludo+seats=6+teams=friends", slices.Repeat([]string{"-"}, 6)...)
	setup.Players, setup.Gentle = game.Seating{}, true
	won := &library.Record{Result: review.ResultOf(gametest.Played(t, setup, "", 0))}
	won.Winners = setup.Rules.Side(engine.Purple)
	got := searchText(r.Words(), r.Data(), won)
	for _, want := range []string{"ludo", "gentle", "yellow + green, blue + orange, red + purple", "red and purple won"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestALongListBuildsOnlyTheRowsInSightAndReachesItsEnd(t *testing.T) {
	var names []string
	for i := range 500 {
		names = append(names, fmt.Sprint("No", i))
	}
	r := withGames(t, names...)
	r.Tap("Past games")
	r.Press(fyne.KeyEnd)
	if !r.Shows("No499") || len(r.Texts()) > 120 {
		t.Errorf("got %q", r.Texts())
	}
	r.Fill("Search by name, rules or date", "no123")
	r.Expect("No123")
}

func TestEveryWayOnFitsTheSmallestWindow(t *testing.T) {
	r := withGames(t, "Ann", "Bo", "Cy")
	r.Settings.Update(hosttest.Cramped)
	r.Shrink()
	r.CheckFit()
}

func TestEachUnfinishedGameAndTheSeriesNextAreOffered(t *testing.T) {
	r := withGames(t, "Ann", "Bo")
	g := gametest.Played(t, gametest.Seated(t, "ludo+pawns-to-win=1", "Cy", "Di"), "", gametest.ToTheEnd)
	id, today := g.ID(), r.Now()
	r.Done(r.Library.EditLeague(func(b *league.Book) { b.Add(league.Series{Goal: league.FirstTo, Length: 2}, id) }))
	r.Keep(g)
	player := r.People().Current()
	r.Done(r.Library.EditPuzzles(func(b *puzzle.Book) { b.NoteDay(player, engine.Ludo.Rules(), today) }))
	r.Expect("Play game 2", "Stage 1", "Solved")
	r.Press(fyne.KeyReturn)
	first := r.Went().Path
	r.TapNth("Continue", 1)
	if second := r.Went().Path; filepath.Base(first) != "Ann.parcheesi" || filepath.Base(second) != "Bo.parcheesi" {
		t.Errorf("it offers %s and %s", first, second)
	}
	r.Tap("Play game 2")
	if next := r.Went().File.Game; r.Data().League.Series[0].Games[1] != next.ID() {
		t.Error("the next game is not the series'")
	}
	r.Tap("Past games")
	r.Expect("Series, game 1 · Ludo")
}

func TestPastGamesAreFoundByAPlayersNewName(t *testing.T) {
	r := withGames(t, "Lily", "Bo")
	lily, _ := r.People().Named("Lily")
	r.EditPlayers(func(roster *household.Roster) error { return roster.Rename(lily.ID, "Belle", r.Now()) })
	r.Library.Settle(t.Context())
	r.Tap("Past games")
	r.Fill("Search by name, rules or date", "belle")
	r.Await("the search", func() bool { return r.Shows("1 game") })
}
