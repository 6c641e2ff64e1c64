package newgame

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// buildWhoHeading offers partners to a table that can have them.
func (s *screen) buildWhoHeading() fyne.CanvasObject {
	k, w, count := s.Kit(), s.Words(), seated(s.choices.Seats).Len()
	teams, hint := s.setup().Rules.Value("teams"), w.T("newgame.tap_faces")
	switch id := "newgame.teams_hint." + teams; {
	case count < fewestPlayers:
		hint = w.T("newgame.too_few")
	case w.Has(id):
		hint = w.T(id)
	}
	partners := k.Stepper(w.T("newgame.partners"), k.TextOfSize(w.T("newgame.teams."+teams), 13).Bold().Lines(1), func(direction int) {
		choices := s.choices
		choices.Teams = kit.Next([]settings.Teams{settings.NoTeams, settings.Friends, settings.Rivals}, choices.Teams, direction)
		s.choose(choices)
	})
	partners.SetEnabled(s.chosen.Rules.Teams == engine.NoTeams && pairsUp(count))
	// A fixed width keeps the arrows under the pointer from one value to the next.
	return k.Row(12, question(k, w.T("players.who")).Lines(1), kit.Grow(k.Note(hint).Lines(2)), k.Sized(200*k.TextScale, 0, partners))
}

// buildTable has a card for each seat of the board. Partners stand side by side, in one frame.
func (s *screen) buildTable() fyne.CanvasObject {
	k, setup := s.Kit(), s.setup()
	row, faces := k.Columns(10), cast.Table(s.People(), setup.Seats, setup.Players)
	card := func(seat engine.Seat) fyne.CanvasObject { return kit.Grow(s.buildSeat(seat, faces[seat])) }
	for seat := range setup.Rules.Board.Seats().All() {
		partner := setup.Rules.Board.Opposite(seat)
		switch {
		case setup.Rules.Teams == engine.NoTeams:
			row.Add(card(seat))
		case seat < partner && setup.Seats.Has(seat):
			frame := k.Plate(k.Theme.Raised, k.Theme.Text).Rounded(k.Radius()+k.Px(4), k.Px(2))
			plus := kit.Middle(k.TextOfSize("+", 20).Bold().Centre().Lines(1))
			row.Add(kit.Grow(kit.Layers(frame, k.Pad(5, 5, k.Columns(2, card(seat), k.Sized(20, 0, plus), card(partner))))))
		}
	}
	return row
}

func (s *screen) buildSeat(seat engine.Seat, face cast.Face) fyne.CanvasObject {
	k, w, choice, shades := s.Kit(), s.Words(), s.choices.Seats[seat], s.Theme().Seat(seat)
	if choice.Player == settings.Nobody {
		return kit.Layers(k.Plate(k.Theme.Background, shades.Main), kit.Middle(k.Column(2, k.Pawn(seat, 48), k.Note(w.T("seats.empty")).Centre())))
	}
	name, about := s.describe(seat)
	label := k.Row(6, k.Emblem(seat, 24), kit.Grow(k.Column(0,
		k.TextOfSize(name, 17).Bold().Colour(shades.OnMain).Lines(1), k.TextOfSize(about, 11.5).Colour(shades.OnMain).Lines(1),
	)))
	stage := k.Plate(scene.Mix(k.Theme.Raised, shades.Main, 0.3), shades.Main)
	band := kit.Layers(k.Plate(shades.Main, shades.Dark), k.Pad(8, 2, label))
	content := k.Pad(3, 3, kit.Layers(stage, k.Column(0, kit.Grow(k.Pad(0, 2, k.Figure(face, 52))), band)))
	return k.Tile(strings.TrimSuffix(w.Colour(seat)+": "+name+", "+about, ", "+w.Colour(seat)), false, content, func() { s.openSeat(seat) })
}

