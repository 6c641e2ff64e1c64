// Package start is the first screen, and the list of past games.
package start

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/engine/dice"
	"parcheesi/engine/library"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
)

type screen struct {
	*host.Host
	seed  func() dice.Seed
	first fyne.Focusable
}

// New returns the start screen. Seed gives a game's seed when it starts.
func New(h *host.Host, seed func() dice.Seed) host.Screen { return &screen{Host: h, seed: seed} }

func (s *screen) Enter() { s.Kit().Focus(s.first) }

func (s *screen) Leave() {}

// DataChanged implements [host.Watcher].
func (s *screen) DataChanged(old, now *library.Snapshot) {
	if old.Ledger == now.Ledger {
		return
	}
	untouched := s.Window.Canvas().Focused() == s.first
	s.Rebuild()
	if untouched {
		s.Enter()
	}
}

func (s *screen) Build() fyne.CanvasObject {
	k := s.Kit()
	scene := k.Picture("title", func(width, height int) image.Image { return art.Title(width, height, k.Theme) })
	logo := k.Picture("wordmark", func(width, height int) image.Image { return Wordmark(width, height, k.Theme) })
	tagline := k.TextOfSize(s.Words().T("start.tagline"), 15).Colour(k.Theme.Muted).Centre().Lines(1)
	menu := s.buildMenu()
	glow := backdrop(k.Theme)
	return kit.Layers(
		canvas.NewRaster(func(int, int) image.Image { return glow }),
		k.Pad(24, 12, k.Centred(1400, 860, k.Column(8, kit.Grow(k.Columns(20,
			kit.Grow(k.Column(0, kit.Weighted(1, logo), tagline, kit.Weighted(3.6, scene))),
			k.Sized(320*k.TextScale, 0, k.Centred(320*k.TextScale, 480, menu)),
		)), s.buildWaiting()))),
	)
}
