package ui

import (
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/lessons"
	"parcheesi/ui/internal/newgame"
	"parcheesi/ui/internal/options"
	"parcheesi/ui/internal/replay"
	"parcheesi/ui/internal/start"
	"parcheesi/ui/internal/stats"
)

// route is the one place that knows every screen. No button is shown for a route left nil.
func (s *shell) route() {
	s.Go = host.Routes{
		Home:       func() { s.Show(start.New(s.Host)) },
		NewGame:    func() { s.Show(newgame.New(s.Host, s.nextSeed)) },
		Play:       s.play,
		Retry:      s.retry,
		Open:       s.open,
		Learn:      func() { s.Show(lessons.New(s.Host)) },
		Review:     func(path string) { replay.Open(s.Host, path) },
		Statistics: func() { s.Show(stats.New(s.Host)) },
		Settings:   func() { options.Open(s.Host) },
		Keys:       s.showKeys,
	}
}
