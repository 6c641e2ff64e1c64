package game

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"parcheesi/engine"
)

// MaxName is the length of the longest player's name, in characters as people
// count them: a letter with its accents, or a flag, is one.
const MaxName = 24

// maxTextBytes bounds names and ids. It holds MaxName of the longest emoji.
const maxTextBytes = 1024

// ErrLongName refuses a name of more than [MaxName] characters.
var ErrLongName = fmt.Errorf("a name has at most %d characters", MaxName)

// Player is who sits in a seat. The zero value is a person without a name.
type Player struct {
	Computer bool
	// Name is any text, and may be empty.
	Name string
	// Level and Character are a computer's, as ids that this package does not interpret.
	Level, Character string
	// Die is the id of the look of the player's dice. It changes no roll.
	Die string
}

// CheckName reports why a text cannot be a player's name.
func CheckName(name string) error {
	if len(name) > maxTextBytes || uniseg.GraphemeClusterCount(name) > MaxName {
		return ErrLongName
	}
	return checkTexts(name)
}

func checkTexts(texts ...string) error {
	for _, text := range texts {
		if len(text) > maxTextBytes {
			return fmt.Errorf("a name or id has at most %d bytes", maxTextBytes)
		}
		if !utf8.ValidString(text) {
			return errors.New("a name or id must be UTF-8 text")
		}
	}
	return nil
}

func (p Player) check() error {
	if err := CheckName(p.Name); err != nil {
		return err
	}
	return checkTexts(p.Level, p.Character, p.Die)
}

// Setup is everything that is chosen before a game, except its seed.
type Setup struct {
	Rules engine.Rules
	// RulesName is the name of the house rules, or empty.
	RulesName string
	Seats     engine.SeatSet
	// Players is indexed by seat. Those outside Seats are ignored.
	Players [engine.SeatCount]Player

	// Start, if not nil, is a position between two rolls from which the game
	// begins, with no opening roll. Its rules and seats replace Rules and Seats.
	Start *engine.Position
	// FirstRoll, if not zero, is already thrown at Start, so that a decision can be tried again.
	FirstRoll engine.Roll

	// TypedDice has the table roll real dice and type them in.
	TypedDice bool
	// Practice allows any number of take-backs. Such a game counts in no statistics.
	Practice bool
}

// begin checks and normalises the setup, and returns the first position.
func (s *Setup) begin() (engine.Position, error) {
	position, err := s.firstPosition()
	if err != nil {
		return position, err
	}
	for seat, player := range s.Players {
		if !s.Seats.Has(engine.Seat(seat)) {
			s.Players[seat] = Player{}
		} else if err := player.check(); err != nil {
			return position, err
		}
	}
	return position, checkTexts(s.RulesName)
}

func (s *Setup) firstPosition() (engine.Position, error) {
	switch {
	case s.Start == nil && s.FirstRoll != engine.Roll{}:
		return engine.Position{}, errors.New("a first roll needs a start position")
	case s.Start == nil:
		return engine.NewPosition(s.Rules, s.Seats, engine.NewOpening(s.Seats).Turn())
	case s.Start.Over():
		return engine.Position{}, errors.New("a game cannot start from a finished position")
	case s.Start.Moving():
		return engine.Position{}, errors.New("a game cannot start in the middle of a play")
	}
	// Going through text numbers the pawns as a reload will.
	start, err := engine.ParsePosition(s.Start.String())
	s.Start, s.Rules, s.Seats = &start, start.Rules(), start.Seats()
	return start, err
}

// SetupAt returns the setup of a new game that takes over after the first n
// steps of the history, with the players of that moment. In the middle of a
// play it starts at that play's roll. [New] refuses it if the game was over.
func (g *Game) SetupAt(n int) Setup {
	past := g.rewound(min(max(n, 0), len(g.steps)))
	setup := g.Setup()
	setup.Players = past.players
	if past.Phase() == Opening {
		return setup
	}
	setup.Start, setup.FirstRoll = past.Position(), engine.Roll{}
	for i := len(past.steps) - 1; setup.Start.Moving(); i-- {
		if step := past.steps[i]; step.Kind == Rolled {
			setup.Start, setup.FirstRoll = &step.Before, step.Roll
		}
	}
	return setup
}
