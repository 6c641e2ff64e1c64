package newgame

import (
	"context"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/league"
	"parcheesi/engine/library"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/words"
)

// NextInSeries names what [PlaySeries] would do.
func NextInSeries(w words.Words, st *league.Standing) string {
	number := words.Args{"Number": len(st.Played) + 1}
	switch {
	case st.Over:
		return w.T("league.rematch")
	case st.Latest != nil && st.Latest.Winners == 0:
		return w.T("league.resume", number)
	}
	return w.T("league.next", number)
}

// PlaySeries goes on with a series' unfinished game, or else starts another like
// its last. A series that is over gets a rematch, and one with no game leads to New game.
func PlaySeries(h *host.Host, seed func() dice.Seed, st league.Standing) {
	series := st.Series
	if st.Over {
		series = league.Series{Goal: st.Goal, Length: st.Length}
	}
	note := func(g *game.Game) {
		id := g.ID()
		h.Done(h.Library.EditLeague(func(b *league.Book) { b.Add(series, id) }))
	}
	var last *library.Record
	if st.Latest != nil {
		last = h.Data().Record(st.Latest.ID)
	}
	switch {
	case last == nil:
		title := func() string { return rulebook.SeriesName(h.Words(), series) }
		h.Show(For(h, seed, Purpose{Title: title, Back: h.To(host.Household), Begun: note}))
	case last.Winners == 0 && !st.Over:
		h.Go(host.Route{Page: host.Open, Path: last.Path})
	default:
		from := h.Screen()
		job.Run(h.Do, func(context.Context) (*game.Game, error) { return h.Library.ReadGame(last.Path) }, func(g *game.Game, err error) {
			if h.Screen() != from { // after a second click
				return
			}
			if err == nil {
				g, err = game.New(h.People().Again(g), seed())
			}
			if h.Done(err) {
				note(g)
				h.Begin(g)
			}
		})
	}
}
