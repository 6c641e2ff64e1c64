// Package yardstick scores positions as the fixed, simple players do that the
// computers are measured against. Their worth is that they never change.
package yardstick

import (
	"math/bits"
	"slices"

	"parcheesi/engine"
)

// Score rates the end of a play for the seat that made it. Higher is better.
type Score func(end *engine.Position, seat engine.Seat) int

// Best returns the end with the highest score. The key breaks ties, evenly over
// keys and whatever the order of the ends.
func (score Score) Best(plays *engine.Plays, seat engine.Seat, key uint64) int {
	if plays.Len() == 1 {
		return 0
	}
	best, top := 0, score(plays.End(0), seat)
	for i := 1; i < plays.Len(); i++ {
		s := score(plays.End(i), seat)
		if s > top || s == top && Lot(plays.End(i), key) > Lot(plays.End(best), key) {
			best, top = i, s
		}
	}
	return best
}

// Lot returns the number that a position draws under a tie-break key.
func Lot(p *engine.Position, key uint64) uint64 {
	x := p.Hash() ^ key*0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Random scores every position the same.
func Random(*engine.Position, engine.Seat) int { return 0 }

// Racer scores the progress of the leading pawn, then of the second, and so on. Partners' scores add up.
func Racer(end *engine.Position, seat engine.Seat) (score int) {
	for partner := range end.Rules().Side(seat).All() {
		var progress [engine.PawnsPerSeat]engine.Progress
		for i := range progress {
			progress[i] = end.Progress(partner.Pawn(i))
		}
		slices.Sort(progress[:])
		score += int(progress[3])<<21 + int(progress[2])<<14 + int(progress[1])<<7 + int(progress[0])
	}
	return score
}

// Careful scores −2 × distance − shots + 10 × blockades on the track. Partners' scores add up.
func Careful(end *engine.Position, seat engine.Seat) (score int) {
	rules := end.Rules()
	for partner := range rules.Side(seat).All() {
		score += carefulOf(end, &rules, partner)
	}
	return score
}

func carefulOf(end *engine.Position, rules *engine.Rules, seat engine.Seat) int {
	var blockades int
	open, onEntry := make([]engine.Square, 0, engine.PawnsPerSeat), make([]engine.Square, 0, engine.PawnsPerSeat)
	for pawn := range seat.Pawns().All() {
		square := end.Square(pawn)
		if !square.OnTrack() {
			continue
		}
		together := end.On(square) & rules.Allies(seat)
		switch {
		case together.Len() > 1 && blockadeStands(rules, square):
			if together&seat.Pawns()&(engine.PawnsOf(pawn)-1) == 0 {
				blockades++
			}
		case together.Len() > 1 && rules.SafePairs:
		case !rules.Safe(square):
			open, onEntry = append(open, square), append(onEntry, square)
		case rules.Marks == engine.MarksOneColour:
			onEntry = append(onEntry, square)
		}
	}
	return -2*Distance(end, seat) - shots(end, rules, seat, open, onEntry) + 10*blockades
}

// Distance returns the steps that the seat's pawns have to go. One in the nest counts 29 more than
// one on its entry square. A board without a goal is taken to have one just past its row.
func Distance(p *engine.Position, seat engine.Seat) int {
	const nestToEntry = 29
	goal, total := int(p.Board().End()), 0
	if !p.Board().HasGoal() {
		goal++
	}
	for i := range engine.PawnsPerSeat {
		progress := int(p.Progress(seat.Pawn(i)))
		if progress == 0 {
			progress = int(engine.AtEntry) - nestToEntry
		}
		total += goal - progress
	}
	return total
}

func blockadeStands(rules *engine.Rules, square engine.Square) bool {
	return rules.Blockade != engine.NoBlockades && (rules.Blockade != engine.BlockadeOnBench || rules.Board.Marked(square))
}

// rollSet has a bit for each of the 36 rolls.
type rollSet uint64

// longestReach is two sixes of twelve.
const longestReach = 24

// reaching holds the rolls that go exactly a distance, by a die or by the sum,
// for each number of dice and each worth of a six.
var reaching = func() (table [3][13][longestReach + 1]rollSet) {
	for _, six := range []int{6, 7, 12} {
		worth := [...]int{1, 2, 3, 4, 5, six}
		for roll := range 36 {
			a, b := worth[roll/6], worth[roll%6]
			table[1][six][a] |= 1 << roll
			for _, distance := range []int{a, b, a + b} {
				table[2][six][distance] |= 1 << roll
			}
		}
	}
	return table
}()

// shots counts the rolls with which some opponent reaches one of the open
// squares, or enters on one of the squares that entering captures on.
// Entering counts with two dice, and on Mensch's board.
func shots(p *engine.Position, rules *engine.Rules, seat engine.Seat, open, onEntry []engine.Square) int {
	var rolls rollSet
	for foe := range (p.Playing() &^ rules.Side(seat)).All() {
		nested := p.On(engine.Nest)&foe.Pawns() != 0
		six := rules.SixMoves
		if nested && rules.SixNeedsEmptyNest {
			six = 6
		}
		reach := &reaching[rules.Dice][six]
		if nested && (rules.Dice == 2 || rules.Board == engine.MenschBoard) && slices.Contains(onEntry, rules.Board.Entry(foe)) {
			rolls |= rollSet(rules.EntryRolls())
		}
		for _, square := range open {
			for i := range engine.PawnsPerSeat {
				from := p.Progress(foe.Pawn(i))
				distance := int(rules.Board.Progress(foe, square)) - int(from)
				if from == 0 || distance < 1 || distance > longestReach {
					continue
				}
				rolls |= reach[distance]
				for ; rules.Capture == engine.ByPassing && distance <= longestReach; distance++ {
					rolls |= reach[distance]
				}
			}
		}
	}
	return bits.OnesCount64(uint64(rolls))
}
