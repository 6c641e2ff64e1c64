// Package newgame is the screen on which a game is set up.
package newgame

import (
	"cmp"
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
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
	offers  []houserules.Choice
	chosen  houserules.Choice
	// shown is the seats that have a card. Emptying the fifth and sixth does not take theirs away.
	shown engine.SeatSet

	start          *kit.Button
	lengths        []lengthLabel
	stopEstimating context.CancelFunc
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
	s := &screen{Host: h, seed: seed, purpose: purpose, choices: h.Settings.Get().NewGame, stopEstimating: func() {}}
	s.choices.Seats = seats.Distinct(h, s.choices.Seats)
	s.choices.Practice = s.choices.Practice && purpose.Begun == nil
	s.loadOffers()
	s.fit()
	return s
}

// loadOffers lists the presets, the kept rules, and the chosen ones if they are neither.
func (s *screen) loadOffers() {
	s.offers = s.Data().Rules.Choices()
	chosen, found := s.Data().FindRules(s.choices.Rules)
	if !found {
		s.Notify(s.Words().T("newgame.unknown_rules", words.Args{"Name": narrate.Printable(s.choices.Rules)}))
		chosen = s.offers[0]
	}
	s.chosen, s.choices.Rules = chosen, chosen.Key
	if !slices.Contains(s.offers, chosen) {
		s.offers = append(s.offers, chosen)
	}
}

func (s *screen) Enter() { s.Kit().Focus(s.start) }

func (s *screen) Leave() {
	s.stopEstimating()
	s.remember()
}

func (s *screen) remember() {
	s.Settings.Update(func(all *settings.Settings) { all.NewGame = s.choices })
}

// Escape implements [host.Escaper].
func (s *screen) Escape() { s.purpose.Back() }

func (s *screen) Actions() host.Actions { return host.Actions{Rules: s.readRules} }

func (s *screen) readRules() { rulebook.Open(s.Host, tableOf(s.setup()).rules, s.chosen.Name) }

func (s *screen) editRules() {
	ruleedit.Open(s.Host, s.chosen, func(key string) {
		s.choices.Rules = cmp.Or(key, s.chosen.Rules.Base.String())
		s.loadOffers()
		s.refit()
	})
}

func (s *screen) setup() game.Setup { return setupOf(s.chosen.HouseRules, s.choices) }

// fit brings the seats into line with the chosen rules and partners.
func (s *screen) fit() {
	s.choices = fitted(s.chosen.Rules, s.choices)
	s.shown = s.setup().Rules.Board.Seats()
}

func (s *screen) refit() {
	s.fit()
	s.Rebuild()
}

func (s *screen) begin() {
	started, err := game.New(s.setup(), s.seed())
	if err != nil {
		s.Tell(s.Words().T("newgame.title"), narrate.Problem(s.Words().Language, err))
		return
	}
	s.rememberPeople()
	if s.purpose.Begun != nil {
		s.purpose.Begun(started)
	}
	s.Begin(started)
}
