package review

import "parcheesi/engine/game"

// firstSeats is how many seats the deprecated names have room for.
const firstSeats = 4

// DiceOf returns what each of the first four seats has thrown in a game.
//
// Deprecated: use [DiceBySeat].
func DiceOf(g *game.Game) [firstSeats]Dice {
	all := DiceBySeat(g)
	return [firstSeats]Dice(all[:])
}

// fillDeprecated copies a finished report into the fields that are sized by four seats.
func (r *Report) fillDeprecated() {
	copy(r.Seats[:], r.Accounts[:])
	for i := range r.Points {
		copy(r.Points[i].Odds[:], r.Points[i].Chances[:])
	}
}
