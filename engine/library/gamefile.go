package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

// GameFile is an open game and the file that follows it. Game and Save belong to
// the goroutine that plays the game.
type GameFile struct {
	Game *game.Game
	// ReadOnly is set if a running copy holds the file. Nothing is saved then.
	ReadOnly bool
	// Advanced is set if an earlier copy was asked for, and the folder had the game at this later point.
	Advanced bool

	library *Library
	// The library's mutex guards these.
	path            string
	latest          *game.Game
	trouble         error
	closed, discard bool

	// Its saving guards these. Written is the game as the file has it, and seen that file. Both may be nil.
	lock    *textfile.Lock
	written *game.Game
	seen    fs.FileInfo
}

// Create returns the file of a new game, and starts saving it. It cannot fail:
// trouble with the disk comes in [Snapshot.Troubles], and play goes on. To go on
// from the good part of a damaged record, and leave that as it is, give it [game.Damage.Game].
func (l *Library) Create(g *game.Game) *GameFile {
	f := l.follow(g, l.pathFor(g, 1))
	f.Save()
	return f
}

func (l *Library) follow(g *game.Game, path string) *GameFile {
	f := &GameFile{Game: g, library: l, path: path, latest: g.Snapshot()}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.open = append(slices.Clip(l.open), f)
	return f
}

func (l *Library) pathFor(g *game.Game, n int) string {
	return filepath.Join(l.index.dir, fileName(g.ID(), g.Created(), n))
}

func (l *Library) openFiles() []*GameFile {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.open
}

// change sets what the library's mutex guards.
func (f *GameFile) change(set func()) {
	f.library.mutex.Lock()
	defer f.library.mutex.Unlock()
	set()
}

// Path returns the file that the game is saved in. It changes if another record turns out to have that name.
func (f *GameFile) Path() (path string) {
	f.change(func() { path = f.path })
	return path
}

// Save has the game written as it is now, as played now, and returns at once.
// Call it after every change. Saves in quick succession are written as one.
func (f *GameFile) Save() {
	f.Game.MarkPlayed(time.Now())
	f.change(func() { f.latest = f.Game.Snapshot() })
	signal(f.library.saveDue)
}

// Close returns at once, and frees the file when the last Save has been written.
// Until that works the game stays in the snapshots, and can be opened again.
func (f *GameFile) Close() {
	f.change(func() { f.closed = true })
	signal(f.library.saveDue)
}

// Discard is Close for a game that was made by [Library.Create], and is not worth keeping.
func (f *GameFile) Discard() {
	f.change(func() { f.closed, f.discard = true, true })
	signal(f.library.saveDue)
}

// saveGames needs the lock on saving.
func (l *Library) saveGames() {
	for _, f := range l.openFiles() {
		var latest *game.Game
		var closed, discard, failed bool
		f.change(func() { latest, closed, discard, failed = f.latest, f.closed, f.discard, f.trouble != nil })
		// The index follows a game at the table only as far as other screens could tell.
		news := latest != f.written && (f.written == nil || latest.Position().Winners() != 0)
		var err error
		if !discard {
			err = f.write(latest)
		} else if f.written != nil {
			os.Remove(f.Path()) // or else it stays in the list
		}
		f.change(func() { f.trouble = err })
		if closed && err == nil {
			l.forget(f)
		}
		if failed != (err != nil) {
			l.publish(func(*Snapshot) {})
		}
		if failed || err != nil {
			l.recount.Store(true)
		}
		if news || closed || failed {
			l.Refresh()
		}
	}
}

func (l *Library) forget(f *GameFile) {
	f.lock.Release()
	f.change(func() {
		l.open = slices.DeleteFunc(slices.Clone(l.open), func(other *GameFile) bool { return other == f })
	})
}

// unsavedEntries stands in for the files that could not be written.
func (l *Library) unsavedEntries() (entries []*entry) {
	for _, f := range l.openFiles() {
		var unsaved *game.Game
		f.change(func() {
			if f.trouble != nil {
				unsaved = f.latest
			}
		})
		if unsaved != nil {
			entries = append(entries, &entry{Record: Record{Result: review.ResultOf(unsaved), Path: f.Path()}})
		}
	}
	return entries
}

// write also mends a file that has been removed or damaged.
func (f *GameFile) write(latest *game.Game) error {
	info, _ := os.Stat(f.Path())
	untouched := textfile.Unchanged(info, f.seen)
	if untouched && latest == f.written {
		return nil
	}
	if !untouched || !f.lock.InPlace() {
		f.claim(latest)
	}
	if err := textfile.WriteIn(f.Path(), latest.Record()); err != nil {
		return err
	}
	f.wrote(latest)
	return nil
}

func (f *GameFile) wrote(g *game.Game) {
	f.written = g
	f.seen, _ = os.Stat(f.Path())
}

// claim takes the lock where the record belongs. If another copy holds that file,
// or has played on in it, the game moves to a new one, so that neither loses a move.
func (f *GameFile) claim(latest *game.Game) {
	f.lock.Release()
	path := f.Path()
	lock, err := textfile.TryLock(path)
	taken := err != nil || f.anothers(path)
	for n := 1; taken; n++ {
		lock.Release()
		path = f.library.pathFor(latest, n)
		lock, err = textfile.TryLock(path)
		taken = err != nil || textfile.Exists(path)
	}
	f.lock = lock
	f.change(func() { f.path = path })
}

// anothers reports whether a file holds something that this game never wrote.
func (f *GameFile) anothers(path string) bool {
	if f.written == nil {
		return textfile.Exists(path)
	}
	found, err := game.ReadFile(path)
	return err == nil && !found.LeadsTo(f.written)
}
