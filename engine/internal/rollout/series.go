package rollout

import (
	"math"

	"parcheesi/engine"
	"parcheesi/engine/internal/valuenet"
)

// Series is the trials of one position, in the order of their numbers.
type Series []Trial

// Extend returns the series of an end with at least so many trials.
func (r *Roller) Extend(s Series, end *engine.Position, trials int) Series {
	for len(s) < trials {
		s = append(s, r.Trial(end, len(s)))
	}
	return s
}

// Work returns the work of all the trials.
func (s Series) Work() (work int) {
	for _, trial := range s {
		work += trial.Work
	}
	return work
}

// Chances returns each seat's mean over the trials, from 0 to 1.
func (s Series) Chances() (chances [engine.MaxSeats]float64) {
	for seat := range chances {
		var sum int64
		for _, trial := range s {
			sum += int64(trial.Odds[seat])
		}
		chances[seat] = min(max(valuenet.Chance(sum/int64(len(s))), 0), valuenet.Certain).Float()
	}
	return chances
}

// Margin returns how far the difference of a seat's chances in two series may be
// off through their dice, 19 times in 20. They must be of one length, two or more.
func (s Series) Margin(other Series, seat engine.Seat) float64 {
	var sum, squares float64
	for i := range s {
		gap := s[i].Odds[seat].Float() - other[i].Odds[seat].Float()
		// The conversions keep a processor from fusing the operations, and so rounding in its own way.
		sum, squares = sum+gap, squares+float64(gap*gap)
	}
	n := float64(len(s))
	student := 1.96 + 2.9/n // Student's t, to within 0.02 from ten trials up
	return float64(student * math.Sqrt(max(0, squares-sum*sum/n)/(n-1)/n))
}
