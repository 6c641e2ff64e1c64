package replay

import (
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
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

// panel shows the chosen tab.
type panel struct {
	*study
	playback *playback
	retry    func(*review.Decision)
	// progress is how much of the game has been judged.
	progress func() float32
	// release gives the arrows back to the timeline, and turned is told of another tab.
	release, turned func()

	tab tab
	// unfolded is the computers whose decisions are listed.
	unfolded engine.SeatSet

	content *kit.Live
	meter   *chart.Drawing
	// log is nil unless its tab is chosen.
	log *log
	// chosen is the tile that stands for this place, or nil.
	chosen fyne.CanvasObject
	// marked is the place that the tab was built for, or -1 if none of its tiles stands for that.
	marked int
}

// build returns the strip of tabs, and the room for the chosen one.
func (p *panel) build(k *kit.Kit) (strip, content fyne.CanvasObject) {
	p.meter = chart.Meter(k, p.progress)
	p.content = k.Live(func() fyne.CanvasObject {
		page := p.buildTab(k)
		if p.judged() {
			return page
		}
		return k.Column(6, k.Row(10, k.Note(p.words().T("replay.reviewing")), kit.Grow(p.meter)), kit.Grow(page))
	})
	var tabs *kit.Choice
	tabs = kit.Pick(k, allTabs, p.tab, func(t tab) string { return p.words().T(string(t)) }, func(t tab) {
		p.turnTo(t)
		p.releaseAfterClick(tabs)
	})
	return tabs, p.content
}

func (p *panel) turnTo(t tab) {
	p.tab = t
	p.turned()
	// Emptied first, so that the new tab does not inherit the old one's scrolling.
	p.content.Set()
	p.show()
}

// needsRoom reports whether a low window is to give this tab the graph's room.
func (p *panel) needsRoom() bool { return p.tab == playersTab || p.tab == movesTab }

func (p *panel) show() {
	p.content.Rebuild()
	if p.chosen != nil {
		p.host.Kit().ScrollTo(p.chosen)
	}
}

// follow brings the tab to the tape's place.
func (p *panel) follow() {
	if p.log != nil {
		p.log.follow()
	} else if p.marked != p.markedPlace() {
		p.show()
	}
}

// markedPlace returns the tape's place if a tile of the tab stands for it, and else -1.
func (p *panel) markedPlace() int {
	turnsHere := func(index int) bool { return p.report.Points[index].Steps == p.at }
	if p.tab == playersTab && p.decision() != nil ||
		p.tab == momentsTab && p.report != nil && slices.ContainsFunc(p.report.TurningPoints, turnsHere) {
		return p.at
	}
	return -1
}

func (p *panel) buildTab(k *kit.Kit) fyne.CanvasObject {
	p.log, p.chosen, p.marked = nil, nil, p.markedPlace()
	switch {
	case p.tab == movesTab:
		p.log = newLog(p.playback, k)
		return k.Column(6, kit.Grow(p.log.list), p.log.remark)
	case p.report == nil:
		return k.Column(0)
	case p.tab == momentsTab:
		return k.Scroll(p.buildMoments(k))
	case p.tab == detailsTab:
		return k.Scroll(detailsPage{p.study}.build(k))
	}
	return k.Scroll(playersPage{p}.build(k))
}

// releaseAfterClick leaves the focus on a control only if it was reached by keyboard.
func (p *panel) releaseAfterClick(control interface{ FocusShown() bool }) {
	if !control.FocusShown() {
		p.release()
	}
}

// tile returns a card that leads to a place in the game.
func (p *panel) tile(k *kit.Kit, name string, at int, content fyne.CanvasObject) *kit.Tile {
	var tile *kit.Tile
	tile = k.Tile(name, at == p.at, k.Pad(10, 7, content), func() {
		p.releaseAfterClick(tile)
		p.playback.seek(at)
	})
	return tile
}

func (p *panel) buildMoments(k *kit.Kit) fyne.CanvasObject {
	list := k.Column(6)
	if p.judged() && len(p.report.TurningPoints) == 0 {
		list.Add(k.Text(p.words().T("replay.no_moments")).Centre())
	}
	for i, index := range p.report.TurningPoints {
		point := p.report.Points[index]
		narrator, chosen := p.narratorAt(point.Steps), point.Steps == p.at
		number := chart.New(k.Em(22), func(painter *scene.Painter) { drawNumber(painter, k, painter.Bounds(), i+1, chosen) })
		text := point.Text(narrator)
		tile := p.tile(k, text, point.Steps, k.Row(8,
			k.Sized(22*k.TextScale, 0, number), kit.Grow(k.Column(0, k.TextOfSize(text, 13).Bold(), k.Note(point.Cause.Text(narrator)))),
			chart.Emblem(k, point.Swung, 18), k.Text(review.Points(k.Words.Language, point.Swing)).Bold(),
		))
		list.Add(tile)
		if chosen {
			p.chosen = tile
		}
	}
	return list
}
