package review

import (
	"cmp"
	"slices"
)

// habitGames is how many of a person's latest games their habits are read from,
// so that a habit they have shed is forgotten.
const habitGames = 20

// Habit is a kind of mistake that a person has made lately.
type Habit struct {
	SlipCount
	// Games is how many games were looked at.
	Games int
	// Examples has the costliest first. A kind that was never among a game's worst has none.
	Examples []GameExample
}

// GameExample is an example, and the record that it is from.
type GameExample struct {
	Path string
	Example
}

type judgedGame struct {
	path string
	play *Play
}

func habitsOf(games []judgedGame) []Habit {
	games = games[max(0, len(games)-habitGames):]
	habits := make([]Habit, len(slipIDs))
	for _, g := range games {
		for _, s := range g.play.Slips {
			habit := &habits[s.Slip]
			habit.SlipCount, habit.Games = SlipCount{s.Slip, habit.Count + s.Count, habit.Error + s.Error}, len(games)
		}
		for _, example := range g.play.Worst {
			habits[example.Slip].Examples = append(habits[example.Slip].Examples, GameExample{g.path, example})
		}
	}
	habits = slices.DeleteFunc(habits, func(h Habit) bool { return h.Count == 0 })
	for _, habit := range habits {
		slices.SortStableFunc(habit.Examples, func(a, b GameExample) int { return cmp.Compare(b.Error, a.Error) })
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.Error, a.Error) })
	return habits
}
