package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"parcheesi/engine/game"
)

// Create returns the handle of a new game, and starts saving it. It cannot
// fail: trouble with the disk is told to [Handle.OnTrouble], and play goes on.
func (f *Folder) Create(g *game.Game) *Handle {
	path, held := f.freshFile(g)
	return f.handle(g, path, held, nil)
}

// freshFile returns a name that no record has, and its lock if the disk gives one.
func (f *Folder) freshFile(g *game.Game) (string, *lock) {
	for n := 1; ; n++ {
		path := f.pathFor(g, n)
		held, err := acquire(path)
		if !errors.Is(err, ErrInUse) && !exists(path) {
			return path, held
		}
		held.release()
	}
}

// Open reads a record, with the errors of [game.Read]. One of this folder goes
// on in its own file, or is read-only if a running copy holds it. One from
// elsewhere is never changed: it goes on in this folder, in the file that has
// the same game at the same or an earlier point, or else in a new one.
//
// To go on from the good part of a damaged record, and leave its file as it is,
// give [game.Damage.Game] to [Folder.Create].
func (f *Folder) Open(path string) (*Handle, error) {
	path, inside := f.own(path)
	if !inside {
		g, err := game.ReadFile(path)
		if err != nil {
			return nil, err
		}
		return f.copyIn(g), nil
	}
	// The lock comes first, so that what is read is the last holder's last word.
	held, locking := acquire(path)
	g, err := game.ReadFile(path)
	if err != nil {
		held.release()
		return nil, err
	}
	if errors.Is(locking, ErrInUse) {
		return &Handle{Game: g, folder: f, path: path}, nil
	}
	return f.handle(g, path, held, g.Record()), nil
}

func (f *Folder) copyIn(g *game.Game) *Handle {
	record := g.Record()
	for n := 1; exists(f.pathFor(g, n)); n++ {
		path := f.pathFor(g, n)
		held, locking := acquire(path)
		if kept, err := game.ReadFile(path); err == nil && leadsTo(kept.Record(), record) {
			if errors.Is(locking, ErrInUse) {
				return &Handle{Game: g, folder: f, path: path}
			}
			return f.handle(g, path, held, kept.Record())
		}
		held.release()
	}
	return f.Create(g)
}

// leadsTo reports whether a record is another at the same or an earlier point.
// Their first lines are left out, since a format may rise during a game.
func leadsTo(earlier, later []byte) bool {
	_, earlier, _ = bytes.Cut(earlier, []byte("\n"))
	_, later, _ = bytes.Cut(later, []byte("\n"))
	return bytes.HasPrefix(later, earlier)
}

// pathFor returns the n-th name for a game's file, counted from 1.
func (f *Folder) pathFor(g *game.Game, n int) string {
	name := g.Created().Format(time.DateOnly) + "-" + string(g.ID())
	if n > 1 {
		name += fmt.Sprintf("-%d", n)
	}
	return filepath.Join(f.dir, name+game.Extension)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
