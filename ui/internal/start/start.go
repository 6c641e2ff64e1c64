// Package start is the first screen, and the list of past games.
package start

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/engine/game/store"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
)

type screen struct {
	*host.Host
	// latest is the game to continue, or nil.
	latest *store.Summary
	first  *kit.Button
	// current is the player who is shown, and who may turn up once the records have been read.
	current       household.Player
	stopListening func()
}

// New returns the start screen.
func New(h *host.Host) host.Screen { return &screen{Host: h} }

func (s *screen) Enter() {
	s.Kit().Focus(s.first)
	s.findLatest()
	s.stopListening = s.Household.Listen(func() {
		if s.Household.Current().Name != s.current.Name {
			s.Rebuild()
		}
	})
}

func (s *screen) Leave() { s.stopListening() }

// SheetsChanged looks again, since the list of past games can delete the latest.
func (s *screen) SheetsChanged(open bool) {
	if !open {
		s.findLatest()
	}
}

func (s *screen) findLatest() {
	go func() {
		latest, found := s.Games.Latest()
		s.Do(func() {
			if s.Screen() != host.Screen(s) || !found && s.latest == nil || found && s.latest != nil && *s.latest == latest {
				return
			}
			if s.latest = nil; found {
				s.latest = &latest
			}
			s.Rebuild()
		})
	}()
}

func (s *screen) Build() fyne.CanvasObject {
	k := s.Kit()
	scene := k.Picture("title", func(width, height int) image.Image { return art.Title(width, height, k.Theme) })
	logo := k.Picture("wordmark", func(width, height int) image.Image { return Wordmark(width, height, k.Theme) })
	tagline := k.TextOfSize(s.Words().T("start.tagline"), 15).Colour(k.Theme.Muted).Centre().Lines(1)
	glow := backdrop(k.Theme)
	return kit.Layers(
		canvas.NewRaster(func(int, int) image.Image { return glow }),
		k.Pad(24, 12, k.Centred(1400, 860, k.Column(8, kit.Grow(k.Columns(20,
			kit.Grow(k.Column(0, kit.Weighted(1, logo), tagline, kit.Weighted(3.6, scene))),
			k.Sized(300*k.TextScale, 0, k.Centred(300*k.TextScale, 0, s.menu())),
		)), s.shelf()))),
	)
}
