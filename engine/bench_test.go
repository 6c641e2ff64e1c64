package engine_test

import (
	"math/bits"
	"testing"

	"parcheesi/engine"
)

// quickRandom is wyrand, so that the generator takes little of a benchmark's time.
type quickRandom uint64

func (r *quickRandom) below(n int) int {
	*r += 0xA0761D6478BD642F
	high, low := bits.Mul64(uint64(*r), uint64(*r)^0xE7037ED1A0B428DB)
	pick, _ := bits.Mul64(high^low, uint64(n))
	return int(pick)
}

func (r *quickRandom) roll(dice engine.DiceCount) engine.Roll {
	roll := engine.Roll{engine.Face(1 + r.below(6))}
	if dice == 2 {
		roll[1] = engine.Face(1 + r.below(6))
	}
	return roll
}

// playOut plays random moves to the end of the game, and returns the number of rolls.
func playOut(p engine.Position, random *quickRandom) int {
	dice, rolls := p.Rules().Dice, 0
	for ; !p.Over(); rolls++ {
		p.RollUnchecked(random.roll(dice))
		for p.Moving() {
			moves := p.Moves()
			p.PlayUnchecked(moves.At(random.below(moves.Len())))
		}
	}
	return rolls
}

var benchmarkedRules = []string{
	"classic", "extreme", "american", "parchis", "ludo", "mensch", "extreme+teams=friends",
	"classic+seats=6", "extreme+seats=6", "american+seats=6", "parchis+seats=6", "ludo+seats=6",
}

func fullTable(tb testing.TB, text string) engine.Position {
	tb.Helper()
	rules, err := engine.ParseRules(text)
	if err != nil {
		tb.Fatal(err)
	}
	p, err := engine.NewPosition(rules, rules.Board.Seats(), engine.Yellow)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func BenchmarkRandomGames(b *testing.B) {
	for _, rules := range benchmarkedRules {
		b.Run(rules, func(b *testing.B) {
			start, random, rolls := fullTable(b, rules), quickRandom(1), 0
			b.ReportAllocs()
			for b.Loop() {
				rolls += playOut(start, &random)
			}
			b.ReportMetric(float64(rolls)/b.Elapsed().Seconds()/1e6, "Mrolls/s")
		})
	}
}

func TestAWholeGameAllocatesNothing(t *testing.T) {
	for _, rules := range benchmarkedRules {
		start, random := fullTable(t, rules), quickRandom(1)
		if allocations := testing.AllocsPerRun(20, func() { playOut(start, &random) }); allocations != 0 {
			t.Errorf("%v: %v allocations a game", rules, allocations)
		}
	}
}

// widestDouble is an American 1-1 with tops and bottoms and many captures on offer.
const widestDouble = "1-1 american YBRG Y 0 5=Y 6=Y 7=R 15=Y 17=Y 21=G 26=G 27=B 31=R 37=G 45=R 47=R 52=B 57=G 66=B"

func BenchmarkListTheEndsOfAWideDouble(b *testing.B) {
	p, _ := rolled(b, widestDouble)
	var plays engine.Plays
	for b.Loop() {
		plays = engine.Plays{}
		plays.List(&p, engine.PlayLimit)
	}
	b.ReportMetric(float64(plays.Len()), "ends")
}

func BenchmarkSampleTheEndsOfAPlayPastTheLimit(b *testing.B) {
	p, _ := rolled(b, wideMercy)
	b.ReportAllocs()
	for b.Loop() {
		var plays engine.Plays
		plays.List(&p, engine.PlayLimit)
	}
}
