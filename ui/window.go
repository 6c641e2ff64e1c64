package ui

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/system/desktop"
	"parcheesi/ui/internal/system/filedialog"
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

// frame keeps the window's size and state in step with the settings.
type frame struct {
	*host.Host
	native *desktop.Window
	// cancelRest is set once the window has been moved or resized.
	cancelRest func()
}

func newFrame(h *host.Host) *frame {
	return &frame{Host: h, native: desktop.Of(h.Window, fyne.NewSize(settings.MinWidth, settings.MinHeight))}
}

// shown does what needs the native window.
func (f *frame) shown() {
	f.FileDialog = filedialog.For(f.Window)
	f.native.Attach(func() {
		if f.cancelRest != nil {
			f.cancelRest()
		}
		f.cancelRest = f.Clock.After(restDelay, func() {
			f.remember()
			f.native.KeepInside()
		})
	})
	chosen := f.Settings.Get()
	f.native.KeepInside()
	if chosen.Maximised {
		f.native.Maximise()
	}
	if chosen.FullScreen {
		f.Window.SetFullScreen(true)
	}
}

// setFullScreen restores the window's size itself, since Fyne forgets it when
// the theme changes in full screen, as it does with the zoom.
func (f *frame) setFullScreen(full bool) {
	if full {
		f.rememberSize()
	}
	f.Window.SetFullScreen(full)
	if full {
		return
	}
	f.native.Restore(windowSize(f.Settings.Get()))
	if f.Settings.Get().Maximised {
		f.native.Maximise()
	}
}

func (f *frame) remember() {
	f.rememberSize()
	f.Settings.Update(func(all *settings.Settings) { all.FullScreen = f.native.State() == desktop.FullScreen })
}

// rememberSize keeps the size that a maximised window will go back to.
func (f *frame) rememberSize() {
	state, size := f.native.State(), f.Window.Canvas().Size()
	if state == desktop.FullScreen || state == desktop.Minimised {
		return
	}
	f.Settings.Update(func(all *settings.Settings) {
		all.Maximised = state == desktop.Maximised
		if !all.Maximised {
			all.Window = settings.WindowSize{
				Width: max(int(size.Width), settings.MinWidth), Height: max(int(size.Height), settings.MinHeight),
			}
		}
	})
}
