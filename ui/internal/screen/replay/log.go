package replay

import (
	"sort"

	"fyne.io/fyne/v2"

	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
)

// log lists the whole game in words, with the grade of each poor play beside its last step.
type log struct {
	list  *kit.List
	lines []narrate.Line
	// choosing is set while the list itself moves the tape.
	choosing bool
}

func newLog(v *viewer, k *kit.Kit) *log {
	narrator := tape{game: v.game}.narrator(k.Words.Language)
	l := &log{lines: narrator.Log(v.game.History())}
	grades := v.grades()
	l.list = k.List(k.Em(34)+k.Px(4), func(index int) fyne.CanvasObject {
		line := l.lines[index]
		row := k.Row(8, chart.Emblem(k, line.Seat, 15), kit.Grow(k.TextOfSize(line.Text, 12).Lines(2)))
		if grade := grades[line.Step+1]; grade > review.Fine {
			row.Add(gradeTag(k, grade, grade.Text(narrator)))
		}
		return k.Pad(10, 0, row)
	})
	l.list.OnSelected = func(index int) {
		l.choosing = true
		v.seek(l.lines[index].Step + 1)
		l.choosing = false
	}
	l.list.OnOpened = func(int) { v.togglePlaying() }
	l.follow(v.at)
	return l
}

// follow selects the last line that has been told at a place.
func (l *log) follow(at int) {
	if !l.choosing {
		l.list.Reset(len(l.lines), sort.Search(len(l.lines), func(i int) bool { return l.lines[i].Step >= at })-1)
	}
}

// grades returns each reviewed play's grade, by the place at which it ends.
func (v *viewer) grades() map[int]review.Grade {
	grades := map[int]review.Grade{}
	if v.report == nil {
		return grades
	}
	sides := len(v.sides())
	for _, point := range v.report.Points {
		for grade := review.Doubtful; grade <= review.Blunder && point.Error >= grade.Threshold(sides); grade++ {
			grades[point.Steps] = grade
		}
	}
	return grades
}
