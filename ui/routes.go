package ui

import (
	"parcheesi/engine/library"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/screen/family"
	"parcheesi/ui/internal/screen/lessons"
	"parcheesi/ui/internal/screen/newgame"
	"parcheesi/ui/internal/screen/puzzles"
	"parcheesi/ui/internal/screen/replay"
	"parcheesi/ui/internal/screen/start"
	"parcheesi/ui/internal/screen/table"
	"parcheesi/ui/internal/screen/tour"
	"parcheesi/ui/internal/sheet/options"
)

// navigate is the one place that knows every screen.
func (s *shell) navigate(route host.Route) {
	h := s.Host
	switch route.Page {
	case host.Start:
		h.Show(start.New(h, s.seeds.next))
	case host.NewGame:
		h.Show(newgame.New(h, s.seeds.next))
	case host.Play:
		h.Show(tableFor(h, route.File))
	case host.Open:
		s.files.open(route.Path)
	case host.Review:
		replay.Open(h, route.Path, route.Steps)
	case host.Household:
		h.Show(family.New(h, route.Person, s.seeds.next))
	case host.Analysis:
		s.analyse()
	case host.Tour:
		h.Show(tour.New(h, route.Game))
	case host.Puzzles:
		h.Show(puzzles.New(h))
	case host.Drill:
		h.Show(puzzles.NewDrill(h, route.Slip, route.Rules))
	case host.Learn:
		h.Show(lessons.New(h))
	case host.Cure:
		lessons.Cure(h, route.Slip, route.Rules.Base)
	case host.PastGames:
		start.OpenPastGames(h)
	case host.Settings:
		options.Open(h)
	case host.Keys:
		s.menus.showKeys()
	}
}

func tableFor(h *host.Host, file *library.GameFile) host.Screen {
	occasion, isStage := tour.Occasion(h, file.Game)
	if !isStage {
		occasion, _ = family.Occasion(h, file.Game)
	}
	screen := table.New(h, file)
	screen.PartOf(occasion)
	return screen
}
