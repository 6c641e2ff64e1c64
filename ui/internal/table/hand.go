package table

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
)

// shownDie is a die in the tray.
type shownDie struct {
	face engine.Face
	// worth is how far it moves, or 0 if it is not to be played.
	worth engine.Steps
	spent bool
}

// hand is what lies in the tray: the dice of one roll, and the bonuses still to be moved.
type hand struct {
	look  art.DieLook
	dice  []shownDie
	chips []engine.Steps
	// unthrown dice are drawn on edge, so that nobody takes them for a roll.
	unthrown bool
}

func lookOf(player game.Player, seat engine.Seat) art.DieLook { return art.DieOf(seat, player.Die) }

// restingHand is the hand of the player who is moving or has just moved, or else the dice of the one who is to roll.
func restingHand(g *game.Game, lingers bool) hand {
	look := lookOf(g.Seating()[g.Turn()], g.Turn())
	switch {
	case g.Phase() == game.Moving:
		h := handAfter(g.History())
		h.look = look
		return h
	case lingers:
		return handAfter(g.History())
	}
	return hand{look: look, dice: make([]shownDie, g.Position().Rules().Dice), unthrown: true}
}

func lastRollOf(history []game.Step, seat engine.Seat) engine.Roll {
	for i := len(history) - 1; i >= 0; i-- {
		if step := &history[i]; step.Seat == seat && step.Roll[0] != 0 {
			return step.Roll
		}
	}
	return engine.Roll{}
}

// handAfter returns the last roll of a history, with what its moves have spent and earned.
func handAfter(history []game.Step) hand {
	roll := len(history) - 1
	for roll >= 0 && history[roll].Roll[0] == 0 {
		roll--
	}
	if roll < 0 {
		return hand{}
	}
	h := dealt(&history[roll])
	left := history[len(history)-1].After.Hand()
	for i := len(h.dice) - 1; i >= 0; i-- {
		if at := slices.Index(left, h.dice[i].worth); at >= 0 {
			left = slices.Delete(left, at, at+1)
		} else {
			// A roll that moved nothing stays bright, since it is all there is to read.
			h.dice[i].spent = roll < len(history)-1 && h.dice[i].worth != 0
		}
	}
	h.chips = left
	return h
}

// dealt returns the dice that a roll gave: those thrown, then any bottoms, or sixes that were waiting.
func dealt(step *game.Step) hand {
	h := hand{look: lookOf(step.Player, step.Seat)}
	worths := step.After.Hand()
	for _, event := range step.Events {
		if event.Kind == engine.DieLost {
			worths = append(worths, event.Steps)
		}
	}
	for _, face := range step.Roll.Faces() {
		die := shownDie{face: face}
		if at := slices.Index(worths, step.Before.Worth(face)); at >= 0 {
			die.worth = worths[at]
			worths = slices.Delete(worths, at, at+1)
		}
		h.dice = append(h.dice, die)
	}
	for _, worth := range worths {
		h.dice = append(h.dice, shownDie{face: engine.Face(min(worth, 6)), worth: worth})
	}
	return h
}

// spend dims the die, or removes the chip, that a move is using.
func (h *hand) spend(step *game.Step) {
	steps := step.Move.Steps
	if at := slices.Index(h.chips, steps); at >= 0 {
		h.chips = slices.Delete(h.chips, at, at+1)
		return
	}
	at := slices.IndexFunc(h.dice, func(die shownDie) bool { return die.worth == steps && !die.spent })
	for i := range h.dice {
		// With no die of that worth, a pawn is entering on both.
		h.dice[i].spent = h.dice[i].spent || i == at || at < 0
	}
}
