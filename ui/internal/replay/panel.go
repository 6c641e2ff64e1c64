package replay

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/review"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/scene"
	"parcheesi/ui/internal/words"
)

// tab is the id of a tab's title.
type tab string

const (
	summaryTab tab = "replay.tab.summary"
	momentsTab tab = "replay.tab.moments"
	errorsTab  tab = "replay.tab.errors"
	movesTab   tab = "replay.tab.moves"
)

var allTabs = []tab{summaryTab, momentsTab, errorsTab, movesTab}

func (v *viewer) turnTo(t tab) {
	v.tab = t
	// Emptied first, so that the new tab does not inherit the old one's scrolling.
	v.view.panel.Set()
	v.showPanel()
}

// enterTab chooses a tab and gives it the focus, or the timeline if it has no controls.
func (v *viewer) enterTab(t tab) {
	v.turnTo(t)
	v.host.Rebuild()
	v.host.Kit().FocusFirst(v.view.panel)
	v.keepFocus()
}

func (v *viewer) showPanel() {
	v.view.panel.Rebuild()
	if v.view.chosen != nil {
		v.host.Kit().ScrollTo(v.view.chosen)
	}
}

// markedPlace returns the tape's place if a tile of the tab stands for it, and else -1.
func (v *viewer) markedPlace() int {
	turnsHere := func(index int) bool { return v.report.Points[index].Steps == v.at }
	if v.tab == errorsTab && v.decision() != nil ||
		v.tab == momentsTab && v.report != nil && slices.ContainsFunc(v.report.TurningPoints, turnsHere) {
		return v.at
	}
	return -1
}

func (v *viewer) buildPanel() fyne.CanvasObject {
	k := v.host.Kit()
	v.view.log, v.view.chosen, v.view.marked = nil, nil, v.markedPlace()
	switch {
	case v.tab == movesTab:
		v.view.log = newLog(v, k)
		return v.view.log.list
	case v.report == nil:
		return v.remark(k, "replay.awaited")
	case v.tab == momentsTab && len(v.report.TurningPoints) == 0:
		return v.remark(k, "replay.no_moments")
	case v.tab == momentsTab:
		return k.Scroll(v.buildMoments(k))
	case v.tab == errorsTab && len(v.report.Worst) == 0:
		return v.remark(k, "replay.no_errors")
	case v.tab == errorsTab:
		return k.Scroll(v.buildErrors(k))
	}
	return k.Scroll(v.buildSummary(k))
}

func (v *viewer) remark(k *kit.Kit, id string) fyne.CanvasObject {
	return k.Centred(380*k.TextScale, 0, k.Column(8, k.Text(v.words().T(id)).Centre(), k.Note(v.words().T("replay.keys")).Centre()))
}

// tile returns a card that leads to a place in the game.
func (v *viewer) tile(k *kit.Kit, name string, at int, content fyne.CanvasObject) *kit.Tile {
	var tile *kit.Tile
	tile = k.Tile(name, at == v.at, k.Pad(10, 7, content), func() {
		v.focusAfterClick(tile)
		v.seek(at)
	})
	return tile
}

func (v *viewer) buildMoments(k *kit.Kit) fyne.CanvasObject {
	list := k.Column(6)
	for i, index := range v.report.TurningPoints {
		point, chosen := v.report.Points[index], v.report.Points[index].Steps == v.at
		number := chart.New(k.Em(22), func(p *scene.Painter) { drawNumber(p, k, p.Bounds(), i+1, chosen) })
		text := point.Text(tape{v.game, point.Steps}.narrator(k.Words.Language))
		tile := v.tile(k, text, point.Steps, k.Row(8,
			k.Sized(22*k.TextScale, 0, number), kit.Grow(k.Column(0, k.TextOfSize(text, 13).Bold(), k.Note(v.causeOf(point)))),
			chart.Emblem(k, point.Swung, 18), k.Text(review.Points(k.Words.Language, point.Swing)).Bold(),
		))
		if list.Add(tile); chosen {
			v.view.chosen = tile
		}
	}
	return list
}

// causeOf says what the roll and the play did for the player who made them.
func (v *viewer) causeOf(point review.Point) string {
	w := v.words()
	return w.T("replay.cause", words.Args{
		"Name": tape{v.game, point.Steps}.narrator(w.Language).Name(point.Seat),
		"Luck": review.Points(w.Language, point.Luck), "Error": review.Points(w.Language, -point.Error),
	})
}

// buildErrors lists people's decisions before computers', and explains the one at this place.
func (v *viewer) buildErrors(k *kit.Kit) fyne.CanvasObject {
	rank := map[bool]int{true: 1}
	worst := slices.SortedStableFunc(slices.Values(v.report.Worst), func(a, b review.Decision) int {
		return cmp.Compare(rank[a.Player.Computer], rank[b.Player.Computer])
	})
	list := k.Column(6)
	for _, d := range worst {
		narrator := tape{v.game, d.Steps}.narrator(k.Words.Language)
		title := v.words().T("replay.decision", words.Args{"Name": narrator.Name(d.Seat), "Roll": d.Roll})
		tile := v.tile(k, title, d.Steps, k.Row(8,
			chart.Emblem(k, d.Seat, 18), kit.Grow(k.TextOfSize(title, 13).Bold().Lines(1)),
			k.Note(v.words().T("replay.step", words.Args{"Step": d.Steps})).Lines(1),
			gradeTag(k, d.Grade, d.Grade.Text(narrator)), k.Text(review.Points(k.Words.Language, -d.Error)).Bold(),
		))
		if d.Steps != v.at {
			list.Add(tile)
			continue
		}
		v.view.chosen = k.Column(6, tile, k.Pad(10, 2, v.explain(k, &d)))
		list.Add(v.view.chosen)
	}
	list.Add(k.Note(v.words().T("replay.worst_only")))
	return list
}

// explain sets the two plays side by side, each under the sign that it has on the board.
func (v *viewer) explain(k *kit.Kit, d *review.Decision) fyne.CanvasObject {
	w, narrator := v.words(), v.narrator(k.Words.Language)
	option := func(sign fyne.CanvasObject, id string, play review.Option) fyne.CanvasObject {
		text := w.T(id, words.Args{"Play": narrator.Play(d.Position, play.Moves)})
		return k.Row(8, sign, kit.Grow(k.TextOfSize(text, 13)), k.TextOfSize(review.Percent(w.Language, play.Chance, 1), 13).Bold())
	}
	sign := func(text string, look scene.Shape, font scene.Font) fyne.CanvasObject {
		look.Stroke, look.Width, look.Radius = k.Theme.Board.Ink, 1, scene.Round
		font.Size, font.Bold, font.Align = k.Em(12), true, fyne.TextAlignCenter
		return k.Sized(18*k.TextScale, 0, chart.New(k.Em(18), func(p *scene.Painter) {
			p.Shape(p.Bounds(), look)
			p.Text(text, p.Bounds(), font)
		}))
	}
	again := k.Primary(w.T("replay.retry"), func() { v.retry(d) }).WithIcon(theme.MediaReplayIcon())
	return k.Column(4,
		option(sign("?", scene.Shape{Fill: k.Theme.Board.Rim}, scene.Font{Ink: k.Theme.Board.Ink}), "replay.played", d.Chosen),
		option(sign("!", scene.Shape{Fill: k.Theme.Accent}, scene.Font{Ink: k.Theme.OnAccent}), "replay.better", d.Best),
		k.Row(10, kit.Grow(k.Note(d.Reason.Text(narrator))), again),
	)
}
