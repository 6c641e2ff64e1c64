package art

import (
	"slices"

	"parcheesi/engine"
)

// usualDice are the looks of players who have chosen none, by seat.
var usualDice = [...]DieLook{Ivory, Sapphire, Ruby, Jade, Amber, Midnight}

// DieOf returns the look of a seat's dice: the chosen one, or the seat's own if
// that is empty or unknown.
func DieOf[ID ~string](seat engine.Seat, chosen ID) DieLook {
	if look := DieLook(chosen); slices.Contains(DieLooks(), look) {
		return look
	}
	return usualDice[seat]
}
