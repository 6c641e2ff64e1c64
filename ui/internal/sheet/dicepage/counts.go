package dicepage

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// thrower is a player, or a group of them, and what they have thrown.
type thrower struct {
	name string
	// badge may be nil.
	badge fyne.CanvasObject
	// fill and edge are the bars' colours.
	fill, edge color.NRGBA
	dice       review.Dice
}

func (t thrower) card(k *kit.Kit, narrator narrate.Narrator) fyne.CanvasObject {
	low, high := t.dice.FairRange()
	total := t.dice.Counts.Total()
	counts := &histogram{thrower: t, kit: k, low: low, high: high}
	thrown := k.Words.N("dicepage.thrown", total, words.Args{"Low": low, "High": high})
	if total == 0 {
		thrown = k.Words.T("table.seat.unused")
	}
	return chart.Card(k, k.Column(5,
		k.Row(6, t.badge, kit.Grow(k.Text(t.name).Bold().Lines(1))),
		k.Note(thrown),
		chart.New(k.Px(110)+k.Em(44), counts.draw),
		k.TextOfSize(t.dice.CountsText(narrator), 12),
		k.TextOfSize(t.dice.WaitText(narrator), 12),
	))
}

// histogram draws a bar for each face, over the band in which fair dice stay.
type histogram struct {
	thrower
	kit       *kit.Kit
	low, high int
	sprites   scene.Sprites
}

func (h *histogram) draw(p *scene.Painter) {
	k, plot := h.kit, p.Bounds()
	slot := plot.W / float32(len(h.dice.Counts))
	font := chart.Label(k, fyne.TextAlignCenter)
	most := max(h.high, slices.Max(h.dice.Counts[:]), 1)
	if widest := font.Width(strconv.Itoa(most)); widest > 0.85*slot {
		font.Size = p.Snap(font.Size * 0.85 * slot / widest)
	}
	numbers := plot.CutBottom(font.Leading(), 0)
	faces := plot.CutBottom(min(k.Em(22), 0.85*slot), k.Px(3))
	floor := h.floor()
	level := func(count int) float32 {
		return p.Snap(plot.Bottom() - 0.96*plot.H*float32(count-floor)/float32(most-floor))
	}

	band := scene.Box{X: plot.X, Y: level(h.high), W: plot.W, H: level(h.low) - level(h.high)}
	p.Shape(band, scene.Shape{Fill: scene.Mix(k.Theme.Raised, k.Theme.Muted, 0.16)})
	for _, count := range []int{h.low, h.high, floor} {
		p.Shape(scene.Box{X: plot.X, Y: level(count), W: plot.W, H: 1}, scene.Shape{Fill: k.Theme.Muted})
	}
	for i, count := range h.dice.Counts {
		x, width := slot*float32(i), p.Snap(min(0.56*slot, k.Px(34)))
		bar := scene.Box{X: p.Snap(x + (slot-width)/2), Y: level(count), W: width, H: level(floor) - level(count)}
		look, ink := scene.Shape{Fill: h.fill, Stroke: h.edge, Width: 1, Radius: k.Px(2)}, font
		ink.Ink = k.Theme.Text
		if count < h.low || count > h.high {
			look.Fill, look.Width = k.Theme.Raised, k.Px(2)
			ink.Bold, ink.Ink = true, k.Theme.Warning
		}
		if count > 0 {
			p.Shape(bar, look)
		}
		if floor > 0 {
			cut := fyne.NewPos(bar.X-1, bar.Bottom()-k.Px(9))
			p.Line(cut, cut.AddXY(bar.W+2, -k.Px(6)), k.Theme.Raised, k.Px(4))
		}
		p.Picture(h.face(i+1, p.Pixels(faces.H)), scene.Around(fyne.NewPos(x+slot/2, faces.Middle().Y), faces.H, faces.H), 1)
		p.Text(strconv.Itoa(count), scene.Box{X: x, Y: numbers.Y, W: slot, H: numbers.H}, ink)
	}
}

// floor returns the count at the foot of the bars. It is above 0 only for so
// many dice that the band would else be too thin to see.
func (h *histogram) floor() int {
	if band := h.high - h.low; band > 0 && h.low > 3*band {
		return max(0, min(h.low, slices.Min(h.dice.Counts[:]))-band)
	}
	return 0
}

func (h *histogram) face(pips, px int) *image.RGBA {
	return h.sprites.Get(scene.SpriteKey{Frame: pips, Pixels: px}, func() *image.RGBA { return art.Die(px, dice.Ivory, pips) })
}
