package match

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/gametest"
)

func play(t *testing.T, m Match) *Result {
	t.Helper()
	result, err := m.Play(context.Background(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func newMatch(t *testing.T, rules string, games int, players ...string) Match {
	t.Helper()
	m := Match{Rules: gametest.Setup(t, rules).Rules, Games: games, Seed: 7}
	for _, name := range players {
		player, err := ParsePlayer(name)
		if err != nil {
			t.Fatal(err)
		}
		m.Players = append(m.Players, player)
	}
	return m
}

// against seats one player, or one pair, at a table full of another.
func against(t *testing.T, rules string, games int, one, rest string) Match {
	t.Helper()
	parsed := gametest.Setup(t, rules).Rules
	sides := parsed.Board.Seats().Len() / parsed.Side(engine.Yellow).Len()
	return newMatch(t, rules, games, append([]string{one}, slices.Repeat([]string{rest}, sides-1)...)...)
}

func TestTheYardsticksWinAsOftenAsTheyAreKnownTo(t *testing.T) {
	gametest.Long(t)
	for rules, want := range map[string]float64{"classic": 0.70, "extreme": 0.39, "american": 0.77, "parchis": 0.31, "ludo": 0.28, "mensch": 0.14} {
		result := play(t, against(t, rules, 400, "careful", "racer"))
		if rate, margin := result.WinRate(result.Standings[0]); math.Abs(rate-want) > margin+0.02 {
			t.Errorf("%v: careful won %.2f ± %.2f against racers, want %v", rules, rate, margin, want)
		}
	}
}

func TestHardBeatsCarefulWithEveryNetAndEveryHead(t *testing.T) {
	gametest.Long(t)
	for _, rules := range []string{
		"classic", "extreme+mercy=on+bench-blockade=wall+roll-first=on", "american+start-pawns=2+pawns-to-win=2", "parchis+teams=rivals",
		"ludo+seats=6", "mensch+teams=friends", "extreme+capture-bonus=20", "ludo+dice=2+roll-again=double",
	} {
		m := against(t, rules, 120, "hard", "careful")
		result := play(t, m)
		if rate, margin := result.WinRate(result.Standings[0]); rate-margin < 1/float64(len(m.Players)) {
			t.Errorf("%s: hard won %.2f ± %.2f", rules, rate, margin)
		}
	}
}

func TestEachCharacterDoesItsThingMoreOftenThanThePlainPlayer(t *testing.T) {
	gametest.Long(t)
	for _, rules := range []string{"extreme", "ludo"} {
		for _, character := range ai.Characters() {
			m := newMatch(t, rules, 24, "hard:"+character.String(), "hard", "hard:"+character.String(), "hard")
			m.Habits = true
			result := play(t, m)
			if its, usual := result.Standings[0].HabitRate(character), result.Standings[1].HabitRate(character); its < 1.25*usual || its == 0 {
				t.Errorf("%v: %v shows in %.3f of its choices, and in %.3f of the plain player's", rules, character, its, usual)
			}
		}
	}
}

func TestEveryCharacterPlaysOnEveryBoardAndInTeams(t *testing.T) {
	cast := []string{"easy:leveller", "medium:hopper", "medium:buddy", "medium:ambusher", "medium:blockader", "medium:reciprocator"}
	for _, m := range []Match{
		newMatch(t, "extreme+seats=6+teams=rivals+pawns-to-win=2", 1, cast...), newMatch(t, "ludo+seats=6+teams=friends", 1, cast...),
		newMatch(t, "ludo+seats=6+play-on=on", 1, cast[1:]...), newMatch(t, "mensch", 1, cast[:3]...), newMatch(t, "mensch+teams=friends", 1, cast[2:]...),
	} {
		m.Habits = true
		result, total := play(t, m), 0.0
		for _, standing := range result.Standings {
			rate, _ := result.WinRate(standing)
			total += rate
		}
		if want := float64(m.Rules.Side(engine.Yellow).Len()); math.Abs(total-want) > 1e-9 {
			t.Errorf("%v: each game had %v winners", m.Rules, total)
		}
	}
}

func TestLuckAdjustedRatesAgreeWithThePlainOnesAndSpreadLess(t *testing.T) {
	gametest.Long(t)
	m := newMatch(t, "mensch", 600, "careful", "racer")
	m.Luck = true
	result := play(t, m)
	plain, plainMargin := result.WinRate(result.Standings[0])
	if adjusted, margin := result.AdjustedRate(result.Standings[0]); math.Abs(adjusted-plain) > plainMargin || margin > plainMargin*2/3 {
		t.Errorf("%.3f ± %.3f, and adjusted %.3f ± %.3f", plain, plainMargin, adjusted, margin)
	}
}

func TestTheLuckOfAllRollsAddsUpToNothing(t *testing.T) {
	table := table{position: gametest.Position(t, "classic YBR Y 0 7=Y 10=R 14=B 30=Y")}
	table.match = &Match{Rules: table.position.Rules()}
	for throw := range engine.Face(36) {
		table.addLuck(engine.Roll{1 + throw/6, 1 + throw%6})
		if throw == 0 && table.luck[engine.Yellow] == 0 {
			t.Error("a double one is worth just the mean")
		}
	}
	if math.Abs(table.luck[engine.Yellow]) > 1e-9 {
		t.Errorf("the luck adds up to %v", table.luck)
	}
}

func TestTheKeyAndEachSeatsDiceAreStreamsOfTheirOwn(t *testing.T) {
	dice, key := streams(1, 1)
	seen := map[uint64]bool{key: true}
	for _, stream := range dice {
		seen[stream.Next()] = true
	}
	if len(seen) != engine.MaxSeats+1 {
		t.Errorf("only %d streams differ", len(seen))
	}
}

func TestAMatchCountsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	m := against(t, "parchis", 12, "easy:reciprocator", "random")
	m.Luck, m.Habits, m.Calibration = true, true, true
	one := play(t, m)
	runtime.GOMAXPROCS(3)
	if three := play(t, m); !reflect.DeepEqual(one, three) {
		t.Errorf("one core counted %+v, and three %+v", one, three)
	}
}

func TestEqualPlayersShareEveryDealEvenly(t *testing.T) {
	// A yardstick ignores its character, so these two differ only in name.
	m := newMatch(t, "classic", 40, "careful", "careful")
	m.Players[1].Computer.Character = ai.Buddy
	result := play(t, m)
	if rate, margin := result.WinRate(result.Standings[0]); rate != 0.5 || margin != 0 {
		t.Errorf("with the same dice and the seats swapped, one won %v ± %v", rate, margin)
	}
}

func TestTheIntervalComesFromTheSpreadBetweenDeals(t *testing.T) {
	result, standing := Result{deals: 4, rotations: 4}, Standing{Seats: 1}
	for _, won := range []float64{0, 1, 1, 2} {
		standing.won.note(won)
	}
	rate, margin := result.WinRate(&standing)
	if want := 1.96 * math.Sqrt(2.0/3/4) / 4; rate != 0.25 || math.Abs(margin-want) > 1e-12 {
		t.Errorf("%v ± %v, want 0.25 ± %v", rate, margin, want)
	}
}

func TestCalibrationCountsOnlyChancesNearABand(t *testing.T) {
	var got Calibration
	got.note([]moment{{given: ai.Forecast{0.11, 0.89}}, {given: ai.Forecast{0.45, 0.55}}, {given: ai.Forecast{0.01, 0.99}}}, ai.Forecast{0, 1})
	if want := (Calibration{0: {Positions: 1}, 8: {Positions: 1, won: game}}); got != want {
		t.Errorf("counted %v, want %v", got, want)
	}
}

func TestAMatchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	m := against(t, "classic", 1e6, "random", "random")
	if _, err := m.Play(ctx, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("it gave %v", err)
	}
}
