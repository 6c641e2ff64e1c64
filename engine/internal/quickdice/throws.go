package quickdice

import "parcheesi/engine"

// Throw is a distinct roll, with the higher die first, and how many of [AllWays] it stands for.
type Throw struct {
	Roll engine.Roll
	Ways int64
}

// AllWays is the number of ways in which two dice fall, and MostThrows how many of them differ.
const (
	AllWays    = 36
	MostThrows = 21
)

// Throws returns every throw of so many dice. The result must not be changed.
func Throws(dice engine.DiceCount) []Throw { return throws[dice] }

var throws = func() (byDice [3][]Throw) {
	for high := engine.Face(1); high <= 6; high++ {
		byDice[1] = append(byDice[1], Throw{engine.Roll{high}, 6})
		byDice[2] = append(byDice[2], Throw{engine.Roll{high, high}, 1})
		for low := engine.Face(1); low < high; low++ {
			byDice[2] = append(byDice[2], Throw{engine.Roll{high, low}, 2})
		}
	}
	return byDice
}()
