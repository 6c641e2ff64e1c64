package habit

import (
	"maps"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/valuenet"
)

// Character is what a computer with a habit likes, and what it pays for that.
type Character struct {
	Habit Habit
	// Reader is nil for a character that takes its chances as they come.
	Reader Reader
	// TrainingPrice is the price at which its foresight is learned.
	TrainingPrice valuenet.Chance
	// Prices are the hundredths of a point that it pays for a [FullLiking], by the kind of rules.
	// They make the habit show at least some 1.5 times as often as in plain play.
	Prices [valuenet.KindCount]valuenet.Chance
}

// Named has each character under its id.
var Named = map[string]*Character{
	"leveller":     {Leveller, readHunt, 4 * valuenet.Point, [...]valuenet.Chance{85, 250, 130, 400, 250, 250, 400, 130}},
	"hopper":       {Hopper, readField, 2 * valuenet.Point, [...]valuenet.Chance{35, 210, 45, 120, 150, 50, 120, 45}},
	"buddy":        {Buddy, readField, valuenet.Point, [...]valuenet.Chance{60, 55, 45, 50, 60, 60, 50, 45}},
	"ambusher":     {Ambusher, readField, valuenet.Point, [...]valuenet.Chance{15, 110, 100, 130, 110, 110, 130, 100}},
	"blockader":    {Blockader, readWalls, 4 * valuenet.Point / 3, [...]valuenet.Chance{95, 40, 105, 90, 70, 50, 90, 105}},
	"reciprocator": {Reciprocator, nil, valuenet.Point, [...]valuenet.Chance{120, 110, 140, 85, 200, 150, 85, 140}},
}

// Foreseeing returns the ids of the characters that have a [Reader], sorted.
func Foreseeing() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(Named)), func(id string) bool { return Named[id].Reader == nil })
}

// Margin is the most winning chance that a character gives up in one play.
const Margin = 8 * valuenet.Point

// Worth returns what a character would give for an end, now and for its sequel,
// at that price for a [FullLiking]. The foresight may be nil if it has no [Reader].
func (c *Character) Worth(d *Decision, end *engine.Position, foresight *Foresight, price valuenet.Chance) valuenet.Chance {
	liking := c.Habit(d, end).Liking
	if c.Reader != nil {
		d.features = c.Reader(d, end, d.features[:0])
		liking += foresight.Of(d.features)
	}
	return liking.At(price)
}

// PriceAt returns the price that a character with that winning chance pays in
// place of the usual one: two fifths of it when all is lost, and up to eight fifths when it can afford to.
func PriceAt(price, chance valuenet.Chance) valuenet.Chance {
	const comfortable = 60 * valuenet.Point
	return valuenet.Chance(int64(price) * int64(40*valuenet.Point+2*min(chance, comfortable)) / int64(valuenet.Certain))
}
