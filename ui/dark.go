package ui

import (
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/system/portal"
)

// portalWait is how long the first frame waits to learn whether the desktop is dark.
const portalWait = 150 * time.Millisecond

// darkness gives the desktop portal's answers. It is nil on Windows and macOS,
// where Fyne knows at the start. On Linux Fyne never asks for a program that has
// a theme of its own, and says dark.
type darkness chan bool

func watchDark() darkness {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	answers := make(darkness)
	go portal.WatchDark(func(dark bool) { answers <- dark })
	return answers
}

// atFirst is false for a desktop that is slow to say.
func (d darkness) atFirst(app fyne.App) bool {
	if d == nil {
		return app.Settings().ThemeVariant() == theme.VariantDark
	}
	select {
	case dark := <-d:
		return dark
	case <-time.After(portalWait):
		return false
	}
}

// follow passes on the later answers.
func (d darkness) follow(h *host.Host) {
	if d == nil {
		return
	}
	go func() {
		for dark := range d {
			h.Do(func() { h.SetDark(dark) })
		}
	}()
}
