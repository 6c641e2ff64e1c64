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
	// Help is what the table does for a person. See [Game.SetHelp].
	Help Help
}

// Seating is who sits where, indexed by seat. Seats that are not in use hold the zero Player.
type Seating [engine.MaxSeats]Player

// Help is the helping hands of one seat. A game only notes them: giving them is
// up to whoever drives it.
type Help struct {
	// AutoRoll has the dice thrown without a click.
	AutoRoll bool
	// AutoForced has a play made without a click, when it is the only one.
	AutoForced bool
	// GoodMove has a good move pointed out at every choice.
	GoodMove bool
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
