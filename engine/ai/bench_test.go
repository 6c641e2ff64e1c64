package ai_test

import (
	"slices"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// BenchmarkChoose times the rolls of whole games that leave a choice.
func BenchmarkChoose(b *testing.B) {
	for _, preset := range engine.AllPresets() {
		start := parse(b, preset.String()+" YBRG Y 0")
		var choices []engine.Position
		var plays engine.Plays
		for seed := range uint64(20) {
			for _, d := range playGame(b, ai.Player{Level: ai.Hard}, start, throw(start, seed, 5000)) {
				p := rolled(d.before, d.roll)
				plays.List(&p, engine.PlayLimit)
				if plays.Len() > 1 {
					choices = append(choices, p)
				}
			}
		}
		for _, player := range []ai.Player{{Level: ai.Hard}, {Level: ai.Expert}} {
			b.Run(preset.String()+"/"+player.String(), func(b *testing.B) { timeChoices(b, player, choices) })
		}
	}
}

// BenchmarkLargestDoubles times American doubles with four free pawns and captures to chain, for all four seats.
func BenchmarkLargestDoubles(b *testing.B) {
	p := parse(b, "american YBRG Y 0 6=Y 9=Y 11=G 14=Y 16=R 19=Y 21=G 24=B 26=B 28=R 31=B 33=B 41=R 44=R 58=G 61=G")
	var choices []engine.Position
	most := 0
	for face := engine.Face(1); face <= 6; face++ {
		choices = append(choices, rolled(p, engine.Roll{face, face}))
		var plays engine.Plays
		plays.List(&choices[face-1], engine.PlayLimit)
		most = max(most, plays.Len())
	}
	timeChoices(b, ai.Player{Level: ai.Expert}, choices)
	b.ReportMetric(float64(most), "plays")
}

func timeChoices(b *testing.B, player ai.Player, choices []engine.Position) {
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		choose(b, player, choices[len(times)%len(choices)], nil, 0)
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
}
