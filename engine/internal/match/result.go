package match

import (
	"math"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/internal/habit"
)

// Result is what a match counted.
type Result struct {
	// Standings has one entry for each different player, in the order of the match.
	Standings        []*Standing
	Calibration      Calibration
	deals, rotations int64
}

// Standing is the counts of all the seats that one kind of player holds.
type Standing struct {
	Player Player
	Seats  int64
	// won has the games won in each deal, and adjusted those less the luck in them.
	won, adjusted sums
	// choices are the plays that had an alternative, and shown those of them that showed each habit.
	choices int64
	shown   map[ai.Character]int64
}

// game is one game in the fixed point of the counts. Sums of integers do not depend on which core played what.
const game = 1 << 12

// sums adds up a number of games for each deal, and its square.
type sums struct{ sum, squares int64 }

func (t *sums) note(games float64) {
	n := int64(math.Round(games * game))
	t.add(sums{n, n * n})
}

func (t *sums) add(other sums) { t.sum, t.squares = t.sum+other.sum, t.squares+other.squares }

func newResult(l lineup) *Result {
	r := &Result{rotations: int64(l.rotations)}
	for _, player := range l.players {
		if r.Of(player) == nil {
			r.Standings = append(r.Standings, &Standing{Player: player, shown: map[ai.Character]int64{}})
		}
		r.Of(player).Seats++
	}
	return r
}

// Of returns a player's standing, or nil if it did not play.
func (r *Result) Of(player Player) *Standing {
	for _, standing := range r.Standings {
		if standing.Player == player {
			return standing
		}
	}
	return nil
}

func (r *Result) add(other *Result) {
	r.deals += other.deals
	for i, from := range other.Standings {
		to := r.Standings[i]
		to.won.add(from.won)
		to.adjusted.add(from.adjusted)
		to.choices += from.choices
		for character, count := range from.shown {
			to.shown[character] += count
		}
	}
	for i, from := range other.Calibration {
		r.Calibration[i].Positions += from.Positions
		r.Calibration[i].won += from.won
	}
}

// WinRate returns the share of the games that one seat of the standing won, and
// half the width of its 95 % interval. Games of one deal share their dice, so
// the interval comes from the spread between deals. With one deal it is 1.
func (r *Result) WinRate(s *Standing) (rate, margin float64) {
	rate, margin = r.rate(s.won, s.Seats)
	if margin == 0 && (rate == 0 || rate == 1) { // a clean sweep has no spread, so take the rule of three
		margin = min(1, 3/float64(r.deals))
	}
	return rate, margin
}

// AdjustedRate is [Result.WinRate] with the luck of every roll taken off each
// game's result, in a match that counts luck. It has the same mean and less spread.
func (r *Result) AdjustedRate(s *Standing) (rate, margin float64) { return r.rate(s.adjusted, s.Seats) }

func (r *Result) rate(t sums, seats int64) (rate, margin float64) {
	const z95 = 1.96
	deals, games := float64(r.deals), float64(r.rotations*seats*game)
	mean := float64(t.sum) / deals
	if r.deals < 2 {
		return mean / games, 1
	}
	variance := max(float64(t.squares)-deals*mean*mean, 0) / (deals - 1)
	return mean / games, z95 * math.Sqrt(variance/deals) / games
}

// HabitRate returns the share of the plays with a choice that showed the character's habit.
func (s *Standing) HabitRate(character ai.Character) float64 {
	return float64(s.shown[character]) / float64(max(s.choices, 1))
}

func (s *Standing) noteHabits(before *engine.Position, plays *engine.Plays, past []engine.Event, end *engine.Position) {
	if plays.Len() == 1 {
		return
	}
	s.choices++
	decision := habit.NewDecision(before, plays, past)
	for _, character := range ai.Characters() {
		if habit.Named[character.String()].Habit(decision, end).Shown {
			s.shown[character]++
		}
	}
}

// Calibration has a band for each of the chances 10 %, 20 % and so on to 90 %.
type Calibration [9]Band

// Band counts the seats, in every position between rolls, that were given a
// chance within [BandWidth] of the band's, and those of them that went on to win.
type Band struct{ Positions, won int64 }

// BandWidth is how far to either side a band reaches.
const BandWidth = 0.025

// WinRate returns the share of the positions that were won, less their later luck if the match counts that.
func (b Band) WinRate() float64 { return float64(b.won) / game / float64(b.Positions) }

// moment is the chances given in a position, and the game's luck up to there.
type moment struct{ given, luck ai.Forecast }

// note takes a game's moments, and its outcome less all its luck.
func (c *Calibration) note(moments []moment, outcome ai.Forecast) {
	for _, m := range moments {
		for seat, chance := range m.given {
			tenths := math.Round(10 * chance)
			if tenths < 1 || tenths > float64(len(c)) || math.Abs(chance-tenths/10) > BandWidth {
				continue
			}
			band := &c[int(tenths)-1]
			band.Positions++
			band.won += int64(math.Round((outcome[seat] + m.luck[seat]) * game))
		}
	}
}
