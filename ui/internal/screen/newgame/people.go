package newgame

import (
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/words"
)

// seatChanged keeps a person from coming back to a card while they sit at another.
func (s *screen) seatChanged(seat engine.Seat) {
	choice, others := &s.choices.Seats[seat], s.choices.Seats
	others[seat].Player = settings.Nobody
	if _, seated := seats.SeatOf(s.People(), others, choice.Name); seated {
		choice.Name = ""
	}
	s.Rebuild()
}

func (s *screen) pickPerson(seat engine.Seat) {
	picker := seats.PickerFor(s.Host, seat, s.choices.Seats)
	picker.Picked = func(player household.Player) {
		s.seatPerson(seat, player)
		s.Rebuild()
	}
	picker.Open(s.Host)
}

// seatPerson has someone who is already seated change places. Anyone else goes
// to their favourite colour if they can.
func (s *screen) seatPerson(seat engine.Seat, player household.Player) {
	all := &s.choices.Seats
	if other, seated := seats.SeatOf(s.People(), *all, player.Name); seated {
		all[seat], all[other] = all[other], all[seat]
		return
	}
	if player.Name == all[seat].Name { // a guest already
		return
	}
	seats.Seat(&all[seat], player)
	favourite, has := player.Colour.Seat()
	if !has || favourite == seat {
		return
	}
	if moved, can := movedTo(*all, s.setup().Rules, seat, favourite); can {
		*all = moved
		s.Notify(s.Words().T("players.favourite_seat", words.Args{"Name": seats.PersonName(s.Words(), player), "Colour": s.Words().Colour(favourite)}))
	}
}

// movedTo takes a person to another colour, unless that would move another
// person or change who their partners are. A lone person turns the whole table.
func movedTo(choices settings.Seats, rules engine.Rules, from, to engine.Seat) (moved settings.Seats, can bool) {
	moved, count := choices, rules.Board.Seats().Len()
	switch {
	case !rules.Board.Seats().Has(to):
		return choices, false
	case seatsWith(choices, settings.Person).Len() == 1:
		for seat := range count {
			moved[(seat+count+int(to)-int(from))%count] = choices[seat]
		}
		return moved, true
	}
	moved[from], moved[to] = choices[to], choices[from]
	return moved, choices[to].Player == settings.Computer && rules.Teams == engine.NoTeams
}

// rememberPeople keeps each person's die and helping hand for the next time that
// they sit down. One who plays without other people becomes the current player.
func (s *screen) rememberPeople() {
	people := s.people()
	for _, seat := range people {
		choice := s.choices.Seats[seat]
		if strings.TrimSpace(choice.Name) == "" {
			continue
		}
		favourites := seats.FavouritesOf(seat, choice)
		player, known := s.People().Named(choice.Name)
		var err error
		if !known {
			player, err = seats.Add(s.Host, choice.Name, favourites)
		} else if favourites.Colour = player.Colour; favourites != player.Favourites {
			err = s.Library.EditPlayers(func(r *household.Roster) error { return r.SetFavourites(player.ID, favourites) })
		}
		if err == nil && len(people) == 1 && s.People().Current().ID != player.ID {
			err = s.Library.EditPlayers(func(r *household.Roster) error { return r.Choose(player.ID) })
		}
		seats.Done(s.Host, err)
	}
}
