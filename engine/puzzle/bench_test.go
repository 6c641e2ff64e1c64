package puzzle

import (
	"strconv"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/review"
)

func BenchmarkFind(b *testing.B) {
	for _, preset := range engine.AllPresets() {
		b.Run(preset.String(), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				must(Find(b.Context(), Wish{Rules: preset.Rules(), Seed: strconv.Itoa(i), Difficulty: Easiest + Difficulty(i)%Hardest}))
			}
		})
	}
}

// BenchmarkFindInVain is the longest search: Ludo has no blockade to break.
func BenchmarkFindInVain(b *testing.B) {
	for b.Loop() {
		if _, err := Find(b.Context(), Wish{Rules: engine.Ludo.Rules(), Tempts: new(review.BrokeBlockade)}); err == nil {
			b.Fatal("found one")
		}
	}
}
