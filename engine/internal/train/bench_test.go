package train

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// BenchmarkSelfPlay plays whole games of four with the built-in nets, and learns nothing.
func BenchmarkSelfPlay(b *testing.B) {
	for _, preset := range engine.AllPresets() {
		b.Run(preset.String(), func(b *testing.B) {
			rules := preset.Rules()
			start, err := engine.NewPosition(rules, rules.Board.Seats(), engine.Yellow)
			if err != nil {
				b.Fatal(err)
			}
			var player selfPlayer
			var samples []sample
			kind, random, rolls := valuenet.KindOf(rules), quickdice.New(1), 0
			view := kind.View(rules)
			for b.Loop() {
				samples = player.play(samples[:0], kind.Net(), view, start, &random, 0)
				rolls += len(samples)
			}
			b.ReportMetric(float64(rolls)/b.Elapsed().Seconds(), "rolls/s")
		})
	}
}
