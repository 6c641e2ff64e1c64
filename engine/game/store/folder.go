// Package store keeps games in the data folder: it lists, opens, saves and
// deletes their records.
package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"parcheesi/engine/game"
	"parcheesi/engine/internal/digest"
	"parcheesi/engine/textfile"
)

// ErrInUse refuses to delete or overwrite a game that is open.
var ErrInUse = textfile.ErrInUse

// Folder is the games of one data folder. It is safe for concurrent use, by
// several programs too.
type Folder struct {
	dir   string
	cache digest.Cache[facts]
}

// At returns the games in dataDir/games. Nothing is made until a game is saved.
func At(dataDir string) *Folder {
	if absolute, err := filepath.Abs(dataDir); err == nil {
		dataDir = absolute
	}
	return &Folder{
		dir: filepath.Join(dataDir, "games"),
		cache: digest.Cache[facts]{
			Path:    filepath.Join(dataDir, "cache", "summaries"),
			Version: fmt.Sprintf("summaries 2, rules %d", game.RulesRevision),
		},
	}
}

// Dir returns the folder that holds the records.
func (f *Folder) Dir() string { return f.dir }

// List is [Folder.ListWithProgress] with nobody to tell.
func (f *Folder) List(ctx context.Context) ([]Summary, error) { return f.ListWithProgress(ctx, nil) }

// ListWithProgress returns every record's summary, the last played first. It
// reads only those that changed since the last call, which for a new cache is
// all of them, so call it off the UI thread. If progress is not nil, it is told
// of each record that had to be read, one call at a time.
func (f *Folder) ListWithProgress(ctx context.Context, progress func(done, total int)) ([]Summary, error) {
	textfile.Sweep(f.dir)
	files, err := digest.Records(f.dir)
	if err != nil {
		return nil, err
	}
	facts, err := f.cache.Values(ctx, files, factsOf, progress)
	if err != nil {
		return nil, err
	}
	summaries := make([]Summary, len(files))
	for i, file := range files {
		summaries[i] = facts[i].summary(file)
	}
	return summaries, nil
}

// latestReads bounds the work of Latest when the cache is missing.
const latestReads = 100

// Latest returns the sound, unfinished game that was played last, for Continue.
// It gives up after reading a hundred records that [Folder.List] has not seen.
func (f *Folder) Latest() (Summary, bool) {
	files, _ := digest.Records(f.dir)
	closed := make([]bool, len(files))
	f.cache.Scan(files, func(i int, known facts) { closed[i] = !known.resumable() })
	reads := 0
	for i, file := range files {
		if closed[i] {
			continue
		}
		if read, _ := factsOf(file); read.resumable() {
			return read.summary(file), true
		}
		if reads++; reads == latestReads {
			break
		}
	}
	return Summary{}, false
}

// Delete removes a record of this folder, unless it is open ([ErrInUse]).
func (f *Folder) Delete(path string) error {
	path, inside := f.own(path)
	if !inside {
		return fmt.Errorf("%s is not in the games folder", path)
	}
	// On a full disk no lock can be made, and deleting is the cure.
	held, err := acquire(path)
	if errors.Is(err, ErrInUse) {
		return err
	}
	defer held.release()
	return os.Remove(path)
}

// own reports whether a path, however it is spelled or linked, names a record
// of this folder, and if so returns the folder's spelling.
func (f *Folder) own(path string) (string, bool) {
	home, err := os.Stat(f.dir)
	if err != nil {
		return path, false
	}
	target, _ := filepath.EvalSymlinks(path)
	for _, spelling := range []string{path, target} {
		name := filepath.Base(spelling)
		if dir, err := os.Stat(filepath.Dir(spelling)); err == nil && os.SameFile(dir, home) && digest.IsRecord(name) {
			return filepath.Join(f.dir, name), true
		}
	}
	return path, false
}
