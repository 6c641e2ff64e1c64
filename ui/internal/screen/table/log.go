package table

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/widget/scene"
)

// log shows the game in words, the newest line last. Only the lines in view are laid out.
type log struct {
	widget.BaseWidget
	sitting
	layer *scene.Layer
	// onPoint gets the steps of the line that is pointed at, and nil when none is.
	onPoint func([]game.Step)

	// told is the history that the lines cover.
	told  []game.Step
	lines []narrate.Line
	// rows are where the lines in view were drawn.
	rows []logRow
	// back is how many lines the player has scrolled away from the newest.
	back    int
	pointed int
	wheel   float32
	// scrolled is set while the player has left the log on older lines.
	scrolled bool
}

type logRow struct {
	line int
	box  scene.Box
}

const (
	noLine = -1
	// logReach is how many steps back a log begins, so that a record of any length opens at once.
	logReach = 2000
)

func newLog(s sitting, onPoint func([]game.Step)) *log {
	l := &log{sitting: s, onPoint: onPoint, pointed: noLine}
	l.layer = scene.NewLayer(l, l.draw)
	l.ExtendBaseWidget(l)
	return l
}

func (l *log) CreateRenderer() fyne.WidgetRenderer { return l.layer }

// forget has the next catchUp word the whole history again.
func (l *log) forget() { l.told, l.lines, l.back, l.pointed, l.scrolled = nil, nil, 0, noLine, false }

func (l *log) catchUp(history []game.Step) {
	had, last := len(l.lines), len(l.told)-1
	grown := last >= 0 && last < len(history) && history[last].Kind == l.told[last].Kind && history[last].After == l.told[last].After
	if grown && len(history) == len(l.told) {
		return
	}
	if !grown {
		l.point(noLine)
		l.forget()
	}
	// The last play is worded again, since a further move may join its last line.
	from := max(0, len(l.told)-1, len(history)-logReach)
	for from > 0 && history[from].Kind == game.Moved {
		from--
	}
	l.lines = slices.DeleteFunc(l.lines, func(line narrate.Line) bool { return line.Step >= from })
	narrator := narrate.For(l.words().Language, l.rules(), l.game().SetupAt(from).Players)
	for _, line := range narrator.Runs(history[from:]) {
		line.Step += from
		l.lines = append(l.lines, line)
	}
	// What the player is reading stays where it is.
	l.told = history
	if l.back > 0 || l.pointed != noLine {
		l.back += len(l.lines) - had
	}
	l.layer.Redraw()
}

func (l *log) point(line int) {
	if line == l.pointed {
		return
	}
	l.pointed = line
	if line == noLine {
		l.onPoint(nil)
	} else {
		l.onPoint(l.stepsOf(l.lines[line]))
	}
	l.layer.Redraw()
}

// stepsOf returns the steps that a line tells of, and with a roll the moves that were made of it.
func (l *log) stepsOf(line narrate.Line) []game.Step {
	end := line.Step + line.Steps
	for l.told[line.Step].Kind == game.Rolled && end < len(l.told) && l.told[end].Kind == game.Moved {
		end++
	}
	return l.told[line.Step:end]
}

// walk points at an earlier line, or a later one, and scrolls it into view. After the newest comes none.
func (l *log) walk(back int) {
	line := len(l.lines)
	if l.pointed != noLine {
		line = l.pointed
	}
	line = max(0, line-back)
	if line >= len(l.lines) {
		l.back = 0
		l.point(noLine)
		return
	}
	if !slices.ContainsFunc(l.rows, func(row logRow) bool { return row.line == line }) {
		l.back = len(l.lines) - 1 - line
	}
	l.point(line)
}

func (l *log) pointAt(at fyne.Position) {
	line := noLine
	for _, row := range l.rows {
		if row.box.Contains(at) && row.line < len(l.lines) {
			line = row.line
		}
	}
	l.point(line)
}

func (l *log) MouseIn(event *desktop.MouseEvent)    { l.pointAt(event.Position) }
func (l *log) MouseMoved(event *desktop.MouseEvent) { l.pointAt(event.Position) }
func (l *log) Tapped(event *fyne.PointEvent)        { l.pointAt(event.Position) }

func (l *log) MouseOut() {
	// The lines that were held back while one was pointed at come into view.
	l.point(noLine)
	if !l.scrolled {
		l.back = 0
		l.layer.Redraw()
	}
}

func (l *log) Scrolled(event *fyne.ScrollEvent) {
	const perLine = 12
	l.scroll(event.Scrolled.DY, perLine)
	l.pointAt(event.Position)
}

func (l *log) Dragged(event *fyne.DragEvent) { l.scroll(event.Dragged.DY, l.host.Kit().Em(22)) }
func (l *log) DragEnd()                      {}

func (l *log) scroll(by, perLine float32) {
	l.wheel += by
	lines := int(l.wheel / perLine)
	l.wheel -= float32(lines) * perLine
	if back := max(0, min(l.back+lines, len(l.lines)-len(l.rows))); back != l.back {
		l.back, l.scrolled = back, back > 0
		l.layer.Redraw()
	}
}

func (l *log) draw(p *scene.Painter) {
	k := l.host.Kit()
	font, gap := scene.Font{Size: k.Em(13), Ink: k.Theme.Text}, k.Px(4)
	box, side := p.Bounds(), k.Em(14)
	l.rows = l.rows[:0]
	if len(l.lines) == 0 {
		font.Ink, font.Align = k.Theme.Muted, fyne.TextAlignCenter
		p.Paragraph(l.words().T("table.empty-log"), box, font)
		return
	}
	bar := box.CutRight(k.Px(4), k.Px(4))
	width := box.W - side - k.Px(8)

	// The lines that fit are found from the newest up, and drawn from the top down.
	var wrapped [][]string
	used, last := float32(0), len(l.lines)-1-l.back
	for i := last; i >= 0; i-- {
		rows := font.Wrap(l.lines[i].Text, width)
		height := float32(len(rows)) * font.Leading()
		if used+height > box.H {
			break
		}
		wrapped, used = append(wrapped, rows), used+height+gap
	}
	for age, rows := range slices.Backward(wrapped) {
		line := l.lines[last-age]
		strip := box.CutTop(float32(len(rows))*font.Leading(), gap)
		l.rows = append(l.rows, logRow{last - age, strip.Inset(-gap / 2)})
		if last-age == l.pointed {
			p.Shape(strip.Inset(-gap/2), scene.Shape{Fill: k.Theme.Raised, Stroke: k.Theme.Accent, Width: 1, Radius: k.Px(4)})
		}
		font.Ink = k.Theme.Muted
		if last-age == l.pointed || line.Seat == l.lines[len(l.lines)-1].Seat && age+l.back < 2 {
			font.Ink = k.Theme.Text
		}
		p.Picture(emblem(p, k.Theme, line.Seat, side), scene.Box{Y: strip.Y + (font.Leading()-side)/2, W: side, H: side}, 1)
		for _, row := range rows {
			text := strip.CutTop(font.Leading(), 0)
			p.Text(row, text.CutRight(width, 0), font)
		}
	}
	if hidden := len(l.lines) - len(l.rows); hidden > 0 {
		thumb := max(k.Px(18), bar.H*float32(len(l.rows))/float32(len(l.lines)))
		bar.Y, bar.H = (bar.H-thumb)*max(0, 1-float32(l.back)/float32(hidden)), thumb
		p.Shape(bar, scene.Shape{Fill: k.Theme.Line, Radius: scene.Round})
	}
}
