package engine

import (
	"strings"
	"testing"
)

func TestASituationKeepsItsRollAndReadsPlainPositionText(t *testing.T) {
	for text, want := range map[string]string{
		"ludo YR Y 0 10=Y": "ludo YR Y 0 10=Y",
		"\ufeff\r\nclassic YR Y 0 ROLL=3-4\r\n\r\n10=Y\r\n": "classic YR Y 0 10=Y roll=3-4",
	} {
		if got, err := ParseSituation(text); err != nil || got.String() != want {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"ludo YR Y 0 roll=7": "not a roll", "ludo YR Y 0 roll=3-4": "roll=3-4: ", "ludo YR Y 0 roll=3 roll=3": "twice", "roll=3": "starts with the rules",
	} {
		if _, err := ParseSituation(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", text, err, cause)
		}
	}
}
