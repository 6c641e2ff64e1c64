package board

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"parcheesi/themes"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// surfaceKey is everything that the picture of the empty board depends on.
type surfaceKey struct {
	pixels  int
	theme   themes.Theme
	options art.BoardOptions
}

// surface is the picture of the empty board. It is painted once for each size,
// and while a new size is being painted the old picture is stretched.
type surface struct {
	*view
	object   *canvas.Image
	key      surfaceKey
	painting bool
	// begun is set once the surface has had its chance to inherit.
	begun bool
}

// lastSurface lets a picture outlive its board, as [sprites] do.
var lastSurface *surface

func (s *surface) draw(p *scene.Painter) {
	want := surfaceKey{pixels: p.Pixels(s.area.W), theme: s.style.Theme, options: art.OptionsFor(s.shown.Rules(), s.shown.Seats())}
	want.options.Bottom, want.options.Numbers = s.style.Bottom, want.options.Numbers || s.style.Numbers
	if !s.begun {
		s.inherit()
	}
	resized := s.key
	resized.pixels = want.pixels
	switch {
	case want == s.key:
	case want != resized:
		s.show(want, want.paint())
	case !s.painting:
		s.painting = true
		go func() {
			picture := want.paint()
			s.dispatch(func() {
				s.painting = false
				s.show(want, picture)
				s.layer.Redraw()
			})
		}()
	}
	// Fyne's own smoothing would scale on the processor, and sampling the nearest pixel is cheapest of all.
	mode := canvas.ImageScaleFastest
	if s.key.pixels == want.pixels {
		mode = canvas.ImageScalePixels
	}
	if s.object.ScaleMode != mode {
		s.object.ScaleMode = mode
		s.object.Refresh()
	}
	s.area.Place(s.object)
	p.Object(s.object)
}

func (k surfaceKey) paint() *image.RGBA { return art.Board(k.pixels, k.theme, k.options) }

// inherit takes over the last board's picture with its texture, which Fyne
// would otherwise keep for a minute or two. Should that board still be in use, it paints another.
func (s *surface) inherit() {
	s.begun = true
	if lastSurface != nil {
		s.object, s.key = lastSurface.object, lastSurface.key
		lastSurface.object, lastSurface.key = nil, surfaceKey{}
	}
	lastSurface = s
}

func (s *surface) show(key surfaceKey, picture *image.RGBA) {
	if s.object == nil {
		s.object = &canvas.Image{}
	}
	s.key, s.object.Image = key, picture
	s.object.Refresh()
	lastSurface = s
}
