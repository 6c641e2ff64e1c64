// Package quickdice is the fast, seeded generator behind bulk simulation.
package quickdice

import (
	"math/bits"

	"parcheesi/engine"
)

// Stream is a sequence of random numbers (SplitMix64), the same on every machine.
type Stream uint64

// New returns the stream that the labels name. Different labels give unrelated streams.
func New(labels ...uint64) Stream {
	var s Stream
	for _, label := range labels {
		s = Stream(s.Next() ^ label)
	}
	return Stream(s.Next())
}

// Next returns 64 random bits.
func (s *Stream) Next() uint64 {
	*s += 0x9E3779B97F4A7C15
	x := uint64(*s)
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Below returns a number from 0 to n-1.
func (s *Stream) Below(n int) int {
	pick, _ := bits.Mul64(s.Next(), uint64(n))
	return int(pick)
}

// Float returns a number from 0 up to 1.
func (s *Stream) Float() float64 { return float64(s.Next()>>11) / (1 << 53) }

// Roll throws one die or two.
func (s *Stream) Roll(dice engine.DiceCount) engine.Roll {
	both := s.Below(36)
	roll := engine.Roll{engine.Face(1 + both/6)}
	if dice == 2 {
		roll[1] = engine.Face(1 + both%6)
	}
	return roll
}
