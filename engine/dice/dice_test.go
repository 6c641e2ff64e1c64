package dice

import (
	"strings"
	"testing"

	"parcheesi/engine"
)

// The expected values come from sha256sum.
const (
	testSeed        = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
	testFingerprint = "7b3d979ca8330a94fa7e9e1b466d8b99e0bcdea1ec90596c0dcc8d7ef6b4300c"
)

func TestTextGivesItsHashAndHexDigitsGiveThemselves(t *testing.T) {
	for _, text := range []string{"test", testSeed, strings.ToUpper(testSeed)} {
		if got := SeedFrom(text).String(); got != testSeed {
			t.Errorf("%s gives %s", text, got)
		}
	}
	if _, err := ParseSeed(testSeed[2:]); err == nil {
		t.Error("62 digits were taken for a seed")
	}
	if first, second := NewSeed(), NewSeed(); first == second {
		t.Error("two fresh seeds are the same")
	}
}

func TestDiceFingerprintAndKeyAreWhatSha256sumGives(t *testing.T) {
	seed := SeedFrom("test")
	for seat, want := range map[engine.Seat]string{
		engine.Yellow: "443225164335", engine.Blue: "465324445545", engine.Red: "624663446446",
		engine.Green: "223452355433", engine.Orange: "231126525433", engine.Purple: "612125216562",
	} {
		for i, face := range want {
			if got := seed.Die(seat, i+1); got != engine.Face(face-'0') {
				t.Errorf("die %d of %v is %d, want %c", i+1, seat, got, face)
			}
		}
	}
	if got := seed.Fingerprint(); got != testFingerprint {
		t.Errorf("the fingerprint is %s", got)
	}
	if got := seed.Key(engine.Red); got != 0x37be627a2756cc3c {
		t.Errorf("the key is %x", got)
	}
	if got, want := seed.Roll(engine.Blue, 4, 2), (engine.Roll{seed.Die(engine.Blue, 5), seed.Die(engine.Blue, 6)}); got != want {
		t.Errorf("the third pair is %v, want %v", got, want)
	}
}

func TestADigestWithoutAFaceIsHashedAgain(t *testing.T) {
	if got := faceIn(strings.Repeat("f", 64)); got != 2 {
		t.Errorf("got %d", got)
	}
}

func TestEveryPairOfFacesIsEquallyLikely(t *testing.T) {
	const expected, limit = 1000, 66.6 // the chi-squared of 35 degrees that 1 in 1,000 exceeds
	seed, counts := SeedFrom("fair"), map[engine.Roll]float64{}
	for n := range 36 * expected {
		counts[seed.Roll(engine.Red, 2*n, 2)]++
	}
	x := 0.0
	for _, count := range counts {
		x += (count - expected) * (count - expected) / expected
	}
	if len(counts) != 36 || x > limit {
		t.Errorf("%d pairs came, with chi-squared %.1f", len(counts), x)
	}
}
