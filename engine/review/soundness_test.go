package review_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"parcheesi/engine/ai"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/review"
)

var (
	soundGames = flag.Int("games", 8, "the games over which the review's soundness is tested")
	soundRules = flag.String("rules", "extreme", "the rules of those games, for four seats")
)

// sample holds one value for each game, since games are independent and decisions are not.
type sample []float64

// interval returns the mean, and half the width of its 95 % interval.
func (s sample) interval() (mean, margin float64) {
	var sum, squares float64
	for _, value := range s {
		sum, squares = sum+value, squares+value*value
	}
	n := float64(len(s))
	return sum / n, 1.96 * math.Sqrt(max(0, squares-sum*sum/n)/(n-1)/n)
}

func (s sample) String() string {
	mean, margin := s.interval()
	return fmt.Sprintf("%.3f ± %.3f", mean, margin)
}

func TestTheMeanLuckIsZero(t *testing.T) {
	gametest.Long(t)
	var luck sample
	for i := range 4 * *soundGames {
		sketch, err := review.Sketch(t.Context(), playedBy(t, *soundRules, fmt.Sprint("luck ", i), ai.Easy, ai.Medium, ai.Easy, ai.Medium))
		check(t, err)
		own := 0.0
		for _, account := range sketch.Accounts {
			own += 100 * account.OwnLuck / 4
		}
		luck = append(luck, own)
	}
	t.Logf("the luck of a player's own rolls is %v points a game", luck)
	// New weights deal these games anew, so the interval is widened to one that chance all but never leaves.
	if mean, margin := luck.interval(); math.Abs(mean) > 2*margin {
		t.Error("that is too far from zero")
	}
}

// levelRecord is what the reviews found of one level.
type levelRecord struct {
	errorRate, rating sample
	grades            [review.Blunder + 1]int
	// standards counts the games by their own rating, and all is the games as one.
	standards [review.LikeExpert + 1]int
	all       review.Performance
}

func (r *levelRecord) add(a review.Account) {
	r.errorRate = append(r.errorRate, 100*a.ErrorRate())
	rating := a.Performance.Rating()
	if rating.Standard != review.Unknown {
		r.rating = append(r.rating, float64(rating.Value))
	}
	r.standards[rating.Standard]++
	for grade, count := range a.Grades {
		r.grades[grade] += count
	}
	r.all.Lost += a.Performance.Lost
	r.all.AtStake += a.Performance.AtStake
	r.all.Variance += a.Performance.Variance
}

func TestTheRatingRisesWithTheLevelAndNamesIt(t *testing.T) {
	gametest.Long(t)
	levels := []ai.Level{ai.Random, ai.Easy, ai.Medium, ai.Hard}
	standards := []review.Standard{review.LikeBeginner, review.LikeEasy, review.LikeMedium, review.LikeHard}
	reports := make([]*review.Report, *soundGames)
	check(t, parallel.Each(t.Context(), len(reports), func(i int) {
		turn := i % len(levels)
		reports[i] = reviewOf(t, playedBy(t, *soundRules, fmt.Sprint("rating ", i), slices.Concat(levels[turn:], levels[:turn])...))
	}, nil))

	below := 0
	for at, level := range levels {
		var r levelRecord
		for i, report := range reports {
			r.add(report.Accounts[(at+len(levels)-i%len(levels))%len(levels)])
		}
		rating, want := r.all.Rating(), standards[at]
		t.Logf("%-6v is rated %+v, a game %v, by standard %v; error rate %v, by grade %v", level, rating, r.rating, r.standards, r.errorRate, r.grades)
		if rating.Value <= below {
			t.Errorf("%v is not rated above the level below", level)
		}
		if rating.Value+rating.Margin < want.Least() || rating.Value-rating.Margin >= (want+1).Least() {
			t.Errorf("%v is clearly not of its own standard", level)
		}
		below = rating.Value
	}
}
