package match

import (
	"flag"
	"fmt"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/quickdice"
)

var houseRuleSets = flag.Int("house-rules", 1, "the number of random house rules under which hard meets the yardsticks")

// drawHouseRules sets every switch of a preset at random or, every other time, about one in five.
func drawHouseRules(number int) engine.Rules {
	random, presets := quickdice.New(2028, uint64(number)), engine.AllPresets()
	rules := presets[random.Below(len(presets))].Rules()
	for _, s := range engine.AllSwitches() {
		changed, err := rules.With(s, s.Values()[random.Below(len(s.Values()))])
		if err == nil && (number%2 == 1 || random.Below(5) == 0) {
			rules = changed
		}
	}
	return rules
}

// A short match that leaves a doubt is followed by a longer one, on other dice. To allow for those further tries, the interval is of 99 %.
func TestHardClearlyBeatsTheYardsticksUnderRandomHouseRules(t *testing.T) {
	gametest.Long(t)
	for number := range *houseRuleSets {
		for _, yardstick := range []string{"careful", "racer"} {
			t.Run(fmt.Sprint(number, "/", yardstick), func(t *testing.T) { checkHardBeats(t, yardstick, drawHouseRules(number).String()) })
		}
	}
}

func checkHardBeats(t *testing.T, yardstick, rules string) {
	const from95To99 = 2.576 / 1.96
	for games := 48; games < 20_000; games *= 4 {
		m := against(t, rules, games, "hard", yardstick)
		m.Seed = uint64(games)
		result := play(t, m)
		rate, margin := result.WinRate(result.Standings[0])
		even := 1 / float64(len(m.Players))
		t.Logf("%.1f ± %.1f of %d games, where %.1f is even, in %s", 100*rate, 100*margin, games, 100*even, rules)
		if rate-margin*from95To99 > even {
			return
		}
	}
	t.Error("hard does not clearly win")
}
