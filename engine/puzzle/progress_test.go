package puzzle

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

var (
	classic  = engine.Classic.Rules()
	zoe      = household.Player{ID: "a1a1a1a1a1a1"}
	entering = &Puzzle{Situation: must(engine.ParseSituation("classic YR Y 0 20=Y roll=5-1")), Kind: review.DidNotEnter}
	today    = time.Date(2026, 12, 26, 20, 0, 0, 0, time.UTC)
)

func TestAMistakeComesBackUntilItIsMended(t *testing.T) {
	book := sample(t, "puzzles-1.toml")
	played := household.Game{Result: &review.Result{ID: "10542d6a1d613cd1", Rules: must(classic.With("seats", "6")), Seats: []review.SeatResult{
		{Seat: engine.Yellow, Play: &review.Play{Worst: []review.Example{{Steps: 87}, {Steps: 12}}}},
		{Seat: engine.Red, Play: &review.Play{Worst: []review.Example{{Steps: 30}}}},
	}}}
	played.Who = &household.LineUp{engine.Yellow: {Person: zoe.ID}, engine.Red: {Person: household.Guest}}
	ledger := &household.Ledger{Games: []household.Game{played}}
	left := book.Mistakes(ledger, zoe.ID, classic)
	if len(left) != 1 || left[0].Steps != 12 {
		t.Fatalf("the mistakes are %+v, want that of step 12", left)
	}
	if other := book.Mistakes(ledger, zoe.ID, engine.Ludo.Rules()); len(other) > 0 {
		t.Errorf("Ludo has Classic's mistakes: %+v", other)
	}
	book.NoteRetry(left[0], false)
	book.NoteRetry(left[0], true)
	if len(book.Mistakes(ledger, zoe.ID, classic)) != 1 {
		t.Error("an answer that was given away mends the mistake")
	}
	book.NoteRetry(left[0], true)
	if len(book.Mistakes(ledger, zoe.ID, classic)) != 0 || len(book.Mistakes(ledger, household.Guest, classic)) != 1 {
		t.Errorf("once mended, they are %+v", book.Mistakes(ledger, zoe.ID, classic))
	}
}

func sample(t *testing.T, name string) Book {
	t.Helper()
	document := textfile.ParseTOML(string(must(os.ReadFile(filepath.Join("testdata", name)))))
	book := must(File.Decode(document))
	if document.Flaws != nil {
		t.Fatal(document.Flaws)
	}
	return book
}

func TestEachSolvedDayStaysSolvedAndFormatOneBecomesFormatTwo(t *testing.T) {
	book, yesterday := sample(t, "puzzles-1.toml"), today.AddDate(0, 0, -1)
	for range 2 {
		book.NoteDay(zoe, classic, yesterday)
	}
	book.NoteAnswer(zoe, entering, today, false)
	book.NoteRetry(Mistake{Key: "10542d6a1d613cd1:12"}, false)
	if text := must(File.Encode(book)); string(text) != string(must(os.ReadFile("testdata/puzzles-2.toml"))) {
		t.Errorf("it is written as\n%s", text)
	}
	got := sample(t, "puzzles-2.toml").Progress(zoe, classic)
	if !got.SolvedOn(today) || !got.SolvedOn(yesterday) || got.SolvedOn(today.AddDate(0, 0, 1)) || got.Difficulty() != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestProgressIsOfOnePlayerInOneRuleSet(t *testing.T) {
	book, merged, afresh := sample(t, "puzzles-1.toml"), zoe, zoe
	merged.Merged, afresh.Resets = []household.ID{"b2b2b2b2b2b2"}, []time.Time{today}
	book.NoteAnswer(afresh, entering, today, true)
	book.NoteAnswer(afresh, entering, today, false)
	for want, got := range map[string]Progress{
		"{0 0 []}": book.Progress(zoe, engine.Ludo.Rules()), "{2 1 []}": book.Progress(afresh, classic),
		"{11 8 [2026-12-26]}": book.Progress(zoe, classic), "{15 11 [2026-12-26]}": book.Progress(merged, classic),
	} {
		if fmt.Sprint("{", got.Met, got.Solved, got.Days, "}") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestAFailedEndlessPuzzleComesBackAfterThreeOthersUntilItIsSolved(t *testing.T) {
	book, other := sample(t, "puzzles-2.toml"), &Puzzle{Situation: must(engine.ParseSituation("classic YR Y 0 30=Y roll=5-2"))}
	for range 3 {
		if _, due := book.Progress(zoe, classic).Due(); due {
			t.Fatal("it comes back too soon")
		}
		book.NoteAnswer(zoe, other, today, true)
	}
	if text, _ := book.Progress(zoe, classic).Due(); text != entering.String() {
		t.Fatalf("%q is due", text)
	}
	book.NoteAnswer(zoe, entering, today, true)
	if failed := book.Progress(zoe, classic).Failed; len(failed) > 0 {
		t.Errorf("once solved, %v is still to come", failed)
	}
}
