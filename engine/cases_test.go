package engine_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
)

var extraCases = flag.String("cases", "", "a further file of cases to run")

func TestEveryCaseEndsInThePositionsListed(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no case files: %v", err)
	}
	if *extraCases != "" {
		files = append(files, *extraCases)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			count := 0
			for i, line := range strings.Split(string(data), "\n") {
				request, want, isCase := strings.Cut(line, " => ")
				if !isCase || strings.HasPrefix(line, "#") {
					continue
				}
				count++
				if got := ends(t, request); got != want {
					t.Errorf("line %d: %s\n got %s\nwant %s", i+1, request, got, want)
				}
			}
			t.Logf("%d cases", count)
		})
	}
}

func parse(tb testing.TB, text string) engine.Position {
	tb.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		tb.Fatalf("%s: %v", text, err)
	}
	return p
}

// rolled reads "DICE POSITION", where several rolls in a row are joined by commas.
func rolled(tb testing.TB, request string) (engine.Position, []engine.Event) {
	tb.Helper()
	dice, text, _ := strings.Cut(request, " ")
	p := parse(tb, text)
	var events []engine.Event
	for faces := range strings.SplitSeq(dice, ",") {
		roll, err := engine.ParseRoll(faces)
		if err != nil {
			tb.Fatal(err)
		}
		if p, events, err = p.Roll(roll); err != nil {
			tb.Fatalf("%s: %v", request, err)
		}
	}
	return p, events
}

func ends(tb testing.TB, request string) string {
	tb.Helper()
	p, _ := rolled(tb, request)
	var plays engine.Plays
	if !plays.List(&p, engine.PlayLimit) {
		tb.Fatalf("%s has too many ends", request)
	}
	texts := make([]string, plays.Len())
	for i := range texts {
		texts[i] = plays.End(i).String()
	}
	slices.Sort(texts)
	return strings.Join(texts, " | ")
}
