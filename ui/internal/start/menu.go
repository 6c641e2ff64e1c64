package start

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/household"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/seats"
)

// menu has the way into a game, and under it a picture for each other way to play.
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
	side := 68 / k.TextScale // larger words need the room
	pawn := k.Sprite("pawn to learn with", side, func(px int) *image.RGBA { return art.Pawn(px, k.Theme, 0, art.Upright) })
	var doors []fyne.CanvasObject
	for _, door := range []struct {
		id      string
		picture fyne.CanvasObject
		open    func()
	}{
		{"tour.title", k.Portrait(cast.Frog, cast.Dancing, side), s.Go.Tour},
		{"puzzles.title", k.Portrait(cast.Owl, cast.Calm, side), s.Go.Puzzles},
		{"league.title", k.Sprite("crown", side, art.Crown), s.Go.League},
		{"start.learn", pawn, s.Go.Learn},
	} {
		if door.open != nil {
			face := k.Column(0, k.Centred(side, 0, door.picture), kit.Grow(kit.Middle(k.Text(w.T(door.id)).Bold().Centre().Lines(2))))
			doors = append(doors, k.Tile(w.T(door.id), false, k.Pad(4, 5, face), door.open))
		}
	}
	menu.Add(k.Grid(8, 110, doors...))
	return k.Panel(k.Scroll(k.Pad(0, 3, menu)))
}

// shelf has who is playing, and what is seldom needed.
func (s *screen) shelf() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	shelf := k.Row(6)
	if s.Go.Players != nil {
		shelf.Add(s.player())
	}
	shelf.Add(kit.Spring())
	for _, item := range []struct {
		id   string
		icon fyne.Resource
		open func()
	}{
		{"start.past", theme.HistoryIcon(), func() { OpenPastGames(s.Host) }},
		{"start.statistics", theme.ListIcon(), s.Go.Statistics},
		{"start.settings", theme.SettingsIcon(), s.Go.Settings},
	} {
		if item.open != nil {
			shelf.Add(k.Button(w.T(item.id), item.open).WithIcon(item.icon))
		}
	}
	return shelf
}

// player leads to the players' pages, with the current one's face and name.
func (s *screen) player() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.current = s.Household.Current()
	name, text := w.T("players.title"), k.Column(0)
	if s.current.ID == household.Guest {
		text.Add(k.Text(name).Bold().Lines(1))
	} else {
		text.Add(k.Text(seats.PersonName(w, s.current)).Bold().Lines(1), k.Note(name).Lines(1))
		name += ": " + seats.PersonName(w, s.current)
	}
	return k.Tile(name, false, k.Pad(10, 4, k.Row(8, seats.Avatar(k, s.current, 36), text, k.Sized(4, 0, nil))), s.Go.Players)
}
