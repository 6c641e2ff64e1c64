package table

import (
	"context"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/widget/scene"
)

// oddsBar shows everyone's chance to win as shares of one bar.
type oddsBar struct {
	widget.BaseWidget
	sitting
	layer *scene.Layer
	// odds are those of a position, once the estimate has come.
	odds     ai.Forecast
	of       engine.Position
	estimate *job.Job
}

func newOddsBar(s sitting) *oddsBar {
	b := &oddsBar{sitting: s}
	b.layer = scene.NewLayer(b, b.draw)
	b.ExtendBaseWidget(b)
	return b
}

func (b *oddsBar) CreateRenderer() fyne.WidgetRenderer { return b.layer }

// show shows the chances as of the last completed play, since those of a play in hand would give its best move away.
func (b *oddsBar) show(position *engine.Position, history []game.Step) {
	for i := len(history) - 1; position.Moving(); i-- {
		position = &history[i].Before
	}
	if *position == b.of {
		return
	}
	wanted := *position
	b.of = wanted
	b.estimate.Stop()
	b.estimate = job.Start(b.host.Do, job.Task[ai.Forecast]{
		Work: func(context.Context, job.Progress) (ai.Forecast, error) { return ai.Estimate(wanted), nil },
		Finished: func(odds ai.Forecast, _ error) {
			b.odds = odds
			b.layer.Redraw()
		},
	})
}

// draw gives each side its share. Partners split theirs, and the first has the figure.
func (b *oddsBar) draw(p *scene.Painter) {
	k, rest := b.host.Kit(), p.Bounds()
	gap, sides := k.Px(2), b.sides()
	room := rest.W - gap*float32(len(sides)-1)
	for _, side := range sides {
		chance := b.odds[side[0]]
		share := rest.CutLeft(room*float32(chance), gap)
		width := share.W / float32(len(side))
		for i, seat := range side {
			if part := share.CutLeft(width, 0); part.W >= 1 {
				p.Shape(part, scene.Shape{Fill: k.Theme.Seat(seat).Main, Radius: k.Px(3)})
				b.drawLabel(p, part, seat, i == 0)
			}
		}
	}
}

// drawLabel draws as much of a seat's emblem and figure as fits.
func (b *oddsBar) drawLabel(p *scene.Painter, box scene.Box, seat engine.Seat, withFigure bool) {
	theme := b.host.Theme()
	font := scene.Font{Size: p.Snap(0.6 * box.H), Bold: true, Ink: theme.Seat(seat).OnMain}
	texts := []string{""}
	if withFigure {
		texts = []string{review.Percent(b.words().Language, b.odds[seat], 0), strconv.Itoa(int(math.Round(100 * b.odds[seat]))), ""}
	}
	for _, text := range texts {
		if width := box.H + font.Width(text) + 2; width <= box.W {
			label := scene.Around(box.Middle(), width, box.H)
			p.Picture(emblem(p, theme, seat, box.H-2), label.CutLeft(box.H, 0).Inset(1), 1)
			p.Text(text, label, font)
			return
		}
	}
}
