package players

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/household"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// Report tells how well each person played a finished game, and what that did to their rating.
type Report struct {
	host   *host.Host
	game   *game.Game
	people engine.SeatSet
	work   *job.Job

	// ledger is nil until the records have been read, and ratings until the game has been judged.
	ledger  *household.Ledger
	ratings map[engine.Seat]review.Rating
	lines   map[engine.Seat]*kit.Live
}

// NewReport starts to judge a finished game in the background. Stop it before the file is closed.
func NewReport(h *host.Host, file *store.Handle) *Report {
	r := &Report{host: h, game: file.Game.Snapshot(), lines: map[engine.Seat]*kit.Live{}}
	for _, each := range r.game.History() {
		if each.Kind == game.Rolled && !each.Player.Computer {
			r.people |= engine.SeatsOf(each.Seat)
		}
	}
	if r.people == 0 {
		return r
	}
	list := h.Household.List()
	step(r, func(ctx context.Context) (*household.Ledger, error) {
		_ = file.Flush() // the table warns of a failure, and the line says that the game is not rated
		return list.Read(ctx, h.Games, nil)
	}, func(ledger *household.Ledger) {
		r.learn(ledger)
		step(r, r.judge, func(ratings map[engine.Seat]review.Rating) {
			r.ratings = ratings
			r.rate()
		})
	})
	return r
}

// Stop ends the work. It does nothing for a nil report.
func (r *Report) Stop() {
	if r != nil {
		r.work.Stop()
	}
}

// step does some work in the background, and then shows what is known. Work that fails gives a zero result.
func step[Result any](r *Report, work func(context.Context) (Result, error), then func(Result)) {
	r.work = job.Start(r.host.Do, job.Task[Result]{
		Work: func(ctx context.Context, _ job.Progress) (Result, error) { return work(ctx) },
		Finished: func(result Result, _ error) {
			then(result)
			r.show()
		},
	})
}

func (r *Report) learn(ledger *household.Ledger) {
	if r.ledger = ledger; ledger != nil {
		r.host.Household.Learn(ledger)
	}
}

func (r *Report) judge(ctx context.Context) (map[engine.Seat]review.Rating, error) {
	ratings := map[engine.Seat]review.Rating{}
	for seat := range r.people.All() {
		play, err := review.PlayOf(ctx, r.game, seat)
		if err != nil {
			return nil, err
		}
		ratings[seat] = play.Performance.Rating()
	}
	return ratings, nil
}

// weightyGames is about how many of the latest games a rating follows.
const weightyGames = 20

// pending reports whether this game waits to be rated, or one of those that count most for the same people.
func (r *Report) pending() bool {
	this, found := r.recorded()
	if !found || !this.Counts() {
		return false
	}
	for person := range this.People() {
		left := weightyGames
		for _, g := range slices.Backward(r.ledger.Games) {
			if left > 0 && !g.Created.After(this.Created) && g.SeatOf(household.Contender{Person: person}) != nil {
				if left--; !g.Judged && person != household.Guest {
					return true
				}
			}
		}
	}
	return false
}

func (r *Report) rate() {
	if r.pending() {
		before := r.ledger
		step(r, func(ctx context.Context) (*household.Ledger, error) {
			return before.Rate(ctx, r.host.Games, weightyGames)
		}, func(ledger *household.Ledger) {
			if r.learn(ledger); ledger != nil && ledger.Unrated() < before.Unrated() {
				r.rate()
			}
		})
	}
}

// claimed reads the records again, under the name that a guest has given.
func (r *Report) claimed(err error) {
	if !seats.Done(r.host, err) {
		return
	}
	list := r.host.Household.List()
	r.work.Stop()
	step(r, func(ctx context.Context) (*household.Ledger, error) { return list.Read(ctx, r.host.Games, nil) }, func(ledger *household.Ledger) {
		r.learn(ledger)
		r.rate()
	})
}

