package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/scene"
)

// log shows the game in words, the newest line last. Only the lines in view are laid out.
type log struct {
	widget.BaseWidget
	table *Table
	layer *scene.Layer

	lines []narrate.Line
	// told is how many steps the lines cover.
	told int
	// back is how many lines the player has scrolled away from the newest, and inView how many fit.
	back, inView int
	wheel        float32
}

func newLog(t *Table) *log {
	l := &log{table: t}
	l.layer = scene.NewLayer(l, l.draw)
	l.ExtendBaseWidget(l)
	return l
}

func (l *log) CreateRenderer() fyne.WidgetRenderer { return l.layer }

// forget has the next catchUp word the whole history again.
func (l *log) forget() { l.lines, l.told, l.back = nil, -1, 0 }

func (l *log) catchUp(history []game.Step) {
	t := l.table
	switch {
	case l.told == len(history):
		return
	case l.told < 0:
		l.lines = narrate.New(t.words().Language, t.rules(), t.game.Setup().Players).Log(history)
	default:
		had, narrator := len(l.lines), t.narrator()
		for _, step := range history[l.told:] {
			l.lines = append(l.lines, narrator.Step(step)...)
		}
		if l.back > 0 {
			l.back += len(l.lines) - had
		}
	}
	l.told = len(history)
	l.layer.Redraw()
}

func (l *log) Scrolled(event *fyne.ScrollEvent) {
	const perLine = 12
	l.wheel += event.Scrolled.DY
	lines := int(l.wheel / perLine)
	l.wheel -= float32(lines) * perLine
	l.scroll(lines)
}

func (l *log) scroll(lines int) {
	if back := max(0, min(l.back+lines, len(l.lines)-l.inView)); back != l.back {
		l.back = back
		l.layer.Redraw()
	}
}

func (l *log) draw(p *scene.Painter) {
	k := l.table.host.Kit()
	font, gap := scene.Font{Size: k.Em(13), Ink: k.Theme.Text}, k.Px(4)
	box, side := p.Bounds(), k.Em(14)
	if len(l.lines) == 0 {
		font.Ink, font.Align = k.Theme.Muted, fyne.TextAlignCenter
		p.Paragraph(l.table.words().T("table.empty-log"), box, font)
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
	l.inView = len(wrapped)
	for age := len(wrapped) - 1; age >= 0; age-- {
		line := l.lines[last-age]
		if font.Ink = k.Theme.Muted; line.Seat == l.lines[len(l.lines)-1].Seat && age+l.back < 2 {
			font.Ink = k.Theme.Text
		}
		p.Picture(emblem(p, k.Theme, line.Seat, side), scene.Box{Y: box.Y + (font.Leading()-side)/2, W: side, H: side}, 1)
		for _, row := range wrapped[age] {
			strip := box.CutTop(font.Leading(), 0)
			p.Text(row, strip.CutRight(width, 0), font)
		}
		box.CutTop(gap, 0)
	}
	if hidden := len(l.lines) - l.inView; hidden > 0 {
		thumb := max(k.Px(18), bar.H*float32(l.inView)/float32(len(l.lines)))
		bar.Y, bar.H = (bar.H-thumb)*max(0, 1-float32(l.back)/float32(hidden)), thumb
		p.Shape(bar, scene.Shape{Fill: k.Theme.Line, Radius: scene.Round})
	}
}
