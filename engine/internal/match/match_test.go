package match

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

func play(t *testing.T, m Match) *Result {
	t.Helper()
	result, err := m.Play(context.Background(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func against(rules engine.Rules, deals int, one ai.Player, three ai.Level) Match {
	other := ai.Player{Level: three}
	return Match{Rules: rules, Players: []ai.Player{one, other, other, other}, Deals: deals, Seed: 7}
}

func TestTheYardsticksWinAsOftenAsTheyAreKnownTo(t *testing.T) {
	for preset, want := range map[engine.Preset]float64{engine.Classic: 0.70, engine.Extreme: 0.39, engine.American: 0.77, engine.Parchis: 0.31} {
		result := play(t, against(preset.Rules(), 100, ai.Player{Level: ai.Careful}, ai.Racer))
		if rate, margin := result.WinRate(result.Standings[0]); math.Abs(rate-want) > margin+0.02 {
			t.Errorf("%v: careful won %.2f ± %.2f against racers, want %v", preset, rate, margin, want)
		}
	}
}

func TestHardBeatsCarefulUnderPresetsAndHouseRules(t *testing.T) {
	for _, text := range []string{
		"classic", "extreme", "american", "parchis",
		"extreme+mercy=on+bench-blockade=wall+roll-first=on", "american+start-pawns=2+pawns-to-win=2",
		"classic+dice=1+roll-again=six+six-moves=7+capture-bonus=20", "classic+blockade=none+blocked-ends-turn=off",
	} {
		rules, err := engine.ParseRules(text)
		if err != nil {
			t.Fatal(err)
		}
		result := play(t, against(rules, 60, ai.Player{Level: ai.Hard}, ai.Careful))
		if rate, margin := result.WinRate(result.Standings[0]); rate-margin < 0.25 {
			t.Errorf("%s: hard won %.2f ± %.2f", text, rate, margin)
		}
	}
}

func TestEachCharacterDoesItsThingMoreOftenThanThePlainPlayer(t *testing.T) {
	plain := ai.Player{Level: ai.Hard}
	for _, preset := range engine.Presets() {
		for _, character := range ai.Characters() {
			player := ai.Player{Level: ai.Hard, Character: character}
			result := play(t, Match{Rules: preset.Rules(), Players: []ai.Player{player, plain, player, plain}, Deals: 12, Habits: true})
			if its, usual := result.Of(player).HabitRate(character), result.Of(plain).HabitRate(character); its < 1.35*usual || usual == 0 {
				t.Errorf("%v: %v shows in %.3f of its choices, and in %.3f of the plain player's", preset, character, its, usual)
			}
		}
	}
}

func TestAMatchCountsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	m := against(engine.Parchis.Rules(), 6, ai.Player{Level: ai.Easy, Character: ai.Reciprocator}, ai.Random)
	m.Habits, m.Calibration = true, true
	one := play(t, m)
	runtime.GOMAXPROCS(3)
	if three := play(t, m); !reflect.DeepEqual(one, three) {
		t.Errorf("one core counted %+v, and three %+v", one, three)
	}
}

func TestEqualPlayersShareEveryDealEvenly(t *testing.T) {
	// A yardstick ignores its character, so these two differ only in name.
	players := []ai.Player{{Level: ai.Careful}, {Level: ai.Careful, Character: ai.Buddy}}
	result := play(t, Match{Rules: engine.Classic.Rules(), Players: players, Deals: 20})
	if rate, margin := result.WinRate(result.Standings[0]); rate != 0.5 || margin != 0 {
		t.Errorf("with the same dice and the seats swapped, one won %v ± %v", rate, margin)
	}
}

func TestTheIntervalComesFromTheSpreadBetweenDeals(t *testing.T) {
	// Four deals in which the player won 0, 1, 1 and 2 of four games.
	result := Result{deals: 4, players: 4}
	rate, margin := result.WinRate(&Standing{Seats: 1, wins: 4, squares: 6})
	if want := 1.96 * math.Sqrt(2.0/3/4) / 4; rate != 0.25 || math.Abs(margin-want) > 1e-12 {
		t.Errorf("%v ± %v, want 0.25 ± %v", rate, margin, want)
	}
}

func TestCalibrationCountsOnlyChancesNearABand(t *testing.T) {
	var got Calibration
	got.note([]ai.Odds{{0.11, 0.89}, {0.45, 0.55}, {0.01, 0.99}}, engine.Blue)
	if want := (Calibration{0: {Positions: 1}, 8: {Positions: 1, Won: 1}}); got != want {
		t.Errorf("counted %v, want %v", got, want)
	}
}

func TestAMatchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	m := against(engine.Classic.Rules(), 1e6, ai.Player{Level: ai.Random}, ai.Random)
	if _, err := m.Play(ctx, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("it gave %v", err)
	}
}
