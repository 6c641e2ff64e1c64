package library

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"parcheesi/engine/game"
	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

// ErrNoGame is the error for a game that the folder does not have.
var ErrNoGame = fmt.Errorf("there is no such game: %w", fs.ErrNotExist)

// Rate waits for a game's result with its people's play judged. Each game is judged once.
func (l *Library) Rate(ctx context.Context, id game.ID) (review.Result, error) {
	record := l.Snapshot().Record(id)
	if record == nil {
		return review.Result{}, ErrNoGame
	}
	defer l.ratingsChanged()
	return l.ratings.rate(ctx, record, l.ReadGame)
}

// RateAll waits while the games that count are rated, the newest first and on
// every core, with a new snapshot now and then. What is done when the context ends is kept.
func (l *Library) RateAll(ctx context.Context) error {
	const firstBatch, largestBatch = 4, 64
	waiting := slices.DeleteFunc(slices.Clone(l.Snapshot().Records), func(r *Record) bool { return r.Damaged || !r.Unrated() })
	for size := firstBatch; len(waiting) > 0 && ctx.Err() == nil; size = min(2*size, largestBatch) {
		batch := waiting[:min(size, len(waiting))]
		waiting = waiting[len(batch):]
		// A record that has gone meanwhile needs no rating.
		_ = parallel.Each(ctx, len(batch), func(i int) { _, _ = l.ratings.rate(ctx, batch[i], l.ReadGame) }, nil)
		l.ratingsChanged()
	}
	return ctx.Err()
}

func (l *Library) ratingsChanged() {
	l.recount.Store(true)
	signal(l.indexDue)
}

// gameKey tells games apart by their contents, so that ratings outlast a copying of the folder.
type gameKey struct {
	ID    game.ID
	Steps int
	End   uint64
}

func keyOf(r *review.Result) gameKey { return gameKey{r.ID, r.Steps, r.End} }

// ratings has the play of each game that has been judged. It is safe for concurrent use.
type ratings struct {
	cache    string
	readOnly bool

	mutex sync.Mutex
	// plays is nil until the cache has been read.
	plays   map[gameKey][]review.Play
	unsaved bool
}

type cachedRating struct {
	Key   gameKey
	Plays []review.Play
}

// lock reads the cache, if that has not been done.
func (r *ratings) lock() {
	r.mutex.Lock()
	if r.plays != nil {
		return
	}
	r.plays = map[gameKey][]review.Play{}
	if textfile.Exists(r.cache) { // or else the edition is not worth working out
		for cached := range readCache[cachedRating](r.cache, review.Edition()) {
			r.plays[cached.Key] = cached.Plays
		}
	}
}

func (r *ratings) store() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.unsaved || r.readOnly {
		return
	}
	r.unsaved = false
	writeCache(r.cache, review.Edition(), func(yield func(cachedRating) bool) {
		for key, plays := range r.plays {
			if !yield(cachedRating{key, plays}) {
				return
			}
		}
	})
}

func (r *ratings) rate(ctx context.Context, record *Record, read func(path string) (*game.Game, error)) (review.Result, error) {
	r.lock()
	plays, known := r.plays[keyOf(&record.Result)]
	r.mutex.Unlock()
	if known {
		return record.WithPlays(plays), nil
	}
	g, err := read(record.Path)
	if err == nil {
		plays, err = review.Plays(ctx, g)
	}
	if err != nil {
		return review.Result{}, err
	}
	result := review.ResultOf(g)
	r.lock()
	defer r.mutex.Unlock()
	r.plays[keyOf(&result)], r.unsaved = plays, true
	return result.WithPlays(plays), nil
}

// apply replaces each entry whose rating is known, and not yet in it.
func (r *ratings) apply(x *index) {
	r.lock()
	defer r.mutex.Unlock()
	for name, e := range x.entries {
		if plays, known := r.plays[keyOf(&e.Result)]; known && !e.Rated {
			rated := *e
			rated.Result = e.WithPlays(plays)
			x.entries[name] = &rated
		}
	}
}
