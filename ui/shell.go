package ui

import (
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
)

// shell is the application around the screens: it ties the menus, the files and the frame to the host.
type shell struct {
	*host.Host
	seeds seeds
	files *files
	frame *frame
	menus *menus
}

func newShell(h *host.Host, metadata fyne.AppMetadata) *shell {
	s := &shell{Host: h, files: &files{Host: h, appName: metadata.Name}, frame: newFrame(h)}
	quitter := &quitter{Host: h, files: s.files}
	s.menus = &menus{Host: h, metadata: metadata, system: runtime.GOOS, files: s.files, quit: func() {
		s.frame.remember()
		quitter.quit()
	}}
	s.Navigate, s.OnMenus, s.OnKey = s.navigate, s.menus.update, s.menus.functionKey
	s.Settings.OfferRules(s.Words().T("common.home_game"))
	s.menus.update()
	s.Settings.Listen(func(old, now settings.Settings) {
		if old.FullScreen != now.FullScreen {
			s.frame.setFullScreen(now.FullScreen)
		}
		s.menus.update()
	})
	return s
}

// run shows the window until the player or a signal ends the program. Fyne
// listens for SIGINT and SIGTERM too, but only once the window is showing.
func (s *shell) run() {
	s.App.Lifecycle().SetOnStarted(s.frame.shown)
	s.Window.SetOnDropped(s.files.dropped)
	s.Window.SetCloseIntercept(s.menus.quit)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	go func() {
		<-signals
		s.Do(s.App.Driver().Quit)
	}()
	dropStopHook(s.App)
	s.Window.ShowAndRun()
	s.Stop()
}

// dropStopHook keeps Fyne from saving its preferences, which are not used, as
// its loop ends. It queues that work just as it stops serving the queue, and now
// and then waits for it for ever.
func dropStopHook(app fyne.App) {
	if lifecycle, ok := app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}
