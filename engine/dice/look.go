package dice

import (
	"slices"

	"parcheesi/engine"
)

// Look names a die's material. The names are stored in games and settings.
type Look string

// The looks of dice. An unknown one is painted as Ivory.
const (
	Ivory    Look = "ivory"
	Ebony    Look = "ebony"
	Ruby     Look = "ruby"
	Sapphire Look = "sapphire"
	Jade     Look = "jade"
	Amber    Look = "amber"
	Oak      Look = "oak"
	Marble   Look = "marble"
	Candy    Look = "candy"
	Midnight Look = "midnight"
	// These two have to be earned.
	Gold    Look = "gold"
	Rainbow Look = "rainbow"
)

// Looks returns the dice that anyone can have, in the order in which to offer them.
func Looks() []Look {
	return []Look{Ivory, Ebony, Ruby, Sapphire, Jade, Amber, Oak, Marble, Candy, Midnight}
}

// AllLooks is [Looks] with those that have to be earned.
func AllLooks() []Look { return append(Looks(), Gold, Rainbow) }

// usualDice are the looks of players who have chosen none, by seat.
var usualDice = [...]Look{Ivory, Sapphire, Ruby, Jade, Amber, Midnight}

// LookOf returns the look of a seat's dice: the chosen one, or the seat's own if
// that is empty or unknown.
func LookOf[ID ~string](seat engine.Seat, chosen ID) Look {
	if look := Look(chosen); slices.Contains(AllLooks(), look) {
		return look
	}
	return usualDice[seat]
}
