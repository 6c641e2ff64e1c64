package race

import (
	"math"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
)

// within returns the seat's chance to win within so many rolls, by plain expectimax.
func within(p engine.Position, seat engine.Seat, rolls int, known []map[uint64]float64) (chance float64) {
	if p.Over() || rolls == 0 {
		return float64((p.Winners() & engine.SeatsOf(seat)).Len())
	}
	if chance, found := known[rolls][p.Hash()]; found {
		return chance
	}
	ways := engine.Face(math.Pow(6, float64(p.Rules().Dice)))
	for throw := range ways {
		rolled := p
		rolled.RollUnchecked(engine.Roll{1 + throw%6, (1 + throw/6) * engine.Face(p.Rules().Dice-1)})
		var plays engine.Plays
		plays.List(&rolled, engine.PlayLimit)
		low, high := 1.0, 0.0
		for i := range plays.Len() {
			end := within(*plays.End(i), seat, rolls-1, known)
			low, high = min(low, end), max(high, end)
		}
		if p.Turn() != seat {
			high = low
		}
		chance += high / float64(ways)
	}
	known[rolls][p.Hash()] = chance
	return chance
}

func TestTheOddsAreThoseOfPlayingEveryRollOut(t *testing.T) {
	for _, text := range []string{
		"classic YR R 0 r4=Y r5=R r6=Y goal=YYRRR", "parchis YB B 1 r3=B r5=YY goal=YYBBB", "ludo YR Y 0 r2=Y r4=YR goal=YYRRR",
		"mensch YR R 0 20=R 40=Y r2=YR r3=YR r4=YR", "extreme+roll-first=on+seats=6 YO O 0 r2=O r6=Y goal=YYYOOO",
	} {
		const rolls = 120
		p, known := gametest.Position(t, text), make([]map[uint64]float64, rolls+1)
		for i := range known {
			known[i] = map[uint64]float64{}
		}
		if !Covers(&p) {
			t.Fatalf("%s is not covered", text)
		}
		if got, want := Odds(&p)[engine.Yellow].Float(), within(p, engine.Yellow, rolls, known); math.Abs(got-want) > 1e-4 {
			t.Errorf("%s: %.5f, want %.5f", text, got, want)
		}
	}
}

func TestWhoNeedsAOneFirstWinsSixTimesInEleven(t *testing.T) {
	p := gametest.Position(t, "ludo+roll-again=never+third-in-a-row=nothing YR R 0 r5=YR goal=YYYRRR")
	if got := Odds(&p); math.Abs(got[engine.Red].Float()-6.0/11) > 1e-6 || math.Abs(got[engine.Yellow].Float()-5.0/11) > 1e-6 {
		t.Errorf("the odds are %v", got)
	}
}

func TestTheOddsDoNotDependOnWhatWasSolvedBefore(t *testing.T) {
	p := gametest.Position(t, "american YR R 1 r6=YR r7=Y goal=YYRRR")
	solvers.byRules = nil
	first := Odds(&p)
	solvers.byRules = nil
	Odds(new(gametest.Position(t, "american YR Y 0 r4=YR r7=Y goal=YYRRR")))
	if later := Odds(&p); later != first {
		t.Errorf("first %v, and later %v", first, later)
	}
}

func TestOnlyShortRacesOfTwoAreCovered(t *testing.T) {
	for text, want := range map[string]bool{
		"classic YR Y 0 r1=YYRR goal=YYRR":          true,
		"classic YR Y 0 r1=YYYRR goal=YRR":          false,
		"classic YR Y 0 68=Y r1=R goal=YYYRRR":      false,
		"classic YR Y 0 r1=YR goal=YYRRR":           false,
		"classic YBR Y 0 r1=YBR goal=YYYBBBRRR":     false,
		"classic+teams=rivals YBRG Y 0 r1=Y goal=R": false,
	} {
		if got := Covers(new(gametest.Position(t, text))); got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}

// BenchmarkLongestRace solves two pawns a side from the foot of their ramps, with nothing remembered.
func BenchmarkLongestRace(b *testing.B) {
	for _, rules := range []string{"extreme", "classic", "american"} {
		p := gametest.Position(b, rules+" YR Y 0 r1=YYRR goal=YYRR")
		b.Run(rules, func(b *testing.B) {
			for b.Loop() {
				solvers.byRules = nil
				Odds(&p)
			}
		})
	}
}