// describe returns the name of whoever has a seat, and a few words on how they play.
func (s *screen) describe(seat engine.Seat) (name, about string) {
	w, choice := s.Words(), s.choices.Seats[seat]
	player := seats.Player(seat, choice)
	person := s.People().Seated(player)
	switch {
	case player.Computer:
		return cmp.Or(cast.Of(player).Name(w), w.T("seats.computer")), w.Level(choice.Level)
	case person.Child:
		about = w.T("players.child")
	case choice.Help != game.Help{} || choice.HeadStart > 0:
		about = w.T("seats.help.title")
	}
	return seats.PersonName(w, person), cmp.Or(about, w.Colour(seat))
}

// faceTapped seats someone, or has them get up.
func (s *screen) faceTapped(who settings.Seat) {
	if seat, seated := seats.SeatOf(s.People(), s.choices.Seats, who); seated {
		s.getUp(seat)
		return
	}
	choices := s.choices
	seat, found := seatFor(choices.Seats, s.chosen.Rules, who, s.favouriteOf(who), s.taken)
	if !found {
		s.Notify(s.Words().T("newgame.table_full"))
		return
	}
	choices.Seats[seat] = seats.Taking(choices.Seats[seat], who)
	s.taken |= engine.SeatsOf(seat)
	s.choose(choices)
}

func (s *screen) favouriteOf(who settings.Seat) (favourite engine.SeatSet) {
	if seat, has := s.People().Seated(seats.Player(0, who)).Colour.Seat(); has {
		favourite = engine.SeatsOf(seat)
	}
	return favourite
}

func (s *screen) getUp(seat engine.Seat) {
	choices := s.choices
	choices.Seats[seat].Player, choices.Teams = settings.Nobody, settings.NoTeams
	choices.Seats = closedUp(choices.Seats, s.chosen.Rules)
	s.taken = s.taken&seated(choices.Seats) | seated(choices.Seats)&^seated(s.choices.Seats)
	s.choose(choices)
}

// openSeat shows a seat's own sheet: its colour, and a computer's level or a person's die and help.
func (s *screen) openSeat(seat engine.Seat) {
	s.taken |= engine.SeatsOf(seat)
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w, all := s.Kit(), s.Words(), &s.choices.Seats
		offered := s.setup().Rules.Board.Seats()
		if s.setup().Rules.Teams == engine.NoTeams {
			offered = largestBoard(s.chosen.Rules).Seats()
		}
		colours := seats.Colours(k, offered, household.ColourOf(seat), func(other engine.Seat) {
			all[seat], all[other], seat = all[other], all[seat], other
			s.taken |= engine.SeatsOf(other)
			m.Rebuild()
		})
		body := k.Column(8, k.Section(w.T("seats.colour")), colours, seats.Options(s.Host, seat, &all[seat], m.Rebuild))
		if all[seat].Player == settings.Person {
			body.Add(seats.HeadStart(k, &all[seat].HeadStart))
		}
		name, _ := s.describe(seat)
		return kit.Sheet{Title: name, Width: 720, Body: k.Pad(0, 3, body), Buttons: []fyne.CanvasObject{
			k.Button(w.T("seats.leave"), m.Then(func() { s.getUp(seat) })).WithIcon(theme.LogoutIcon()), kit.Spring(), k.Primary(w.T("common.done"), m.Close),
		}}
	}).OnClosed = func() { s.choose(s.choices) }
}

// pairsOf names the partners of a game, as in "Ann + Bo, Cy + Polka".
func (s *screen) pairsOf(setup game.Setup) string {
	var pairs []string
	name := func(seat engine.Seat) string { return seats.Name(s.Words(), seat, setup.Players[seat]) }
	for seat := range setup.Seats.All() {
		if partner := setup.Rules.Board.Opposite(seat); seat < partner {
			pairs = append(pairs, name(seat)+" + "+name(partner))
		}
	}
	return strings.Join(pairs, ", ")
}
