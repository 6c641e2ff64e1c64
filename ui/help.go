package ui

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/screen/start"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// rulesPage shows the screen's rules, or else the ones chosen last.
func (m *menus) rulesPage(actions host.Actions) func() {
	if actions.Rules != nil {
		return actions.Rules
	}
	return func() {
		last, found := m.Data().FindRules(m.Settings.Get().NewGame.Rules)
		if !found {
			last.Rules = engine.Classic.Rules()
		}
		rulebook.Open(m.Host, last.Rules, last.Name)
	}
}

func (m *menus) showAbout() {
	m.Open(func(modal *kit.Modal) kit.Sheet {
		k, w := m.Kit(), m.Words()
		logo := k.Picture("wordmark", func(width, height int) image.Image { return start.Wordmark(width, height, k.Theme) })
		return kit.Sheet{
			Title: m.label("menu.about"), Width: 520,
			Body: k.Column(10,
				k.Row(10, k.Sprite("icon", 88, art.Icon), kit.Grow(k.Sized(0, 88, logo))),
				k.Heading(w.T("about.version", words.Args{"Version": m.metadata.Version})),
				k.Text(w.T("about.text")),
				k.Rule(),
				k.Note(w.T("about.folder", words.Args{"Path": m.DataDir})),
				k.Note(w.T("about.trademark")),
			),
			Buttons: []fyne.CanvasObject{k.Primary(w.T("common.close"), modal.Close)},
		}
	})
}

// keyHelp is what some keys do. The keys are separated by spaces.
type keyHelp struct{ keys, does string }

func (m *menus) showKeys() {
	m.Open(func(*kit.Modal) kit.Sheet {
		k, w := m.Kit(), m.Words()
		space, enter := w.T("keys.space"), w.T("keys.enter")
		atTable := []keyHelp{
			{space, w.T("keys.roll")}, {"← →", w.T("keys.choose")}, {enter, w.T("keys.play")},
			{w.T("keys.backspace"), w.T("menu.take_back")}, {"Esc P", w.T("menu.pause")}, {"F", w.T("keys.speed")},
			{"H", w.T("menu.hint")}, {"W", w.T("keys.whisper")}, {"S", w.T("keys.players")},
			{"1–6", w.T("keys.real_dice")}, {"Q", w.T("keys.held")}, {"G", w.T("keys.gestures")},
			{"B", w.T("menu.board_only")}, {"T", w.T("menu.turn_board")}, {"X", w.T("moment.key")},
			{"L", w.T("keys.show_log")}, {w.T("keys.page"), w.T("keys.log")},
		}
		anywhere := []keyHelp{
			{"Tab", w.T("keys.next")}, {w.T("keys.shift") + " Tab", w.T("keys.previous")},
			{"← →", w.T("keys.change")}, {enter, w.T("keys.press")},
			{"Esc", w.T("keys.close")}, {w.T("keys.page"), w.T("keys.scroll")},
		}
		if !m.onMac() {
			anywhere = append(anywhere, keyHelp{"Alt", w.T("keys.menu")})
		}
		return kit.Sheet{Title: w.T("menu.keys"), Width: 1040, Body: k.Grid(28, 270,
			keyList(k, w.T("keys.table"), atTable), keyList(k, w.T("keys.anywhere"), anywhere),
			keyList(k, w.T("keys.menus"), m.menuKeys()),
		)}
	})
}

func (m *menus) menuKeys() (list []keyHelp) {
	for _, each := range m.menuTable() {
		for _, it := range each.items {
			if it.shortcut == nil {
				continue
			}
			var keys string
			for _, modifier := range []struct {
				bit  fyne.KeyModifier
				name string
			}{{fyne.KeyModifierControl, "Ctrl"}, {fyne.KeyModifierSuper, "⌘"}, {fyne.KeyModifierShift, m.Words().T("keys.shift")}} {
				if it.shortcut.Mod()&modifier.bit != 0 {
					keys += modifier.name + " "
				}
			}
			list = append(list, keyHelp{keys + string(it.shortcut.Key()), strings.TrimSuffix(m.label(it.id), "…")})
		}
	}
	return list
}

func keyList(k *kit.Kit, title string, list []keyHelp) fyne.CanvasObject {
	column := k.Column(4, k.Section(title))
	for _, help := range list {
		line := k.Row(4, kit.Grow(k.TextOfSize(help.does, 13)))
		for key := range strings.FieldsSeq(help.keys) {
			line.Add(kit.Layers(k.Plate(k.Theme.Raised, k.Theme.Line), k.Pad(8, 3, k.TextOfSize(key, 12).Lines(1))))
		}
		column.Add(line)
	}
	return column
}
