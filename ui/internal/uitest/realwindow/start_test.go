//go:build linux

package realwindow

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// steps returns how far the games on disk have come.
func (d *desk) steps() (steps int) {
	for _, saved := range d.records() {
		steps += len(saved.History())
	}
	return steps
}

func TestEnterAloneStartsAGameAndAfterACrashBringsItBack(t *testing.T) {
	d := newDesk(t)
	program := d.build("parcheesi")
	pressOn := func() *window {
		before := d.steps()
		w := d.start(program, nil, "--speed", "instant", "--seed", "enter").shown()
		d.await("the game to go on", func() bool {
			w.do("key Return sleep 0.2")
			return d.steps() > before
		})
		return w
	}
	logs := func(pattern string) (size int64) {
		paths, _ := filepath.Glob(filepath.Join(d.dir, "data", pattern))
		for _, path := range paths {
			info, err := os.Stat(path)
			d.check(err)
			size += info.Size()
		}
		return size
	}

	if end(pressOn().process, syscall.SIGABRT) == nil || logs("crash.log") == 0 {
		t.Fatal("the crash left no log")
	}
	d.check(end(pressOn().process, syscall.SIGHUP))
	if games := len(d.records()); games != 1 || logs("crash.log") != 0 || logs("crash-*.log") == 0 {
		t.Errorf("%d games are on disk, and the log was not set aside", games)
	}
	if saved, _ := filepath.Glob(filepath.Join(d.dir, ".config", "fyne", "*", "preferences.json")); len(saved) > 0 {
		t.Errorf("Fyne wrote %s at the end, so the hook that can hang the program is back", saved)
	}
}

func TestASignalAtTheFirstFrameEndsTheProgramCleanly(t *testing.T) {
	d := newDesk(t)
	w := d.start(d.build("parcheesi"), nil, "--players", "human,hard")
	d.await("a frame", d.painted)
	d.check(end(w.process, syscall.SIGTERM))
	d.saved()
}
