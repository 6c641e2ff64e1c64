package start

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/game/store"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/words"
)

const maxQuery = 100

// stage is how far the games to list have come.
type stage string

const (
	anyStage   stage = "all"
	unfinished stage = "unfinished"
	finished   stage = "finished"
)

// record is a game with the text to search it by.
type record struct {
	*store.Summary
	text string
}

// load reads the games and words them for searching. Reading is nearly all of
// the work without a cache, and wording with one.
func load(ctx context.Context, w words.Words, folder *store.Folder, progress job.Progress) ([]record, error) {
	const whole = 100
	read := 0
	games, err := folder.ListWithProgress(ctx, func(done, total int) {
		read = whole * 9 / 10 * done / total
		progress(read, whole)
	})
	records := make([]record, len(games))
	for i := 0; i < len(games) && ctx.Err() == nil; i++ {
		records[i] = record{&games[i], searchText(w, &games[i])}
		progress(read+(whole-read)*i/len(games), whole)
	}
	return records, err
}

// matching returns the records at a stage that hold every word of the query.
func matching(records []record, at stage, query string) []*record {
	terms := strings.Fields(fold(query))
	var found []*record
	for i := range records {
		r := &records[i]
		lacks := func(term string) bool { return !strings.Contains(r.text, term) }
		if (at == anyStage || r.Finished == (at == finished)) && !slices.ContainsFunc(terms, lacks) {
			found = append(found, r)
		}
	}
	return found
}

type pastGames struct {
	*host.Host
	loading *job.Job
	loaded  bool
	problem error
	records []record
	shown   []*record
	stage   stage
	query   string

	modal        *kit.Modal
	list         *kit.List
	empty, count *kit.Text
	meter        *chart.Drawing
	buttons      []*kit.Button
}

// OpenPastGames shows the list of saved games, which fills in the background.
func OpenPastGames(h *host.Host) {
	p := &pastGames{Host: h, stage: anyStage}
	p.modal = h.Open(p.build)
	w := h.Words()
	h.PauseMeeting()
	p.loading = job.Start(h.Do, job.Task[[]record]{
		Work: func(ctx context.Context, progress job.Progress) ([]record, error) {
			return load(ctx, w, h.Games, progress)
		},
		Advanced: func() { p.meter.Refresh() },
		Finished: func(records []record, err error) {
			p.loaded, p.records, p.problem = true, records, err
			p.filter(0)
		},
	})
	p.modal.OnClosed = func() {
		p.loading.Stop()
		// Fyne holds on to a closed sheet for a minute or two.
		p.records = nil
		p.filter(0)
		h.ResumeMeeting()
	}
}

func (p *pastGames) build(*kit.Modal) kit.Sheet {
	k, w := p.Kit(), p.Words()
	selected := 0
	if p.list != nil {
		selected = p.list.Selected()
	}
	p.list = k.List(k.Em(40)+k.Px(16), func(i int) fyne.CanvasObject { return row(k, p.shown[i].Summary) })
	p.list.OnSelected = func(int) {}
	p.list.OnOpened = func(i int) { p.Go.Open(p.shown[i].Path) }
	p.list.OnDelete = p.askDelete
	search := k.Entry(p.query, w.T("past.search"), maxQuery, func(query string) { p.query = query; p.filter(0) })
	search.OnSubmitted = func(string) { k.Focus(p.list) }
	stages := kit.Pick(k, []stage{anyStage, unfinished, finished}, p.stage,
		func(s stage) string { return w.T("past." + string(s)) },
		func(s stage) { p.stage = s; p.filter(0) })
	p.empty, p.count = k.Text("").Colour(k.Theme.Muted).Centre(), k.Note("").Lines(1)
	p.meter = chart.Meter(k, func() float32 { return p.loading.Share() })

	onSelected := func(act func(int)) func() { return func() { act(p.list.Selected()) } }
	p.buttons = []*kit.Button{k.Button(w.T("common.delete"), onSelected(p.askDelete)).WithIcon(theme.DeleteIcon())}
	if p.Go.Review != nil {
		review := onSelected(func(i int) { p.Go.Review(p.shown[i].Path) })
		p.buttons = append(p.buttons, k.Button(w.T("past.review"), review).WithIcon(theme.SearchIcon()))
	}
	p.buttons = append(p.buttons, k.Primary(w.T("past.open"), onSelected(p.list.OnOpened)).WithIcon(theme.MediaPlayIcon()))
	footer := []fyne.CanvasObject{kit.Grow(p.count)}
	for _, button := range p.buttons {
		footer = append(footer, button)
	}
	p.filter(selected)
	return kit.Sheet{
		Title: w.T("start.past"), Header: k.Row(10, kit.Grow(search), stages), Buttons: footer, Focus: p.list,
		Body: k.Pad(0, 3, kit.Layers(p.list, k.Centred(420, 80, k.Column(10, p.empty, p.meter)))), OwnScroll: true, Width: 800, Height: 640,
	}
}

func (p *pastGames) filter(selected int) {
	w := p.Words()
	p.shown = matching(p.records, p.stage, p.query)
	p.list.Reset(len(p.shown), max(selected, 0))
	for _, button := range p.buttons {
		button.SetEnabled(len(p.shown) > 0)
	}
	if p.loaded {
		p.meter.Hide()
		p.count.SetText(w.N("past.count", len(p.shown)))
	}
	switch {
	case !p.loaded:
		p.empty.SetText(w.T("past.loading"))
	case len(p.shown) > 0:
		p.empty.SetText("")
	case p.problem != nil:
		p.empty.SetText(narrate.Problem(w.Language, p.problem))
	case len(p.records) == 0:
		p.empty.SetText(w.T("past.none"))
	default:
		p.empty.SetText(w.T("past.no_match"))
	}
}

func (p *pastGames) askDelete(index int) {
	w, game := p.Words(), p.shown[index].Summary
	text := strings.Join([]string{title(w, game), names(w, game), when(w, game), "", w.T("past.delete_text")}, "\n")
	p.Confirm(kit.Question{Title: w.T("past.delete_title"), Text: text, Yes: w.T("common.delete"), Risky: true}, func() {
		if err := p.Games.Delete(game.Path); err != nil {
			p.Tell(w.T("past.not_deleted"), narrate.Problem(w.Language, err))
			return
		}
		p.records = slices.DeleteFunc(p.records, func(r record) bool { return r.Path == game.Path })
		p.filter(index)
	})
}
