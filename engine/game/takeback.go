package game

import (
	"slices"

	"parcheesi/engine"
)

// CanTakeBack reports whether [Game.TakeBack] would undo a move.
func (g *Game) CanTakeBack() bool { return g.takeBackPoint() >= 0 }

// TakeBack undoes a person's last move, and returns the rolls and moves undone,
// oldest first, or nil if it may not. A move is final once anyone has rolled
// after it, or if it finished the player's game, which a partner's last pawn
// home does only by winning. In practice nothing is final:
// whatever followed a person's last move is undone with it, and seeded dice
// will fall as they did. Seat changes, swapped dice, help, aids and the call of
// the last round stay noted.
func (g *Game) TakeBack() []Step { return g.undoFrom(g.takeBackPoint()) }

// CanTakeBackLate reports whether [Game.TakeBackLate] would undo a move.
func (g *Game) CanTakeBackLate() bool { return g.latePoint() >= 0 }

// TakeBackLate undoes a person's last move where the rules have made it final,
// with all that followed, and makes the game a practice game for good. It
// returns what [Game.TakeBack] would. It is for play against computers with
// seeded dice, which will fall as they did: not once another person has rolled,
// and not when the game is over.
func (g *Game) TakeBackLate() []Step {
	index := g.latePoint()
	if index >= 0 {
		g.setup.Practice = true
	}
	return g.undoFrom(index)
}

// CanWithdrawRoll reports whether [Game.WithdrawRoll] would undo a roll.
func (g *Game) CanWithdrawRoll() bool { return g.typedRollPoint() >= 0 }

// WithdrawRoll undoes a mistyped roll of real dice on which nobody has moved,
// and returns it as [Game.TakeBack] would. A seeded roll cannot be withdrawn.
func (g *Game) WithdrawRoll() []Step { return g.undoFrom(g.typedRollPoint()) }

// takeBackPoint returns the index of the move to undo, or -1.
func (g *Game) takeBackPoint() int {
	index := g.lastPersonsMove()
	if index < 0 || g.setup.Practice {
		return index
	}
	if finishes(&g.steps[index]) || slices.ContainsFunc(g.steps[index+1:], func(step Step) bool { return !step.note() }) {
		return -1
	}
	return index
}

func (g *Game) latePoint() int {
	index := g.lastPersonsMove()
	againstComputers := slices.ContainsFunc(g.seating[:], func(p Player) bool { return p.Computer })
	if index < 0 || !againstComputers || g.setup.TypedDice || g.Phase() == Over || g.CanTakeBack() || g.playedOnSince(index) {
		return -1
	}
	mover := g.steps[index].Seat
	anotherPersonRolled := func(step Step) bool { return step.Thrown() && step.Seat != mover && !step.Player.Computer }
	if slices.ContainsFunc(g.steps[index+1:], anotherPersonRolled) {
		return -1
	}
	return index
}

// lastPersonsMove returns the index of the last move made by a person whose seat is still a person's, or -1.
func (g *Game) lastPersonsMove() int {
	for i := len(g.steps) - 1; i >= 0; i-- {
		if step := &g.steps[i]; step.Kind == Moved && !step.Player.Computer && !g.seating[step.Seat].Computer {
			return i
		}
	}
	return -1
}

func finishes(step *Step) bool {
	return slices.ContainsFunc(step.Events, func(e engine.Event) bool { return e.Kind == engine.Finished || e.Kind == engine.Won })
}

func (g *Game) typedRollPoint() int {
	i := len(g.steps) - 1
	for i >= 0 && g.steps[i].note() {
		i--
	}
	if i < 0 || !g.setup.TypedDice || !g.steps[i].Thrown() {
		return -1
	}
	return i
}

func (g *Game) undoFrom(index int) (undone []Step) {
	if index < 0 {
		return nil
	}
	later := g.steps[index:]
	*g = *g.rewound(index)
	for _, step := range later {
		switch {
		case !step.note():
			undone = append(undone, step)
		// A call for the race for the places may come to follow the one that the win had overtaken.
		case step.Kind != LastRoundCalled || g.CanCallLastRound():
			g.add(step)
		}
	}
	return undone
}
