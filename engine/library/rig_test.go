package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/textfile"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// run starts a running copy, which ends with the test.
func run(tb testing.TB, dir string) *library.Library {
	l := library.Open(dir, func() {})
	tb.Cleanup(l.Close)
	return l
}

// runOnce starts a running copy, lets it read the folder, and quits.
func runOnce(t *testing.T, dir string) *library.Snapshot {
	l := library.Open(dir, func() {})
	defer l.Close()
	return l.Settle(t.Context())
}

func inspect(tb testing.TB, dir string) *library.Snapshot {
	tb.Helper()
	folder, err := library.Inspect(tb.Context(), dir)
	check(tb, err)
	return folder
}

// copyOf returns a copy of a sample folder, in which every file has the same time.
func copyOf(t *testing.T, sample string) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", sample))))
	return dir
}

func content(tb testing.TB, path ...string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	check(tb, err)
	return string(text)
}

func put(tb testing.TB, text string, path ...string) string {
	tb.Helper()
	check(tb, textfile.WriteIn(filepath.Join(path...), []byte(text)))
	return filepath.Join(path...)
}

func started(tb testing.TB, steps int) *game.Game {
	return gametest.Advance(tb, gametest.New(tb, gametest.Setup(tb, "extreme"), "store"), steps)
}

func flush(t *testing.T, l *library.Library) {
	t.Helper()
	if unsaved := l.Flush(); len(unsaved) > 0 {
		t.Fatal(unsaved)
	}
}

// keep saves a game, and returns its path.
func keep(t *testing.T, l *library.Library, g *game.Game) string {
	t.Helper()
	f := l.Create(g)
	f.Close()
	flush(t, l)
	return f.Path()
}

func open(t *testing.T, l *library.Library, path string) *library.GameFile {
	t.Helper()
	f, err := l.OpenGame(path)
	check(t, err)
	return f
}

func playOn(t *testing.T, l *library.Library, f *library.GameFile, steps int) {
	t.Helper()
	gametest.Advance(t, f.Game, steps)
	f.Save()
	flush(t, l)
}

func holds(t *testing.T, path string, g *game.Game) {
	t.Helper()
	if got, want := content(t, path), string(g.Record()); got != want {
		t.Errorf("%s has %d bytes, want %d", path, len(got), len(want))
	}
}

// won is what a household has to show, by the file that it comes from.
func won(s *library.Snapshot) map[string]string {
	all := map[string]string{}
	for _, player := range s.People.Players {
		stars, _ := s.Tour.Progress(s.People, player.ID).Count()
		career := s.Ledger.Career(player.ID)
		puzzles := s.Puzzles.Total(player)
		all["players"] += fmt.Sprintf("%s %s %d stars, {%d %d %v}; ", player.Name, player.Colour, stars, puzzles.Met, puzzles.Solved, puzzles.Days)
		all["games"] += fmt.Sprintf("%s %d/%d; ", player.Name, career.Wins, career.Games)
	}
	for _, series := range s.Series() {
		for seat := range series.Champions().All() {
			champion, _ := s.People.Get(series.Sat[seat].Person)
			all["titles"] += champion.Name + series.Sat[seat].Character + "; "
		}
	}
	all["lessons"] = fmt.Sprint(s.Lessons.Everyone)
	for _, kept := range s.Rules.Kept {
		all["rules"] += fmt.Sprint(kept.Name, " ", kept.Rules, "; ")
	}
	return all
}

func person(s *library.Snapshot, name string) household.Player {
	player, _ := s.People.Named(name)
	return player
}
