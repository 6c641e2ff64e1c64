package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/gametest"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func started(tb testing.TB, steps int) *game.Game {
	return gametest.Advance(tb, gametest.New(tb, gametest.Setup(tb, "extreme"), "store"), steps)
}

// kept saves a game as if it had last been played so many hours ago.
func kept(t *testing.T, folder *store.Folder, g *game.Game, hours time.Duration) string {
	t.Helper()
	h := folder.Create(g)
	check(t, h.Close())
	played := time.Now().Add(-hours * time.Hour)
	check(t, os.Chtimes(h.Path(), played, played))
	return h.Path()
}

func open(t *testing.T, folder *store.Folder, path string) *store.Handle {
	t.Helper()
	h, err := folder.Open(path)
	check(t, err)
	t.Cleanup(func() { h.Close() })
	return h
}

func holds(t *testing.T, path string, want []byte) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s has %d bytes, want %d: %v", path, len(got), len(want), err)
	}
}

func list(t *testing.T, folder *store.Folder) []store.Summary {
	t.Helper()
	summaries, err := folder.List(t.Context())
	check(t, err)
	return summaries
}

func TestAGameGoesOnInItsOwnFileHoweverThePathIsSpelled(t *testing.T) {
	folder := store.At(filepath.Join(t.TempDir(), "Zoë's games"))
	path := kept(t, folder, started(t, 30), 1)
	t.Chdir(folder.Dir())
	h := open(t, folder, filepath.Base(path))
	for range 50 {
		gametest.Advance(t, h.Game, 1)
		h.Save()
	}
	check(t, h.Close())
	holds(t, path, h.Game.Record())
	if entries, _ := os.ReadDir(folder.Dir()); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestLookingAtAGameDoesNotTouchItsFile(t *testing.T) {
	folder := store.At(t.TempDir())
	path := kept(t, folder, started(t, 30), 5)
	h := open(t, folder, path)
	h.Save()
	check(t, h.Close())
	if age := time.Since(list(t, folder)[0].Played); age < 4*time.Hour {
		t.Errorf("it was written %v ago", age)
	}
}

func TestAGameThatIsHeldOpensReadOnlyAndCannotBeDeletedOrOverwritten(t *testing.T) {
	folder := store.At(t.TempDir())
	path := kept(t, folder, started(t, 30), 1)
	first, second := open(t, folder, path), open(t, folder, path)
	gametest.Advance(t, second.Game, 5)
	second.Save()
	check(t, second.Close())
	if first.ReadOnly() || !second.ReadOnly() || !errors.Is(folder.Delete(path), store.ErrInUse) || !errors.Is(second.SaveAs(path), store.ErrInUse) {
		t.Error("the second opening had a right to the file")
	}
	holds(t, path, first.Game.Record())
	check(t, first.SaveAs(path))
	check(t, first.Close())
	check(t, folder.Delete(path))
	if left := list(t, folder); len(left) != 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAGameFromElsewhereIsCopiedInOnceAndNeverChanged(t *testing.T) {
	folder, outside := store.At(t.TempDir()), filepath.Join(t.TempDir(), "sent.parcheesi")
	sent := started(t, 30).Record()
	check(t, os.WriteFile(outside, sent, 0o644))
	check(t, open(t, folder, outside).Close())
	h := open(t, folder, outside)
	gametest.Advance(t, h.Game, 10)
	h.Save()
	check(t, h.Close())
	holds(t, outside, sent)
	if len(list(t, folder)) != 1 || folder.Delete(outside) == nil {
		t.Error("the game was copied twice, or the original can be deleted")
	}

	earlier := open(t, folder, outside)
	check(t, earlier.Close())
	holds(t, h.Path(), h.Game.Record())
	holds(t, earlier.Path(), sent)

	gametest.Advance(t, h.Game, 10)
	check(t, h.SaveAs(outside))
	check(t, open(t, folder, outside).Close())
	holds(t, h.Path(), h.Game.Record())
}

func TestADamagedRecordIsLeftAloneAndItsGoodPartGoesOnInANewFile(t *testing.T) {
	folder, g := store.At(t.TempDir()), started(t, 30)
	path, damaged := kept(t, folder, g, 1), append(g.Record(), "Y rol"...)
	check(t, os.WriteFile(path, damaged, 0o644))
	_, err := folder.Open(path)
	damage, ok := errors.AsType[*game.Damage](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	holds(t, kept(t, folder, damage.Game, 0), g.Record())
	holds(t, path, damaged)
}

func TestTheListTellsOfEveryRecordWithItsCacheGoneOrSpoilt(t *testing.T) {
	data := t.TempDir()
	folder, finished := store.At(data), started(t, -1)
	if _, found := folder.Latest(); found || len(list(t, folder)) != 0 {
		t.Error("a new folder has games")
	}
	kept(t, folder, started(t, 10), 4)
	unfinished := kept(t, folder, started(t, 20), 3)
	kept(t, folder, finished, 2)
	check(t, os.WriteFile(kept(t, folder, started(t, 0), 0), []byte("parcheesi record 9"), 0o644))
	for _, cache := range []string{"missing", "good", "spoilt"} {
		if cache == "spoilt" {
			check(t, os.WriteFile(filepath.Join(data, "cache", "summaries"), []byte("nonsense"), 0o644))
		}
		latest, _ := folder.Latest()
		all := list(t, folder)
		if len(all) != 4 || !all[0].Newer || !all[1].Finished || all[1].Winner != finished.Turn() || all[1].Rules != engine.Extreme.Rules() ||
			all[2].Path != unfinished || latest.Path != unfinished {
			t.Errorf("with the cache %s, the latest is %s of %+v", cache, latest.Path, all)
		}
	}
	check(t, os.WriteFile(unfinished, finished.Record(), 0o644))
	if latest, _ := folder.Latest(); latest.Path == unfinished {
		t.Error("the cache hid a change")
	}
}

func TestTheListKnowsSixPlayersAndTellsItsProgress(t *testing.T) {
	folder, setup := store.At(t.TempDir()), gametest.Setup(t, "ludo+seats=6+teams=friends")
	setup.Seats &^= engine.SeatsOf(engine.Blue, engine.Orange)
	setup.Players = game.Seating{engine.Red: {Name: "Rui"}, engine.Purple: {Name: "Pia", Help: game.Help{GoodMove: true}}}
	kept(t, folder, gametest.New(t, setup, ""), 1)
	for _, reads := range []int{1, 0} {
		told := 0
		all, err := folder.ListWithProgress(t.Context(), func(done, _ int) { told = done })
		check(t, err)
		if all[0].Players != setup.Players || all[0].Rules != setup.Rules || told != reads {
			t.Errorf("after %d reads: %+v", told, all[0])
		}
	}
}

func TestASummaryDoesNotKeepItsRecordInMemory(t *testing.T) {
	folder, setup := store.At(t.TempDir()), gametest.Setup(t, "classic")
	setup.RulesName = "Ours"
	setup.SetPlayer(engine.Red, game.Player{Name: "Rui", Level: "hard", Die: "oak"})
	const padding = 1 << 20
	record := append(gametest.New(t, setup, "").Record(), "Y swaps \"jade\""+strings.Repeat("\n", padding)...)
	check(t, os.Mkdir(folder.Dir(), 0o755))
	for i := range 8 {
		check(t, os.WriteFile(filepath.Join(folder.Dir(), fmt.Sprint(i, game.Extension)), record, 0o644))
	}
	live := func() int {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int(memory.HeapAlloc)
	}
	before := live()
	all := list(t, folder)
	if grown := live() - before; grown > 2*padding || all[0].Players[engine.Yellow].Die != "jade" {
		t.Errorf("%d summaries hold %d bytes", len(all), grown)
	}
}

func TestTroubleWithTheDiskIsToldAndSoIsItsEnd(t *testing.T) {
	folder := store.At(t.TempDir())
	check(t, os.WriteFile(folder.Dir(), nil, 0o644)) // Unlike permissions, this stops root too.
	h := folder.Create(started(t, 10))
	defer h.Close()
	news := make(chan error, 4)
	h.OnTrouble(func(err error) { news <- err })
	if <-news == nil || h.Flush() == nil {
		t.Fatal("the first news is no error")
	}
	gametest.Advance(t, h.Game, 10)
	h.Save()
	check(t, os.Remove(folder.Dir()))
	check(t, <-news)
	holds(t, h.Path(), h.Game.Record())
}

func BenchmarkFiveThousandRecords(b *testing.B) {
	data := b.TempDir()
	folder, record := store.At(data), started(b, -1).Record()
	check(b, os.Mkdir(folder.Dir(), 0o755))
	for i := range 5000 {
		check(b, os.WriteFile(filepath.Join(folder.Dir(), fmt.Sprint(i, game.Extension)), record, 0o644))
	}
	listAll := func() {
		_, err := folder.List(b.Context())
		check(b, err)
	}
	latest := func() { folder.Latest() }
	for _, c := range []struct {
		name   string
		cached bool
		work   func()
	}{{"LatestUncached", false, latest}, {"ListUncached", false, listAll}, {"Latest", true, latest}, {"List", true, listAll}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if !c.cached {
					check(b, os.RemoveAll(filepath.Join(data, "cache")))
				}
				c.work()
			}
		})
	}
}
