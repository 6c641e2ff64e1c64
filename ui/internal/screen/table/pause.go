package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
)

// openPause stops the game under a sheet with the three ways to go on, and all that a turn does not need.
func (t *Table) openPause() {
	t.host.Open(func(m *kit.Modal) kit.Sheet {
		const picture = 64
		k, w := t.host.Kit(), t.words()
		way := func(id string, picture fyne.CanvasObject, act func()) *kit.Tile {
			content := k.Column(2, picture, k.TextOfSize(w.T(id), 17).Bold().Centre(), k.Note(w.T(id+"-note")).Centre())
			return k.Tile(w.T(id), false, k.Pad(10, 8, content), m.Then(act))
		}
		resume := way("table.pause.resume", k.Portrait(t.faces[t.game().Turn()].Animal, cast.Dancing, picture), t.turn.Resume)
		ways := k.Columns(10, kit.Grow(resume))
		if t.canCallLastRound() {
			ways.Add(kit.Grow(way("table.pause.last-round", k.Sprite("crown", picture, art.Crown), t.askLastRound)))
		}
		const moon = engine.Blue
		ways.Add(kit.Grow(way("table.pause.save", k.Emblem(moon, picture), t.host.To(host.Start))))
		speed := kit.Pick(k, settings.Speeds(), t.speed(), func(s settings.Speed) string { return w.T("table.speed." + string(s)) }, t.setSpeed)
		return kit.Sheet{
			Title: w.T("table.status.paused"), Width: 660, Focus: resume,
			Body: k.Column(10, ways, t.buildTools(m), speed),
		}
	})
}

func (t *Table) buildTools(m *kit.Modal) fyne.CanvasObject {
	k, actions := t.host.Kit(), t.Actions()
	tools, boardOnly, fullScreen := k.Grid(6, 140), "table.button.board-only", "menu.full_screen"
	if t.settings().BoardOnly {
		boardOnly = "table.button.panel"
	}
	if t.settings().FullScreen {
		fullScreen = "table.button.window"
	}
	for _, tool := range []struct {
		id  string
		act func()
	}{
		{"table.button.rules", actions.Rules}, {"table.button.players", actions.Seats},
		{"table.button.dice", actions.Dice}, {"table.button.settings", t.host.To(host.Settings)},
		{"table.button.log", t.panel.toggleLog}, {"table.button.turn-board", actions.TurnBoard},
		{boardOnly, t.panel.toggleBoardOnly}, {fullScreen, t.panel.toggleFullScreen},
	} {
		tools.Add(k.Button(t.words().T(tool.id), m.Then(tool.act)))
	}
	return tools
}
