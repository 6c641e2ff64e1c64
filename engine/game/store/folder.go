// Package store keeps games in the data folder: it lists, opens, saves and
// deletes their records.
package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/internal/digest"
	"parcheesi/engine/textfile"
)

// ErrInUse refuses to delete or overwrite a game that is open.
var ErrInUse = errors.New("the game is open in a running copy of Parcheesi")

// Folder is the games of one data folder. It is safe for concurrent use, by
// several programs too.
type Folder struct {
	dir   string
	cache digest.Cache[Summary]
}

// At returns the games in dataDir/games. Nothing is made until a game is saved.
func At(dataDir string) *Folder {
	if absolute, err := filepath.Abs(dataDir); err == nil {
		dataDir = absolute
	}
	return &Folder{
		dir: filepath.Join(dataDir, "games"),
		cache: digest.Cache[Summary]{
			Path:    filepath.Join(dataDir, "cache", "summaries"),
			Version: fmt.Sprintf("summaries 1, rules %d", game.RulesRevision),
		},
	}
}

// Dir returns the folder that holds the records.
func (f *Folder) Dir() string { return f.dir }

// Summary is what a list shows of one record.
type Summary struct {
	Path string
	// Played is when the file last changed.
	Played time.Time
	// Damaged is set for a record that [Folder.Open] would refuse, and Newer too
	// if the reason is its version. The rest then tells of its good part, and is
	// zero if there is none.
	Damaged, Newer bool

	ID        game.ID
	Created   time.Time
	Rules     engine.Rules
	RulesName string
	Seats     engine.SeatSet
	// Players are those of the last step.
	Players             [engine.SeatCount]game.Player
	TypedDice, Practice bool
	Rolls               int
	Finished            bool
	// Winner is set if the game is finished.
	Winner engine.Seat
}

// List returns every record's summary, the last played first. It reads only
// those that changed since the last call, which for a new cache is all of them,
// so call it off the UI thread.
func (f *Folder) List(ctx context.Context) ([]Summary, error) {
	textfile.Sweep(f.dir)
	files, err := digest.Records(f.dir)
	if err != nil {
		return nil, err
	}
	summaries, err := f.cache.Values(ctx, files, summarise, nil)
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		summaries[i].Path, summaries[i].Played = file.Path, file.Modified
	}
	return summaries, nil
}

// latestReads bounds the work of Latest when the cache is missing.
const latestReads = 100

// Latest returns the sound, unfinished game that was played last, for Continue.
// It gives up after reading a hundred records that [Folder.List] has not seen.
func (f *Folder) Latest() (Summary, bool) {
	files, _ := digest.Records(f.dir)
	known := f.cache.Load()
	reads := 0
	for _, file := range files {
		summary, cached := known.Get(file)
		if !cached {
			if reads++; reads > latestReads {
				break
			}
			summary, _ = summarise(file)
		}
		if !summary.Damaged && !summary.Finished {
			summary.Path, summary.Played = file.Path, file.Modified
			return summary, true
		}
	}
	return Summary{}, false
}

func summarise(file digest.File) (summary Summary, keep bool) {
	g, err := game.ReadFile(file.Path)
	summary.Damaged, summary.Newer = err != nil, errors.Is(err, game.ErrNewer)
	damage, isDamage := errors.AsType[*game.Damage](err)
	if isDamage {
		g = damage.Game
	}
	if g != nil {
		summary.describe(g)
	}
	// A record from a newer version is not cached, so that an upgrade reads it.
	return summary, err == nil || isDamage
}

func (s *Summary) describe(g *game.Game) {
	setup := g.Setup()
	s.ID, s.Created, s.Players = g.ID(), g.Created(), g.Players()
	s.Rules, s.RulesName, s.Seats = setup.Rules, setup.RulesName, setup.Seats
	s.TypedDice, s.Practice = setup.TypedDice, setup.Practice
	if s.Finished = g.Phase() == game.Over; s.Finished {
		s.Winner = g.Turn()
	}
	history := g.History()
	for i := range history {
		if history[i].Kind == game.Rolled {
			s.Rolls++
		}
	}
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
