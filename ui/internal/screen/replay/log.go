package replay

import (
	"sort"

	"fyne.io/fyne/v2"

	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
)

// log lists the whole game in words, with the grade of each poor play beside its roll.
type log struct {
	*study
	list  *kit.List
	lines []narrate.Line
	// remark has the better play, while a poor one is being shown.
	remark *kit.Live
	// choosing is set while the list itself moves the tape.
	choosing bool
}

func newLog(p *playback, k *kit.Kit) *log {
	narrator := p.narratorAt(0)
	l := &log{study: p.study, lines: narrator.Log(p.game.History())}
	l.list = k.List(k.Em(34)+k.Px(4), func(index int) fyne.CanvasObject {
		line := l.lines[index]
		row := k.Row(8, chart.Emblem(k, line.Seat, 15), kit.Grow(k.TextOfSize(line.Text, 12).Lines(2)))
		if d := l.decisionAt(line.Step + 1); d != nil && l.graded(d) {
			row.Add(gradeTag(k, d.Grade, d.Grade.Text(narrator)))
		}
		return k.Pad(10, 0, row)
	})
	l.remark = k.Live(func() fyne.CanvasObject {
		if d := l.decisionAt(l.rolledAt()); d != nil {
			return k.Pad(2, 0, k.TextOfSize(d.Slip.Text(narrator)+". "+l.advice(d), 12))
		}
		return nil
	})
	l.list.OnSelected = func(index int) {
		l.choosing = true
		p.setPlaying(false)
		p.jump(l.lines[index].Step + 1)
		l.choosing = false
		// The host reads the row itself, once this event is over.
		l.host.Do(l.sayDecision)
	}
	l.list.OnOpened = func(int) { p.toggle() }
	l.selectLatest()
	return l
}

func (l *log) follow() {
	l.remark.Rebuild()
	if !l.choosing {
		l.selectLatest()
	}
}

// selectLatest selects the last line that has been told at the tape's place.
func (l *log) selectLatest() {
	l.list.Reset(len(l.lines), sort.Search(len(l.lines), func(i int) bool { return l.lines[i].Step >= l.at })-1)
}
