package ui

import (
	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/league"
	"parcheesi/ui/internal/lessons"
	"parcheesi/ui/internal/newgame"
	"parcheesi/ui/internal/options"
	"parcheesi/ui/internal/players"
	"parcheesi/ui/internal/puzzles"
	"parcheesi/ui/internal/replay"
	"parcheesi/ui/internal/start"
	"parcheesi/ui/internal/stats"
	"parcheesi/ui/internal/tour"
)

// route is the one place that knows every screen. No button is shown for a route left nil.
func (s *shell) route() {
	s.Go = host.Routes{
		Home:    s.hub(func() { s.Show(start.New(s.Host)) }),
		NewGame: s.leaving(func() { s.Go.Origin = nil; s.Show(newgame.New(s.Host, s.nextSeed)) }),
		Play:    s.playNext,
		Retry:   s.retry,
		Open:    s.open,
		Learn:   s.leaving(func() { s.Show(lessons.New(s.Host)) }),
		Tour:    s.hub(func() { s.Show(tour.New(s.Host)) }),
		Puzzles: s.leaving(func() { s.Show(puzzles.New(s.Host)) }),
		Drill: func(slip review.Slip, rules engine.Rules) {
			s.leave(func() { s.Show(puzzles.NewDrill(s.Host, slip, rules)) })
		},
		Review:     func(path string) { s.leave(func() { replay.Open(s.Host, path) }) },
		Statistics: s.hub(func() { s.Show(stats.New(s.Host)); s.PauseMeeting() }),
		ReviewAt:   func(path string, steps int) { s.leave(func() { replay.OpenAt(s.Host, path, steps) }) },
		Players:    s.hub(func() { s.Show(players.New(s.Host)) }),
		League:     s.hub(func() { s.Show(league.New(s.Host, s.nextSeed)) }),
		Lesson:     func(slip review.Slip, preset engine.Preset) { s.leave(func() { lessons.Cure(s.Host, slip, preset) }) },
		Settings:   func() { options.Open(s.Host) },
		Keys:       s.showKeys,
	}
}

// hub returns the route to a screen that the ones it leads to come back to.
func (s *shell) hub(show func()) (route func()) {
	route = s.leaving(func() {
		s.Go.Origin = route
		show()
	})
	return route
}
