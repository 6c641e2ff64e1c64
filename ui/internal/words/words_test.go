package words

import (
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/resources"
)

func TestTheFirstSystemLanguageThatWeSpeakIsFollowed(t *testing.T) {
	for want, locales := range map[resources.Language][]string{
		resources.Spanish: {"eu-ES", "es_MX", "en-US"},
		resources.English: {"C", "est", "ja-JP"},
		"pt":              {"pt_BR"},
		"de":              {"de-AT", "fr-FR"},
	} {
		if got := closestTo(locales); got != want {
			t.Errorf("%v gives %s, want %s", locales, got, want)
		}
	}
}

func TestWordsFollowTheLanguage(t *testing.T) {
	day := time.Date(2025, time.January, 6, 0, 0, 0, 0, time.UTC)
	w := In("es")
	if got := w.Colour(engine.Red) + ", " + w.Date(day); got != "Rojo, 6 ene 2025" {
		t.Errorf("got %q", got)
	}
}

func TestAnArgumentIsNeverReadAsATemplate(t *testing.T) {
	got := In("en").T("common.date", Args{"Day": "{{.Year}}", "Month": "<b>", "Year": "&"})
	if want := "{{.Year}} <b> &"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALevelBetweenTwoIsNamedAfterTheLower(t *testing.T) {
	for level, want := range map[string]string{"medium": "Medio", "medium+3": "Medio+", "careful": "careful", "odd+1": "odd+1"} {
		if got := In("es").Level(level); got != want {
			t.Errorf("%s is called %q, want %q", level, got, want)
		}
	}
}
