package league

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/engine/stored"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/newgame"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/table"
	"parcheesi/ui/internal/words"
)

type tab string

const (
	seriesTab  tab = "series"
	rivalsTab  tab = "rivals"
	honoursTab tab = "honours"
)

type screen struct {
	*host.Host
	seed func() dice.Seed
	work *job.Job
	// ledger is nil until the records have been read.
	ledger  *household.Ledger
	failure error
	// all has every series, the latest last.
	all []standing

	tab tab
	// chosen is whose head-to-head scores are shown.
	chosen household.ID
	meter  *chart.Drawing
	scroll *kit.Scroll
	// main is the series' button for what comes next.
	main *kit.Button
}

// New returns the league's screen. Seed gives a game's seed when it starts.
func New(h *host.Host, seed func() dice.Seed) host.Screen {
	return &screen{Host: h, seed: seed, tab: seriesTab}
}

// Occasion returns what the table shows of the series that a game belongs to, if any.
func Occasion(h *host.Host, g *game.Game) (table.Occasion, bool) {
	b := stored.Open(h.Files, bookFile).Get()
	at := b.indexOf(g.ID())
	if at < 0 {
		return table.Occasion{}, false
	}
	return table.Occasion{
		Title: func() string { return b.Series[at].title(h.Words()) },
		Subtitle: func() string {
			return rulebook.Name(h.Words(), g.Setup().Rules, narrate.Printable(g.Setup().RulesName))
		},
		Onward: h.Go.League, OnwardLabel: func() string { return h.Words().T("league.onward") },
	}, true
}

func (s series) title(w words.Words) string { return w.N("league.goal."+string(s.Goal), s.Length) }

func (s *screen) Enter() {
	s.Kit().FocusFirst(s.Window.Content())
	s.work = s.ReadLedger(func() { s.meter.Refresh() }, func(ledger *household.Ledger, err error) {
		if s.ledger, s.failure = ledger, err; err == nil {
			s.chosen = ledger.Current().ID
			for _, each := range stored.Open(s.Files, bookFile).Get().Series {
				s.all = append(s.all, standingOf(each, ledger))
			}
		}
		if s.Rebuild(); s.main != nil && !s.SheetOpen() {
			s.Kit().Focus(s.main)
			s.Say(s.headline())
		}
	})
}

func (s *screen) Leave() { s.work.Stop() }

// HandleKey implements [host.KeyHandler].
func (s *screen) HandleKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		s.Go.Home()
	}
	return key.Name == fyne.KeyEscape
}

func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.meter, s.main = chart.Meter(k, func() float32 { return s.work.Share() }), nil
	var body, footer fyne.CanvasObject
	switch {
	case s.failure != nil:
		body = k.Centred(520*k.TextScale, 0, k.Banner(s.Problem(s.failure), true))
	case s.ledger == nil:
		body = k.Centred(340*k.TextScale, 0, k.Column(10, k.Text(w.T("past.loading")).Centre(), s.meter))
	case s.tab == seriesTab:
		body, footer = s.buildSeries()
	case s.tab == rivalsTab:
		body = s.buildRivals()
	default:
		body = s.buildHonours()
	}
	s.scroll = k.Scroll(k.Pad(0, 12, body))
	tabs := kit.Pick(k, []tab{seriesTab, rivalsTab, honoursTab}, s.tab, func(t tab) string { return w.T("league.tab." + string(t)) }, func(t tab) {
		s.tab = t
		s.scroll.ScrollTo(0)
		s.Rebuild()
	})
	return k.Page(w.T("league.title"), s.Go.Home, s.scroll, footer, tabs)
}

// begin notes a game as one of a series.
func (s *screen) begin(of series, g *game.Game) {
	id := g.ID()
	err := stored.Open(s.Files, bookFile).Update(func(b *book) error {
		b.add(of, id)
		return nil
	})
	if err != nil {
		s.Warn(bookFile.Name, s.Words().T("league.not_noted", words.Args{"Cause": s.Problem(err)}))
	}
}

// choosePlayers leads to New game, for a series' first game.
func (s *screen) choosePlayers(of series) {
	s.Show(newgame.For(s.Host, s.seed, newgame.Purpose{
		Title: func() string { return of.title(s.Words()) }, Back: s.Go.League, Begun: func(g *game.Game) { s.begin(of, g) },
	}))
}

// playNext goes on with a series' unfinished game, or else starts another like its last.
func (s *screen) playNext(st *standing) {
	switch {
	case st.latest == nil:
		s.choosePlayers(st.series)
		return
	case st.latest.Winners == 0:
		s.Go.Open(st.latest.Path)
		return
	}
	g, err := game.ReadFile(st.latest.Path)
	if err == nil {
		g, err = game.New(s.Household.List().Again(g), s.seed())
	}
	if err != nil {
		s.Tell(s.Words().T("league.title"), s.Problem(err))
		return
	}
	s.begin(st.series, g)
	s.Go.Play(s.Games.Create(g))
}
