package ui

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
)

func (s *session) drop(name, text string) {
	s.shell.files.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(write(s.t, []byte(text), s.home, name))})
}

func TestADroppedRecordOrHouseRuleOpensAndAWrongOneIsNamed(t *testing.T) {
	s := newSession(t)
	s.drop("a + b #1.parcheesi", string(record(t, "Ann")))
	if s.game().Seating()[engine.Yellow].Name != "Ann" {
		t.Errorf("got\n%s", s.game().Record())
	}
	s.drop("curly.toml", "name = “Abuela”\n")
	s.Expect("Line 1: the text has curly quotes")
	s.drop("GRANDMA.TOML", "name = 'Grandma'\nbase = 'extreme'\n[switches]\nmercy = 'on'\n")
	s.Expect("Start game")
	s.Tap("Start game")
	if s.game().Setup().RulesName != "Grandma" || !s.game().Setup().Rules.Mercy {
		t.Errorf("got\n%s", s.game().Record())
	}
}

// menuCounter is a window that counts how often its menu bar is set.
type menuCounter struct {
	fyne.Window
	count int
}

func (m *menuCounter) SetMainMenu(bar *fyne.MainMenu) {
	m.count++
	m.Window.SetMainMenu(bar)
}

func TestTheMenusOfMacOSAreSetOnceWithItsLabelsAndKeys(t *testing.T) {
	s := newSession(t, func(all *settings.Settings) { all.Language = "es" })
	window := &menuCounter{Window: s.Window}
	s.Window, s.shell.menus.system, s.shell.menus.language = window, "darwin", ""
	s.shell.menus.update()
	s.Settings.Update(func(all *settings.Settings) { all.SquareNumbers = true })
	s.open(write(t, record(t, "Ann"), s.home, "a.parcheesi"))
	if window.count != 1 || s.menuItem("Settings…").Shortcut == nil || s.menuItem("About").Disabled {
		t.Errorf("the bar was set %d times", window.count)
	}
	for _, menu := range window.MainMenu().Items {
		for _, item := range menu.Items {
			if key, ok := item.Shortcut.(fyne.KeyboardShortcut); ok && key.Mod() == 0 {
				t.Errorf("%s would get Command", item.Label)
			}
		}
	}
	s.Press(fyne.KeyF1)
	if !s.Shows("⌘") {
		t.Errorf("F1 does not list the key for full screen: %q", s.Texts())
	}
}

func TestTheSystemThemeIsLightUntilTheDesktopSaysDark(t *testing.T) {
	s := newSession(t, func(all *settings.Settings) { all.Theme = themes.System })
	light := s.Theme().ID
	s.SetDark(true)
	if light != themes.Vintage || s.Theme().ID != themes.Wood {
		t.Errorf("got %v, and then %v", light, s.Theme().ID)
	}
}

func TestSilenceIsExplainedUntilSoundIsBack(t *testing.T) {
	s := newSession(t)
	for want, err := range map[string]error{"It comes back": errors.New("no card"), "Start the game again": sound.ErrLost} {
		s.shell.showSilence(err)
		if !s.Shows(want) {
			t.Errorf("got %q", s.Texts())
		}
	}
	s.shell.showSilence(nil)
	if len(s.Notices()) > 0 {
		t.Errorf("got %v", s.Notices())
	}
}
