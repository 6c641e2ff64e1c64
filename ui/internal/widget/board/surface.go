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
	dispatch func(func())
	object   *canvas.Image
	shown    surfaceKey
	painting bool
	// begun is set once the surface has had its chance to inherit.
	begun bool
}

// Pictures outlive a board, so that the next game or its replay opens at once.
// Like all widgets' state, they belong to the UI thread.
var (
	lastSurface *surface
	sprites     scene.Sprites
)

func (b *Board) drawSurface(p *scene.Painter) {
	s := &b.surface
	want := surfaceKey{pixels: p.Pixels(b.area.W), theme: b.style.Theme, options: art.OptionsFor(b.shown.Rules(), b.shown.Seats())}
	want.options.Bottom, want.options.Numbers = b.style.Bottom, want.options.Numbers || b.style.Numbers
	if !s.begun {
		s.inherit()
	}
	resized := s.shown
	resized.pixels = want.pixels
	switch {
	case want == s.shown:
	case want != resized:
		s.show(want, want.paint())
	case !s.painting:
		s.painting = true
		go func() {
			picture := want.paint()
			s.dispatch(func() {
				s.painting = false
				s.show(want, picture)
				b.layer.Redraw()
			})
		}()
	}
	// Fyne's own smoothing would scale on the processor, and sampling the nearest pixel is cheapest of all.
	mode := canvas.ImageScaleFastest
	if s.shown.pixels == want.pixels {
		mode = canvas.ImageScalePixels
	}
	if s.object.ScaleMode != mode {
		s.object.ScaleMode = mode
		s.object.Refresh()
	}
	b.area.Place(s.object)
	p.Object(s.object)
}

func (k surfaceKey) paint() *image.RGBA { return art.Board(k.pixels, k.theme, k.options) }

// inherit takes over the last board's picture with its texture, which Fyne
// would otherwise keep for a minute or two. Should that board still be in use, it paints another.
func (s *surface) inherit() {
	if s.begun = true; lastSurface != nil {
		s.object, s.shown = lastSurface.object, lastSurface.shown
		lastSurface.object, lastSurface.shown = nil, surfaceKey{}
	}
	lastSurface = s
}

func (s *surface) show(key surfaceKey, picture *image.RGBA) {
	if s.object == nil {
		s.object = &canvas.Image{}
	}
	s.shown, s.object.Image = key, picture
	s.object.Refresh()
	lastSurface = s
}

// sprite returns a picture of the current theme for a box, painted once.
func (b *Board) sprite(p *scene.Painter, name string, frame int, length float32, paint func(px int) *image.RGBA) *image.RGBA {
	px := p.Pixels(length)
	key := scene.SpriteKey{Name: name, Variant: string(b.style.Theme.ID), Frame: frame, Pixels: px}
	return sprites.Get(key, func() *image.RGBA { return paint(px) })
}
