package newgame

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/options"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// extras has the two switches that change the game most, and leads to the rest.
func (s *screen) extras() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	return k.Grid(12, 250,
		k.Panel(s.toggle("newgame.quick", &s.choices.Quick)),
		k.Panel(s.toggle("newgame.gentle", &s.choices.Gentle)),
		s.sheetTile(theme.AccountIcon(), "newgame.help", s.helpedText(), s.openHelp),
		s.sheetTile(theme.SettingsIcon(), "newgame.more", s.moreText(w), s.openMore),
	)
}

func (s *screen) toggle(id string, place *bool) *kit.Toggle {
	return s.Kit().Toggle(s.Words().T(id), s.Words().T(id+"_hint"), *place, func(on bool) {
		*place = on
		s.Rebuild()
	})
}

// sheetTile leads to a sheet. It stands out, and says why, while something there is on.
func (s *screen) sheetTile(icon fyne.Resource, id, inUse string, open func()) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	text := k.Column(0, k.Text(w.T(id)).Bold(), k.Note(cmp.Or(inUse, w.T(id+"_hint"))).Lines(2))
	content := k.Row(12, k.Sized(28, 28, k.Icon(icon, theme.ColorNamePrimary)), kit.Grow(text))
	return k.Tile(w.T(id), inUse != "", k.Pad(14, 12, content), open)
}

func (s *screen) people() []engine.Seat {
	return slices.Collect(seatsWith(s.choices.Seats, settings.Person).All())
}

func (s *screen) nameOf(seat engine.Seat) string {
	return seats.Name(s.Words(), seat, seats.Player(seat, s.choices.Seats[seat]))
}

func (s *screen) helpedText() string {
	var names []string
	for _, seat := range s.people() {
		if choice := s.choices.Seats[seat]; choice.Help != (game.Help{}) || choice.HeadStart > 0 {
			names = append(names, s.nameOf(seat))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return s.Words().T("newgame.helped", words.Args{"Names": strings.Join(names, ", ")})
}

func (s *screen) moreText(w words.Words) string {
	var on []string
	if s.choices.RealDice {
		on = append(on, w.T("newgame.real_dice"))
	}
	if s.choices.Practice {
		on = append(on, w.T("newgame.practice"))
	}
	return strings.Join(on, " · ")
}

// openHelp shows each person's helping hand.
func (s *screen) openHelp() {
	people := s.people()
	if len(people) == 0 {
		s.Tell(s.Words().T("seats.help.title"), s.Words().T("newgame.no_people"))
		return
	}
	seat := people[0]
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w, choice := s.Kit(), s.Words(), &s.choices.Seats[seat]
		var who fyne.CanvasObject = k.Heading(s.nameOf(seat)).Lines(1)
		if len(people) > 1 {
			who = kit.Pick(k, people, seat, s.nameOf, func(picked engine.Seat) { seat = picked; m.Rebuild() })
		}
		return kit.Sheet{
			Title: w.T("seats.help.title"), Header: k.Row(10, k.Emblem(seat, 30), kit.Grow(who)), Width: 560,
			Body: k.Pad(0, 4, k.Column(12,
				seats.Helps(s.Host, choice.Help, func(help game.Help) { choice.Help = help }), k.Rule(),
				seats.HeadStart(k, &choice.HeadStart), k.Note(w.T("newgame.help_note")),
			)),
			Buttons: []fyne.CanvasObject{k.Primary(w.T("common.done"), m.Close)},
		}
	}).OnClosed = s.Rebuild
}

func (s *screen) openMore() {
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		practice := s.toggle("newgame.practice", &s.choices.Practice)
		practice.SetEnabled(s.purpose.Begun == nil)
		return kit.Sheet{
			Title: w.T("newgame.more_title"), Width: 560,
			Body: k.Pad(0, 4, k.Column(12,
				s.toggle("newgame.real_dice", &s.choices.RealDice), k.Rule(),
				practice, k.Rule(),
				k.Field(w.T("options.melodrama"), w.T("newgame.melodrama_hint"), options.Melodrama(s.Host, s.chosen.Rules.Base.String())),
			)),
			Buttons: []fyne.CanvasObject{k.Primary(w.T("common.done"), m.Close)},
		}
	})
}
