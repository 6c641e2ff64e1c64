package chart

import (
	"image"

	"fyne.io/fyne/v2/canvas"
	"github.com/fogleman/gg"

	"parcheesi/ui/internal/widget/scene"
)

// Plot is the part of a chart that has too many points to be made of Fyne's
// shapes. It is painted once for each size. Its zero value is ready.
type Plot struct{ shown *canvas.Image }

// Draw shows the plot in a box. Paint works in device pixels.
func (plot *Plot) Draw(p *scene.Painter, box scene.Box, paint func(*gg.Context)) {
	bounds := image.Rect(0, 0, p.Pixels(box.W), p.Pixels(box.H))
	if plot.shown == nil || plot.shown.Image.Bounds() != bounds {
		picture := image.NewRGBA(bounds)
		paint(gg.NewContextForRGBA(picture))
		plot.shown = &canvas.Image{Image: picture, ScaleMode: canvas.ImageScaleFastest}
	}
	scene.Box{X: p.Snap(box.X), Y: p.Snap(box.Y), W: p.Snap(box.W), H: p.Snap(box.H)}.Place(plot.shown)
	p.Object(plot.shown)
}
