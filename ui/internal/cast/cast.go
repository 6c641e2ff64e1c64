// Package cast says who the computer's characters are: six animals, each with a
// name, moods and lines of its own. Package art paints them, sound gives them
// voices, and theatre has them speak.
package cast

import (
	"cmp"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/words"
)

// Animal is one of the cast. Its value is the id of the character that it
// plays, which is what records and settings store. A person's [household.Face]
// is an Animal too, for its picture alone: it is not among [All], and has no words or voice.
type Animal string

// The cast. Nobody is a person or a plain computer.
const (
	Nobody   Animal = ""
	Owl      Animal = "leveller"
	Frog     Animal = "hopper"
	Penguin  Animal = "buddy"
	Cat      Animal = "ambusher"
	Beaver   Animal = "blockader"
	Elephant Animal = "reciprocator"
)

// All returns the six animals.
func All() []Animal { return []Animal{Owl, Frog, Penguin, Cat, Beaver, Elephant} }

// Playing returns the animal that plays a character, and Nobody for an unknown one.
func Playing(character string) Animal {
	if slices.Contains(All(), Animal(character)) {
		return Animal(character)
	}
	return Nobody
}

// Of returns the animal that a player is, if any.
func Of(player game.Player) Animal {
	if !player.Computer {
		return Nobody
	}
	return Playing(player.Character)
}

// Name returns what the animal is called, such as "Karma", or "" for Nobody.
// At a table use the narrator's names, which tell two of a kind apart.
func (a Animal) Name(w words.Words) string { return a.text(w, "name") }

// Title returns the name with the kind, such as "Karma the elephant".
func (a Animal) Title(w words.Words) string { return a.text(w, "title") }

// Habit returns a sentence on how the animal plays.
func (a Animal) Habit(w words.Words) string { return w.Habit(string(a)) }

// Table returns the start of the ids of the animal's messages.
func (a Animal) Table() string { return "cast." + string(a) + "." }

func (a Animal) text(w words.Words, key string) string {
	if a == Nobody {
		return ""
	}
	return w.T(a.Table() + key)
}

// Mood is what shows on an animal's face, and is heard in its voice.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Gloating
	Worried
	Howling
	Dancing
	// MoodCount is the number of moods.
	MoodCount
)

// Face is an animal in a mood.
type Face struct {
	Animal Animal
	Mood   Mood
}

// Faces is who sits at a table, indexed by seat.
type Faces [engine.MaxSeats]Face

// Sitting returns the calm faces of the animals among some players.
func Sitting(players game.Seating) (faces Faces) {
	for seat, player := range players {
		faces[seat].Animal = Of(player)
	}
	return faces
}

// Table returns everybody's calm face: the animals' own, and the people's portraits. A plain computer's is Nobody.
func Table(people *household.List, seats engine.SeatSet, players game.Seating) Faces {
	faces := Sitting(players)
	for seat, portrait := range people.Portraits(seats, players) {
		faces[seat].Animal = cmp.Or(Animal(portrait), faces[seat].Animal)
	}
	return faces
}
