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
	Standings   []*Standing
	Calibration Calibration
	deals       int64
	players     int64
}

// Standing is the counts of all the seats that one kind of player holds.
type Standing struct {
	Player ai.Player
	Seats  int64
	// wins and squares add up the games won in each deal, and the squares of those numbers.
	wins, squares int64
	// choices are the plays that had an alternative, and shown those of them that showed each habit.
	choices int64
	shown   map[ai.Character]int64
}

func newResult(players []ai.Player) *Result {
	r := &Result{players: int64(len(players))}
	for _, player := range players {
		if r.Of(player) == nil {
			r.Standings = append(r.Standings, &Standing{Player: player, shown: map[ai.Character]int64{}})
		}
		r.Of(player).Seats++
	}
	return r
}

// Of returns a player's standing, or nil if it did not play.
func (r *Result) Of(player ai.Player) *Standing {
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
		to.wins, to.squares, to.choices = to.wins+from.wins, to.squares+from.squares, to.choices+from.choices
		for character, count := range from.shown {
			to.shown[character] += count
		}
	}
	for i, from := range other.Calibration {
		r.Calibration[i].Positions += from.Positions
		r.Calibration[i].Won += from.Won
	}
}

// WinRate returns the share of the games that one seat of the standing won, and
// half the width of its 95 % interval. Games of one deal share their dice, so
// the interval comes from the spread between deals. With one deal it is 1.
func (r *Result) WinRate(s *Standing) (rate, margin float64) {
	const z95 = 1.96
	deals, games := float64(r.deals), float64(r.players*s.Seats)
	mean := float64(s.wins) / deals
	if r.deals < 2 {
		return mean / games, 1
	}
	variance := max(float64(s.squares)-deals*mean*mean, 0) / (deals - 1)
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
	scene := habit.NewScene(before, plays, past)
	for _, character := range ai.Characters() {
		if habit.Named[character.String()].Habit(scene, end).Shown {
			s.shown[character]++
		}
	}
}

// Calibration has a band for each of the chances 10 %, 20 % and so on to 90 %.
type Calibration [9]Band

// Band counts the seats, in every position between rolls, that were given a
// chance within [BandWidth] of the band's, and those of them that went on to win.
type Band struct{ Positions, Won int64 }

// BandWidth is how far to either side a band reaches.
const BandWidth = 0.025

func (c *Calibration) note(forecasts []ai.Odds, winner engine.Seat) {
	for _, odds := range forecasts {
		for seat, chance := range odds {
			tenths := math.Round(10 * chance)
			if tenths < 1 || tenths > float64(len(c)) || math.Abs(chance-tenths/10) > BandWidth {
				continue
			}
			band := &c[int(tenths)-1]
			band.Positions++
			if engine.Seat(seat) == winner {
				band.Won++
			}
		}
	}
}
