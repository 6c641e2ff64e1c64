package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/resources"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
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

// nested gives, for each menu that is seldom needed, the earlier one at whose end it stands.
var nested = map[string]string{"menu.position": "menu.play", "speech.menu.title": "menu.view"}

// menus is the menu bar in the window.
type menus struct {
	*host.Host
	metadata fyne.AppMetadata
	// system is the GOOS whose habits the menus follow.
	system string
	files  *files
	quit   func()

	bar *fyne.MainMenu
	// built has each menu of the table, nested or not, by its id.
	built    map[string]*fyne.Menu
	hidden   bool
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
func (m *menus) fullScreenKey() fyne.KeyboardShortcut {
	if m.onMac() {
		return &desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierControl | fyne.KeyModifierSuper}
	}
	return bare(fyne.KeyF11)
}

func (m *menus) onMac() bool { return m.system == "darwin" }

// appMenuLabels are the only words by which Fyne moves an item to the app menu of macOS.
var appMenuLabels = map[string]string{"menu.settings": "Settings…", "menu.about": "About"}

func (m *menus) menuTable() []menu {
	actions := m.ScreenActions()
	return []menu{
		m.gameMenu(actions),
		{"menu.play", []item{
			{id: "menu.take_back", shortcut: &fyne.ShortcutUndo{}, act: actions.TakeBack},
			{id: "menu.pause", shortcut: shortcut(fyne.KeyP, 0), act: actions.Pause, checked: actions.Paused},
			{id: "menu.hint", shortcut: control(fyne.KeyH), act: actions.Hint},
			{id: "table.pause.last-round", act: actions.LastRound},
			{},
			{id: "menu.seats", shortcut: shortcut(fyne.KeyE, 0), act: actions.Seats},
			{id: "menu.dice", shortcut: shortcut(fyne.KeyD, 0), act: actions.Dice},
		}},
		{"menu.position", []item{
			{id: "menu.copy", shortcut: shortcut(fyne.KeyC, fyne.KeyModifierShift), act: actions.CopyPosition},
			{id: "analysis.title", shortcut: shortcut(fyne.KeyA, fyne.KeyModifierShift), act: m.To(host.Analysis)},
		}},
		{"menu.view", []item{
			m.toggle("menu.board_only", shortcut(fyne.KeyB, 0), func(all *settings.Settings) *bool { return &all.BoardOnly }),
			m.toggle("menu.log", shortcut(fyne.KeyL, 0), func(all *settings.Settings) *bool { return &all.ShowLog }),
			m.toggle("menu.numbers", nil, func(all *settings.Settings) *bool { return &all.SquareNumbers }),
			{id: "menu.turn_board", shortcut: shortcut(fyne.KeyT, 0), act: actions.TurnBoard},
			m.toggle("menu.mute", control(fyne.KeyM), func(all *settings.Settings) *bool { return &all.Mute }),
			m.toggle("menu.full_screen", m.fullScreenKey(), func(all *settings.Settings) *bool { return &all.FullScreen }),
			{},
			{id: "menu.settings", shortcut: shortcut(fyne.KeyComma, 0), act: m.To(host.Settings)},
		}},
		m.speechMenu(actions),
		{"menu.help", []item{
			{id: "menu.rules", shortcut: shortcut(fyne.KeyR, 0), act: m.rulesPage(actions)},
			{id: "menu.keys", shortcut: bare(fyne.KeyF1), act: m.To(host.Keys)},
			{},
			{id: "menu.about", act: m.showAbout},
		}},
	}
}

func (m *menus) gameMenu(actions host.Actions) menu {
	var saveAs func()
	if actions.File != nil {
		saveAs = func() { m.files.askSaveAs(actions.File.Game, func() {}) }
	}
	return menu{"menu.file", []item{
		{id: "menu.new", shortcut: shortcut(fyne.KeyN, 0), act: m.To(host.NewGame)},
		{id: "menu.open", shortcut: shortcut(fyne.KeyO, 0), act: m.files.askOpen},
		{id: "menu.past", shortcut: shortcut(fyne.KeyG, 0), act: m.To(host.PastGames)},
		{id: "family.title", shortcut: shortcut(fyne.KeyU, 0), act: m.To(host.Household)},
		{id: "menu.save_as", shortcut: shortcut(fyne.KeyS, 0), act: saveAs, overSheets: true},
		{},
		{id: "menu.home", shortcut: shortcut(fyne.KeyW, 0), act: m.To(host.Start)},
		{id: "menu.quit", shortcut: shortcut(fyne.KeyQ, 0), act: m.quit, overSheets: true},
	}}
}

