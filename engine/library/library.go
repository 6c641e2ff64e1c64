// Package library owns the data folder: the games, the players, the league, the
// tour, the puzzles, the lessons and the house rules. Screens read a [Snapshot]
// and ask for changes, and the library does the reading, saving and rating.
//
// It is safe for concurrent use, by several programs too. A method that says
// that it waits touches the disk or thinks, and is not for the UI thread.
package library

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"parcheesi/engine/household"
	"parcheesi/engine/houserules"
	"parcheesi/engine/league"
	"parcheesi/engine/lesson"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/textfile"
	"parcheesi/engine/tour"
)

const (
	// saveGap is the least time between two writes, which spares the disk at instant speed.
	saveGap = 100 * time.Millisecond
	// checkGap is how often a failed write is tried again, and the files are looked at for others' changes and for damage.
	checkGap = time.Second
)

// Library is one data folder.
type Library struct {
	dir     string
	changed func()

	players *textfile.File[household.Book]
	league  *textfile.File[league.Book]
	tour    *textfile.File[tour.Book]
	puzzles *textfile.File[puzzle.Book]
	lessons *textfile.File[lesson.Book]

	// Saving and indexing each have a goroutine, so that a first reading of many records holds up no save.
	saveDue, indexDue chan struct{}
	stop              context.CancelFunc
	workers           sync.WaitGroup
	// saving is held while files are written, opened or deleted, and indexing while the index is used.
	saving, indexing sync.Mutex
	index            index
	// counted is the players that the ledger was made with.
	counted household.Book
	// rescan is set when the games' folder may have changed, and recount when a rating or an unsaved game has.
	rescan, recount atomic.Bool
	ratings         ratings

	// mutex is never held while waiting for anything.
	mutex    sync.Mutex
	snapshot *Snapshot
	open     []*GameFile
}

// smallFile is a [textfile.File] of any content.
type smallFile interface {
	Peek()
	Sync() bool
	Troubles() []textfile.Trouble
}

func (l *Library) smallFiles() []smallFile {
	return []smallFile{l.players, l.league, l.tour, l.puzzles, l.lessons}
}

func newLibrary(dir string) *Library {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	l := &Library{
		dir: dir, changed: func() {},
		players: textfile.NewFile(dir, household.File), league: textfile.NewFile(dir, league.File), tour: textfile.NewFile(dir, tour.File),
		puzzles: textfile.NewFile(dir, puzzle.File), lessons: textfile.NewFile(dir, lesson.File),
		saveDue: make(chan struct{}, 1), indexDue: make(chan struct{}, 1),
		index:    index{dir: filepath.Join(dir, gamesFolder), cache: filepath.Join(dir, cacheFolder, "index")},
		ratings:  ratings{cache: filepath.Join(dir, cacheFolder, "ratings")},
		snapshot: &Snapshot{Ledger: household.NewLedger(household.Book{}, nil), Rules: houserules.At(dir)},
	}
	l.rescan.Store(true)
	return l
}

// Open waits for the small files, and goes on to read the games in the
// background. It cannot fail: whatever is wrong is in [Snapshot.Troubles].
// Changed is called on any goroutine after each later snapshot, and must not wait.
func Open(dir string, changed func()) *Library {
	l := newLibrary(dir)
	l.save()
	l.adoptOldLessons()
	ctx, stop := context.WithCancel(context.Background())
	l.changed, l.stop = changed, stop
	l.workers.Go(func() { l.keepSaving(ctx) })
	l.workers.Go(func() { l.keepIndexing(ctx) })
	return l
}

// Inspect reads a data folder as [Open] would, waits for all of it, and changes nothing on the disk.
func Inspect(ctx context.Context, dir string) (*Snapshot, error) {
	l := newLibrary(dir)
	l.index.readOnly, l.ratings.readOnly = true, true
	for _, file := range l.smallFiles() {
		file.Peek()
	}
	l.adoptOldLessons()
	l.update(ctx)
	return l.Snapshot(), ctx.Err()
}

func (l *Library) adoptOldLessons() {
	if keys := l.lessons.Get().FormatOne(l.dir); len(keys) > 0 {
		_ = l.EditLessons(func(b *lesson.Book) { b.Everyone = append(b.Everyone, keys...) }) // both files have the same limit
	}
	l.publish(func(*Snapshot) {})
}

// Dir returns the data folder.
func (l *Library) Dir() string { return l.dir }

// Snapshot returns the folder as it is known now.
func (l *Library) Snapshot() *Snapshot {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.snapshot
}

// publish makes a new snapshot, of the small files as they are and with a change to the rest.
func (l *Library) publish(change func(*Snapshot)) {
	l.mutex.Lock()
	next := *l.snapshot
	change(&next)
	next.People = next.Ledger.With(l.players.Get())
	next.League, next.Tour, next.Puzzles, next.Lessons = l.league.Get(), l.tour.Get(), l.puzzles.Get(), l.lessons.Get()
	next.Troubles = slices.Concat(next.Rules.Troubles, next.indexTroubles)
	for _, file := range l.smallFiles() {
		next.Troubles = append(next.Troubles, file.Troubles()...)
	}
	for _, file := range l.open {
		if file.trouble != nil {
			next.Troubles = append(next.Troubles, textfile.Trouble{Problem: textfile.NotSaved, Path: file.path, Cause: file.trouble})
		}
	}
	l.snapshot = &next
	l.mutex.Unlock()
	l.changed()
}

// Refresh has the games and the house rules looked at again, for what other programs have done to them.
func (l *Library) Refresh() {
	l.rescan.Store(true)
	signal(l.indexDue)
}

func signal(due chan struct{}) {
	select {
	case due <- struct{}{}:
	default:
	}
}

// Flush waits until every change has been written, or has failed to be. It returns what is still unsaved.
func (l *Library) Flush() []textfile.Trouble {
	l.save()
	return textfile.Unsaved(l.Snapshot().Troubles)
}

// Settle is Flush that also waits until the snapshot has all that is in the folder now.
func (l *Library) Settle(ctx context.Context) *Snapshot {
	l.save()
	l.rescan.Store(true)
	l.update(ctx)
	l.save()
	return l.Snapshot()
}

// Close waits for a last try at saving, and frees every file.
func (l *Library) Close() {
	l.stop()
	l.workers.Wait()
	l.save()
	l.ratings.store()
	for _, file := range l.openFiles() {
		file.lock.Release()
	}
}

func (l *Library) keepSaving(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-l.saveDue:
		case <-time.After(checkGap):
		}
		l.save()
		select {
		case <-ctx.Done():
		case <-time.After(saveGap):
		}
	}
}

func (l *Library) save() {
	l.saving.Lock()
	defer l.saving.Unlock()
	l.saveGames()
	synced := false
	for _, file := range l.smallFiles() {
		synced = file.Sync() || synced
	}
	if synced {
		l.publish(func(*Snapshot) {})
		signal(l.indexDue)
	}
}

func (l *Library) keepIndexing(ctx context.Context) {
	for {
		l.update(ctx)
		select {
		case <-ctx.Done():
			return
		case <-l.indexDue:
		}
	}
}

// SettingsFile describes the settings as a plain table. The window gives their keys a meaning, and keeps the file itself.
var SettingsFile = textfile.Spec[textfile.Table]{
	Name: "settings.toml", Limit: 64 << 10, Disposable: true,
	Decode: func(d *textfile.Document) (textfile.Table, error) { return d.Values, nil },
}
