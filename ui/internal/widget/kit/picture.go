package kit

import (
	"context"
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/themes"
	"parcheesi/ui/internal/job"
)

// Painter paints a picture of a size in device pixels.
type Painter func(width, height int) image.Image

type pictureKey struct {
	name          string
	theme         themes.ID
	width, height int
}

// maxKeptPixels bounds the pictures that outlive a rebuild: 32 MB, or one larger picture.
const maxKeptPixels = 8 << 20

func (s *Surface) keep(key pictureKey, picture image.Image) {
	if s.keptPixels += key.width * key.height; s.pictures == nil || s.keptPixels > maxKeptPixels {
		s.pictures, s.keptPixels = map[pictureKey]image.Image{}, key.width*key.height
	}
	s.pictures[key] = picture
}

// ForgetPictures frees the pictures of a screen that is being left.
func (s *Surface) ForgetPictures() {
	for _, p := range find[*picture](s.canvas.Content()) {
		p.painting.Stop()
	}
	releasePictures(s.canvas.Content())
	s.pictures, s.keptPixels = nil, 0
}

// Sprite returns a small square picture, painted sharp at the display's scale.
// The name tells it from every other picture of the theme. All but the smallest are painted as a [Kit.Picture] is.
func (k *Kit) Sprite(name string, side float32, paint func(px int) *image.RGBA) fyne.CanvasObject {
	const largestAtOnce = 32
	if side > largestAtOnce {
		return k.Centred(side, side, k.Sized(side, side, k.Picture(fmt.Sprint(name, side), func(width, _ int) image.Image { return paint(width) })))
	}
	raster := canvas.NewRaster(func(width, _ int) image.Image {
		key := pictureKey{name, k.Theme.ID, width, width}
		if k.pictures[key] == nil {
			k.keep(key, paint(max(width, 1)))
		}
		return k.pictures[key]
	})
	return k.Centred(side, side, k.Sized(side, side, raster))
}

// Picture returns a picture that fills whatever room it is given. It is
// painted off the UI thread, and until then shows another size of itself or nothing.
func (k *Kit) Picture(name string, paint Painter) fyne.CanvasObject {
	p := &picture{kit: k, name: name, paint: paint, shown: blank}
	p.raster.Generator = p.generate
	p.extend(p)
	return p
}

var blank = image.NewRGBA(image.Rect(0, 0, 1, 1))

type picture struct {
	part
	kit      *Kit
	name     string
	paint    Painter
	raster   canvas.Raster
	shown    image.Image
	painting *job.Job
}

func (p *picture) generate(width, height int) image.Image {
	k, key := p.kit, pictureKey{p.name, p.kit.Theme.ID, width, height}
	if kept := k.pictures[key]; kept != nil {
		p.shown = kept
		return kept
	}
	for other, kept := range k.pictures {
		if p.shown == blank && other.name == key.name && other.theme == key.theme {
			p.shown = kept
		}
	}
	if !p.painting.Running() && width > 0 && height > 0 && p.shown.Bounds().Size() != image.Pt(width, height) {
		p.painting = job.Run(k.do, func(context.Context) (image.Image, error) { return p.paint(width, height), nil }, func(painted image.Image, _ error) {
			p.shown = painted
			k.keep(key, painted)
			p.raster.Refresh()
		})
	}
	return p.shown
}

// releasePictures frees the pictures and textures under content that is leaving the
// window. Fyne would hold on to them for a minute or two.
func releasePictures(content fyne.CanvasObject) {
	for _, p := range find[*picture](content) {
		p.shown = blank
		p.raster.Refresh()
	}
}

// NaturalWidth implements [Flexible].
func (p *picture) NaturalWidth() float32 { return 0 }

// HeightFor implements [Flexible].
func (p *picture) HeightFor(float32) float32 { return 0 }

func (p *picture) parts() []fyne.CanvasObject { return []fyne.CanvasObject{&p.raster} }

func (p *picture) arrange(size fyne.Size) { p.raster.Resize(size) }
