package start

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
)

// menu has the way into a game, and under it a picture for each other way to play.
func (s *screen) menu() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	menu := k.Column(10)
	if unfinished := s.Data().Unfinished(1); unfinished == nil {
		s.first = k.Primary(w.T("start.new"), s.To(host.NewGame)).Large().WithIcon(theme.MediaPlayIcon())
		menu.Add(s.first)
	} else {
		latest := unfinished[0]
		s.first = k.Primary(w.T("start.continue"), func() { s.Go(host.Route{Page: host.Open, Path: latest.Path}) }).Large().WithIcon(theme.MediaPlayIcon())
		menu.Add(
			k.Column(4, s.first, k.Column(0, k.Note(title(w, latest)).Bold().Centre().Lines(2), k.Note(names(w, latest)).Centre().Lines(2))),
			k.Button(w.T("start.new"), s.To(host.NewGame)).Large().WithIcon(theme.ContentAddIcon()),
		)
	}
	side := 68 / k.TextScale // larger words need the room
	pawn := k.Sprite("pawn to learn with", side, func(px int) *image.RGBA { return art.Pawn(px, k.Theme, 0, art.Upright) })
	var doors []fyne.CanvasObject
	for _, door := range []struct {
		id      string
		picture fyne.CanvasObject
		open    func()
	}{
		{"tour.title", k.Portrait(cast.Frog, cast.Dancing, side), s.To(host.Tour)},
		{"puzzles.title", k.Portrait(cast.Owl, cast.Calm, side), s.To(host.Puzzles)},
		{"family.title", k.Sprite("crown", side, art.Crown), s.To(host.Household)},
		{"start.learn", pawn, s.To(host.Learn)},
	} {
		face := k.Column(0, k.Centred(side, 0, door.picture), kit.Grow(kit.Middle(k.Text(w.T(door.id)).Bold().Centre().Lines(2))))
		doors = append(doors, k.Tile(w.T(door.id), false, k.Pad(4, 5, face), door.open))
	}
	menu.Add(k.Grid(8, 110, doors...))
	return k.Panel(k.Scroll(k.Pad(0, 3, menu)))
}

// shelf has what is seldom needed.
func (s *screen) shelf() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	shelf := k.Row(6, kit.Spring())
	for _, item := range []struct {
		id   string
		icon fyne.Resource
		open func()
	}{
		{"start.past", theme.HistoryIcon(), s.To(host.PastGames)},
		{"start.settings", theme.SettingsIcon(), s.To(host.Settings)},
	} {
		shelf.Add(k.Button(w.T(item.id), item.open).WithIcon(item.icon))
	}
	return shelf
}
