package game

import (
	"errors"
	"fmt"

	"parcheesi/engine"
)

// MaxHeadStart is the most pawns of a head start.
const MaxHeadStart engine.PawnTally = engine.PawnsPerSeat - 1

// Setup is everything that is chosen before a game, except its seed.
type Setup struct {
	Rules engine.Rules
	// RulesName is the name of the house rules, or empty.
	RulesName string
	Seats     engine.SeatSet
	// Players outside Seats are ignored.
	Players Seating

	// HeadStart is, for each seat, how many more of its pawns begin on the board
	// than the rules put there, up to [MaxHeadStart]. The opening roll still decides who starts.
	HeadStart [engine.MaxSeats]engine.PawnTally
	// Gentle has [New] change Rules to what [Gentle] makes of them.
	Gentle bool

	// Start, if not nil, is a position between two rolls from which the game
	// begins, with no opening roll. Its rules and seats replace Rules and Seats,
	// and there is no HeadStart.
	Start *engine.Position
	// FirstRoll, if not zero, is already thrown at Start, so that a decision can be tried again.
	FirstRoll engine.Roll

	// Minutes is how much play it takes until the last round is due, up to [MaxMinutes], or 0 for no limit. See [Game.TimeIsUp].
	Minutes int

	// TypedDice has the table roll real dice and type them in.
	TypedDice bool
	// Practice allows any number of take-backs. Such a game counts in no statistics.
	Practice bool
}

// SetPlayer replaces one player. It does not change Seats.
func (s *Setup) SetPlayer(seat engine.Seat, player Player) { s.Players[seat] = player }

// Gentle returns the rules with fewer dead rolls: three tries to enter, and at
// least one pawn on the board from the start. Rules that cannot have three
// tries give an [*engine.Conflict].
func Gentle(rules engine.Rules) (engine.Rules, error) {
	rules.StartPawns = max(rules.StartPawns, 1)
	return rules.With("three-tries", "on")
}

// begin checks and normalises the setup, and returns the first position.
func (s *Setup) begin() (engine.Position, error) {
	position, err := s.firstPosition()
	if err != nil {
		return position, err
	}
	if s.Minutes < 0 || s.Minutes > MaxMinutes {
		return position, fmt.Errorf("a game can be set to at most %d minutes", MaxMinutes)
	}
	for i, player := range s.Players {
		if seat := engine.Seat(i); !s.Seats.Has(seat) {
			s.SetPlayer(seat, Player{})
			s.HeadStart[seat] = 0
		} else if err := player.check(); err != nil {
			return position, err
		}
	}
	return position, checkTexts(s.RulesName)
}

func (s *Setup) firstPosition() (_ engine.Position, err error) {
	if s.Start != nil {
		return s.givenStart()
	}
	if s.FirstRoll != (engine.Roll{}) {
		return engine.Position{}, errors.New("a first roll needs a start position")
	}
	if s.Gentle {
		if s.Rules, err = Gentle(s.Rules); err != nil {
			return engine.Position{}, err
		}
	}
	return s.freshStart(engine.NewOpening(s.Seats).Turn())
}

// freshStart returns the position that the opening leads to, if first wins it.
func (s *Setup) freshStart(first engine.Seat) (engine.Position, error) {
	position, err := engine.NewPosition(s.Rules, s.Seats, first)
	if err != nil {
		return position, err
	}
	for seat := range s.Seats.All() {
		if s.HeadStart[seat] > MaxHeadStart {
			return position, fmt.Errorf("a head start is at most %d pawns", MaxHeadStart)
		}
		position = position.WithHeadStart(seat, s.HeadStart[seat])
	}
	return position, nil
}

func (s *Setup) givenStart() (engine.Position, error) {
	switch {
	case s.Start.Over():
		return engine.Position{}, errors.New("a game cannot start from a finished position")
	case s.Start.Moving():
		return engine.Position{}, errors.New("a game cannot start in the middle of a play")
	}
	// Going through text numbers the pawns as a reload will.
	start, err := engine.ParsePosition(s.Start.String())
	s.Start, s.Rules, s.Seats = &start, start.Rules(), start.Seats()
	clear(s.HeadStart[:])
	if gentle, err := Gentle(s.Rules); err != nil || gentle != s.Rules {
		s.Gentle = false
	}
	return start, err
}

// SetupAt returns the setup of a new game that takes over after the first n
// steps of the history, with the players of that moment. In the middle of a
// play it starts at that play's roll. [New] refuses it if the game was over.
func (g *Game) SetupAt(n int) Setup {
	past := g.rewound(min(max(n, 0), len(g.steps)))
	setup := g.Setup()
	setup.Players = past.seating
	if past.Phase() == Opening {
		return setup
	}
	setup.Start, setup.FirstRoll, setup.Minutes = past.Position(), engine.Roll{}, 0
	for i := len(past.steps) - 1; setup.Start.Moving(); i-- {
		if step := past.steps[i]; step.Kind == Rolled {
			setup.Start, setup.FirstRoll = &step.Before, step.Roll
		}
	}
	return setup
}
