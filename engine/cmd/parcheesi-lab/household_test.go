package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func readHousehold(t *testing.T, dir string) (report householdJSON) {
	t.Helper()
	got := runLab(t, "", "household", dir)
	if err := json.Unmarshal([]byte(got.out), &report); err != nil || got.code != 0 {
		t.Fatalf("%+v: %v", got, err)
	}
	return report
}

func TestHouseholdReadsAFolderAndChangesNothing(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../library/testdata/second-release")); err != nil {
		t.Fatal(err)
	}
	before, _ := filepath.Glob(filepath.Join(dir, "*"))
	report := readHousehold(t, dir)
	zoe := slices.IndexFunc(report.Players, func(p personJSON) bool { return p.Name == "Zoë" && p.Games == 4 && p.Stars == 2 })
	if len(report.Players) != 3 || zoe < 0 || len(report.Games) != 7 || report.Continue == nil || *report.Continue != "d50a10288f16ef3a" ||
		len(report.Series) != 1 || len(report.Series[0].Champions) != 0 || len(report.Troubles) != 0 {
		t.Errorf("%+v", report)
	}
	if !slices.IsSortedFunc(report.Games, func(a, b recordJSON) int { return b.Played.Compare(a.Played) }) {
		t.Errorf("the games are in the order %+v", report.Games)
	}

	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("mute = true\nmute = false\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if troubles := readHousehold(t, dir).Troubles; len(troubles) != 1 || !strings.Contains(troubles[0], "settings.toml") || !strings.Contains(troubles[0], "2") {
		t.Errorf("a key given twice is told as %q", troubles)
	}
	if after, _ := filepath.Glob(filepath.Join(dir, "*")); !slices.Equal(before, after) {
		t.Errorf("the folder went from %q to %q", before, after)
	}
	if got := runLab(t, "", "household", filepath.Join(dir, "nowhere")); got.code != 1 || !strings.Contains(got.err, "nowhere") {
		t.Errorf("a missing folder gives %+v", got)
	}
}

func TestTourPrintsARowForEachStageAsked(t *testing.T) {
	got := runLab(t, "", "tour", "--games", "2", "--rated", "1", "first-win")
	if row := regexp.MustCompile(`^\| 1 first-win \| classic \| .random.( \| \d+ \(\d+–\d+\)){4} \|$`); len(got.lines()) != 3 || !row.MatchString(got.lines()[2]) {
		t.Errorf("%+v", got)
	}
	if cell := shareCell(10, 20); cell != "50 (30–70)" {
		t.Errorf("10 of 20 is %q", cell)
	}
	if got := runLab(t, "", "tour", "nowhere"); got.code != exitUsage {
		t.Errorf("an unknown stage gives %+v", got)
	}
}
