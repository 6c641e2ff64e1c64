// Package newgame is the screen on which a game is set up.
package newgame

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/ruleedit"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

// offer is rules that can be chosen, and what the settings call them.
type offer struct {
	houserules.HouseRules
	key string
}

type screen struct {
	*host.Host
	seed    func() dice.Seed
	purpose Purpose
	choices settings.NewGame
	offers  []offer
	chosen  offer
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
	return For(h, seed, Purpose{Title: func() string { return h.Words().T("newgame.title") }, Back: func() { h.Go.Home() }})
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
	w, collection := s.Words(), houserules.At(s.DataDir)
	s.offers = nil
	for _, preset := range engine.AllPresets() {
		s.offers = append(s.offers, offer{houserules.HouseRules{Rules: preset.Rules()}, preset.String()})
	}
	kept, err := collection.List()
	if err != nil {
		s.Notify(w.T("newgame.unreadable", words.Args{"Cause": narrate.Problem(w.Language, err)}))
	}
	for _, rules := range kept {
		s.offers = append(s.offers, offer{rules, rules.Name})
	}
	wanted, err := collection.Resolve(s.choices.Rules)
	switch i := slices.IndexFunc(s.offers, func(o offer) bool { return o.HouseRules == wanted }); {
	case err != nil:
		s.Notify(w.T("newgame.unknown_rules", words.Args{"Name": s.choices.Rules, "Cause": narrate.Problem(w.Language, err)}))
		s.chosen, s.choices.Rules = s.offers[0], s.offers[0].key
	case i >= 0:
		s.chosen = s.offers[i]
	default:
		s.chosen = offer{wanted, s.choices.Rules}
		s.offers = append(s.offers, s.chosen)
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

func (s *screen) HandleKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		s.purpose.Back()
	}
	return key.Name == fyne.KeyEscape
}

func (s *screen) Actions() host.Actions { return host.Actions{Rules: s.readRules} }

func (s *screen) readRules() { rulebook.Open(s.Host, tableOf(s.setup()).rules, s.chosen.Name) }

func (s *screen) editRules() {
	ruleedit.Open(s.Host, s.chosen.HouseRules, func(name string) {
		s.choices.Rules = cmp.Or(name, s.chosen.Rules.Base.String())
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
	s.Go.Play(s.Games.Create(started))
}
