// Package platform covers what Fyne leaves to each operating system: a console
// for a windowed program, and messages for when no window can be opened.
package platform

import (
	"bytes"
	"io"
	"log"
	"regexp"
	"sync"
)

// fyneGraphicsFailures are what Fyne logs when OpenGL is missing or too old.
// It returns no error and may exit at once, so its log is the only signal.
var fyneGraphicsFailures = []string{
	"failed to initialise GLFW",
	"window creation error",
	"failed to initialise OpenGL",
}

// driverFailure matches what GLFW logs when a broken driver keeps it from making
// a window. Fyne is not told, and would run on unseen. Errors that can pass, such
// as failing to make an existing context current, are left out.
var driverFailure = regexp.MustCompile(`PlatformError: (WGL|GLX|NSGL): .*(dummy context|pixel format|Failed to (load|create|retrieve))`)

// OnGraphicsFailure calls report, at most once, when Fyne finds that it cannot
// draw. Call it before the first window is shown and after any log.SetOutput.
//
// Fyne waits while report runs, which leaves time for an [Alert]. Report is
// called from inside the standard logger, so it must not log.
func OnGraphicsFailure(report func()) {
	log.SetOutput(&graphicsWatch{next: log.Writer(), report: report})
}

// graphicsWatch passes log entries on, and reports once it has written the cause
// of a failure. Fyne gives that in the entry after the failure itself.
type graphicsWatch struct {
	next   io.Writer
	report func()
	failed bool
	once   sync.Once
}

func (w *graphicsWatch) Write(entry []byte) (int, error) {
	n, err := w.next.Write(entry)
	if w.failed || driverFailure.Match(entry) {
		w.once.Do(w.report)
	}
	w.failed = w.failed || isGraphicsFailure(entry)
	return n, err
}

func isGraphicsFailure(entry []byte) bool {
	for _, reason := range fyneGraphicsFailures {
		if bytes.Contains(entry, []byte("Fyne error:  "+reason)) {
			return true
		}
	}
	return false
}
