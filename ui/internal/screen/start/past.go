package start

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/textfile"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

const maxQuery = 100

// filter says which games to list, by how far they have come.
type filter string

const (
	anyGame    filter = "all"
	unfinished filter = "unfinished"
	finished   filter = "finished"
)

type pastGames struct {
	*host.Host
	shown  []*library.Record
	filter filter
	query  string
	// texts has what each record is searched by, once a search has needed it.
	texts     map[*library.Record]string
	searching *job.Job

	list         *kit.List
	empty, count *kit.Text
	meter        *chart.Drawing
	undo         *kit.Button
	buttons      []*kit.Button
}

// OpenPastGames shows the list of saved games.
func OpenPastGames(h *host.Host) {
	p := &pastGames{Host: h, filter: anyGame}
	modal := h.Open(p.build)
	stopWatching := h.Watch(func(old, now *library.Snapshot) {
		if old.Ledger != now.Ledger || len(old.Deleted) != len(now.Deleted) || !now.Indexed {
			p.texts = nil
			p.refill(p.list.Selected())
		}
	})
	modal.OnClosed = func() {
		stopWatching()
		p.searching.Stop()
		// Fyne holds on to a closed sheet for a minute or two.
		p.texts, p.shown = nil, nil
		p.list.Reset(0, 0)
	}
}

func (p *pastGames) build(*kit.Modal) kit.Sheet {
	k, w := p.Kit(), p.Words()
	selected := 0
	if p.list != nil {
		selected = p.list.Selected()
	}
	p.list = k.List(k.Em(40)+k.Px(16), func(i int) fyne.CanvasObject { return row(k, p.Data(), p.shown[i]) })
	p.list.OnSelected = func(int) {}
	p.list.OnOpened = func(i int) { p.Go(host.Route{Page: host.Open, Path: p.shown[i].Path}) }
	p.list.OnDelete = p.askDelete
	search := k.Entry(p.query, w.T("past.search"), maxQuery, func(query string) { p.query = query; p.refill(0) })
	search.OnSubmitted = func(string) { k.Focus(p.list) }
	filters := kit.Pick(k, []filter{anyGame, unfinished, finished}, p.filter,
		func(s filter) string { return w.T("past." + string(s)) },
		func(s filter) { p.filter = s; p.refill(0) })
	p.empty, p.count = k.Text("").Colour(k.Theme.Muted).Centre(), k.Note("").Lines(1)
	p.meter = chart.Meter(k, func() float32 { return p.Data().Progress })

	onSelected := func(act func(int)) func() { return func() { act(p.list.Selected()) } }
	review := onSelected(func(i int) { p.Go(host.Route{Page: host.Review, Path: p.shown[i].Path}) })
	p.buttons = []*kit.Button{
		k.Button(w.T("common.delete"), onSelected(p.askDelete)).WithIcon(theme.DeleteIcon()),
		k.Button(w.T("past.review"), review).WithIcon(theme.SearchIcon()),
		k.Primary(w.T("past.open"), onSelected(p.list.OnOpened)).WithIcon(theme.MediaPlayIcon()),
	}
	p.undo = k.Button(w.T("past.undelete"), p.undelete).WithIcon(theme.ContentUndoIcon())
	footer := []fyne.CanvasObject{kit.Grow(p.count), p.undo}
	for _, button := range p.buttons {
		footer = append(footer, button)
	}
	p.refill(selected)
	return kit.Sheet{
		Title: w.T("start.past"), Header: k.Row(10, kit.Grow(search), filters), Buttons: footer, Focus: p.list,
		Body: k.Pad(0, 3, kit.Layers(p.list, k.Centred(420, 80, k.Column(10, p.empty, p.meter)))), OwnScroll: true, Width: 800, Height: 640,
	}
}

