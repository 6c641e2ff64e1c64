package narrate

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/bidi"
)

// rightToLeftPart returns the letters of a line that the Unicode algorithm lays out from right to left.
func rightToLeftPart(t *testing.T, line string) string {
	t.Helper()
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(line)
	order, err := paragraph.Order()
	if err != nil {
		t.Fatal(err)
	}
	var part strings.Builder
	for i := range order.NumRuns() {
		if run := order.Run(i); run.Direction() == bidi.RightToLeft {
			part.WriteString(run.String())
		}
	}
	return part.String()
}

func TestANameNeverTurnsTheTextAroundIt(t *testing.T) {
	for name, want := range map[string]string{"ليلى": "ليلى", "שרה לוי!": "שרה לוי!", "\u202eAna": "", "\u2069\u2067Ana": "", "Zoë": "", "שרה (Sara)!": "שרה"} {
		for _, line := range []string{Printable(name) + ": 5, rolls again.", "Y: " + Printable(name) + " (2)."} {
			if got := rightToLeftPart(t, line); got != want {
				t.Errorf("in %+q, %+q runs from right to left", line, got)
			}
		}
	}
}

func TestALeftToRightNameIsLeftAsItIsAndNoNameIsIsolatedTwice(t *testing.T) {
	if name := "Zoë 👨\u200d👩\u200d👧"; Printable(name) != name {
		t.Errorf("got %+q", Printable(name))
	}
	if once := Printable("שרה"); Printable(once) != once {
		t.Errorf("got %+q", Printable(once))
	}
}
