package analysis

import (
	"context"
	"slices"
	"sync/atomic"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
)

// playsAtOnce is how many more plays are listed at a time, since each one's reason takes a moment.
const playsAtOnce = 8

// inquiry asks the coach about one situation, in the background, and keeps the answers.
type inquiry struct {
	do func(func())
	// changed is told of every answer, and settled once the plays and their reasons stand.
	changed, settled func()

	// rolls is what each roll is worth, if none is picked.
	rolls []review.RollValue
	// ranking has no options until they have come. Listed is how many of them are shown, and reasons has those of the first few.
	ranking review.Ranking
	listed  int
	reasons []review.Reason
	// look is the deeper look, which stands in for the ranking, or nil.
	look *review.Look

	asking, looking *job.Job
}

func (q *inquiry) stop() {
	q.asking.Stop()
	q.looking.Stop()
}

// ask drops all answers, and begins on a situation. The work fails only by being stopped, and then is not heard of.
func (q *inquiry) ask(situation engine.Situation) {
	q.stop()
	*q = inquiry{do: q.do, changed: q.changed, settled: q.settled}
	position := situation.Position()
	if !situation.Rolled() {
		weigh := func(context.Context) ([]review.RollValue, error) { return review.Rolls(position), nil }
		q.asking = job.Run(q.do, weigh, func(rolls []review.RollValue, _ error) {
			q.rolls = rolls
			q.changed()
		})
	} else if position.Moving() {
		rank := func(ctx context.Context) (review.Ranking, error) { return review.Rank(ctx, position) }
		q.asking = job.Run(q.do, rank, func(ranking review.Ranking, _ error) {
			q.ranking = ranking
			q.listMore()
		})
	}
}

// shown returns the ranking that is on show, and its plays that are listed.
func (q *inquiry) shown() (review.Ranking, []review.Option) {
	if q.look != nil {
		return q.look.Ranking, q.look.Options
	}
	return q.ranking, q.ranking.Options[:q.listed]
}

// listMore lists further plays, or after a deeper look the first ranking again.
func (q *inquiry) listMore() {
	if q.look != nil {
		q.looking.Stop()
		q.look, q.reasons = nil, nil
	} else {
		q.listed = min(q.listed+playsAtOnce, len(q.ranking.Options))
	}
	q.explain()
}

// explain finds the reasons that the listed plays lack.
func (q *inquiry) explain() {
	ranking, options := q.shown()
	reasons := slices.Clone(q.reasons)
	q.asking.Stop()
	q.asking = job.Try(q.do, func(ctx context.Context) error {
		for len(reasons) < len(options) && ctx.Err() == nil {
			reasons = append(reasons, ranking.Reason(len(reasons)))
		}
		return nil
	}, func(error) {
		q.reasons = reasons
		q.changed()
		q.settled()
	})
	q.changed()
}

func (q *inquiry) canLookDeeper() bool {
	return len(q.ranking.Options) > 1 && q.ranking.Position.Winners() == 0
}

// toggleLook begins a deeper look, or stops the one that is running and keeps what it has found.
func (q *inquiry) toggleLook() {
	if q.looking.Running() {
		q.looking.Stop()
		q.explain()
		return
	}
	var latest atomic.Pointer[review.Look]
	ranking := q.ranking
	q.asking.Stop()
	q.looking = job.Start(q.do, job.Task[struct{}]{
		Work: func(ctx context.Context, progress job.Progress) (none struct{}, err error) {
			for look := range ranking.Deeper(ctx) {
				latest.Store(&look)
				progress(look.Trials, look.Total)
			}
			return none, nil
		},
		Advanced: func() {
			if look := latest.Load(); look != q.look {
				q.look, q.reasons = look, nil
				q.changed()
			}
		},
		Finished: func(struct{}, error) { q.explain() },
	})
	q.changed()
}
