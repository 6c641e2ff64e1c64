package library

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

// ReadGame waits for a record, with the errors of [game.Read]. It takes no lock, and has every Save so far.
func (l *Library) ReadGame(path string) (*game.Game, error) {
	if f := l.fileAt(path); f != nil {
		var latest *game.Game
		f.change(func() { latest = f.latest })
		return latest.Snapshot(), nil
	}
	return game.ReadFile(path)
}

func (l *Library) fileAt(path string) *GameFile {
	open := l.openFiles()
	if at := slices.IndexFunc(open, func(f *GameFile) bool { return f.Path() == path }); at >= 0 {
		return open[at]
	}
	return nil
}

// OpenGame waits for a record, with the errors of [game.Read], and opens it to be
// played on. If the folder has that game at a later point, it goes on from there.
// A file from elsewhere is never changed: it goes on in the folder's file that
// has the game at an earlier point, or else in a new one.
func (l *Library) OpenGame(path string) (*GameFile, error) {
	l.saving.Lock()
	defer l.saving.Unlock()
	l.saveGames()
	path, inside := l.own(path)
	asked, err := l.ReadGame(path)
	if err != nil {
		return nil, err
	}
	home, kept := l.furthestCopy(asked)
	switch {
	case inside && (kept == nil || kept.LeadsTo(asked)):
		home = path
	case kept == nil:
		return l.followSaving(asked, l.pathFor(asked, 1)), nil
	}
	f, err := l.take(home)
	if err != nil {
		return nil, err
	}
	switch ahead := !f.Game.LeadsTo(asked); {
	case ahead:
		f.Advanced = home != path
	case len(asked.History()) > len(f.Game.History()) || !asked.LeadsTo(f.Game):
		f.Game = asked
		f.change(func() { f.latest = asked.Snapshot() })
		signal(l.saveDue)
	}
	return f, nil
}

func (l *Library) followSaving(g *game.Game, path string) *GameFile {
	defer signal(l.saveDue)
	return l.follow(g, path)
}

// furthestCopy returns the folder's copy of a game that has got furthest along the same line of play, or nil.
func (l *Library) furthestCopy(asked *game.Game) (path string, furthest *game.Game) {
	paths := l.Snapshot().Copies(&Record{Result: review.Result{ID: asked.ID()}})
	// The index may not be ready.
	for n := 1; n == 1 || textfile.Exists(l.pathFor(asked, n)); n++ {
		paths = append(paths, l.pathFor(asked, n))
	}
	slices.SortFunc(paths, func(a, b string) int {
		return cmp.Or(trueFirst(a == l.pathFor(asked, 1), b == l.pathFor(asked, 1)), strings.Compare(a, b))
	})
	for _, candidate := range slices.Compact(paths) {
		kept, err := l.ReadGame(candidate)
		if err != nil || !kept.LeadsTo(asked) && !asked.LeadsTo(kept) {
			continue
		}
		if furthest == nil || furthest.LeadsTo(kept) && !kept.LeadsTo(furthest) {
			path, furthest = candidate, kept
		}
	}
	return path, furthest
}

// take opens one of the folder's files.
func (l *Library) take(path string) (*GameFile, error) {
	if held := l.fileAt(path); held != nil {
		return l.takeOver(held), nil
	}
	// The lock comes first, so that what is read is the last holder's last word.
	lock, lockErr := textfile.TryLock(path)
	g, err := game.ReadFile(path)
	if err != nil {
		lock.Release()
		return nil, err
	}
	if errors.Is(lockErr, textfile.ErrInUse) {
		return &GameFile{Game: g, ReadOnly: true, library: l, path: path}, nil
	}
	f := l.follow(g, path)
	f.lock = lock
	f.wrote(f.latest)
	return f, nil
}

// takeOver opens a game that is at this program's table, or has left it unsaved.
func (l *Library) takeOver(held *GameFile) *GameFile {
	f := &GameFile{library: l, written: held.written, seen: held.seen}
	held.change(func() {
		f.Game, f.ReadOnly, f.path, f.latest, f.trouble = held.latest.Snapshot(), !held.closed, held.path, held.latest, held.trouble
		if held.closed {
			f.lock = held.lock
			l.open = slices.Clone(l.open)
			l.open[slices.Index(l.open, held)] = f
		}
	})
	return f
}

// own reports whether a path, however it is spelled or linked, names a record
// of this folder, and if so returns the folder's spelling.
func (l *Library) own(path string) (string, bool) {
	if filepath.Dir(path) == l.index.dir {
		return path, isRecord(filepath.Base(path))
	}
	home, _ := os.Stat(l.index.dir)
	target, _ := filepath.EvalSymlinks(path)
	for _, spelling := range []string{path, target} {
		name := filepath.Base(spelling)
		if dir, err := os.Stat(filepath.Dir(spelling)); err == nil && os.SameFile(dir, home) && isRecord(name) {
			return filepath.Join(l.index.dir, name), true
		}
	}
	return path, false
}

// SaveAs waits until a copy of a game is written to a file. Another game that is open is not overwritten ([textfile.ErrInUse]).
func (l *Library) SaveAs(g *game.Game, path string) error {
	l.saving.Lock()
	defer l.saving.Unlock()
	defer l.Refresh()
	path, inside := l.own(path)
	if f := l.fileAt(path); f != nil {
		if open, _ := l.ReadGame(path); !open.LeadsTo(g) || !g.LeadsTo(open) {
			return textfile.ErrInUse
		}
	} else if inside {
		lock, err := textfile.TryLock(path)
		if err != nil {
			return err
		}
		defer lock.Release()
	}
	return textfile.Write(path, g.Record())
}
