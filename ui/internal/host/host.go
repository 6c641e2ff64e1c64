// Package host is what every screen is given: the window, the look, the words,
// the settings, time, sound, notices, sheets and the way to other screens.
// Only [Host.Do] may be called off the UI thread.
package host

import (
	"sync/atomic"

	"fyne.io/fyne/v2"

	"parcheesi/engine/library"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/speech"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/system/filedialog"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// Sound plays named effects without ever blocking.
type Sound interface{ Play(cue string) }

type silence struct{}

func (silence) Play(string) {}

// Config is what a Host is made of. Those from Do on may be left out.
type Config struct {
	App      fyne.App
	Window   fyne.Window
	Settings *settings.Store
	DataDir  string
	// Do runs a function on the UI thread, later, and may be called from any goroutine.
	Do    func(func())
	Clock Clock
	Sound Sound
	Voice speech.Voice
	// FileDialog is the system's own.
	FileDialog filedialog.Dialog
	// Dark is whether the desktop prefers a dark look at first. See [Host.SetDark].
	Dark bool
}

// Host runs one window.
type Host struct {
	Config
	noticeboard
	folder
	*reader

	Library *library.Library
	// Navigate builds and shows the page of a route.
	Navigate func(Route)
	// OnMenus is called when the menus may have to change.
	OnMenus func()
	// OnKey gets the keys that no widget, sheet or screen wants.
	OnKey func(key *fyne.KeyEvent)

	surface *kit.Surface
	kit     *kit.Kit
	look    look
	root    *fyne.Container
	screen  Screen
	content *kit.Live
	origin  Route

	zoom       float32
	cancelZoom func()
	stopped    atomic.Bool
}

// New reads the small files of the data folder, and takes over the window's content and keys.
func New(config Config) *Host {
	h := &Host{Config: config}
	h.noticeboard.host, h.folder.host = h, h
	if h.Do == nil {
		h.Do = h.doOnFyne
	}
	if h.Clock == nil {
		h.Clock = wallClock{h.Do}
	}
	if h.Sound == nil {
		h.Sound = silence{}
	}
	if h.Voice == nil {
		h.Voice = speech.System
	}
	h.Library = library.Open(config.DataDir, h.dataChanged)
	h.told = h.Data()
	h.Settings.OnWritten(h.dataChanged)
	h.surface = kit.NewSurface(h.Window.Canvas(), h.Do)
	h.surface.OnKey, h.surface.OnSheets = h.key, h.sheetsChanged
	h.reader = newReader(h)
	h.zoom = zoomFor(config.Window.Canvas().Size())
	h.adopt(h.wantedLook())
	h.content, h.banners = h.surface.Live(h.buildScreen), h.surface.Live(h.buildBanners)
	h.root = &fyne.Container{Layout: frame{h}, Objects: []fyne.CanvasObject{h.content, h.banners}}
	h.Window.SetPadded(false)
	h.Window.SetContent(h.root)
	h.Window.Canvas().SetOnTypedKey(h.surface.Key)
	h.dataChanged()
	h.Settings.Listen(func(_, _ settings.Settings) { h.Restyle() })
	return h
}

// Kit returns the maker of widgets in the current look. Do not keep it past a Build.
func (h *Host) Kit() *kit.Kit { return h.kit }

// Theme returns the current theme.
func (h *Host) Theme() themes.Theme { return h.kit.Theme }

// Words returns the current language. Call For on it for a rule set's vocabulary.
func (h *Host) Words() words.Words { return h.kit.Words }

// SetDark follows a desktop that has turned light or dark.
func (h *Host) SetDark(dark bool) {
	h.Dark = dark
	h.Restyle()
}

// Key handles a key that a screen's own focused widget has no use for, such as F1 or F11.
func (h *Host) Key(key *fyne.KeyEvent) { h.surface.Key(key) }

// Open shows a modal sheet. Build is called again when the look changes.
func (h *Host) Open(build func(m *kit.Modal) kit.Sheet) *kit.Modal {
	return h.surface.Open(h.Kit, build)
}

// Confirm asks a question, and runs yes if the player agrees.
func (h *Host) Confirm(question kit.Question, yes func()) *kit.Modal {
	return h.Open(func(m *kit.Modal) kit.Sheet { return h.kit.ConfirmSheet(m, question, yes) })
}

// Tell shows a message that the player has to dismiss.
func (h *Host) Tell(title, text string) *kit.Modal {
	return h.Open(func(m *kit.Modal) kit.Sheet {
		ok := h.kit.Primary(h.Words().T("common.ok"), m.Close)
		return kit.Sheet{Title: title, Body: h.kit.Text(text), Buttons: []fyne.CanvasObject{ok}}
	})
}

// SheetOpen reports whether a sheet covers the screen.
func (h *Host) SheetOpen() bool { return h.surface.SheetOpen() }
