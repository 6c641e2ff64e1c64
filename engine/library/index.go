package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"parcheesi/engine/game"
	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

const gamesFolder = "games"

// indexVersion must change whenever an entry, or the way to make one, does.
var indexVersion = fmt.Sprintf("index 1, rules %d", game.RulesRevision)

// entry is what is known of one file. It never changes.
type entry struct {
	Record
	// Size and Modified tell whether the file has changed, and nothing else depends on them.
	Size, Modified int64
	// passing is set if the file may read better after an upgrade or at another try. It is then not cached.
	passing bool
}

// index has an entry for each record of a folder.
type index struct {
	dir, cache string
	readOnly   bool

	// entries is by file name, and nil until the first scan.
	entries map[string]*entry
	// texts lets all entries share the players' names and ids.
	texts map[string]string
}

// isRecord reports whether a file of that name counts as a record of its folder.
func isRecord(name string) bool {
	return !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), game.Extension)
}

func (x *index) loadCache() {
	x.entries, x.texts = map[string]*entry{}, map[string]string{}
	for e := range readCache[entry](x.cache, indexVersion) {
		e.Path = filepath.Join(x.dir, e.Path)
		x.add(e)
	}
	if !x.readOnly {
		textfile.Sweep(x.dir)
	}
}

func (x *index) storeCache() {
	writeCache(x.cache, indexVersion, func(yield func(entry) bool) {
		for name, e := range x.entries {
			// The folder may be moved, and the ratings have a cache and a version of their own.
			bare := *e
			bare.Path, bare.Result = name, e.Unjudged()
			if !e.passing && !yield(bare) {
				return
			}
		}
	})
}

func (x *index) add(e *entry) {
	for i := range e.Seats {
		p := &e.Seats[i].Player
		for _, text := range []*string{&p.Name, &p.Level, &p.Character, &p.Die} {
			x.texts[*text] = cmp.Or(x.texts[*text], *text)
			*text = x.texts[*text]
		}
	}
	x.entries[filepath.Base(e.Path)] = e
}

// scan reads the files that are new or have changed, on every core, and reports
// whether there is any news. What was read before a cancellation is kept.
func (x *index) scan(ctx context.Context, progress func(done, total int)) (news bool, err error) {
	if x.entries == nil {
		x.loadCache()
		news = true
	}
	stale, gone, err := x.compare()
	for _, name := range gone {
		delete(x.entries, name)
	}
	var adding sync.Mutex
	_ = parallel.Each(ctx, len(stale), func(i int) { // the caller looks at the context
		stale[i].read()
		adding.Lock()
		defer adding.Unlock()
		x.add(stale[i])
	}, progress)
	if len(stale)+len(gone) == 0 {
		return news, err
	}
	if !x.readOnly {
		x.storeCache()
	}
	return true, err
}

// compare returns unread entries for the files that the index does not know as they are, and the names that it knows in vain.
func (x *index) compare() (stale []*entry, gone []string, err error) {
	files, err := os.ReadDir(x.dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	present := make(map[string]bool, len(files))
	for _, file := range files {
		if !isRecord(file.Name()) {
			continue
		}
		path := filepath.Join(x.dir, file.Name())
		info, err := os.Stat(path)
		if err != nil || !textfile.IsFile(info.Mode()) {
			continue
		}
		present[file.Name()] = true
		size, modified := info.Size(), info.ModTime().UnixNano()
		if known := x.entries[file.Name()]; known == nil || known.Size != size || known.Modified != modified {
			stale = append(stale, &entry{Record: Record{Path: path}, Size: size, Modified: modified})
		}
	}
	for name := range x.entries {
		if !present[name] {
			gone = append(gone, name)
		}
	}
	return stale, gone, err
}

func (e *entry) read() {
	g, err := game.ReadFile(e.Path)
	damage, isDamage := errors.AsType[*game.Damage](err)
	if isDamage {
		g = damage.Game
	}
	if g != nil {
		e.Result = review.ResultOf(g)
	}
	e.Damaged, e.Newer, e.passing = err != nil, errors.Is(err, game.ErrNewer), err != nil && !isDamage
}
