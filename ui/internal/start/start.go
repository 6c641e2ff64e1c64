// Package start is the first screen, and the list of past games.
package start

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/game/store"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
)

type screen struct {
	*host.Host
	// latest is the game to continue, or nil.
	latest *store.Summary
	first  *kit.Button
}

// New returns the start screen.
func New(h *host.Host) host.Screen { return &screen{Host: h} }

func (s *screen) Enter() {
	s.Kit().Focus(s.first)
	s.findLatest()
}

func (s *screen) Leave() {}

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
		k.Pad(28, 14, k.Centred(1400, 860, k.Columns(20,
			kit.Grow(k.Column(0, kit.Weighted(1, logo), tagline, kit.Weighted(3.6, scene))),
			k.Sized(290*k.TextScale, 0, k.Centred(290*k.TextScale, 0, s.menu())),
		))),
	)
}

func (s *screen) menu() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	menu := k.Column(10)
	if s.latest == nil {
		s.first = k.Primary(w.T("start.new"), s.Go.NewGame).Large().WithIcon(theme.MediaPlayIcon())
		menu.Add(s.first)
	} else {
		latest := *s.latest
		s.first = k.Primary(w.T("start.continue"), func() { s.Go.Open(latest.Path) }).Large().WithIcon(theme.MediaPlayIcon())
		menu.Add(
			k.Column(4, s.first, k.Column(0, k.Note(title(w, &latest)).Bold().Centre().Lines(2), k.Note(names(w, &latest)).Centre().Lines(2))),
			k.Button(w.T("start.new"), s.Go.NewGame).Large().WithIcon(theme.ContentAddIcon()),
		)
	}
	menu.Add(k.Pad(30, 3, k.Rule()))
	for _, item := range []struct {
		id   string
		icon fyne.Resource
		act  func()
	}{
		{"start.learn", theme.HelpIcon(), s.Go.Learn},
		{"start.past", theme.HistoryIcon(), func() { OpenPastGames(s.Host) }},
		{"start.statistics", theme.ListIcon(), s.Go.Statistics},
		{"start.settings", theme.SettingsIcon(), s.Go.Settings},
	} {
		if item.act != nil {
			menu.Add(k.Button(w.T(item.id), item.act).WithIcon(item.icon))
		}
	}
	return k.Panel(k.Pad(4, 6, menu))
}
