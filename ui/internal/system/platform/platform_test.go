package platform

import (
	"errors"
	"log"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func captureLog(t *testing.T) *strings.Builder {
	t.Helper()
	previous := log.Writer()
	t.Cleanup(func() { log.SetOutput(previous) })
	var logged strings.Builder
	log.SetOutput(&logged)
	return &logged
}

func TestAGraphicsFailureIsReportedOnceAfterItsCauseIsLogged(t *testing.T) {
	for _, reason := range fyneGraphicsFailures {
		logged := captureLog(t)
		var seen []string
		OnGraphicsFailure(func() { seen = append(seen, logged.String()) })

		fyne.LogError(reason, errors.New("no driver"))
		fyne.LogError(reason, errors.New("no driver"))

		if len(seen) != 1 || !strings.Contains(seen[0], "no driver") {
			t.Errorf("%s: the log at each report was %q, want one report after the cause", reason, seen)
		}
	}
}

func TestADriverThatCannotMakeAWindowIsReported(t *testing.T) {
	captureLog(t)
	reported := false
	OnGraphicsFailure(func() { reported = true })

	log.Println("PlatformError: WGL: Failed to set pixel format for dummy context: Invalid window handle.")

	if !reported {
		t.Error("not reported")
	}
}

func TestOtherErrorsAreOnlyLogged(t *testing.T) {
	logged := captureLog(t)
	OnGraphicsFailure(func() { t.Error("reported as a graphics failure") })

	fyne.LogError("Failed to load user locales", errors.New("window creation error"))
	log.Println("PlatformError: WGL: Failed to make context current")

	if !strings.Contains(logged.String(), "user locales") {
		t.Errorf("the log holds %q", logged)
	}
}
