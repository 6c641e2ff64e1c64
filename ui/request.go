package ui

import (
	"errors"
	"fmt"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/newgame"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

// request is a game asked for outside the New game screen. What was not given is nil.
type request struct {
	rules    *houserules.HouseRules
	players  *settings.Seats
	position *engine.Position
	seed     *dice.Seed
}

func (c *command) readRequest() error {
	if c.flags.Changed("rules") {
		rules, err := houserules.At(c.dataDir).Resolve(c.given.GetString("rules"))
		if err != nil {
			return fmt.Errorf("--rules: %s", narrate.Problem(c.words.Language, err))
		}
		c.rules = &rules
	}
	if c.given.IsSet("seed") {
		c.seed = new(dice.SeedFrom(c.given.GetString("seed")))
	}
	if c.given.IsSet("position") {
		if err := c.readPosition(c.words, c.given.GetString("position")); err != nil {
			return fmt.Errorf("--position: %w", err)
		}
	}
	if c.given.IsSet("players") {
		if err := c.readPlayers(c.words, c.given.GetString("players")); err != nil {
			return fmt.Errorf("--players: %w", err)
		}
	}
	return nil
}

func (r *request) readPosition(w words.Words, text string) error {
	position, err := engine.ParsePosition(text)
	if err != nil {
		return err
	}
	if r.rules != nil && r.rules.Rules != position.Rules() {
		return errors.New(w.T("command.other_rules", words.Args{"Position": position.Rules(), "Rules": r.rules.Rules}))
	}
	r.position = &position
	_, err = game.New(game.Setup{Start: r.position}, dice.Seed{})
	return err
}

// readPlayers reads a list for the four seats. A shorter one fills the seats of
// the position, or else of a table at which two sit opposite.
func (r *request) readPlayers(w words.Words, list string) error {
	names := strings.Split(list, ",")
	places := engine.AllSeats
	switch {
	case len(names) > engine.SeatCount:
		return errors.New(w.T("command.players_count"))
	case r.position != nil && r.position.Seats().Len() == len(names):
		places = r.position.Seats()
	case len(names) == 2:
		places = engine.SeatsOf(engine.Yellow, engine.Red)
	}
	r.players = &settings.Seats{}
	for seat := range engine.AllSeats.All() {
		name := string(settings.Nobody)
		if places.Has(seat) && len(names) > 0 {
			name, names = strings.ToLower(strings.TrimSpace(names[0])), names[1:]
		}
		var err error
		if r.players[seat], err = seatOf(name); err != nil {
			return fmt.Errorf("%w. %s", err, w.T("command.players_kinds"))
		}
	}
	switch taken := newgame.Setup(houserules.HouseRules{}, *r.players).Seats; {
	case taken.Len() < 2:
		return errors.New(w.T("command.players_count"))
	case r.position != nil && r.position.Seats() != taken:
		return errors.New(w.T("command.players_seats", words.Args{"Position": r.position.Seats(), "Players": taken}))
	}
	return nil
}

func seatOf(name string) (settings.Seat, error) {
	if kind := settings.Player(name); kind == settings.Person || kind == settings.Nobody {
		return settings.Seat{Player: kind}, nil
	}
	computer, err := ai.ParsePlayer(name)
	return settings.Seat{Player: settings.Computer, Level: computer.Level.String(), Character: computer.Character.String()}, err
}

// setup completes the request with the usual rules and seats.
func (r request) setup(rules houserules.HouseRules, seats settings.Seats) game.Setup {
	if r.position != nil && r.position.Rules() != rules.Rules {
		rules = houserules.HouseRules{Rules: r.position.Rules()}
	}
	if r.players != nil {
		seats = *r.players
	} else {
		for seat := range r.position.Seats().All() {
			if seats[seat].Player == settings.Nobody {
				seats[seat].Player = settings.Computer
			}
		}
	}
	setup := newgame.Setup(rules, seats)
	setup.Start = r.position
	return setup
}
