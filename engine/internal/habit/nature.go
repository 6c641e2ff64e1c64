package habit

import (
	"maps"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/valuenet"
)

// Nature is all that a character brings to a play.
type Nature struct {
	Habit Habit
	// Reading is nil for a character that takes its chances as they come.
	Reading Reading
	// Price is about what it pays for a [Showing]. Its foresight is learned at that price.
	Price valuenet.Chance
}

// Named has each character's nature under its id.
var Named = map[string]Nature{
	"leveller":     {Leveller, readHunt, 4 * valuenet.Point},
	"hopper":       {Hopper, readField, 2 * valuenet.Point},
	"buddy":        {Buddy, readField, valuenet.Point},
	"ambusher":     {Ambusher, readField, valuenet.Point},
	"blockader":    {Blockader, readWalls, 4 * valuenet.Point / 3},
	"reciprocator": {Reciprocator, nil, valuenet.Point},
}

// Foreseeing returns the ids of the characters that have a [Reading], sorted.
func Foreseeing() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(Named)), func(id string) bool { return Named[id].Reading == nil })
}

// Reach is the most winning chance that a character gives up in one play, as its level judges the plays.
const Reach = 8 * valuenet.Point

// Worth returns what a character would give for an end, now and for its sequel,
// at that price for a [Showing]. The foresight may be nil if it has no [Reading].
func (n *Nature) Worth(s *Scene, end *engine.Position, foresight *Foresight, price valuenet.Chance) valuenet.Chance {
	return (n.Habit(s, end).Liking + n.Prospect(s, end, foresight)).At(price)
}

// Prospect returns what the foresight foretells of an end, which is nothing without a [Reading].
func (n *Nature) Prospect(s *Scene, end *engine.Position, foresight *Foresight) Liking {
	if n.Reading == nil {
		return 0
	}
	s.signs = n.Reading(s, end, s.signs[:0])
	return foresight.Of(s.signs)
}

// Indulgence returns the price that a character with that winning chance pays in
// place of the usual one: two fifths of it when all is lost, and up to eight fifths when it can afford to.
func Indulgence(price, chance valuenet.Chance) valuenet.Chance {
	const comfortable = 60 * valuenet.Point
	return valuenet.Chance(int64(price) * int64(40*valuenet.Point+2*min(chance, comfortable)) / int64(valuenet.Certain))
}
