package sound

import (
	"math"
	"slices"
	"testing"
)

func loudness(sound clip) float64 {
	samples := make([]float64, len(sound))
	for i, sample := range sound {
		samples[i] = float64(sample)
	}
	return loudnessOf(samples)
}

func TestTheStandardsReferenceToneMeasuresMinusThree(t *testing.T) {
	var tone track
	tone.add(0, 1, func(time float64) float64 { return math.Sin(tau * 997 * time) })
	if got := loudnessOf(tone.samples); math.Abs(got+3.01) > 0.05 {
		t.Errorf("got %.2f LUFS, want -3.01", got)
	}
}

func TestEverySoundIsCleanAndAsLoudAsTheOthers(t *testing.T) {
	for cue, recipe := range recipes {
		for take := range recipe.takes {
			sound := synthesise(cue, take)
			peak, level := max(slices.Max(sound), -slices.Min(sound)), loudness(sound)
			// Well under the ceiling, the rounding of peaks has not flattened them.
			if !(peak < 0.9*ceiling) {
				t.Errorf("%s peaks at %.2f", cue, peak)
			}
			if sound[0] != 0 || sound[len(sound)-1] != 0 {
				t.Errorf("%s starts or ends with a click", cue)
			}
			if want := targetLoudness - recipe.softer; !(math.Abs(level-want) < 1) || recipe.softer > 5 {
				t.Errorf("%s measures %.1f LUFS, want %.1f", cue, level, want)
			}
		}
	}
}

func TestTakesDifferAndComeRoundInTurn(t *testing.T) {
	for cue, recipe := range recipes {
		if recipe.takes == 1 {
			continue
		}
		sounds := library{}
		first := sounds.next(cue)
		for range recipe.takes - 1 {
			if slices.Equal(sounds.next(cue), first) {
				t.Errorf("%s repeats early", cue)
			}
		}
		if &sounds.next(cue)[0] != &first[0] {
			t.Errorf("%s does not come back to its first take", cue)
		}
	}
}

func BenchmarkSynthesis(b *testing.B) {
	for _, cue := range []Cue{Step, Throw, Howl, Finale} {
		b.Run(string(cue), func(b *testing.B) {
			for b.Loop() {
				synthesise(cue, 0)
			}
		})
	}
}
