package review_test

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"parcheesi/engine/ai"
	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/review"
)

var (
	soundGames   = flag.Int("games", 0, "show the review's soundness over this many games")
	soundRules   = flag.String("rules", "extreme", "the rules of those games")
	soundPlayers = flag.Int("players", 4, "their number of players: 2 or 4")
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
	return fmt.Sprintf("%+.3f ± %.3f", 100*mean, 100*margin)
}

// levelRecord is what the reviews found of one level.
type levelRecord struct {
	luck, errorRate, unexplained sample
	decisions                    int
	grades                       [review.Blunder + 1]int
}

func (r *levelRecord) add(a review.Account) {
	r.luck, r.errorRate = append(r.luck, a.Luck), append(r.errorRate, a.ErrorRate())
	r.unexplained = append(r.unexplained, math.Abs(a.Unexplained))
	r.decisions += a.Decisions
	for grade, count := range a.Grades {
		r.grades[grade] += count
	}
}

func TestMeanLuckIsZeroAndMeanErrorFallsWithTheLevel(t *testing.T) {
	if *soundGames == 0 {
		t.Skip("takes minutes: give -games 2000 -timeout 1h")
	}
	levels := ai.Levels()
	seating := func(game int) (table []ai.Level) {
		for place := range *soundPlayers {
			table = append(table, levels[(game+place)%len(levels)])
		}
		return table
	}
	reports := make([]*review.Report, *soundGames)
	check(t, parallel.Each(t.Context(), len(reports), func(i int) {
		reports[i] = reviewOf(t, playedBy(t, *soundRules, fmt.Sprint("soundness ", i), seating(i)...))
	}, nil))

	var luck sample
	records := map[ai.Level]*levelRecord{}
	for _, level := range levels {
		records[level] = &levelRecord{}
	}
	for i, report := range reports {
		ownLuck := 0.0
		for place, level := range seating(i) {
			account := report.Accounts[place*4 / *soundPlayers]
			records[level].add(account)
			ownLuck += account.OwnLuck / float64(*soundPlayers)
		}
		luck = append(luck, ownLuck)
	}

	t.Logf("%d games of %s, in points. Luck of a player's own rolls in a game: %v", len(reports), *soundRules, luck)
	if mean, margin := luck.interval(); math.Abs(mean) > margin {
		t.Error("zero is outside the interval of the mean luck")
	}
	weaker := math.Inf(1)
	for _, level := range levels {
		r := records[level]
		t.Logf("%-6v luck %v, error %v, unexplained %v; %d decisions, by grade %v", level, r.luck, r.errorRate, r.unexplained, r.decisions, r.grades)
		mean, margin := r.errorRate.interval()
		if mean+margin >= weaker {
			t.Errorf("%v does not clearly err less than the level below", level)
		}
		weaker = mean - margin
	}
}
