package puzzle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/engine/stored"
)

var (
	classic = engine.Classic.Rules()
	zoe     = household.Player{ID: "a1a1a1a1a1a1"}
	today   = time.Date(2026, 12, 26, 20, 0, 0, 0, time.UTC)
)

// bookWith returns a book of the sample file after some replacements, and what goes wrong with it.
func bookWith(t *testing.T, replacements ...string) (Book, *[]stored.Trouble) {
	t.Helper()
	dir, troubles := t.TempDir(), new([]stored.Trouble)
	text := strings.NewReplacer(replacements...).Replace(string(must(os.ReadFile("testdata/puzzles-1.toml"))))
	if err := os.WriteFile(filepath.Join(dir, "puzzles.toml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(stored.At(dir, func(trouble stored.Trouble) { *troubles = append(*troubles, trouble) })), troubles
}

func TestTheSampleIsReadHoweverAnEditorSavedIt(t *testing.T) {
	for _, replacements := range [][]string{nil, {"\n", "\r\n", "format", "\uFEFFformat", "classic", "Classic"}} {
		book, troubles := bookWith(t, replacements...)
		got := book.Standing(zoe, classic)
		if got != (Standing{9, 7, "2026-12-26"}) || got.Difficulty() != 2 || !got.SolvedOn(today) || book.Chosen() != "ludo" || len(*troubles) > 0 {
			t.Errorf("with %q: got %+v and the troubles %v", replacements, got, *troubles)
		}
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, damage := range [][]string{{"solved = 7", "solved = -7"}, {"met = 9", "met = 2"}, {"'2026-12-26'", "'today'"}, {"[[series]]", "[[series"}} {
		book, troubles := bookWith(t, damage...)
		if got := book.Standing(zoe, classic); got != (Standing{}) || len(*troubles) != 1 || (*troubles)[0].Problem != stored.KeptAside {
			t.Errorf("%s gives %+v and the troubles %v", damage[1], got, *troubles)
		}
	}
}

func TestAStandingIsOfOnePlayerInOneRuleSet(t *testing.T) {
	book, _ := bookWith(t)
	merged, afresh := zoe, zoe
	merged.Merged, afresh.Resets = []household.ID{"b2b2b2b2b2b2"}, []time.Time{today}
	if book.NoteAnswer(afresh, classic, today, true) != nil || book.NoteAnswer(afresh, classic, today, false) != nil {
		t.Fatal("an answer was refused")
	}
	for name, c := range map[string][2]Standing{
		"in other rules":        {book.Standing(zoe, engine.Ludo.Rules()), {}},
		"after a fresh start":   {book.Standing(afresh, classic), {Met: 2, Solved: 1}},
		"once that is undone":   {book.Standing(zoe, classic), {11, 8, "2026-12-26"}},
		"merged with the other": {book.Standing(merged, classic), {15, 11, "2026-12-26"}},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %+v, want %+v", name, c[0], c[1])
		}
	}
}

func TestAMistakeComesBackUntilItIsMended(t *testing.T) {
	book, _ := bookWith(t)
	played := household.Game{Result: &review.Result{ID: "10542d6a1d613cd1", Seats: []review.SeatResult{
		{Seat: engine.Yellow, Play: &review.Play{Worst: []review.Example{{Steps: 87}, {Steps: 12}}}},
		{Seat: engine.Red, Play: &review.Play{Worst: []review.Example{{Steps: 30}}}},
	}}}
	played.Who = &household.LineUp{engine.Yellow: {Person: zoe.ID}, engine.Red: {Person: household.Guest}}
	ledger := &household.Ledger{Games: []household.Game{played}}
	left := book.Mistakes(ledger, zoe.ID)
	if len(left) != 1 || left[0].Steps != 12 {
		t.Fatalf("the mistakes are %+v, want that of step 12", left)
	}
	if err := book.Mend(left[0]); err != nil || len(book.Mistakes(ledger, zoe.ID)) != 0 || len(book.Mistakes(ledger, household.Guest)) != 1 {
		t.Errorf("once mended, they are %+v (%v)", book.Mistakes(ledger, zoe.ID), err)
	}
}
