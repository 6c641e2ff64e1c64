package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestMatchPrintsTheLuckAdjustedRatesBesideThePlainOnes(t *testing.T) {
	got := runLab(t, "", "match", "--rules", "mensch+teams=friends", "--games", "7", "--luck", "easy+5,careful")
	want := regexp.MustCompile(`(?s)^mensch\+teams=friends, 8 games.*luck-adjusted.*\neasy\+5 +2( +-?[\d.]+ % +± [\d.]+){2}\ncareful `)
	if got.code != 0 || !want.MatchString(got.out) || got.err != "" {
		t.Errorf("%+v", got)
	}
}

func TestMatchRefusesPlayersThatDoNotFitTheBoard(t *testing.T) {
	for line, cause := range map[string]string{
		"hard":                     "2 to 4 players, not 1",
		"hard,easy,easy,easy,easy": "2 to 4 players, not 5",
		"--rules ludo+teams=rivals hard easy medium": "3 players make no teams",
		"hard hard@": "is no program",
	} {
		if got := runLab(t, "", append([]string{"match"}, strings.Fields(line)...)...); got.code != exitUsage || !strings.Contains(got.err, cause) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestACleanSweepIsNotTakenForCertainty(t *testing.T) {
	got := runLab(t, "", "match", "--rules", "ludo+teams=friends", "--games", "24", "hard", "random")
	if !strings.Contains(got.out, "100.0 %      ± 25.0") {
		t.Errorf("got %+v", got)
	}
}
