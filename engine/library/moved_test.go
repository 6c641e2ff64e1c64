package library_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"parcheesi/engine/library"
)

// inPlay returns a saved game in a data folder that the test may take away.
func inPlay(t *testing.T) (data string, l *library.Library, h *library.GameFile) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows neither renames nor removes a folder with an open lock in it")
	}
	data = filepath.Join(t.TempDir(), "data")
	l = run(t, data)
	h = l.Create(started(t, 30))
	flush(t, l)
	return data, l, h
}

func TestARecordIsWrittenAgainWhenItsFolderIsRemoved(t *testing.T) {
	data, l, h := inPlay(t)
	// The writer may be making the folder again while it is being removed.
	check(t, os.Rename(data, data+" in the bin"))
	check(t, os.RemoveAll(data+" in the bin"))
	flush(t, l)
	holds(t, h.Path(), h.Game)
}

func TestTheLockFollowsTheRecordWhenItsFolderIsRenamed(t *testing.T) {
	data, l, h := inPlay(t)
	check(t, os.Rename(data, data+" old"))
	playOn(t, l, h, 5)
	if !open(t, run(t, data), h.Path()).ReadOnly {
		t.Error("a second copy may write the game too")
	}
}

func TestAGameWhoseFileAnotherCopyHasTakenGoesOnInANewOne(t *testing.T) {
	for name, stillOpen := range map[string]bool{"open": true, "closed": false} {
		t.Run(name, func(t *testing.T) {
			data, l, first := inPlay(t)
			path, restored := first.Path(), data+" restored"
			check(t, os.CopyFS(restored, os.DirFS(data)))
			other := run(t, restored)
			second := open(t, other, filepath.Join(restored, "games", filepath.Base(path)))
			playOn(t, other, second, 9)
			if !stillOpen {
				second.Close()
				flush(t, other)
			}
			check(t, os.Rename(data, data+" old"))
			check(t, os.Rename(restored, data))
			playOn(t, l, first, 2)
			holds(t, path, second.Game)
			holds(t, first.Path(), first.Game)
		})
	}
}
