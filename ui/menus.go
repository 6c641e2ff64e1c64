package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/resources"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/start"
	"parcheesi/ui/internal/words"
)

// item is a menu item as things stand now. One without an id is a separator.
type item struct {
	id       string
	shortcut fyne.KeyboardShortcut
	// act is nil while the item is disabled.
	act     func()
	checked bool
	// overSheets lets the item act while a sheet is open.
	overSheets bool
}

type menu struct {
	id    string
	items []item
}

// menus is the menu bar in the window.
type menus struct {
	bar      *fyne.MainMenu
	language resources.Language
}

func shortcut(key fyne.KeyName, more fyne.KeyModifier) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}
}

// control is for the keys that macOS keeps for itself under Command.
func control(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierControl}
}

func bare(key fyne.KeyName) fyne.KeyboardShortcut { return &desktop.CustomShortcut{KeyName: key} }

// fullScreenKey is the usual one on macOS, where F11 shows the desktop.
func (s *shell) fullScreenKey() fyne.KeyboardShortcut {
	if s.onMac() {
		return &desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierControl | fyne.KeyModifierSuper}
	}
	return bare(fyne.KeyF11)
}

func (s *shell) onMac() bool { return s.system == "darwin" }

// appMenuLabels are the only words by which Fyne moves an item to the app menu of macOS.
var appMenuLabels = map[string]string{"menu.settings": "Settings…", "menu.about": "About"}

func (s *shell) menuTable() []menu {
	actions := s.ScreenActions()
	return []menu{
		s.gameMenu(actions),
		{"menu.play", []item{
			{id: "menu.take_back", shortcut: &fyne.ShortcutUndo{}, act: actions.TakeBack},
			{id: "menu.pause", shortcut: shortcut(fyne.KeyP, 0), act: actions.Pause, checked: actions.Paused},
			{id: "menu.hint", shortcut: control(fyne.KeyH), act: actions.Hint},
			{},
			{id: "menu.seats", shortcut: shortcut(fyne.KeyE, 0), act: actions.Seats},
			{id: "menu.dice", shortcut: shortcut(fyne.KeyD, 0), act: actions.Dice},
		}},
		{"menu.view", []item{
			s.toggle("menu.board_only", shortcut(fyne.KeyB, 0), func(all *settings.Settings) *bool { return &all.BoardOnly }),
			s.toggle("menu.log", shortcut(fyne.KeyL, 0), func(all *settings.Settings) *bool { return &all.ShowLog }),
			s.toggle("menu.numbers", nil, func(all *settings.Settings) *bool { return &all.SquareNumbers }),
			{id: "menu.turn_board", shortcut: shortcut(fyne.KeyT, 0), act: actions.TurnBoard},
			s.toggle("menu.mute", control(fyne.KeyM), func(all *settings.Settings) *bool { return &all.Mute }),
			s.toggle("menu.full_screen", s.fullScreenKey(), func(all *settings.Settings) *bool { return &all.FullScreen }),
			{},
			{id: "menu.settings", shortcut: shortcut(fyne.KeyComma, 0), act: s.Go.Settings},
		}},
		s.speechMenu(actions),
		{"menu.help", []item{
			{id: "menu.rules", shortcut: shortcut(fyne.KeyR, 0), act: s.rulesPage(actions)},
			{id: "menu.keys", shortcut: bare(fyne.KeyF1), act: s.Go.Keys},
			{},
			{id: "menu.about", act: s.showAbout},
		}},
	}
}

func (s *shell) gameMenu(actions host.Actions) menu {
	var saveAs func()
	if actions.SaveAs != nil {
		saveAs = func() { s.askSaveAs(actions.SaveAs) }
	}
	return menu{"menu.file", []item{
		{id: "menu.new", shortcut: shortcut(fyne.KeyN, 0), act: s.Go.NewGame},
		{id: "menu.open", shortcut: shortcut(fyne.KeyO, 0), act: s.askOpen},
		{id: "menu.past", shortcut: shortcut(fyne.KeyG, 0), act: func() { start.OpenPastGames(s.Host) }},
		{id: "start.statistics", shortcut: shortcut(fyne.KeyT, 0), act: s.Go.Statistics},
		{id: "menu.save_as", shortcut: shortcut(fyne.KeyS, 0), act: saveAs, overSheets: true},
		{},
		{id: "menu.copy", shortcut: shortcut(fyne.KeyC, fyne.KeyModifierShift), act: actions.CopyPosition},
		{id: "menu.paste", shortcut: shortcut(fyne.KeyV, fyne.KeyModifierShift), act: s.playCopiedPosition},
		{},
		{id: "menu.home", shortcut: shortcut(fyne.KeyW, 0), act: s.Go.Home},
		{id: "menu.quit", shortcut: shortcut(fyne.KeyQ, 0), act: s.quit, overSheets: true},
	}}
}

