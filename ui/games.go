package ui

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/screen/analysis"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/words"
)

// seeds gives each game its dice.
type seeds struct {
	// first is the seed asked for on the command line, until a game has taken it.
	first *dice.Seed
}

func (s *seeds) next() dice.Seed {
	seed := s.first
	s.first = nil
	if seed == nil {
		return dice.NewSeed()
	}
	return *seed
}

// begin shows the first screen.
func (s *shell) begin(c *command) {
	s.seeds.first = c.seed
	// The window is not showing yet, so this may wait. New game tells of a failure.
	_, _ = s.Library.OpenRules(s.Settings.Get().NewGame.Rules)
	switch {
	case c.file != "":
		s.Go(host.Route{Page: host.Start})
		s.Go(host.Route{Page: host.Open, Path: c.file})
	case slices.ContainsFunc(c.players, s.unknown):
		// The records may name them, so the game waits for those.
		s.Go(host.Route{Page: host.Start})
		first := s.Screen()
		s.WhenIndexed(func() {
			if s.Screen() == first {
				s.startGame(c.request)
			}
		})
	case c.players != nil || c.position != nil:
		s.startGame(c.request)
	case c.rules != nil:
		s.Go(host.Route{Page: host.NewGame})
	default:
		s.Go(host.Route{Page: host.Start})
	}
}

func (s *shell) unknown(listed settings.Seat) bool {
	_, known := s.People().Named(listed.Name)
	return !known
}

// startGame starts what was asked for, with the last choices for the rest.
func (s *shell) startGame(asked request) {
	last := s.Settings.Get().NewGame
	rules, found := s.Data().FindRules(last.Rules)
	if !found {
		rules.Rules = engine.Classic.Rules()
		s.Notify(s.Words().T("newgame.unknown_rules", words.Args{"Name": narrate.Printable(last.Rules)}))
	}
	var started *game.Game
	if asked.players == nil {
		last.Seats = seats.Distinct(s.Host, last.Seats)
	} else {
		asked.players = s.known(asked.players)
	}
	setup, err := asked.setup(s.Words(), rules.HouseRules, last.Seats)
	if err == nil {
		started, err = game.New(setup, s.seeds.next())
	}
	if err != nil {
		s.Go(host.Route{Page: host.Start})
		s.Tell(s.Words().T("newgame.title"), s.Problem(err))
		return
	}
	s.Begin(started)
}

// known gives the named people of a list today's names, and their dice and helping hands.
func (s *shell) known(listed []settings.Seat) []settings.Seat {
	var choices settings.Seats
	copy(choices[:], listed)
	for i := range listed {
		if player, known := s.People().Meant(choices[i].Name); known && choices[i].Player == settings.Person {
			choices[i] = seats.ChoiceFor(player)
		}
	}
	choices = seats.Distinct(s.Host, choices)
	return choices[:len(listed)]
}

// analyse opens the analysis board on what the screen shows, or else on the start of the game that was chosen last.
func (s *shell) analyse() {
	if analysis.Showing(s.Host) {
		return
	}
	situation, back := s.opening(), s.To(host.Start)
	if screen, ok := s.Screen().(host.Analysable); ok {
		situation, back = screen.Situation(), screen.Return
	} else if file := s.ScreenActions().File; file != nil {
		noteHint(file)
		situation = file.Game.SituationAt(len(file.Game.History()))
		back = func() { s.Go(host.Route{Page: host.Open, Path: file.Path()}) }
	}
	s.Show(analysis.New(s.Host, situation, back, s.seeds.next))
}

func (s *shell) opening() engine.Situation {
	rules := engine.Classic.Rules()
	if last, found := s.Data().FindRules(s.Settings.Get().NewGame.Rules); found {
		rules = last.Rules
	}
	start, _ := engine.NewPosition(rules, rules.Board.Seats(), engine.Yellow) // rules that are found are valid
	return engine.Situation{Start: start}
}

// noteHint notes a hint in a game under way: for the person who is to play, or on a computer's turn for every person.
func noteHint(file *library.GameFile) {
	g := file.Game
	if g.Phase() == game.Over {
		return
	}
	for seat := range g.Setup().Seats.All() {
		if !g.Seating()[seat].Computer && (seat == g.Turn() || g.Seating()[g.Turn()].Computer) {
			g.NoteAid(seat, game.Hint)
		}
	}
	file.Save()
}
