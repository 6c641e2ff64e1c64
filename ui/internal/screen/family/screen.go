// Package family is the household's page: the standings, the series and the
// medals, and behind each face a person's own page.
package family

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/league"
	"parcheesi/engine/library"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/sheet/dicepage"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
)

type screen struct {
	*host.Host
	seed func() dice.Seed
	// person is whose page is open, or empty for the household's.
	person household.ID
	// guestAt is the selected row of the guests' games.
	guestAt int
	rating  *job.Job

	// The rest is worked out from data.
	data    *library.Snapshot
	series  []league.Standing
	honours []league.Honour

	// main gets the focus first.
	main fyne.Focusable
}

// New returns the household's page, or a person's. Seed gives a game's seed when
// it starts. Games are rated in the background until the page is left.
func New(h *host.Host, person household.ID, seed func() dice.Seed) host.Screen {
	s := &screen{Host: h, person: person, seed: seed}
	s.take(h.Data())
	return s
}

func (s *screen) take(data *library.Snapshot) {
	old := s.data
	s.data, s.series = data, data.Series()
	if old == nil || old.Ledger != data.Ledger || len(old.League.Series) != len(data.League.Series) {
		s.honours = league.Honours(data.Ledger, s.series)
	}
	if player, known := data.People.Get(s.person); known {
		s.person = player.ID
	} else if data.Indexed {
		s.person = ""
	}
}

func (s *screen) Enter() {
	s.focus()
	s.rate()
}

func (s *screen) focus() {
	if s.main != nil && !s.SheetOpen() {
		s.Kit().Focus(s.main)
	}
}

func (s *screen) rate() {
	if s.rating == nil && s.data.Ledger.Unrated > 0 && !s.SheetOpen() {
		s.rating = job.Try(s.Do, s.Library.RateAll, func(error) { s.Rebuild() })
	}
}

func (s *screen) Leave() { s.rating.Stop() }

// SheetsChanged implements [host.SheetWatcher]: rating takes every core, and so rests while a sheet is in use.
func (s *screen) SheetsChanged(bool) {
	if s.rating.Running() {
		s.rating.Stop()
		s.rating = nil
	}
	s.rate()
}

// DataChanged implements [host.Watcher].
func (s *screen) DataChanged(_, now *library.Snapshot) {
	first := !s.data.Indexed
	s.take(now)
	s.rate()
	s.Rebuild()
	if first {
		s.focus()
	}
}

// Escape implements [host.Escaper].
func (s *screen) Escape() {
	if s.person != "" {
		s.openPerson("")
	} else {
		s.Go(host.Route{Page: host.Start})
	}
}

// Actions implements [host.Commander].
func (s *screen) Actions() host.Actions { return host.Actions{Dice: s.openDice} }

func (s *screen) openDice() { dicepage.Open(s.Host, nil) }

func (s *screen) openPerson(id household.ID) { s.Go(host.Route{Page: host.Household, Person: id}) }

func (s *screen) review(id game.ID, steps int) {
	if record := s.data.Record(id); record != nil {
		s.Go(host.Route{Page: host.Review, Path: record.Path, Steps: steps})
	}
}

// editPlayers changes the players.
func (s *screen) editPlayers(change func(*household.Roster) error) {
	seats.Done(s.Host, s.Library.EditPlayers(change))
}

func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.main = nil
	page := func(title string, body fyne.CanvasObject, tools ...fyne.CanvasObject) fyne.CanvasObject {
		return k.Page(title, s.Escape, k.Pad(0, 12, body), nil, tools...)
	}
	player, _ := s.data.People.Get(s.person)
	switch {
	case !s.data.Indexed:
		return page(w.T("family.title"), chart.Loading(k, s.data.Progress))
	case s.person == household.Guest:
		return page(seats.PersonName(w, player), k.Scroll(s.buildGuests()))
	case s.person != "":
		return page(seats.PersonName(w, player), s.buildPerson(player), s.personTools(player)...)
	}
	standings := k.Scroll(k.Column(8, k.Section(w.T("family.standings")), kit.Grow(s.buildStandings()), k.Section(w.T("family.medals")), s.buildShelf()))
	body := k.Columns(16, kit.Weighted(5, standings), kit.Weighted(3, s.buildSeries()))
	return page(w.T("family.title"), body, s.undoMerger(),
		k.Button(w.T("family.dice"), s.openDice), k.Button(w.T("players.add")+"…", s.add).WithIcon(theme.ContentAddIcon()))
}

// Introduce implements [host.SelfSpoken]: it says who leads, or how a person has done.
func (s *screen) Introduce() {
	w, careers := s.Words(), s.careers()
	said := []string{w.T("family.title")}
	if s.person != "" {
		said, careers = nil, []*household.Career{s.data.Ledger.Career(s.person)}
	}
	for _, career := range careers[:min(len(careers), 3)] {
		player, _ := s.data.People.Get(career.Person)
		said = append(said, seats.PersonName(w, player)+": "+w.N("family.wins", career.Wins))
	}
	if series := s.current(); series != nil && s.person == "" {
		said = append(said, headline(s.Host, series))
	}
	s.Say(said...)
}
