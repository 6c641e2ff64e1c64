package board

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// surfaceKey is everything that the picture of the empty board depends on.
type surfaceKey struct {
	pixels  int
	theme   themes.Theme
	options art.BoardOptions
}

// surface is the picture of the empty board, which takes too long to paint on the UI thread.
// Until a new one is ready the old one stays, stretched if need be, and without an old one the board is blank.
type surface struct {
	*view
	// onPainted is called when a new picture has come, before it is drawn.
	onPainted func()

	object *canvas.Image
	// key describes the picture in the object, and wanted the one that should be there.
	key, wanted surfaceKey
	painting    *job.Job
	// begun is set once the surface has had its chance to inherit.
	begun bool
}

// lastSurface lets a picture outlive its board, as [sprites] do.
var lastSurface *surface

// usable reports whether there is a picture that the position can stand on.
func (s *surface) usable() bool { return s.key.pixels > 0 && s.key.options.Board == s.shown.Board() }

// bottom returns the seat that the picture is turned toward. The pawns keep to it, so that all turns at once.
func (s *surface) bottom() engine.Seat {
	if s.usable() {
		return s.key.options.Bottom
	}
	return s.style.Bottom
}

func (s *surface) draw(p *scene.Painter) {
	s.wanted = surfaceKey{pixels: p.Pixels(s.area.W), theme: s.style.Theme, options: art.OptionsFor(s.shown.Rules(), s.shown.Seats())}
	s.wanted.options.Bottom, s.wanted.options.Numbers = s.style.Bottom, s.style.Numbers
	if !s.begun {
		s.inherit()
	}
	if s.wanted != s.key && !s.painting.Running() {
		s.paint(s.wanted)
	}
	if !s.usable() {
		p.Shape(s.area, scene.Shape{Fill: s.style.Theme.Board.Ground, Stroke: s.style.Theme.Board.Frame, Width: s.field().X - s.area.X})
		return
	}
	// Fyne's own smoothing would scale on the processor, and sampling the nearest pixel is cheapest of all.
	mode := canvas.ImageScaleFastest
	if s.key.pixels == s.wanted.pixels {
		mode = canvas.ImageScalePixels
	}
	if s.object.ScaleMode != mode {
		s.object.ScaleMode = mode
		s.object.Refresh()
	}
	s.area.Place(s.object)
	p.Object(s.object)
}

func (s *surface) paint(key surfaceKey) {
	s.painting = inBackground(s.dispatch, func() *image.RGBA { return art.Board(key.pixels, key.theme, key.options) }, func(picture *image.RGBA) {
		if s.key == s.wanted {
			return // it is no longer needed
		}
		if s.object == nil {
			s.object = &canvas.Image{}
		}
		s.key, s.object.Image, lastSurface = key, picture, s
		s.object.Refresh()
		s.onPainted()
		s.layer.Redraw()
	})
}

// inherit takes over the last board's picture with its texture, which Fyne
// would otherwise keep for a minute or two. Should that board still be in use, it paints another.
func (s *surface) inherit() {
	s.begun = true
	if lastSurface != nil {
		s.object, s.key = lastSurface.object, lastSurface.key
		lastSurface.object, lastSurface.key = nil, surfaceKey{}
	}
	if s.key.options.Bottom != s.style.Bottom {
		s.key = surfaceKey{} // a game should not open by turning
	}
	lastSurface = s
}
