package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/screen/newgame"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

// request is a game asked for outside the New game screen. What was not given is nil.
type request struct {
	rules    *houserules.HouseRules
	players  []settings.Seat
	position *engine.Position
	// roll has fallen at the position, unless it is zero.
	roll engine.Roll
	seed *dice.Seed
}

func (c *command) readRequest() error {
	if c.flags.Changed("rules") {
		rules, err := houserules.At(c.dataDir).Resolve(c.given.GetString("rules"))
		if err != nil {
			return fmt.Errorf("--rules: %s", narrate.Problem(c.words.Language, err))
		}
		c.rules = &rules.HouseRules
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
	situation, err := engine.ParseSituation(text)
	if err != nil {
		return err
	}
	position := situation.Start
	if r.rules != nil && r.rules.Rules != position.Rules() {
		return errors.New(w.T("command.other_rules", words.Args{"Position": position.Rules(), "Rules": r.rules.Rules}))
	}
	r.position, r.roll = &position, situation.Roll
	_, err = game.New(game.Setup{Start: r.position}, dice.Seed{})
	return err
}

// readPlayers refuses a list that does not fit the rules or the position, if either was given.
func (r *request) readPlayers(w words.Words, list string) error {
	taken := 0
	for name := range strings.SplitSeq(list, ",") {
		seat, err := seatOf(strings.TrimSpace(name))
		if err != nil {
			return fmt.Errorf("%w. %s", err, w.T("command.players_kinds"))
		}
		for _, other := range r.players {
			if (&household.List{}).Same(seat.Name, other.Name) {
				return errors.New(w.T("players.two_seats", words.Args{"Name": narrate.Printable(seat.Name)}))
			}
		}
		r.players = append(r.players, seat)
		if seat.Player != settings.Nobody {
			taken++
		}
	}
	if taken < 2 || len(r.players) > engine.MaxSeats {
		return errors.New(w.T("command.players_count"))
	}
	if r.rules == nil && r.position == nil {
		return nil
	}
	setup, err := r.setup(w, *cmp.Or(r.rules, &houserules.HouseRules{}), settings.Seats{})
	if err == nil {
		_, err = game.New(setup, dice.Seed{})
	}
	return err
}

func seatOf(name string) (settings.Seat, error) {
	if kind, person, _ := strings.Cut(name, ":"); strings.EqualFold(kind, string(settings.Person)) {
		person = strings.TrimSpace(person)
		return settings.Seat{Player: settings.Person, Name: person}, game.CheckName(person)
	}
	if strings.EqualFold(name, string(settings.Nobody)) {
		return settings.Seat{Player: settings.Nobody}, nil
	}
	computer, err := ai.ParsePlayer(strings.ToLower(name))
	return settings.Seat{Player: settings.Computer, Level: computer.Level.String(), Character: computer.Character.String()}, err
}

// setup completes the request with the usual rules and seats.
func (r request) setup(w words.Words, rules houserules.HouseRules, seats settings.Seats) (game.Setup, error) {
	switch {
	case r.position != nil && r.position.Rules() != rules.Rules:
		rules = houserules.HouseRules{Rules: r.position.Rules()}
	case r.position == nil && len(r.players) > rules.Rules.Board.Seats().Len():
		forSix, err := rules.Rules.With("seats", "6")
		if err != nil {
			return game.Setup{}, errors.New(w.T("command.no_board_for_six", words.Args{"Rules": rules.Rules}))
		}
		rules.Rules = forSix
	}
	if r.players != nil {
		seats = r.seated(rules.Rules)
	} else {
		for seat := range r.position.Seats().All() {
			if seats[seat].Player == settings.Nobody {
				seats[seat].Player = settings.Computer
			}
		}
	}
	setup := newgame.Setup(rules, seats)
	setup.Start, setup.FirstRoll = r.position, r.roll
	if r.players != nil && r.position != nil && r.position.Seats() != setup.Seats {
		return setup, errors.New(w.T("command.players_seats", words.Args{"Position": r.position.Seats(), "Players": setup.Seats}))
	}
	return setup, nil
}

// seated gives the listed players their seats.
func (r request) seated(rules engine.Rules) (seats settings.Seats) {
	players, places := r.players, r.places(rules)
	for seat := range seats {
		seats[seat].Player = settings.Nobody
		if places.Has(engine.Seat(seat)) && len(players) > 0 {
			seats[seat], players = players[0], players[1:]
		}
	}
	return seats
}

// places returns the seats that the list fills in order: those of a position
// that has as many, or else all, except that two sit opposite and so do partners.
func (r request) places(rules engine.Rules) engine.SeatSet {
	facing := func(seat engine.Seat) engine.SeatSet { return engine.SeatsOf(seat, rules.Board.Opposite(seat)) }
	switch {
	case r.position != nil && r.position.Seats().Len() == len(r.players):
		return r.position.Seats()
	case len(r.players) == 2:
		return facing(engine.Yellow)
	case len(r.players) == 4 && rules.Teams != engine.NoTeams:
		return facing(engine.Yellow) | facing(engine.Blue)
	}
	return engine.ParcheesiBoardForSix.Seats()
}
