package table

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/scene"
)

// oddsBar shows everyone's chance to win as shares of one bar.
type oddsBar struct {
	widget.BaseWidget
	sitting
	layer *scene.Layer
	// odds are those of a position.
	odds ai.Odds
	of   engine.Position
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
	if *position != b.of {
		b.of, b.odds = *position, ai.Chances(*position)
		b.layer.Redraw()
	}
}

func (b *oddsBar) draw(p *scene.Painter) {
	k, rest := b.host.Kit(), p.Bounds()
	seats := b.game().Position().Seats()
	gap := k.Px(2)
	room := rest.W - gap*float32(seats.Len()-1)
	for seat := range seats.All() {
		colours, share := k.Theme.Seats[seat], rest.CutLeft(room*float32(b.odds[seat]), gap)
		if share.W < 1 {
			continue
		}
		p.Shape(share, scene.Shape{Fill: colours.Main, Radius: k.Px(3)})
		font := scene.Font{Size: p.Snap(0.6 * share.H), Bold: true, Ink: colours.OnMain}
		text := review.Percent(b.words().Language, b.odds[seat], 0)
		if share.H+font.Width(text)+gap > share.W {
			text = strconv.Itoa(int(math.Round(100 * b.odds[seat])))
		}
		if width := share.H + font.Width(text) + gap; width <= share.W {
			label := scene.Around(share.Middle(), width, share.H)
			p.Picture(emblem(p, k.Theme, seat, share.H-2), label.CutLeft(share.H, 0).Inset(1), 1)
			p.Text(text, label, font)
		} else if share.W >= share.H {
			p.Picture(emblem(p, k.Theme, seat, share.H-2), scene.Around(share.Middle(), share.H-2, share.H-2), 1)
		}
	}
}
