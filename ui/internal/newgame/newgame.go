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

const fewestPlayers = 2

// offer is rules that can be chosen, and what the settings call them.
type offer struct {
	houserules.HouseRules
	key string
}

type screen struct {
	*host.Host
	seed    func() dice.Seed
	choices settings.NewGame
	offers  []offer
	chosen  offer

	start          *kit.Button
	lengths        []lengthLabel
	stopEstimating context.CancelFunc
}

// New returns the screen, with the last choices. Seed gives the game's seed when it starts.
func New(h *host.Host, seed func() dice.Seed) host.Screen {
	s := &screen{Host: h, seed: seed, choices: h.Settings.Get().NewGame, stopEstimating: func() {}}
	s.loadOffers()
	return s
}

// loadOffers lists the presets, the kept rules, and the chosen ones if they are neither.
func (s *screen) loadOffers() {
	w, collection := s.Words(), houserules.At(s.DataDir)
	s.offers = nil
	for _, preset := range engine.Presets() {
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
		s.Go.Home()
	}
	return key.Name == fyne.KeyEscape
}

func (s *screen) Actions() host.Actions { return host.Actions{Rules: s.readRules} }

func (s *screen) readRules() { rulebook.Open(s.Host, s.inForce(s.chosen.Rules), s.chosen.Name) }

func (s *screen) editRules() {
	ruleedit.Open(s.Host, s.chosen.HouseRules, func(name string) {
		s.choices.Rules = cmp.Or(name, s.chosen.Rules.Base.String())
		s.loadOffers()
		s.Rebuild()
	})
}

func (s *screen) inForce(rules engine.Rules) engine.Rules {
	if s.choices.Quick {
		return rulebook.Quick(rules)
	}
	return rules
}

func seated(choices settings.Seats) (set engine.SeatSet) {
	for seat := range engine.AllSeats.All() {
		if choices[seat].Player != settings.Nobody {
			set |= engine.SeatsOf(seat)
		}
	}
	return set
}

// seatPlayers fills so many seats. The first person stays, and two sit opposite.
func (s *screen) seatPlayers(count int) {
	choices := &s.choices.Seats
	first := max(slices.IndexFunc(choices[:engine.SeatCount], func(c settings.Seat) bool { return c.Player == settings.Person }), 0)
	var leaving []settings.Seat
	order := []int{first, (first + 2) % engine.SeatCount, (first + 1) % engine.SeatCount, (first + 3) % engine.SeatCount}
	for _, seat := range order[count:] {
		if choices[seat].Player == settings.Person {
			leaving = append(leaving, choices[seat])
		}
		choices[seat].Player = settings.Nobody
	}
	for _, seat := range order[:count] {
		switch {
		case choices[seat].Player != settings.Person && len(leaving) > 0:
			choices[seat], leaving = leaving[0], leaving[1:]
		case choices[seat].Player == settings.Nobody:
			choices[seat].Player = settings.Computer
		}
	}
	s.Rebuild()
}

// Setup returns the game that the choices make under some rules, taken as they are.
func Setup(rules houserules.HouseRules, choices settings.Seats) game.Setup {
	setup := game.Setup{Rules: rules.Rules, RulesName: rules.Name, Seats: seated(choices)}
	for seat := range setup.Seats.All() {
		setup.SetPlayer(seat, seats.Player(seat, choices[seat]))
		if choices[seat].Player == settings.Person {
			setup.HeadStart[seat] = choices[seat].HeadStart
		}
	}
	return setup
}

func (s *screen) begin() {
	setup := Setup(s.chosen.HouseRules, s.choices.Seats)
	setup.Rules, setup.TypedDice, setup.Practice = s.inForce(setup.Rules), s.choices.RealDice, s.choices.Practice
	started, err := game.New(setup, s.seed())
	if err != nil {
		s.Tell(s.Words().T("newgame.title"), narrate.Problem(s.Words().Language, err))
		return
	}
	s.Go.Play(s.Games.Create(started))
}
