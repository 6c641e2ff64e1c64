package engine

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Face is what a die shows: 1 to 6.
type Face uint8

// Roll is one throw. With one die the second face is 0.
type Roll [2]Face

// Steps is the length of a move: a die's worth, or a bonus of 10 or 20.
type Steps uint8

const (
	five Steps = 5
	six  Face  = 6
	// oppositeFaces is the sum of a die's top and bottom.
	oppositeFaces Face = 7
	// fatalStreak is the double or six in a row that is punished.
	fatalStreak = 3
	// mostTries is the rolls that ThreeTries gives.
	mostTries = 3
)

// ParseRoll reads "5" or "3-4".
func ParseRoll(text string) (Roll, error) {
	var roll Roll
	faces := strings.SplitN(text, "-", len(roll)+1)
	if len(faces) > len(roll) {
		return Roll{}, fmt.Errorf("%q has too many dice: a roll is one die or two", clip(text))
	}
	for i, face := range faces {
		if len(face) != 1 || face[0] < '1' || face[0] > '6' {
			return Roll{}, fmt.Errorf("%q is not a roll: a die shows 1 to 6, as in 5 or 3-4", clip(text))
		}
		roll[i] = Face(face[0] - '0')
	}
	return roll, nil
}

// Faces returns the one or two faces.
func (r Roll) Faces() []Face {
	if r[1] == 0 {
		return r[:1]
	}
	return r[:]
}

// String returns "5" or "3-4".
func (r Roll) String() string {
	if r[1] == 0 {
		return strconv.Itoa(int(r[0]))
	}
	return fmt.Sprintf("%d-%d", r[0], r[1])
}

func (r Roll) fits(dice DiceCount) bool {
	return r[0]-1 < six && (dice == 1 && r[1] == 0 || dice == 2 && r[1]-1 < six)
}

// Bonus reports whether a move of this length is a bonus. No die moves 10 or 20.
func (s Steps) Bonus() bool { return s == 10 || s == longestMove }

const longestMove Steps = 20

// slot is the lowest of the four bits that a move length has in a hand or a MoveSet.
type slot uint8

const (
	slotBits = 4
	slotMask = 1<<slotBits - 1
	// A move of 20 borrows the slot of 13, which no move has.
	longestSlot = 13 * slotBits
	// No move has the slot above a bonus either, so a hand's count may carry into it.
	carrySlots = slotMask<<(11*slotBits) | slotMask<<(longestSlot+slotBits)
	bonusSlots = carrySlots | carrySlots>>slotBits
)

func (s Steps) slot() slot { return slot(min(s, longestSlot/slotBits)) * slotBits }

// slotted reports whether any move can have this length.
func (s Steps) slotted() bool { return s.slot().steps() == s }

func (s slot) steps() Steps {
	if s == longestSlot {
		return longestMove
	}
	return Steps(s / slotBits)
}

func lowestSlot(set uint64) slot { return slot(bits.TrailingZeros64(set)) &^ (slotBits - 1) }

// hand counts the unplayed dice and bonuses by length. Four bits suffice for a
// die. A bonus has eight, as twenty captures and three goals can earn 23.
type hand uint64

func handOf(steps Steps) hand { return 1 << (steps.slot() & 63) }

// lengths returns a hand that has the same lengths, each within its own slot.
func (h hand) lengths() hand { return h&^carrySlots | h&carrySlots>>slotBits }

func (h hand) has(steps Steps) bool { return h.lengths()>>(steps.slot()&63)&slotMask != 0 }

func (h hand) dice() hand { return h &^ bonusSlots }

// size returns the number of dice in a hand that has no bonus.
func (h hand) size() int {
	const lowNibbles, everyByte = 0x0F0F0F0F0F0F0F0F, 0x0101010101010101
	return int((h&lowNibbles + h>>slotBits&lowNibbles) * everyByte >> 56)
}

// five returns the die or the two dice that make five, or none.
func (h hand) five() hand {
	const oneFour, twoThree = 1<<(1*slotBits) | 1<<(4*slotBits), 1<<(2*slotBits) | 1<<(3*slotBits)
	if h.dice().has(five) {
		return handOf(five)
	}
	if dice := h.dice(); dice == oneFour || dice == twoThree {
		return dice
	}
	return 0
}

// list returns the dice in ascending order, then the bonuses.
func (h hand) list() []Steps {
	var all []Steps
	for _, rest := range []hand{h.dice(), h & bonusSlots} {
		for rest != 0 {
			steps := lowestSlot(uint64(rest.lengths())).steps()
			all = append(all, steps)
			rest -= handOf(steps)
		}
	}
	return all
}
