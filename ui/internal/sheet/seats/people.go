package seats

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// Switcher returns a control that shows the current player and picks another, for a page's tools. Changed has to build it again.
func Switcher(h *host.Host, changed func()) fyne.CanvasObject {
	k, w, current := h.Kit(), h.Words(), h.People().Current()
	name := PersonName(w, current)
	content := k.Row(7, Avatar(k, current, 28*k.TextScale), kit.Grow(k.Text(name).Bold().Lines(1)), k.Icon(theme.MenuDropDownIcon(), theme.ColorNameForeground))
	return k.Sized(170*k.TextScale, k.ControlHeight()/k.Zoom, k.Tile(w.T("players.switch", words.Args{"Name": name}), false, k.Pad(7, 0, content), func() {
		Picker{Title: w.T("players.who"), Chosen: current.ID, Picked: func(player household.Player) {
			Done(h, Choose(h, player))
			changed()
		}}.Open(h)
	}))
}

// Choose makes a player the current one. If New game has one person seated, they take that seat.
func Choose(h *host.Host, player household.Player) error {
	h.Settings.Update(func(all *settings.Settings) {
		var people []*settings.Seat
		for seat := range all.NewGame.Seats {
			if choice := &all.NewGame.Seats[seat]; choice.Player == settings.Person {
				people = append(people, choice)
			}
		}
		if len(people) == 1 && people[0].Name != player.Name {
			*people[0] = Taking(*people[0], ChoiceFor(player))
		}
	})
	return h.Library.EditPlayers(func(r *household.Roster) error { return r.Choose(player.ID) })
}

// Done reports whether a change to the household was made, and if not tells the player why.
func Done(h *host.Host, err error) bool {
	if err != nil {
		h.Notify(Refusal(h, err))
	}
	return err == nil
}

var refusals = map[error]string{
	household.ErrNoName: "players.refused.no_name", household.ErrTaken: "players.refused.taken", household.ErrUnknown: "players.refused.unknown",
}

// Refusal words the error of a change to the household.
func Refusal(h *host.Host, err error) string {
	if id, known := refusals[err]; known {
		return h.Words().T(id)
	}
	return h.Problem(err)
}

// Distinct returns the choices with each person under today's name, and a guest
// in any further seat of the same person, which the player is told.
func Distinct(h *host.Host, choices settings.Seats) settings.Seats {
	list := h.People()
	var people []string
	for seat := range choices {
		choice := &choices[seat]
		if choice.Player != settings.Person {
			continue
		}
		choice.Name = list.Today(choice.Name)
		if list.Among(choice.Name, people) {
			h.Notify(h.Words().T("players.twice", words.Args{"Name": narrate.Printable(choice.Name)}))
			choice.Name = ""
		}
		people = append(people, choice.Name)
	}
	return choices
}

// Add adds a player to the household.
func Add(h *host.Host, name string, favourites household.Favourites) (household.Player, error) {
	err := h.Library.EditPlayers(func(r *household.Roster) error { return r.Add(name, favourites) })
	added, _ := h.People().Named(name)
	return added, err
}

// Remember keeps the die and the helping hand of a seat's person, for the next time that they sit down.
func Remember(h *host.Host, seat engine.Seat, choice settings.Seat) (player household.Player, err error) {
	player, known := h.People().Named(choice.Name)
	favourites := player.Favourites
	favourites.Die, favourites.HeadStart = choice.Die, choice.HeadStart
	favourites.SetHelp(choice.Help)
	switch id := player.ID; {
	case !known:
		favourites.Colour = household.ColourOf(seat)
		return Add(h, choice.Name, favourites)
	case id != household.Guest && favourites != player.Favourites:
		err = h.Library.EditPlayers(func(r *household.Roster) error { return r.SetFavourites(id, favourites) })
	}
	return player, err
}

// ChoiceFor returns a player as a seat holds them, with their die and helping hand.
func ChoiceFor(player household.Player) settings.Seat {
	return settings.Seat{Player: settings.Person, Name: player.Name, Die: player.Die, Help: player.Help(), HeadStart: player.HeadStart}
}

// Taking returns a seat once a newcomer has taken it. It keeps its level, and under a person its animal.
func Taking(seat, newcomer settings.Seat) settings.Seat {
	newcomer.Level = seat.Level
	if newcomer.Player == settings.Person {
		newcomer.Character = seat.Character
	}
	return newcomer
}

// SeatOf returns where a named person or an animal sits. Guests and plain computers are each somebody else.
func SeatOf(list *household.List, choices settings.Seats, who settings.Seat) (engine.Seat, bool) {
	at := slices.IndexFunc(choices[:], func(choice settings.Seat) bool {
		if choice.Player == settings.Computer {
			return who.Player == settings.Computer && who.Character != "" && who.Character == choice.Character
		}
		return choice.Player == settings.Person && who.Player == settings.Person && list.Same(choice.Name, who.Name)
	})
	return engine.Seat(max(at, 0)), at >= 0
}
