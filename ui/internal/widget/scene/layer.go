// Package scene draws by describing the whole picture anew on each change,
// while Fyne keeps its textures. Fyne uploads an image again whenever it is
// refreshed, so a layer keeps one canvas object for each picture and only moves it.
package scene

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Layer is a widget renderer whose picture is whatever its draw function paints.
type Layer struct {
	owner fyne.CanvasObject
	draw  func(*Painter)
	paint Painter
	// pulse is refreshed to have the window drawn again, since it has no texture to lose.
	pulse *canvas.Rectangle
	// do runs a function on the UI thread, and awaited has the sprites that are being painted off it.
	do      func(func())
	awaited map[SpriteKey]bool
}

// NewLayer returns the renderer of a widget.
func NewLayer(owner fyne.CanvasObject, draw func(*Painter)) *Layer {
	return &Layer{owner: owner, draw: draw, pulse: &canvas.Rectangle{}}
}

// InBackground lets the layer use [Sprites.Soon]. Do runs a function on the UI thread, later.
func (l *Layer) InBackground(do func(func())) *Layer {
	l.do, l.awaited = do, map[SpriteKey]bool{}
	return l
}

// Redraw calls the draw function and shows the result.
func (l *Layer) Redraw() {
	l.paint.begin(l.owner.Size(), PixelScale(l.owner))
	l.paint.layer, l.paint.objects = l, append(l.paint.objects, l.pulse)
	if l.paint.Size.Width > 0 && l.paint.Size.Height > 0 {
		l.draw(&l.paint)
	}
	l.paint.end()
	canvas.Refresh(l.pulse)
}

// Release hands the layer's pictures on to later layers. Fyne holds on to a
// widget for a minute or two after it was last shown, and would hold them too.
func (l *Layer) Release() {
	l.paint.release()
	clear(l.awaited)
}

// Layout implements [fyne.WidgetRenderer]. Fyne also calls it whenever a text
// changes its length, which needs no new picture.
func (l *Layer) Layout(size fyne.Size) {
	if size != l.paint.Size || PixelScale(l.owner) != l.paint.Scale {
		l.Redraw()
	}
}

// Refresh implements [fyne.WidgetRenderer].
func (l *Layer) Refresh() { l.Redraw() }

// MinSize implements [fyne.WidgetRenderer]. A layer never widens the window.
func (l *Layer) MinSize() fyne.Size { return fyne.Size{} }

// Objects implements [fyne.WidgetRenderer].
func (l *Layer) Objects() []fyne.CanvasObject { return l.paint.objects }

// Destroy implements [fyne.WidgetRenderer].
func (l *Layer) Destroy() {}

// PixelScale returns the device pixels in one unit of the object's canvas. An
// object that has not been drawn yet is taken to be in the first window.
func PixelScale(object fyne.CanvasObject) float32 {
	driver := fyne.CurrentApp().Driver()
	surface := driver.CanvasForObject(object)
	if windows := driver.AllWindows(); surface == nil && len(windows) > 0 {
		surface = windows[0].Canvas()
	}
	if surface == nil {
		return 1
	}
	// Scale alone leaves out the factor of a Retina screen.
	const probe = 1000
	pixels, _ := surface.PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	return float32(pixels) / probe
}
