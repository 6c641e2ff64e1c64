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

// ForgetPictures frees the pictures that were kept for the next rebuild.
func (s *Surface) ForgetPictures() { s.pictures, s.keptPixels = nil, 0 }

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
	var shown image.Image = image.NewRGBA(image.Rect(0, 0, 1, 1))
	for key, kept := range k.pictures {
		if key.name == name && key.theme == k.Theme.ID {
			shown = kept
		}
	}
	raster, busy := &canvas.Raster{}, false
	raster.Generator = func(width, height int) image.Image {
		key := pictureKey{name, k.Theme.ID, width, height}
		if kept := k.pictures[key]; kept != nil {
			shown = kept
		} else if !busy && width > 0 && height > 0 && shown.Bounds().Size() != image.Pt(width, height) {
			busy = true
			job.Run(k.do, func(context.Context) (image.Image, error) { return paint(width, height), nil }, func(picture image.Image, _ error) {
				shown, busy = picture, false
				k.keep(key, picture)
				raster.Refresh()
			})
		}
		return shown
	}
	return raster
}
