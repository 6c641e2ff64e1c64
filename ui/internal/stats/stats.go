// Package stats is the screen of each player's games over time.
package stats

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
)

// Rating a game takes a search, so it goes in batches, and the chart grows after each.
const firstBatch, largestBatch = 4, 64

type screen struct {
	host *host.Host
	// all is nil until the records have been gathered.
	all     *review.Statistics
	failure error

	work *job.Job
	// backlog is how many games were unrated at first.
	backlog int

	// chosen indexes the careers, and picked is the path of the game that is picked in the chart.
	chosen int
	picked string
	view   view
}

// New returns the screen. It gathers and rates the games in the background until it is left.
func New(h *host.Host) host.Screen { return &screen{host: h} }

func (s *screen) Enter() {
	s.host.Kit().FocusFirst(s.host.Window.Content())
	list := s.host.Household.List()
	s.start(func(ctx context.Context, progress job.Progress) (*household.Ledger, error) {
		return list.Read(ctx, s.host.Games, progress)
	}, s.gathered)
}

func (s *screen) Leave() { s.work.Stop() }

// Actions implements [host.Commander].
func (s *screen) Actions() host.Actions { return host.Actions{Dice: s.openDice} }

// HandleKey implements [host.KeyHandler].
func (s *screen) HandleKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		s.host.Go.Home()
	}
	return key.Name == fyne.KeyEscape
}

func (s *screen) start(work func(context.Context, job.Progress) (*household.Ledger, error), then func(*review.Statistics)) {
	s.work = job.Start(s.host.Do, job.Task[*household.Ledger]{
		Work:     work,
		Advanced: func() { s.view.meter.Refresh() },
		Finished: func(ledger *household.Ledger, err error) {
			if s.failure = err; err != nil {
				s.host.Rebuild()
				return
			}
			then(ledger.Statistics(s.host.Words().T("players.guest")))
		},
	})
}

func (s *screen) gathered(all *review.Statistics) {
	s.all, s.backlog = all, all.Unrated
	if all.Unrated > 0 {
		s.rate(firstBatch)
	}
	s.host.Rebuild()
	if s.view.people != nil && !s.host.SheetOpen() {
		s.host.Kit().Focus(s.view.people)
	}
}

func (s *screen) rate(batch int) {
	list := s.host.Household.List()
	s.start(func(ctx context.Context, _ job.Progress) (*household.Ledger, error) {
		return list.Rate(ctx, s.host.Games, batch)
	}, func(all *review.Statistics) {
		before := s.all
		// A batch that rated nothing would do no better a second time.
		if s.all = all; all.Unrated > 0 && all.Unrated < before.Unrated {
			s.rate(min(2*batch, largestBatch))
		}
		if slices.EqualFunc(before.Careers, all.Careers, sameRow) {
			s.showRatings()
		} else {
			s.chosen = 0
			s.host.Rebuild()
		}
	})
}

func sameRow(a, b review.Career) bool { return a.Name == b.Name && a.Score == b.Score }

// share is how far the work in hand has come.
func (s *screen) share() float32 {
	if s.all == nil {
		return s.work.Share()
	}
	return 1 - float32(s.all.Unrated)/float32(max(s.backlog, 1))
}
