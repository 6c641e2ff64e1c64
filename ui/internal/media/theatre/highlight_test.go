package theatre

import (
	"regexp"
	"testing"

	"parcheesi/engine"
	"parcheesi/resources"
	"parcheesi/ui/internal/words"
)

func TestRareEventsAreHighlightsUnlessMelodramaIsOff(t *testing.T) {
	for name, c := range map[string]struct {
		position, script string
		kind             HighlightKind
		pawns            int
	}{
		"one capture":           {"extreme YR Y 0 18=Y 19=R", "2 18+2", NoHighlight, 0},
		"three captures":        {"extreme YRG Y 0 13=Y 14=R 15=G 16=R", "3 13+3", MultipleCapture, 3},
		"the third six":         {"extreme YR Y 2 20=YY", "6", ThirdInARow, 2},
		"a harmless third six":  {"extreme YR Y 2 r1=Y", "6", ThirdInARow, 0},
		"one pawn freed":        {"extreme YR R 0 12=RRY", "1 12+1", NoHighlight, 0},
		"a bench queue freed":   {"extreme YRG R 0 12=RRYG", "1 12+1", PileUpBreaks, 2},
		"a road cleared":        {"classic YRG R 0 9=G 10=G 11=Y 12=RR", "4-2 12+4", PileUpBreaks, 3},
		"a road cleared at one": {"classic+seats=6 BRO O 0 100=B 101=R 102=R 1=OO", "4-2 1+4", PileUpBreaks, 3},
	} {
		history := scripted(t, c.position, c.script).History()
		if got := watch(New("id", false), history, family)[len(history)-1].Highlight; got.Kind != c.kind || got.Pawns.Len() != c.pawns {
			t.Errorf("%s gives %+v", name, got)
		}
		if got := watch(New("id", false), history, off)[len(history)-1].Highlight; got.Kind != NoHighlight {
			t.Errorf("with melodrama off, %s gives %+v", name, got)
		}
	}
}

func TestPeopleSayNothingUnlessTheyPressSomething(t *testing.T) {
	d, mood, lines := New("id", false), Mood{Level: full, Computers: engine.SeatsOf(engine.Red)}, 0
	for _, step := range play(t, "extreme", 1, nil) {
		script := d.Watch(&step, mood)
		for _, cue := range append(append(script.Cues, script.Highlight.Cue), d.Hex(engine.Red, engine.Blue, mood)[1:]...) {
			lines += one(cue.Line != "")
			if cue.Line != "" && cue.Seat != engine.Red {
				t.Fatalf("a person says %+v", cue)
			}
		}
	}
	if lines == 0 {
		t.Error("the computer says nothing")
	}
}

func TestNobodyWaitsForAFiveWhereASixEnters(t *testing.T) {
	five, minutes := regexp.MustCompile(`(?i)five|cinco|fünf|cinq`), regexp.MustCompile(`(?i)minut`)
	for _, lines := range repertoires() {
		for _, line := range lines.full {
			for _, language := range resources.Languages() {
				if text := (Cue{Line: line}).Text(words.In(string(language)), engine.Ludo.Rules(), engine.Seat.String); five.MatchString(text) && !minutes.MatchString(text) {
					t.Errorf("in Ludo somebody says %q", text)
				}
			}
		}
	}
}
