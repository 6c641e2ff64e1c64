// Package ai holds the computer players, and the winning chances behind them.
//
// Everything here is a function of its arguments alone: not of the clock, the
// processor, the number of cores, or which of two like pawns has which number.
// Everything is safe for concurrent use.
package ai

import (
	"fmt"
	"strings"
)

// Character is a habit: a leaning among plays that are nearly as good as each other.
type Character uint8

// The characters. Plain is none.
const (
	Plain        Character = iota
	Leveller               // hunts whoever is furthest ahead
	Hopper                 // goes from marked square to marked square
	Buddy                  // moves two pawns as a pair
	Ambusher               // waits on a marked square for someone to come by
	Blockader              // holds a blockade while the field piles up
	Reciprocator           // spares those who spare it, and takes revenge on the others
)

var characterNames = []string{"", "leveller", "hopper", "buddy", "ambusher", "blockader", "reciprocator"}

// Characters returns the characters, without [Plain].
func Characters() []Character {
	return []Character{Leveller, Hopper, Buddy, Ambusher, Blockader, Reciprocator}
}

// ParseCharacter reads a character's id, in any letter case. The empty text is [Plain].
func ParseCharacter(text string) (Character, error) {
	if strings.TrimSpace(text) == "" {
		return Plain, nil
	}
	return parseName[Character]("character", characterNames, text)
}

// String returns the id that [ParseCharacter] reads.
func (c Character) String() string { return nameOf(characterNames, c) }

// Player is a computer: a level, and perhaps a character. A yardstick ignores its character.
type Player struct {
	Level     Level
	Character Character
}

// ParsePlayer reads "hard", "hard:buddy" or "medium+4:buddy".
func ParsePlayer(text string) (Player, error) {
	levelName, characterName, _ := strings.Cut(text, ":")
	level, err := ParseLevel(levelName)
	if err != nil {
		return Player{}, err
	}
	character, err := ParseCharacter(characterName)
	if err != nil {
		return Player{}, err
	}
	if level.Yardstick() && character != Plain {
		return Player{}, fmt.Errorf("%v is a yardstick, and takes no character", level)
	}
	return Player{Level: level, Character: character}, nil
}

// String returns what [ParsePlayer] reads.
func (p Player) String() string {
	if p.Character == Plain || p.Level.Yardstick() {
		return p.Level.String()
	}
	return p.Level.String() + ":" + p.Character.String()
}

func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}

func parseName[T ~uint8](kind string, names []string, text string) (T, error) {
	for i := 1; i < len(names); i++ {
		if strings.EqualFold(strings.TrimSpace(text), names[i]) {
			return T(i), nil
		}
	}
	last := len(names) - 1
	return 0, fmt.Errorf("unknown %s %.40q: use %s or %s", kind, text, strings.Join(names[1:last], ", "), names[last])
}