func (m *menus) speechMenu(actions host.Actions) menu {
	aloud := func(id string, key fyne.KeyName, act func()) item {
		if !m.Speaking() {
			act = nil
		}
		return item{id: "speech.menu." + id, shortcut: bare(key), act: act, overSheets: true}
	}
	return menu{"speech.menu.title", []item{
		m.toggle("speech.setting", bare(fyne.KeyF2), func(all *settings.Settings) *bool { return &all.Speech }),
		aloud("again", fyne.KeyF3, m.SayAgain), aloud("hush", fyne.KeyF4, m.Hush), aloud("read", fyne.KeyF5, m.ReadAll),
		{},
		aloud("pawns", fyne.KeyF6, actions.SayPawns), aloud("threats", fyne.KeyF7, actions.SayThreats),
		aloud("square", fyne.KeyF8, actions.SaySquare),
	}}
}

func (m *menus) toggle(id string, key fyne.KeyboardShortcut, place func(*settings.Settings) *bool) item {
	now := m.Settings.Get()
	return item{id: id, shortcut: key, checked: *place(&now), overSheets: true, act: func() {
		m.Settings.Update(func(all *settings.Settings) { *place(all) = !*place(all) })
	}}
}

// perform runs an item as it stands at this moment. Fyne runs shortcuts even
// for disabled items, and under sheets.
func (m *menus) perform(matches func(item) bool) {
	for _, each := range m.menuTable() {
		for _, it := range each.items {
			if !matches(it) {
				continue
			}
			if entry, typing := m.Window.Canvas().Focused().(*kit.Entry); typing && it.id == "menu.take_back" {
				entry.Undo()
			} else if it.act != nil && (it.overSheets || !m.SheetOpen()) {
				it.act()
			}
			return
		}
	}
}

// functionKey serves the shortcuts without a modifier, which Fyne only displays.
func (m *menus) functionKey(key *fyne.KeyEvent) {
	m.perform(func(it item) bool {
		return it.shortcut != nil && it.shortcut.Mod() == 0 && it.shortcut.Key() == key.Name
	})
}

// update enables and disables items in place, because setting the bar anew
// would close a menu that the player has open while the computers play.
func (m *menus) update() {
	table := m.menuTable()
	anew := m.language != m.Words().Language
	if anew {
		m.buildMenus(table)
	}
	for _, each := range table {
		for i, it := range each.items {
			shown, disabled := m.built[each.id].Items[i], it.act == nil && it.id != ""
			// Fyne makes room for ticks only once. The menus of macOS read their items as they open, and leak when set anew.
			anew = anew || shown.Checked != it.checked && !m.onMac()
			shown.Disabled, shown.Checked = disabled, it.checked
		}
	}
	// The bar of macOS is not in the window, and hides by itself.
	if hidden := m.Settings.Get().FullScreen && !m.onMac(); hidden != m.hidden {
		m.hidden = hidden
		m.showBar()
		m.FitContent()
	} else if anew {
		m.showBar()
	}
}

func (m *menus) showBar() {
	if m.hidden {
		m.Window.SetMainMenu(nil)
		return
	}
	m.Window.SetMainMenu(m.bar)
}

func (m *menus) label(id string) string { return m.Words().T(id, words.Args{"Name": m.metadata.Name}) }

func (m *menus) buildMenus(table []menu) {
	m.bar, m.built, m.language = fyne.NewMainMenu(), map[string]*fyne.Menu{}, m.Words().Language
	for _, each := range table {
		built := fyne.NewMenu(m.label(each.id))
		for _, it := range each.items {
			shown := fyne.NewMenuItemSeparator()
			if it.id != "" {
				shown = m.buildItem(it)
			}
			built.Items = append(built.Items, shown)
		}
		m.built[each.id] = built
		if parent := m.built[nested[each.id]]; parent != nil {
			parent.Items = append(parent.Items, &fyne.MenuItem{Label: built.Label, ChildMenu: built})
		} else {
			m.bar.Items = append(m.bar.Items, built)
		}
	}
}

func (m *menus) buildItem(it item) *fyne.MenuItem {
	shown := fyne.NewMenuItem(m.label(it.id), func() { m.perform(func(other item) bool { return other.id == it.id }) })
	shown.Shortcut, shown.IsQuit = it.shortcut, it.id == "menu.quit"
	if it.shortcut != nil && it.shortcut.Mod() != 0 {
		// The canvas gets a shortcut only while there is no bar to take it.
		m.Window.Canvas().AddShortcut(it.shortcut, func(fyne.Shortcut) { shown.Action() })
	}
	if !m.onMac() {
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
