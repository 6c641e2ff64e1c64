// Package players shows the household's people: each one's page, with their
// rating and costliest habit, and what a finished game says of their play.
package players

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/seats"
)

// Rating a game takes a search, so it goes in batches, and the page grows after each.
const firstBatch, largestBatch = 4, 64

type screen struct {
	*host.Host
	work *job.Job
	// ledger is nil until the records have been read.
	ledger  *household.Ledger
	failure error
	// listed has the players, and then the guest if there has been one.
	listed []household.Player
	chosen household.ID
	// guestAt is the selected row of the guests' games.
	guestAt int

	meter  *chart.Drawing
	people *kit.List
	page   *kit.Live
	scroll *kit.Scroll
}

// New returns the screen, open at the current player. It rates games in the background until it is left.
func New(h *host.Host) host.Screen { return &screen{Host: h} }

func (s *screen) Enter() {
	s.Kit().FocusFirst(s.Window.Content())
	s.reload()
}

func (s *screen) Leave() { s.work.Stop() }

// HandleKey implements [host.KeyHandler].
func (s *screen) HandleKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		s.Go.Home()
	}
	return key.Name == fyne.KeyEscape
}

// changed shows what came of a change to the household.
func (s *screen) changed(err error) {
	if seats.Done(s.Host, err) {
		s.reload()
	}
}

func (s *screen) reload() {
	s.work.Stop()
	s.work = s.ReadLedger(func() { s.meter.Refresh() }, func(ledger *household.Ledger, err error) {
		first := s.ledger == nil
		if s.take(ledger, err); err == nil && ledger.Unrated() > 0 {
			s.rate(firstBatch)
		}
		if s.Rebuild(); first && s.people != nil && !s.SheetOpen() {
			s.Kit().Focus(s.people)
		}
	})
}

func (s *screen) rate(batch int) {
	before := s.ledger
	s.work = job.Start(s.Do, job.Task[*household.Ledger]{
		Work: func(ctx context.Context, _ job.Progress) (*household.Ledger, error) {
			return before.Rate(ctx, s.Games, batch)
		},
		Finished: func(ledger *household.Ledger, err error) {
			// A batch that rated nothing would do no better a second time.
			if s.take(ledger, err); err == nil && ledger.Unrated() > 0 && ledger.Unrated() < before.Unrated() {
				s.rate(min(2*batch, largestBatch))
			}
			s.Rebuild()
		},
	})
}

func (s *screen) take(ledger *household.Ledger, err error) {
	if s.failure = err; err != nil {
		return
	}
	s.ledger, s.listed = ledger, slices.Clone(ledger.Players)
	if len(guestSeats(ledger)) > 0 {
		s.listed = append(s.listed, household.Player{ID: household.Guest})
	}
	player, known := ledger.Get(s.chosen)
	if !known {
		player = ledger.Current()
	}
	s.chosen = player.ID
}

func (s *screen) chosenIndex() int {
	return max(0, slices.IndexFunc(s.listed, func(p household.Player) bool { return p.ID == s.chosen }))
}

func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.meter, s.people = chart.Meter(k, func() float32 { return s.work.Share() }), nil
	var body fyne.CanvasObject
	switch {
	case s.failure != nil:
		body = k.Centred(520*k.TextScale, 0, k.Banner(s.Problem(s.failure), true))
	case s.ledger == nil:
		body = k.Centred(340*k.TextScale, 0, k.Column(10, k.Text(w.T("past.loading")).Centre(), s.meter))
	case len(s.listed) == 0:
		body = s.buildWelcome()
	default:
		body = s.buildPeople()
	}
	add := k.Button(w.T("players.add")+"…", s.add).WithIcon(theme.ContentAddIcon())
	return k.Page(w.T("players.title"), s.Go.Home, body, nil, add)
}

func (s *screen) buildWelcome() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	centred := func(object fyne.CanvasObject) fyne.CanvasObject { return k.Row(0, kit.Spring(), object, kit.Spring()) }
	return k.Centred(480*k.TextScale, 0, k.Panel(k.Column(10,
		centred(k.Portrait(cast.Penguin, cast.Dancing, 110)), k.Title(w.T("players.welcome.title")).Centre(),
		k.Text(w.T("players.welcome.text")).Centre(), k.Pad(0, 6, centred(k.Primary(w.T("players.add"), s.add))),
	)))
}

func (s *screen) buildPeople() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.people = k.List(k.Em(36)+k.Px(18), func(index int) fyne.CanvasObject {
		player := s.listed[index]
		career := s.ledger.Career(player.ID)
		about := w.N("stats.games", career.Games)
		if standard := career.Performance.Rating().Standard; standard != review.Unknown && player.ID != household.Guest {
			about = chart.StandardName(w, standard)
		}
		text := k.Column(0, k.Text(seats.PersonName(w, player)).Bold().Lines(1), k.Note(about).Lines(1))
		return k.Pad(9, 0, k.Row(8, seats.Avatar(k, player, 36), kit.Grow(text)))
	})
	s.people.OnSelected = func(index int) {
		s.chosen = s.listed[index].ID
		s.scroll.ScrollTo(0)
		s.page.Rebuild()
	}
	s.people.OnOpened = func(int) { k.FocusFirst(s.page) }
	s.people.Reset(len(s.listed), s.chosenIndex())
	s.page = k.Live(func() fyne.CanvasObject {
		if player := s.listed[s.chosenIndex()]; player.ID != household.Guest {
			return s.buildPage(player)
		}
		return s.buildGuests()
	})
	s.scroll = k.Scroll(s.page)
	side := k.Column(8, kit.Grow(s.people))
	if s.work.Running() && s.ledger.Unrated() > 0 {
		side.Add(k.Note(w.N("stats.rating", s.ledger.Unrated())))
	}
	return k.Pad(0, 10, k.Columns(18, k.Sized(80+130*k.TextScale, 0, k.Pad(0, 5, side)), kit.Grow(s.scroll)))
}
