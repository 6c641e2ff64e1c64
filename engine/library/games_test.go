package library_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/library"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

func TestAGameGoesOnInItsOwnFileHoweverThePathIsSpelled(t *testing.T) {
	l := run(t, filepath.Join(t.TempDir(), "Zoë's games"))
	path := keep(t, l, started(t, 30))
	t.Chdir(filepath.Dir(path))
	f := open(t, l, filepath.Base(path))
	playOn(t, l, f, 50)
	f.Close()
	flush(t, l)
	holds(t, path, f.Game)
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestLookingAtAGameDoesNotTouchItsFileAndPlayingOnSaysWhen(t *testing.T) {
	dir := copyOf(t, "second-release")
	l, path := run(t, dir), filepath.Join(dir, "games", "2026-12-30-d50a10288f16ef3a.parcheesi")
	before := content(t, path)
	open(t, l, path).Close()
	flush(t, l)
	if content(t, path) != before {
		t.Error("it was written")
	}
	playOn(t, l, open(t, l, path), 1)
	if age := time.Since(l.Settle(t.Context()).Record("d50a10288f16ef3a").Played); age < 0 || age > time.Minute {
		t.Errorf("it was played %v ago", age)
	}
}

func TestAGameThatIsHeldOpensReadOnlyAndCannotBeDeletedOrOverwritten(t *testing.T) {
	dir := t.TempDir()
	l := run(t, dir)
	path := keep(t, l, started(t, 30))
	first := open(t, l, path)
	for _, other := range []*library.Library{l, run(t, dir)} {
		second := open(t, other, path)
		playOn(t, other, second, 5)
		deleting := other.Delete(t.Context(), other.Settle(t.Context()).Records[0])
		if first.ReadOnly || !second.ReadOnly || !errors.Is(deleting, textfile.ErrInUse) || !errors.Is(other.SaveAs(second.Game, path), textfile.ErrInUse) {
			t.Error("the second opening had a right to the file")
		}
	}
	holds(t, path, first.Game)
	check(t, l.SaveAs(first.Game, path))
}

func TestACopyFromElsewhereGoesOnFromTheLaterPointInOneFile(t *testing.T) {
	dir, sent := t.TempDir(), started(t, 30)
	outside := put(t, string(sent.Record()), t.TempDir(), "sent.parcheesi")
	l := library.Open(dir, func() {})
	first := open(t, l, outside)
	playOn(t, l, first, 10)
	l.Close()

	l = run(t, dir)
	again := open(t, l, outside)
	if first.Advanced || !again.Advanced || again.Path() != first.Path() || len(again.Game.History()) != 40 {
		t.Errorf("it goes on from step %d in %s", len(again.Game.History()), again.Path())
	}
	again.Close()
	holds(t, outside, sent)

	later := gametest.Advance(t, again.Game.Snapshot(), 10)
	check(t, l.SaveAs(later, outside))
	if open(t, l, outside).Advanced {
		t.Error("the folder's copy was taken for the later")
	}
	flush(t, l)
	holds(t, first.Path(), later)
	if s := l.Settle(t.Context()); len(s.Copies(s.Records[0])) != 1 {
		t.Errorf("the game is in %v", s.Copies(s.Records[0]))
	}
}

func TestACopyThatWentAnotherWayGetsAFileOfItsOwn(t *testing.T) {
	l, ours := run(t, t.TempDir()), gametest.At(t, "extreme YR Y 0 9=Y 20=Y", "1")
	theirs := ours.Snapshot()
	gametest.Script(t, ours, "9+1")
	gametest.Script(t, theirs, "20+1")
	path, outside := keep(t, l, ours), put(t, string(theirs.Record()), t.TempDir(), "sent.parcheesi")
	for range 2 {
		f := open(t, l, outside)
		f.Close()
		flush(t, l)
		holds(t, f.Path(), theirs)
	}
	holds(t, path, ours)
	if s := l.Settle(t.Context()); len(s.Records) != 1 || len(s.Copies(s.Records[0])) != 2 {
		t.Errorf("%d games are in %v", len(s.Records), s.Copies(s.Records[0]))
	}
}

func TestADamagedRecordIsLeftAloneAndItsGoodPartGoesOnInANewFile(t *testing.T) {
	l, g := run(t, t.TempDir()), started(t, 30)
	path := keep(t, l, g)
	damaged := string(g.Record()) + "Y rol"
	put(t, damaged, path)
	_, err := l.OpenGame(path)
	damage, ok := errors.AsType[*game.Damage](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	holds(t, keep(t, l, damage.Game), damage.Game)
	if s := l.Settle(t.Context()); content(t, path) != damaged || len(s.Records) != 1 || s.Records[0].Damaged {
		t.Errorf("the list has %+v", s.Records)
	}
}

func TestARecordThatIsDamagedWhileItIsOpenIsWrittenAgain(t *testing.T) {
	l := run(t, t.TempDir())
	f := open(t, l, keep(t, l, started(t, 30)))
	for _, damage := range []string{"", content(t, f.Path())[:400]} {
		put(t, damage, f.Path())
		flush(t, l)
		holds(t, f.Path(), f.Game)
	}
}

func TestARecordThatIsALinkStaysOne(t *testing.T) {
	l := run(t, t.TempDir())
	path, target := keep(t, l, started(t, 30)), filepath.Join(t.TempDir(), "synced")
	check(t, os.Rename(path, target))
	if err := os.Symlink(target, path); err != nil {
		t.Skip(err)
	}
	f := open(t, l, path)
	playOn(t, l, f, 5)
	holds(t, target, f.Game)
}

func TestTheIndexTellsOfEveryRecordWithItsCacheGoneOrSpoilt(t *testing.T) {
	dir := t.TempDir()
	var games []*game.Game
	for hours, steps := range []int{10, 20, -1} {
		g := started(t, steps)
		g.MarkPlayed(g.Created().Add(time.Duration(hours) * time.Hour))
		put(t, string(g.Record()), dir, "games", fmt.Sprint(9-hours, game.Extension))
		games = append(games, g)
	}
	put(t, "parcheesi record 9", dir, "games", "new.parcheesi")
	for _, cache := range []string{"missing", "good", "spoilt"} {
		if cache == "spoilt" {
			put(t, "nonsense", dir, "cache", "index")
		}
		s := runOnce(t, dir)
		if all := s.Records; len(all) != 4 || !all[3].Newer || !reflect.DeepEqual(all[0].Result, review.ResultOf(games[2])) || s.Unfinished(1)[0].ID != games[1].ID() {
			t.Errorf("with the cache %s: %+v", cache, all)
		}
	}
	put(t, string(gametest.Advance(t, games[1], -1).Record()), dir, "games", "8.parcheesi")
	if runOnce(t, dir).Unfinished(1)[0].ID != games[0].ID() {
		t.Error("the cache hid a change")
	}
}

func TestTheIndexDoesNotKeepARecordInMemory(t *testing.T) {
	dir, setup := t.TempDir(), gametest.Setup(t, "classic")
	setup.RulesName = "Ours"
	setup.SetPlayer(engine.Red, game.Player{Name: "Rui", Level: "hard", Die: "oak"})
	const padding = 1 << 20
	for i := range 8 {
		put(t, string(gametest.New(t, setup, "").Record())+"Y swaps \"jade\""+strings.Repeat("\n", padding), dir, "games", fmt.Sprint(i, game.Extension))
	}
	live := func() int {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int(memory.HeapAlloc)
	}
	before := live()
	all := inspect(t, dir).Records
	if grown := live() - before; grown > 2*padding || all[0].Seats[0].Player.Die != "jade" {
		t.Errorf("%d records hold %d bytes", len(all), grown)
	}
}

func TestAGameThatCannotBeSavedIsToldOfCanBeGoneOnWithAndIsSavedLater(t *testing.T) {
	dir := t.TempDir()
	obstacle := put(t, "", dir, "games") // Unlike permissions, this stops root too.
	l := run(t, dir)
	l.Create(started(t, 10)).Close()
	if len(l.Flush()) != 1 {
		t.Fatal("nothing is unsaved")
	}
	f := open(t, l, l.Settle(t.Context()).Unfinished(1)[0].Path)
	gametest.Advance(t, f.Game, 10)
	f.Save()
	f.Close()
	check(t, os.Remove(obstacle))
	flush(t, l)
	holds(t, f.Path(), f.Game)
	if s := l.Settle(t.Context()); len(s.Troubles) > 0 || len(s.Records) != 1 || s.Records[0].Steps != 20 {
		t.Errorf("the troubles are %v, and the games %+v", s.Troubles, s.Records)
	}
}

func TestADiscardedGameLeavesNoFile(t *testing.T) {
	l := run(t, t.TempDir())
	f := l.Create(started(t, 0))
	flush(t, l)
	f.Discard()
	if records := l.Settle(t.Context()).Records; len(records) > 0 {
		t.Errorf("%v is left", records[0].Path)
	}
}

// The clock is synctest's, so a slow machine cannot fail this.
func TestTheFileIsNeverMoreThanATenthOfASecondBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const stepsPerTenth = 10
		f := run(t, t.TempDir()).Create(started(t, 0))
		for steps := 1; steps <= 60; steps++ {
			gametest.Advance(t, f.Game, 1)
			f.Save()
			time.Sleep(100 * time.Millisecond / stepsPerTenth)
			synctest.Wait()
			saved, err := game.ReadFile(f.Path())
			check(t, err)
			if behind := steps - len(saved.History()); behind > stepsPerTenth {
				t.Fatalf("after %d steps the file is %d behind", steps, behind)
			}
		}
	})
}

func BenchmarkFiveThousandRecords(b *testing.B) {
	dir, g := b.TempDir(), started(b, -1)
	check(b, os.Mkdir(filepath.Join(dir, "games"), 0o755))
	for i := range 5000 {
		record := strings.Replace(string(g.Record()), string(g.ID()), fmt.Sprintf("%016x", i), 1)
		check(b, os.WriteFile(filepath.Join(dir, "games", fmt.Sprint(i, game.Extension)), []byte(record), 0o644))
	}
	for _, name := range []string{"Uncached", "Cached"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if name == "Uncached" {
					check(b, os.RemoveAll(filepath.Join(dir, "cache")))
				}
				l := library.Open(dir, func() {})
				l.Settle(b.Context())
				l.Close()
			}
		})
	}
}
