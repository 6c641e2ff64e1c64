// Package chart holds what the coach's screens draw their numbers with.
package chart

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// Drawing is a widget of any width whose picture is whatever a function paints.
// Refresh draws it again.
type Drawing struct {
	widget.BaseWidget
	layer  *scene.Layer
	height float32
}

// New returns a drawing that asks for a height, which is already zoomed.
func New(height float32, draw func(*scene.Painter)) *Drawing {
	d := &Drawing{}
	d.Extend(d, height, draw)
	return d
}

// Extend is [New] for a widget that embeds the drawing.
func (d *Drawing) Extend(self fyne.Widget, height float32, draw func(*scene.Painter)) {
	d.layer, d.height = scene.NewLayer(self, draw), height
	d.ExtendBaseWidget(self)
}

// CreateRenderer implements [fyne.Widget].
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer { return d.layer }

// NaturalWidth implements [kit.Flexible].
func (d *Drawing) NaturalWidth() float32 { return 0 }

// HeightFor implements [kit.Flexible].
func (d *Drawing) HeightFor(float32) float32 { return d.height }

// Label returns the font of a chart's small print.
func Label(k *kit.Kit, align fyne.TextAlign) scene.Font {
	return scene.Font{Size: k.Em(11), Ink: k.Theme.Muted, Align: align}
}

// Groove returns the colour of a bar's empty part and of grid lines.
func Groove(k *kit.Kit) color.NRGBA { return scene.Mix(k.Theme.Panel, k.Theme.Line, 0.45) }

// Bar draws a groove that is filled from the left to a share from 0 to 1.
func Bar(p *scene.Painter, k *kit.Kit, box scene.Box, share float32, fill color.NRGBA) {
	p.Shape(box, scene.Shape{Fill: Groove(k), Radius: scene.Round})
	if share > 0 {
		box.W = max(box.H, box.W*min(share, 1))
		p.Shape(box, scene.Shape{Fill: fill, Radius: scene.Round})
	}
}

// Meter returns a bar that asks for its share each time it is drawn.
func Meter(k *kit.Kit, share func() float32) *Drawing {
	return New(k.Px(8), func(p *scene.Painter) { Bar(p, k, p.Bounds(), share(), k.Theme.Accent) })
}

// Emblem returns a seat's badge, at a size that grows with the text beside it.
func Emblem(k *kit.Kit, seat engine.Seat, side float32) fyne.CanvasObject {
	return k.Emblem(seat, side*k.TextScale)
}

// Card sets content on a raised plate.
func Card(k *kit.Kit, content fyne.CanvasObject) *kit.Box {
	return kit.Layers(k.Plate(k.Theme.Raised, k.Theme.Line), k.Pad(12, 9, content))
}

// Loading stands in for a page's content while the games are being read.
func Loading(k *kit.Kit, share float32) fyne.CanvasObject {
	return k.Centred(340*k.TextScale, 0, k.Column(10, k.Text(k.Words.T("past.loading")).Centre(), Meter(k, func() float32 { return share })))
}
