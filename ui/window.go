package ui

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/desktop"
	"parcheesi/ui/internal/filedialog"
	"parcheesi/ui/internal/settings"
)

// restDelay lets a desktop finish with the window. It reports a new size before it reports why.
const restDelay = 400 * time.Millisecond

// newWindow returns nil if the display cannot be reached, on which GLFW panics.
func newWindow(app fyne.App, title string, chosen settings.Settings) fyne.Window {
	defer func() {
		if cause := recover(); cause != nil && !strings.HasPrefix(fmt.Sprint(cause), "NotInitialized") {
			panic(cause)
		}
	}()
	desktop.Prepare()
	window := app.NewWindow(title)
	window.SetMaster()
	window.Resize(windowSize(chosen))
	window.CenterOnScreen()
	return window
}

func windowSize(chosen settings.Settings) fyne.Size {
	return fyne.NewSize(float32(chosen.Window.Width), float32(chosen.Window.Height))
}

// shown does what needs the native window.
func (s *shell) shown() {
	s.FileDialog = filedialog.For(s.Window)
	s.frame.Attach(func() {
		if s.cancelRest != nil {
			s.cancelRest()
		}
		s.cancelRest = s.Clock.After(restDelay, func() {
			s.rememberWindow()
			s.frame.KeepInside()
		})
	})
	chosen := s.Settings.Get()
	if s.frame.KeepInside(); chosen.Maximised {
		s.frame.Maximise()
	}
	if chosen.FullScreen {
		s.Window.SetFullScreen(true)
	}
}

// setFullScreen restores the window's size itself, since Fyne forgets it when
// the theme changes in full screen, as it does with the zoom.
func (s *shell) setFullScreen(full bool) {
	if full {
		s.rememberSize()
	}
	if s.Window.SetFullScreen(full); full {
		return
	}
	if s.frame.Restore(windowSize(s.Settings.Get())); s.Settings.Get().Maximised {
		s.frame.Maximise()
	}
}

func (s *shell) rememberWindow() {
	s.rememberSize()
	s.Settings.Update(func(all *settings.Settings) { all.FullScreen = s.frame.State() == desktop.FullScreen })
}

// rememberSize keeps the size that a maximised window will go back to.
func (s *shell) rememberSize() {
	state, size := s.frame.State(), s.Window.Canvas().Size()
	if state == desktop.FullScreen || state == desktop.Minimised {
		return
	}
	s.Settings.Update(func(all *settings.Settings) {
		if all.Maximised = state == desktop.Maximised; !all.Maximised {
			all.Window = settings.WindowSize{
				Width: max(int(size.Width), settings.MinWidth), Height: max(int(size.Height), settings.MinHeight),
			}
		}
	})
}
