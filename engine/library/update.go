package library

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"parcheesi/engine/household"
	"parcheesi/engine/league"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
	"parcheesi/engine/tour"
)

// update brings the index and the ledger up to date, and then keeps the titles and stars that they show.
func (l *Library) update(ctx context.Context) {
	l.indexing.Lock()
	defer l.indexing.Unlock()
	before := l.Snapshot()
	news, troubles := l.recount.Swap(false), before.indexTroubles
	if l.rescan.Swap(false) {
		l.readRules()
		changed, err := l.index.scan(ctx, l.tellProgress)
		news, troubles = news || changed, nil
		if err != nil {
			troubles = []textfile.Trouble{{Problem: textfile.Unreadable, Path: l.index.dir, Cause: err}}
		}
	}
	if ctx.Err() != nil {
		l.rescan.Store(true)
		l.recount.Store(true)
		return
	}
	if players := l.players.Get(); news || len(troubles) != len(before.indexTroubles) || !reflect.DeepEqual(players, l.counted) {
		l.count(players, troubles)
	}
	l.keepTitles()
	l.giveStars(ctx)
	l.ratings.store()
}

func (l *Library) tellProgress(done, total int) {
	if now, share := l.Snapshot(), float32(100*done/total)/100; !now.Indexed && share > now.Progress {
		l.publish(func(s *Snapshot) { s.Progress = share })
	}
}

func (l *Library) count(players household.Book, troubles []textfile.Trouble) {
	l.ratings.apply(&l.index)
	files := slices.AppendSeq(l.unsavedEntries(), maps.Values(l.index.entries))
	records := oneOfEach(files)
	results := make([]*review.Result, 0, len(records))
	for _, record := range slices.Backward(records) {
		if !record.Damaged && !record.Practice {
			results = append(results, &record.Result)
		}
	}
	slices.SortStableFunc(results, func(a, b *review.Result) int { return a.Created.Compare(b.Created) })
	ledger := household.NewLedger(players, results)
	l.counted = players
	l.publish(func(s *Snapshot) {
		s.Indexed, s.files, s.Records, s.Ledger, s.indexTroubles = true, files, records, ledger, troubles
	})
}

// keepTitles stores how each series has ended, as soon as that is seen.
func (l *Library) keepTitles() {
	for _, series := range l.Snapshot().Series() {
		if series.Over && len(series.Final) == 0 {
			_ = l.EditLeague(func(b *league.Book) { b.Crown(series) }) // if the file is full, the records still show the title
		}
	}
}

// giveStars judges the tour's games that have been finished.
func (l *Library) giveStars(ctx context.Context) {
	now := l.Snapshot()
	for _, attempt := range now.Tour.Attempts {
		stage := tour.Index(attempt.Stage)
		if attempt.Judged || stage < 0 {
			continue
		}
		record := now.Record(attempt.Game)
		if record == nil || record.Damaged || record.Winners == 0 {
			continue
		}
		if result, err := l.ratings.rate(ctx, record, l.ReadGame); err == nil {
			stars := tour.All()[stage].Judge(&result, attempt.Seat()).Stars
			_ = l.EditTour(func(b *tour.Book) { b.Award(attempt.Game, stars) }) // if the file is full, it is judged again
		}
	}
}