// refill lists the games that pass the filter and hold every word of the query.
func (p *pastGames) refill(selected int) {
	w, data, terms := p.Words(), p.Data(), strings.Fields(textfile.FoldAccents(p.query))
	if len(terms) > 0 && p.texts == nil {
		p.prepareSearch()
		return
	}
	p.shown = slices.DeleteFunc(slices.Clone(data.Records), func(r *library.Record) bool {
		lacks := func(term string) bool { return !strings.Contains(p.texts[r], term) }
		return p.filter != anyGame && r.Finished != (p.filter == finished) || slices.ContainsFunc(terms, lacks)
	})
	p.list.Reset(len(p.shown), max(selected, 0))
	for _, button := range p.buttons {
		button.SetEnabled(len(p.shown) > 0)
	}
	p.undo.SetEnabled(len(data.Deleted) > 0)
	p.meter.Refresh()
	if data.Indexed {
		p.meter.Hide()
		p.count.SetText(w.N("past.count", len(p.shown)))
	}
	switch {
	case !data.Indexed:
		p.empty.SetText(w.T("past.loading"))
	case len(p.shown) > 0:
		p.empty.SetText("")
	case len(data.Records) == 0:
		p.empty.SetText(w.T("past.none"))
	default:
		p.empty.SetText(w.T("past.no_match"))
	}
}

// prepareSearch words every record in the background, which for thousands takes a moment.
func (p *pastGames) prepareSearch() {
	if p.searching.Running() {
		return
	}
	w, data := p.Words(), p.Data()
	p.searching = job.Run(p.Do, func(ctx context.Context) (map[*library.Record]string, error) {
		texts := make(map[*library.Record]string, len(data.Records))
		for i := 0; i < len(data.Records) && ctx.Err() == nil; i++ {
			texts[data.Records[i]] = searchText(w, data, data.Records[i])
		}
		return texts, nil
	}, func(texts map[*library.Record]string, _ error) {
		if data.Ledger == p.Data().Ledger {
			p.texts = texts
		}
		p.refill(0)
	})
}

func (p *pastGames) askDelete(index int) {
	w, record := p.Words(), p.shown[index]
	text := strings.Join([]string{title(w, p.Data(), record), names(w, record), when(w, record), "", strings.Join(consequences(w, p.Data(), record), " ")}, "\n")
	p.Confirm(kit.Question{Title: w.T("past.delete_title"), Text: text, Yes: w.T("common.delete"), Risky: true}, func() {
		job.Try(p.Do, func(ctx context.Context) error { return p.Library.Delete(ctx, record) }, func(err error) {
			if err != nil {
				p.Tell(w.T("past.not_deleted"), p.Problem(err))
			}
		})
	})
}

// consequences says what deleting a game would change.
func consequences(w words.Words, data *library.Snapshot, record *library.Record) (said []string) {
	if g, known := data.Ledger.Game(record.ID); known && g.Counts() {
		for person, seat := range g.People() {
			id := "past.loses_game"
			if g.Winners.Has(seat.Seat) {
				id = "past.loses_win"
			}
			said = append(said, w.T(id, words.Args{"Name": seats.ContenderName(w, data.People, household.Contender{Person: person})}))
		}
	}
	if series, found := data.League.Find(record.ID); found && series.Standing(data.Ledger).Over {
		said = append(said, w.T("past.title_stays"))
	} else if found {
		said = append(said, w.T("past.played_again"))
	}
	if attempt, _ := data.Tour.Find(record.ID); len(attempt.Stars) > 0 {
		said = append(said, w.T("past.stars_stay"))
	}
	if copies := len(data.Copies(record)) - 1; copies > 0 {
		said = append(said, w.N("past.copies_go", copies))
	}
	return append(said, w.T("past.delete_text"))
}

func (p *pastGames) undelete() {
	if deleted := p.Data().Deleted; len(deleted) > 0 {
		p.undo.Disable()
		job.Try(p.Do, func(ctx context.Context) error { return p.Library.Undelete(ctx, deleted[len(deleted)-1]) }, func(err error) {
			p.Done(err)
			p.refill(0)
		})
	}
}
