package kit_test

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

func TestAPictureIsLetGoWhenItsScreenIsLeft(t *testing.T) {
	r := hosttest.New(t)
	r.Open(func(*kit.Modal) kit.Sheet {
		return kit.Sheet{Body: r.Kit().Picture("large", func(width, height int) image.Image { return image.NewRGBA(image.Rect(0, 0, width, height)) })}
	})
	raster := hosttest.Find[*canvas.Raster](r)[0]
	r.Await("the picture", func() bool { return raster.Generator(50, 50).Bounds().Dx() == 50 })
	r.Show(nil)
	if held := raster.Generator(0, 0).Bounds(); held.Dx() != 1 {
		t.Errorf("a picture of %v is still held", held)
	}
}

func TestOnlyTheTextInSightIsDrawn(t *testing.T) {
	r := hosttest.New(t)
	var scroll *kit.Scroll
	r.Open(func(*kit.Modal) kit.Sheet {
		k := r.Kit()
		scroll = k.Scroll(k.Column(2000, k.Text("top"), k.Text("bottom")))
		return kit.Sheet{Body: scroll, OwnScroll: true}
	})
	drawn := func() (texts string) {
		for _, each := range hosttest.Find[*fyne.Container](r) {
			each.MinSize() // as before a frame
		}
		for _, line := range hosttest.Find[*canvas.Text](r) {
			texts += line.Text
		}
		return texts
	}
	before := drawn()
	scroll.ScrollTo(3000)
	if after := drawn(); before != "top" || after != "bottom" {
		t.Errorf("%q is drawn, and after scrolling %q", before, after)
	}
}