func (s *shell) speechMenu(actions host.Actions) menu {
	aloud := func(id string, key fyne.KeyName, act func()) item {
		if !s.Speaking() {
			act = nil
		}
		return item{id: "speech.menu." + id, shortcut: bare(key), act: act, overSheets: true}
	}
	return menu{"speech.menu.title", []item{
		s.toggle("speech.setting", bare(fyne.KeyF2), func(all *settings.Settings) *bool { return &all.Speech }),
		aloud("again", fyne.KeyF3, s.SayAgain), aloud("hush", fyne.KeyF4, s.Hush), aloud("read", fyne.KeyF5, s.ReadAll),
		{},
		aloud("pawns", fyne.KeyF6, actions.SayPawns), aloud("threats", fyne.KeyF7, actions.SayThreats),
		aloud("square", fyne.KeyF8, actions.SaySquare),
	}}
}

func (s *shell) toggle(id string, key fyne.KeyboardShortcut, place func(*settings.Settings) *bool) item {
	now := s.Settings.Get()
	return item{id: id, shortcut: key, checked: *place(&now), overSheets: true, act: func() {
		s.Settings.Update(func(all *settings.Settings) { *place(all) = !*place(all) })
	}}
}

// perform runs an item as it stands at this moment. Fyne runs shortcuts even
// for disabled items, and under sheets.
func (s *shell) perform(matches func(item) bool) {
	for _, m := range s.menuTable() {
		for _, it := range m.items {
			if !matches(it) {
				continue
			}
			if entry, typing := s.Window.Canvas().Focused().(*kit.Entry); typing && it.id == "menu.take_back" {
				entry.Undo()
			} else if it.act != nil && (it.overSheets || !s.SheetOpen()) {
				it.act()
			}
			return
		}
	}
}

// functionKey serves the shortcuts without a modifier, which Fyne only displays.
func (s *shell) functionKey(key *fyne.KeyEvent) {
	s.perform(func(it item) bool {
		return it.shortcut != nil && it.shortcut.Mod() == 0 && it.shortcut.Key() == key.Name
	})
}

// updateMenus enables and disables items in place, because setting the bar anew
// would close a menu that the player has open while the computers play.
func (s *shell) updateMenus() {
	table := s.menuTable()
	anew := s.menus.language != s.Words().Language
	if anew {
		s.menus = menus{s.buildMenus(table), s.Words().Language}
	}
	for i, m := range table {
		for j, it := range m.items {
			shown, disabled := s.menus.bar.Items[i].Items[j], it.act == nil && it.id != ""
			// Fyne makes room for ticks only once. The menus of macOS read their items as they open, and leak when set anew.
			anew = anew || shown.Checked != it.checked && !s.onMac()
			shown.Disabled, shown.Checked = disabled, it.checked
		}
	}
	if anew {
		s.Window.SetMainMenu(s.menus.bar)
	}
}

func (s *shell) label(id string) string { return s.Words().T(id, words.Args{"Name": s.metadata.Name}) }

func (s *shell) buildMenus(table []menu) *fyne.MainMenu {
	bar := fyne.NewMainMenu()
	for _, m := range table {
		built := fyne.NewMenu(s.label(m.id))
		for _, it := range m.items {
			shown := fyne.NewMenuItemSeparator()
			if it.id != "" {
				shown = s.buildItem(it)
			}
			built.Items = append(built.Items, shown)
		}
		bar.Items = append(bar.Items, built)
	}
	return bar
}

func (s *shell) buildItem(it item) *fyne.MenuItem {
	shown := fyne.NewMenuItem(s.label(it.id), func() { s.perform(func(other item) bool { return other.id == it.id }) })
	shown.Shortcut, shown.IsQuit = it.shortcut, it.id == "menu.quit"
	if !s.onMac() {
		return shown
	}
	if label, moves := appMenuLabels[it.id]; moves {
		shown.Label = label
	}
	if it.shortcut != nil && it.shortcut.Mod() == 0 {
		shown.Shortcut = nil // the menu would add Command to it, and functionKey serves it anyway
	}
	return shown
}
