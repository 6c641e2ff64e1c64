package host

import (
	"slices"

	"parcheesi/engine/library"

	"fyne.io/fyne/v2"
)

// Screen fills the window. It may also be a [Commander], a [Watcher], a [SheetWatcher], [SelfSpoken],
// [Magnified], [Sidelined], an [Escaper] or a [KeyHandler].
type Screen interface {
	// Build returns the content, from the host's current Kit. It is called
	// before Enter, and again whenever the theme, the language, the text size
	// or the zoom changes. The content gets the whole window whatever its MinSize.
	Build() fyne.CanvasObject
	// Enter is called once the content is in the window: the time to take the focus.
	Enter()
	// Leave is called once, before another screen is shown or the program
	// ends. It stops the screen's work, and saves and closes what it holds.
	Leave()
}

// SheetWatcher is told when the first sheet opens and when the last one closes.
type SheetWatcher interface{ SheetsChanged(open bool) }

// KeyHandler gets the keys that no focused widget wants, while no sheet is open.
type KeyHandler interface {
	HandleKey(key *fyne.KeyEvent) (handled bool)
}

// Escaper is a screen that Escape leaves.
type Escaper interface{ Escape() }

// Commander offers actions to the menus. Call [Host.ActionsChanged] when they change.
type Commander interface{ Actions() Actions }

// Actions are the menu items that depend on the screen. A nil one is disabled.
type Actions struct {
	// File is the game at the table.
	File         *library.GameFile
	TakeBack     func()
	Pause        func()
	Paused       bool
	Hint         func()
	LastRound    func()
	Rules        func()
	Seats        func()
	Dice         func()
	CopyPosition func()
	TurnBoard    func()
	// These answer aloud.
	SayPawns, SayThreats, SaySquare func()
}

// Show leaves the current screen, closing any sheets, and enters another. Nil
// shows nothing.
func (h *Host) Show(screen Screen) {
	old := h.screen
	h.screen = nil // so that it hears no more of the sheets
	h.surface.CloseSheets()
	if old != nil {
		old.Leave()
	}
	h.Window.Canvas().Unfocus()
	h.screen = screen
	h.surface.ForgetPictures()
	h.notices = slices.DeleteFunc(h.notices, func(n Notice) bool { return n.OfScreen })
	h.content.Set()
	h.adoptWantedLook()
	h.showNotices()
	h.content.Rebuild()
	if screen != nil {
		screen.Enter()
	}
	h.Do(h.Library.Refresh) // after the frame, which a large folder would slow
	h.readSoon()
	h.ActionsChanged()
}

// Stop leaves the screen for good, and saves everything, when the program ends. It does not touch the window.
func (h *Host) Stop() {
	h.stopped.Store(true)
	h.speaker.Close()
	screen := h.screen
	h.screen, h.OnMenus = nil, nil
	if screen != nil {
		screen.Leave()
	}
	h.Library.Close()
	h.Settings.Close()
}

// doOnFyne drops what comes after the end, which Fyne would run on the caller's goroutine.
func (h *Host) doOnFyne(run func()) {
	fyne.Do(func() {
		if !h.stopped.Load() {
			run()
		}
	})
}

// Screen returns the screen that is showing.
func (h *Host) Screen() Screen { return h.screen }

// Rebuild builds the screen again, keeping its focus and scrolling.
func (h *Host) Rebuild() { h.content.Rebuild() }

// ScreenActions returns what the screen offers the menus. Were it named Actions,
// every screen that embeds its Host would be a [Commander] that calls itself.
func (h *Host) ScreenActions() Actions {
	if commander, ok := h.screen.(Commander); ok {
		return commander.Actions()
	}
	return Actions{}
}

// ActionsChanged brings the menus up to date. It is cheap when nothing has changed.
func (h *Host) ActionsChanged() {
	if h.OnMenus != nil {
		h.OnMenus()
	}
}

func (h *Host) buildScreen() fyne.CanvasObject {
	if h.screen == nil {
		return nil
	}
	return h.screen.Build()
}

func (h *Host) sheetsChanged(open bool) {
	if watcher, ok := h.screen.(SheetWatcher); ok {
		watcher.SheetsChanged(open)
	}
}

func (h *Host) key(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape && len(h.notices) > 0 {
		h.Dismiss(h.notices[0].Topic)
		return
	}
	if handler, ok := h.screen.(KeyHandler); ok && !h.SheetOpen() && handler.HandleKey(key) {
		return
	}
	if escaper, ok := h.screen.(Escaper); ok && !h.SheetOpen() && key.Name == fyne.KeyEscape {
		escaper.Escape()
		return
	}
	if h.OnKey != nil {
		h.OnKey(key)
	}
}
