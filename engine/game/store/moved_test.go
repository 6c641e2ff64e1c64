package store_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/gametest"
)

// inPlay returns a saved game in a data folder that the test may take away.
func inPlay(t *testing.T) (data string, h *store.Handle) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows neither renames nor removes a folder with an open lock in it")
	}
	data = filepath.Join(t.TempDir(), "data")
	h = store.At(data).Create(started(t, 30))
	t.Cleanup(func() { h.Close() })
	check(t, h.Flush())
	return data, h
}

func playOn(t *testing.T, h *store.Handle, steps int) {
	t.Helper()
	gametest.Advance(t, h.Game, steps)
	h.Save()
	check(t, h.Flush())
}

func TestARecordIsWrittenAgainWhenItsFolderIsRemoved(t *testing.T) {
	data, h := inPlay(t)
	// The writer may be making the folder again while it is being removed.
	check(t, os.Rename(data, data+" in the bin"))
	check(t, os.RemoveAll(data+" in the bin"))
	check(t, h.Close())
	holds(t, h.Path(), h.Game.Record())
}

func TestTheLockFollowsTheRecordWhenItsFolderIsRenamed(t *testing.T) {
	data, h := inPlay(t)
	check(t, os.Rename(data, data+" old"))
	playOn(t, h, 5)
	if !open(t, store.At(data), h.Path()).ReadOnly() {
		t.Error("a second copy may write the game too")
	}
}

func TestAGameWhoseFileAnotherCopyHasTakenGoesOnInANewOne(t *testing.T) {
	for name, stillOpen := range map[string]bool{"open": true, "closed": false} {
		t.Run(name, func(t *testing.T) {
			data, first := inPlay(t)
			path, restored := first.Path(), data+" restored"
			check(t, os.CopyFS(restored, os.DirFS(data)))
			second := open(t, store.At(restored), filepath.Join(restored, "games", filepath.Base(path)))
			playOn(t, second, 9)
			if !stillOpen {
				check(t, second.Close())
			}
			check(t, os.Rename(data, data+" old"))
			check(t, os.Rename(restored, data))
			playOn(t, first, 2)
			check(t, first.Close())
			holds(t, path, second.Game.Record())
			holds(t, first.Path(), first.Game.Record())
		})
	}
}

func TestACopyThatGainedHelpGoesOnInTheFileOfTheEarlierGame(t *testing.T) {
	folder, g := store.At(t.TempDir()), started(t, 30)
	path, outside := kept(t, folder, g, 1), filepath.Join(t.TempDir(), "sent.parcheesi")
	_, err := g.SetHelp(g.Turn(), game.Help{AutoRoll: true})
	check(t, err)
	check(t, os.WriteFile(outside, g.Record(), 0o644))
	check(t, open(t, folder, outside).Close())
	holds(t, path, g.Record())
}
