package table

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/widget/board"
)

func lookOf(player game.Player, seat engine.Seat) dice.Look { return dice.LookOf(seat, player.Die) }

// restingDice are those of the player who is moving or has just moved, or else of the one who is to roll.
func restingDice(g *game.Game, lingers bool) board.Dice {
	look := lookOf(g.Seating()[g.Turn()], g.Turn())
	switch {
	case g.Phase() == game.Over:
		return board.Dice{}
	case g.Phase() == game.Moving:
		dice := diceAfter(g.History())
		dice.Look = look
		return dice
	case lingers:
		return diceAfter(g.History())
	}
	return board.Dice{Seat: g.Turn(), Look: look, Dice: make([]board.Die, g.Position().Rules().Dice), Unthrown: true}
}

func lastRollOf(history []game.Step, seat engine.Seat) engine.Roll {
	for i := len(history) - 1; i >= 0; i-- {
		if step := &history[i]; step.Seat == seat && step.Roll[0] != 0 {
			return step.Roll
		}
	}
	return engine.Roll{}
}

// diceAfter returns the last roll of a history, with what its moves have spent and earned.
func diceAfter(history []game.Step) board.Dice {
	roll := len(history) - 1
	for roll >= 0 && history[roll].Roll[0] == 0 {
		roll--
	}
	if roll < 0 {
		return board.Dice{}
	}
	dice := dealt(&history[roll])
	left := history[len(history)-1].After.Hand()
	for i := len(dice.Dice) - 1; i >= 0; i-- {
		die := &dice.Dice[i]
		if at := slices.Index(left, die.Worth); at >= 0 {
			left = slices.Delete(left, at, at+1)
		} else {
			// A roll that moved nothing stays bright, since it is all there is to read.
			die.Spent = roll < len(history)-1 && die.Worth != 0
		}
	}
	dice.Bonuses = left
	return dice
}

// dealt returns the dice that a roll gave: those thrown, then any bottoms, or sixes that were waiting.
func dealt(step *game.Step) board.Dice {
	dice := board.Dice{Seat: step.Seat, Look: lookOf(step.Player, step.Seat)}
	worths := step.After.Hand()
	for _, event := range step.Events {
		if event.Kind == engine.DieLost {
			worths = append(worths, event.Steps)
		}
	}
	for _, face := range step.Roll.Faces() {
		die := board.Die{Face: face}
		if at := slices.Index(worths, step.Before.Worth(face)); at >= 0 {
			die.Worth = worths[at]
			worths = slices.Delete(worths, at, at+1)
		}
		dice.Dice = append(dice.Dice, die)
	}
	for _, worth := range worths {
		dice.Dice = append(dice.Dice, board.Die{Face: engine.Face(min(worth, 6)), Worth: worth})
	}
	return dice
}

// thrown returns only the dice that a roll throws.
func thrown(step *game.Step) board.Dice {
	dice := dealt(step)
	dice.Dice = dice.Dice[:len(step.Roll.Faces())]
	return dice
}
