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

func BenchmarkRandomGames(b *testing.B) {
	for _, preset := range engine.Presets() {
		b.Run(preset.String(), func(b *testing.B) {
			start, random, rolls := parse(b, preset.String()+" YBRG Y 0"), quickRandom(1), 0
			b.ReportAllocs()
			for b.Loop() {
				rolls += playOut(start, &random)
			}
			b.ReportMetric(float64(rolls)/b.Elapsed().Seconds()/1e6, "Mrolls/s")
		})
	}
}

func TestAWholeGameAllocatesNothing(t *testing.T) {
	for _, preset := range engine.Presets() {
		start, random := parse(t, preset.String()+" YBRG Y 0"), quickRandom(1)
		if allocations := testing.AllocsPerRun(20, func() { playOut(start, &random) }); allocations != 0 {
			t.Errorf("%v: %v allocations a game", preset, allocations)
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
		plays.Find(&p)
	}
	b.ReportMetric(float64(plays.Len()), "ends")
}
