package ui

import (
	"errors"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/desktop"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

// shell is the application around the screens: menus, files, and the start and end of a run.
type shell struct {
	*host.Host
	metadata fyne.AppMetadata
	// system is the GOOS whose habits the menus follow.
	system string
	menus  menus
	frame  *desktop.Window
	// cancelRest is set once the window has been moved or resized.
	cancelRest func()
	// firstSeed is the seed asked for on the command line, until a game has taken it.
	firstSeed *dice.Seed
	playing   playing
	// folder is where a game was last opened or saved by hand.
	folder   string
	choosing bool
}

func newShell(h *host.Host, metadata fyne.AppMetadata) *shell {
	s := &shell{Host: h, metadata: metadata, system: runtime.GOOS}
	s.frame = desktop.Of(h.Window, fyne.NewSize(settings.MinWidth, settings.MinHeight))
	s.route()
	s.Settings.OfferRules(s.Words().T("common.home_game"))
	s.OnMenus, s.OnKey = s.updateMenus, s.functionKey
	s.updateMenus()
	s.Settings.Listen(s.settingsChanged)
	s.Settings.OnTrouble = func(err error) { s.Do(func() { s.showTrouble(settingsTopic, "notice.not_saved", err) }) }
	return s
}

const settingsTopic = "settings"

// showTrouble puts up a warning for an error of saving, and takes it down for nil.
func (s *shell) showTrouble(topic, message string, err error) {
	if err == nil {
		s.Dismiss(topic)
	} else {
		s.Warn(topic, s.Words().T(message, words.Args{"Cause": s.problem(err)}))
	}
}

func (s *shell) problem(err error) string {
	if errors.Is(err, settings.ErrTooLarge) {
		return s.Words().T("notice.too_large")
	}
	return narrate.Problem(s.Words().Language, err)
}

func (s *shell) settingsChanged(old, now settings.Settings) {
	if old.FullScreen != now.FullScreen {
		s.setFullScreen(now.FullScreen)
	}
	s.updateMenus()
}

// report tells the player what was wrong with the settings.
func (s *shell) report(notices []settings.Notice) {
	w := s.Words()
	messages := map[settings.Problem]string{
		settings.WrongValue: "notice.wrong_value", settings.KeptAside: "notice.kept_aside",
		settings.Unreadable: "notice.unreadable", settings.Newer: "notice.newer",
	}
	for _, notice := range notices {
		args := words.Args{"Name": notice.Name, "Value": narrate.Printable(notice.Value), "Allowed": notice.Allowed}
		if notice.Cause != nil {
			args["Cause"] = s.problem(notice.Cause)
		}
		text := w.T(messages[notice.Problem], args)
		if notice.Allowed != "" {
			text += " " + w.T("notice.allowed", args)
		}
		s.Warn(notice.Name, text)
	}
}

// run shows the window until the player or a signal ends the program. Fyne
// listens for SIGINT and SIGTERM too, but only once the window is showing.
func (s *shell) run() {
	s.App.Lifecycle().SetOnStarted(s.shown)
	s.Window.SetOnDropped(s.dropped)
	s.Window.SetCloseIntercept(s.quit)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	go func() {
		<-signals
		s.Do(s.App.Driver().Quit)
	}()
	dropStopHook(s.App)
	s.Window.ShowAndRun()
	s.stop()
}

// dropStopHook keeps Fyne from saving its preferences, which are not used, as
// its loop ends. It queues that work just as it stops serving the queue, and now
// and then waits for it for ever.
func dropStopHook(app fyne.App) {
	if lifecycle, ok := app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}

// stop saves the game and the settings.
func (s *shell) stop() {
	s.Stop()
	s.Settings.Flush()
}
