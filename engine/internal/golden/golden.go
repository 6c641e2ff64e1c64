// Package golden compares what a test computes with a file of pinned values.
package golden

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the renewable golden files anew")

// Promised fails the test at the first line that differs from the file's. Such a file is never written again.
func Promised(t *testing.T, path string, lines []string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
	for i := range min(len(lines), len(want)) {
		if lines[i] != want[i] {
			t.Fatalf("%s:%d:\n got %s\nwant %s", path, i+1, lines[i], want[i])
		}
	}
	if len(lines) != len(want) {
		t.Fatalf("%s has %d lines, but there are %d", path, len(want), len(lines))
	}
}

// Renewable is [Promised] for values that may change on purpose: the flag -update writes the file anew.
func Renewable(t *testing.T, path string, lines []string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	Promised(t, path, lines)
}