func (r *Report) recorded() (household.Game, bool) {
	if r.ledger == nil {
		return household.Game{}, false
	}
	return r.ledger.Game(r.game.ID())
}

func (r *Report) show() {
	w := r.host.Words()
	for seat := range r.people.All() {
		if line := r.lines[seat]; line != nil {
			line.Rebuild()
		}
		if !r.work.Running() {
			r.host.Say(fmt.Sprintf("%s: %s. %s", seats.Name(w, seat, r.game.Seating()[seat]), chart.StandardName(w, r.ratings[seat].Standard), r.outcome(seat)))
		}
	}
}

// Line returns a seat's part of the report, which fills in by itself, or nil if no person played there.
func (r *Report) Line(seat engine.Seat) fyne.CanvasObject {
	if !r.people.Has(seat) {
		return nil
	}
	r.lines[seat] = r.host.Kit().Live(func() fyne.CanvasObject {
		k, w := r.host.Kit(), r.host.Words()
		if r.ratings == nil {
			return k.Row(0, k.Sized(1, 24*k.TextScale, nil), k.Note(w.T("players.report.judging")))
		}
		var partner fyne.CanvasObject
		if r.game.Position().Rules().Side(seat).Len() > 1 {
			partner = chart.Emblem(k, seat, 20)
		}
		line := k.Row(12, partner, chart.Standing(k, r.ratings[seat]), kit.Grow(k.TextOfSize(r.outcome(seat), 14).Lines(2)))
		if g, found := r.recorded(); found && g.Counts() && g.Guests.Has(seat) {
			label := w.T("players.claim.button")
			if g.Sat[seat].Person != household.Guest {
				label = seats.ContenderName(w, r.ledger.List, g.Sat[seat]) + "…"
			}
			line.Add(k.Button(label, func() { claim(r.host, []guestSeat{{g, seat}}, r.claimed) }))
		}
		return line
	})
	return r.lines[seat]
}

// outcome says what the game did to the rating of a seat's person, or why it did nothing.
func (r *Report) outcome(seat engine.Seat) string {
	w, setup := r.host.Words(), r.game.Setup()
	g, found := r.recorded()
	switch {
	case setup.Practice:
		return w.T("players.report.practice")
	case setup.Start != nil:
		return w.T("players.report.set_position")
	case review.Aided(r.game).Has(seat):
		return w.T("players.report.aided")
	case !found || !g.Counts():
		return w.T("players.report.unsaved")
	case g.Sat[seat].Person == "":
		return w.T("players.report.computer")
	case g.Sat[seat].Person == household.Guest:
		return w.T("players.report.guest")
	case g.Who[seat].Person == "":
		return w.T("players.report.before_reset")
	case r.work.Running() && r.pending():
		return w.T("players.rating.working")
	}
	rated := r.ledger.Career(g.Who[seat].Person).Rated
	at := slices.IndexFunc(rated, func(each review.RatedGame) bool { return each.Path == g.Path })
	switch {
	case at < 0:
		return w.T("players.report.no_decision")
	case at == 0:
		return change(w, review.Rating{}, rated[at].After)
	}
	return change(w, rated[at-1].After, rated[at].After)
}

// settledMargin is the widest margin of a rating that can be said to have fallen.
const settledMargin = 250

func change(w words.Words, before, after review.Rating) string {
	args := words.Args{"Rating": after.Value, "By": max(after.Value-before.Value, before.Value-after.Value), "Standard": chart.StandardName(w, after.Standard)}
	switch {
	case after.Standard == review.Unknown:
		return w.T("players.report.soon")
	case before.Standard == review.Unknown:
		return w.T("players.report.first", args)
	case after.Standard > before.Standard:
		return w.T("players.report.promoted", args)
	case after.Value > before.Value:
		return w.T("players.report.up", args)
	case after.Value < before.Value && before.Margin > settledMargin:
		return w.T("players.report.settling", args)
	case after.Value < before.Value:
		return w.T("players.report.down", args)
	}
	return w.T("players.report.same", args)
}
