package newgame

import (
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
)

// playersHeading has the choices that are about the whole table: partners, and how many play.
func (s *screen) playersHeading() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	var counts []kit.Option
	for players := fewestPlayers; players <= engine.MaxSeats; players++ {
		counts = append(counts, kit.Option{Label: strconv.Itoa(players), Disabled: players > largestBoard(s.chosen.Rules).Seats().Len()})
		if s.chosen.Rules.Teams != engine.NoTeams && !pairsUp(players) {
			counts[len(counts)-1].Disabled = true
		}
	}
	count := k.Choice(counts, max(seated(s.choices.Seats).Len()-fewestPlayers, -1), func(i int) { s.seatPlayers(fewestPlayers + i) })

	teams := s.setup().Rules.Value("teams")
	partners := k.Stepper(w.T("newgame.partners"), k.TextOfSize(w.T("newgame.teams."+teams), 13).Bold().Lines(1), func(direction int) {
		s.choices.Teams = kit.Next([]settings.Teams{settings.NoTeams, settings.Friends, settings.Rivals}, s.choices.Teams, direction)
		s.refit()
	})
	partners.SetEnabled(s.chosen.Rules.Teams == engine.NoTeams)
	var hint fyne.CanvasObject
	if id := "newgame.teams_hint." + teams; w.Has(id) {
		hint = k.Note(w.T(id))
	}
	// A fixed width keeps the arrows under the pointer from one value to the next.
	return k.Row(10, kit.Grow(k.Section(w.T("newgame.players"), hint)), k.Sized(200*k.TextScale, 0, partners), count)
}

func pairsUp(players int) bool { return players >= smallTable && players%2 == 0 }

func (s *screen) seatPlayers(players int) {
	if !pairsUp(players) {
		s.choices.Teams = settings.NoTeams
	}
	s.choices.Seats = reseated(s.choices.Seats, boardFor(s.chosen.Rules, players), players)
	s.refit()
}

// The least widths of a seat's card, at a table of four and of six.
const cardWidth, narrowCardWidth = 250, 172

// seatCards has a card for each seat, and one plate for the two of a team.
func (s *screen) seatCards() fyne.CanvasObject {
	k, setup := s.Kit(), s.setup()
	teams, narrow, width := setup.Rules.Teams != engine.NoTeams, s.shown.Len() > smallTable, float32(cardWidth)
	if narrow {
		width = narrowCardWidth
	}
	card := func(seat engine.Seat) fyne.CanvasObject {
		return seats.Card{
			Host: s.Host, Seat: seat, Choice: &s.choices.Seats[seat], MayBeEmpty: !teams, Narrow: narrow,
			Changed: func() { s.seatChanged(seat) }, PickPerson: func() { s.pickPerson(seat) },
		}.Build(k)
	}
	var plates []fyne.CanvasObject
	for seat := range s.shown.All() {
		partner := setup.Rules.Board.Opposite(seat)
		switch {
		case !teams:
			plate := k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(4), k.Px(1))
			plates = append(plates, kit.Layers(plate, k.Pad(8, 8, card(seat))))
		case seat < partner && setup.Seats.Has(seat):
			plates = append(plates, teamPlate(k, card(seat), card(partner)))
		}
	}
	if teams {
		return k.Grid(20, 2*width, plates...)
	}
	return k.Grid(12, width, plates...)
}

// teamPlate joins two cards with a frame, and with a plus between their bands.
func teamPlate(k *kit.Kit, one, other fyne.CanvasObject) fyne.CanvasObject {
	const side = 26
	plus := kit.Layers(
		k.Plate(k.Theme.Raised, k.Theme.Text).Rounded(k.Px(side)/2, k.Px(2)),
		kit.Middle(k.TextOfSize("+", 18/k.TextScale).Bold().Centre().Lines(1)),
	)
	return kit.Layers(
		k.Plate(k.Theme.Raised, k.Theme.Text).Rounded(k.Radius()+k.Px(4), k.Px(2)),
		k.Pad(8, 8, kit.Layers(
			k.Columns(8, kit.Grow(one), kit.Grow(other)),
			k.Column(0, k.Pad(0, 8, k.Centred(side, side, k.Sized(side, side, plus)))),
		)),
	)
}
