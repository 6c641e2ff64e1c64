// Package newgame is the screen on which a game is set up.
package newgame

import (
	"cmp"
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/houserules"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/ruleedit"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

type screen struct {
	*host.Host
	seed    func() dice.Seed
	purpose Purpose
	choices settings.NewGame
	chosen  houserules.Choice
	// taken is the seats that have been chosen on this visit, whose players give way to nobody.
	taken engine.SeatSet

	start      *kit.Button
	lengths    []lengthLabel
	estimating *job.Job
}

// Purpose is something larger that a game is set up for, such as a series. The game is then no practice.
type Purpose struct {
	Title func() string
	Back  func()
	// Begun is given the game before it is played.
	Begun func(*game.Game)
}

// New returns the screen, with the last choices. Seed gives the game's seed when it starts.
func New(h *host.Host, seed func() dice.Seed) host.Screen {
	return For(h, seed, Purpose{Title: func() string { return h.Words().T("newgame.title") }, Back: func() { h.Go(host.Route{Page: host.Start}) }})
}

// For is [New] for a purpose.
func For(h *host.Host, seed func() dice.Seed, purpose Purpose) host.Screen {
	s := &screen{Host: h, seed: seed, purpose: purpose, choices: h.Settings.Get().NewGame}
	s.choices.Seats = seats.Distinct(h, s.choices.Seats)
	s.choices.Practice = s.choices.Practice && purpose.Begun == nil
	s.findRules()
	s.choices = fitted(s.chosen.Rules, s.choices)
	return s
}

func (s *screen) Enter() { s.Kit().Focus(s.start) }

func (s *screen) Leave() {
	s.estimating.Stop()
	s.Settings.Update(func(all *settings.Settings) { all.NewGame = s.choices })
}

// Escape implements [host.Escaper].
func (s *screen) Escape() { s.purpose.Back() }

func (s *screen) Actions() host.Actions { return host.Actions{Rules: s.readRules} }

func (s *screen) readRules() { rulebook.Open(s.Host, tableOf(s.setup()).rules, s.chosen.Name) }

func (s *screen) setup() game.Setup { return setupOf(s.chosen.HouseRules, s.choices) }

// Introduce implements [host.SelfSpoken]: it says what Start would begin.
func (s *screen) Introduce() {
	setup := s.setup()
	var names []string
	for seat := range setup.Seats.All() {
		name, _ := s.describe(seat)
		names = append(names, name)
	}
	s.Say(s.purpose.Title(), strings.Join(names, ", "), rulebook.Name(s.Words(), setup.Rules, narrate.Printable(setup.RulesName)))
}

// DataChanged implements [host.Watcher]: the records may name more people.
func (s *screen) DataChanged(old, now *library.Snapshot) {
	if len(old.People.Players) != len(now.People.Players) {
		s.Rebuild()
	}
}

func (s *screen) findRules() {
	chosen, found := s.Data().FindRules(s.choices.Rules)
	if !found {
		s.Notify(s.Words().T("newgame.unknown_rules", words.Args{"Name": narrate.Printable(s.choices.Rules)}))
		chosen, _ = s.Data().FindRules(engine.Classic.String())
	}
	s.chosen, s.choices.Rules = chosen, chosen.Key
}

func (s *screen) editRules() {
	ruleedit.Open(s.Host, s.chosen, func(key string) {
		s.choices.Rules = cmp.Or(key, s.chosen.Rules.Base.String())
		s.findRules()
		s.choose(s.choices)
	})
}

func (s *screen) chooseRules(rules houserules.Choice) {
	s.chosen, s.choices.Rules = rules, rules.Key
	s.choose(s.choices)
}

// choose takes new choices, with the seats brought into line with the rules and the partners.
func (s *screen) choose(choices settings.NewGame) {
	before := s.setup()
	s.choices = fitted(s.chosen.Rules, choices)
	now := s.setup()
	if before.Rules.Teams != engine.NoTeams && now.Rules.Teams != engine.NoTeams && before.Seats != now.Seats {
		s.Notify(s.Words().T("newgame.new_pairs", words.Args{"Pairs": s.pairsOf(now)}))
	}
	s.Rebuild()
}

func (s *screen) begin() {
	started, err := game.New(s.setup(), s.seed())
	if err != nil {
		s.Tell(s.Words().T("newgame.title"), s.Problem(err))
		return
	}
	newcomer := s.rememberPeople()
	if s.purpose.Begun != nil {
		s.purpose.Begun(started)
	}
	s.Begin(started)
	if base := s.chosen.Rules.Base; newcomer && s.chosen.Key == base.String() {
		rulebook.OpenPrimer(s.Host, base)
	}
}

// rememberPeople keeps each person's die and helping hand, and reports whether
// any of them is new to the game. One who plays without other people becomes the current player.
func (s *screen) rememberPeople() (newcomer bool) {
	people, data := seatsWith(s.choices.Seats, settings.Person), s.Data()
	for seat := range people.All() {
		player, err := seats.Remember(s.Host, seat, s.choices.Seats[seat])
		if err == nil && people.Len() == 1 && player.ID != household.Guest && s.People().Current().ID != player.ID {
			err = s.Library.EditPlayers(func(r *household.Roster) error { return r.Choose(player.ID) })
		}
		seats.Done(s.Host, err)
		newcomer = newcomer || data.Indexed && !slices.Contains(data.Ledger.Career(player.ID).Presets, s.chosen.Rules.Base)
	}
	return newcomer
}
