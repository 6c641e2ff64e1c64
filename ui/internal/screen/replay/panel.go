package replay

import (
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// tab is the id of a tab's title.
type tab string

const (
	playersTab tab = "replay.tab.players"
	momentsTab tab = "replay.tab.moments"
	movesTab   tab = "replay.tab.moves"
	detailsTab tab = "replay.tab.details"
)

var allTabs = []tab{playersTab, momentsTab, movesTab, detailsTab}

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
	v.view.layout.spareGraph(v.tab == playersTab && v.report != nil)
	v.view.panel.Rebuild()
	if v.view.chosen != nil {
		v.host.Kit().ScrollTo(v.view.chosen)
	}
}

// markedPlace returns the tape's place if a tile of the tab stands for it, and else -1.
func (v *viewer) markedPlace() int {
	turnsHere := func(index int) bool { return v.report.Points[index].Steps == v.at }
	if v.tab == playersTab && v.decision() != nil ||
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
	case v.tab == detailsTab:
		return k.Scroll(v.buildDetails(k))
	}
	return k.Scroll(v.buildPlayers(k))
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
