package game

import (
	"slices"

	"parcheesi/engine"
)

// CanTakeBack reports whether [Game.TakeBack] would undo a move.
func (g *Game) CanTakeBack() bool { return g.takeBackPoint() >= 0 }

// TakeBack undoes a person's last move, and returns the rolls and moves undone,
// oldest first, or nil if it may not. A move is final once anyone has rolled
// after it, or if it finished the player's game. In practice nothing is final:
// whatever followed a person's last move is undone with it, and seeded dice
// will fall as they did. Seat changes, swapped dice and aids stay noted.
func (g *Game) TakeBack() []Step { return g.undoFrom(g.takeBackPoint()) }

// CanWithdrawRoll reports whether [Game.WithdrawRoll] would undo a roll.
func (g *Game) CanWithdrawRoll() bool { return g.typedRollPoint() >= 0 }

// WithdrawRoll undoes a mistyped roll of real dice on which nobody has moved,
// and returns it as [Game.TakeBack] would. A seeded roll cannot be withdrawn.
func (g *Game) WithdrawRoll() []Step { return g.undoFrom(g.typedRollPoint()) }

// takeBackPoint returns the index of the move to undo, or -1.
func (g *Game) takeBackPoint() int {
	for i := len(g.steps) - 1; i >= 0; i-- {
		step := &g.steps[i]
		if step.note() {
			continue
		}
		byPerson := step.Kind == Moved && !step.Player.Computer && !g.players[step.Seat].Computer
		if byPerson && (g.setup.Practice || !finishes(step)) {
			return i
		}
		if !g.setup.Practice {
			break
		}
	}
	return -1
}

func finishes(step *Step) bool {
	return slices.ContainsFunc(step.Events, func(e engine.Event) bool { return e.Kind == engine.Finished })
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
		if step.note() {
			g.add(step)
		} else {
			undone = append(undone, step)
		}
	}
	return undone
}
