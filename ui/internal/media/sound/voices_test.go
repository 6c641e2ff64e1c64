package sound

import (
	"math"
	"slices"
	"testing"

	"parcheesi/ui/internal/cast"
)

// spectrum returns the level of each half octave from 125 Hz up, in decibels from their mean.
func spectrum(sound clip) (levels [10]float64) {
	mean := 0.0
	for band := range levels {
		var first, second resonator
		pitch, energy := 125*math.Exp2(float64(band)/2), 0.0
		for _, sample := range sound {
			heard := second.pass(first.pass(float64(sample), pitch, 2), pitch, 2)
			energy += heard * heard
		}
		levels[band] = 10 * math.Log10(energy)
		mean += levels[band] / float64(len(levels))
	}
	for band := range levels {
		levels[band] -= mean
	}
	return levels
}

func TestNoTwoAnimalsHaveTheSameTimbre(t *testing.T) {
	for mood := range cast.MoodCount {
		var heard [][10]float64
		for _, animal := range cast.All() {
			levels := spectrum(synthesise(Voice(animal, mood), 0))
			for i, other := range heard {
				squares := 0.0
				for band := range levels {
					squares += (levels[band] - other[band]) * (levels[band] - other[band])
				}
				if apart := math.Sqrt(squares / float64(len(levels))); apart < 3 {
					t.Errorf("in mood %d, %s and %s are %.1f dB apart", mood, animal, cast.All()[i], apart)
				}
			}
			heard = append(heard, levels)
		}
	}
}

func TestEachMoodHasAShortUtteranceOfItsOwn(t *testing.T) {
	for _, animal := range cast.All() {
		var lengths []int
		for mood := range cast.MoodCount {
			length := len(synthesise(Voice(animal, mood), 0))
			if slices.Contains(lengths, length) || length > frames(1.5) {
				t.Errorf("%s in mood %d lasts %d frames, and the others %d", animal, mood, length, lengths)
			}
			lengths = append(lengths, length)
		}
	}
	if cue := Voice(cast.Nobody, cast.Howling); cue != "" {
		t.Errorf("a plain computer utters %q", cue)
	}
}
