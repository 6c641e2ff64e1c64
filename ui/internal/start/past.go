package start

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/game/store"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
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
	store.Summary
	text string
}

func recordsOf(w words.Words, games []store.Summary) []record {
	records := make([]record, len(games))
	for i, game := range games {
		records[i] = record{game, searchText(w, game)}
	}
	return records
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
	loaded  bool
	problem error
	records []record
	shown   []*record
	stage   stage
	query   string

	modal        *kit.Modal
	list         *kit.List
	empty, count *kit.Text
	buttons      []*kit.Button
}

// OpenPastGames shows the list of saved games, which fills in the background.
func OpenPastGames(h *host.Host) {
	p := &pastGames{Host: h, stage: anyStage}
	ctx, cancel := context.WithCancel(context.Background())
	p.modal = h.Open(p.build)
	p.modal.OnClosed = cancel
	w := h.Words()
	go func() {
		games, err := h.Games.List(ctx)
		records := recordsOf(w, games)
		h.Do(func() {
			if ctx.Err() == nil {
				p.loaded, p.records, p.problem = true, records, err
				p.filter(0)
			}
		})
	}()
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
		Body: k.Pad(0, 3, kit.Layers(p.list, k.Centred(420, 80, p.empty))), OwnScroll: true, Width: 800, Height: 640,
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
