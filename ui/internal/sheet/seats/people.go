package seats

import (
	"cmp"
	"hash/crc32"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/rivo/uniseg"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// PersonName returns what to call one of the household, or a guest.
func PersonName(w words.Words, player household.Player) string {
	if player.ID == household.Guest {
		return w.T("players.guest")
	}
	return narrate.Printable(player.Name)
}

// Shades returns a player's favourite colour, or else one that stays theirs. A guest is grey.
func Shades(look themes.Theme, player household.Player) themes.SeatColors {
	if player.ID == household.Guest {
		return themes.SeatColors{Main: look.Muted, Dark: look.Line, Light: look.Line, OnMain: look.Panel, Text: look.Muted}
	}
	seat, favoured := player.Colour.Seat()
	if !favoured {
		seat = engine.Seat(crc32.ChecksumIEEE([]byte(player.ID)) % engine.MaxSeats)
	}
	return look.Seat(seat)
}

// Avatar returns a player's initial on a disc of their colour.
func Avatar(k *kit.Kit, player household.Player, side float32) fyne.CanvasObject {
	shades, initial := Shades(k.Theme, player), "?"
	if player.ID != household.Guest {
		first, _, _, _ := uniseg.FirstGraphemeClusterInString(player.Name, -1)
		initial = narrate.Printable(strings.ToUpper(first))
	}
	letter := k.TextOfSize(initial, 0.5*side/k.TextScale).Bold().Centre().Colour(shades.OnMain).Lines(1)
	disc := k.Plate(shades.Main, shades.Dark).Rounded(k.Px(side)/2, k.Px(max(1, side/28)))
	return k.Centred(side, side, k.Sized(side, side, kit.Layers(disc, kit.Middle(letter))))
}

// Chip returns a control that shows a player, and opens a [Picker]. The name says what it is for.
func Chip(k *kit.Kit, name string, player household.Player, label string, open func()) fyne.CanvasObject {
	content := k.Row(7, Avatar(k, player, 24*k.TextScale), kit.Grow(k.Text(label).Bold().Lines(1)), k.Icon(theme.MenuDropDownIcon(), theme.ColorNameForeground))
	return k.Sized(0, k.ControlHeight()/k.Zoom, k.Tile(name, false, k.Pad(7, 0, content), open))
}

// Switcher returns the chip of the current player, for a page's tools. Changed has to build it again.
func Switcher(h *host.Host, changed func()) fyne.CanvasObject {
	k, w, current := h.Kit(), h.Words(), h.People().Current()
	name := PersonName(w, current)
	return k.Sized(170*k.TextScale, 0, Chip(k, w.T("players.switch", words.Args{"Name": name}), current, name, func() {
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
			Seat(people[0], player)
		}
	})
	return h.Library.EditPlayers(func(r *household.Roster) error { return r.Choose(player.ID) })
}

// ContenderName returns what to call a person, an animal or the plain computers of a level.
func ContenderName(w words.Words, list *household.List, who household.Contender) string {
	if who.Person != "" {
		player, _ := list.Get(who.Person)
		return PersonName(w, player)
	}
	return cmp.Or(Name(w, 0, game.Player{Computer: true, Level: who.Level, Character: who.Character}), narrate.Printable(who.Character))
}

// Face returns a person's avatar, or a computer's portrait in a mood.
func Face(k *kit.Kit, list *household.List, who household.Contender, mood cast.Mood, side float32) fyne.CanvasObject {
	if who.Person == "" {
		return k.Portrait(cast.Playing(who.Character), mood, side)
	}
	player, _ := list.Get(who.Person)
	return k.Sized(side, side, Avatar(k, player, 0.84*side))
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

// Seat gives a seat's choice to a player, with their die and helping hand.
func Seat(choice *settings.Seat, player household.Player) {
	choice.Player, choice.Name, choice.Die = settings.Person, player.Name, player.Die
	choice.Help, choice.HeadStart = player.Help(), player.HeadStart
}

// FavouritesOf is the reverse of [Seat].
func FavouritesOf(seat engine.Seat, choice settings.Seat) household.Favourites {
	favourites := household.Favourites{Colour: household.ColourOf(seat), Die: choice.Die, HeadStart: choice.HeadStart}
	favourites.SetHelp(choice.Help)
	return favourites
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
		if choice.Name = list.Today(choice.Name); list.Among(choice.Name, people) {
			h.Notify(h.Words().T("players.twice", words.Args{"Name": narrate.Printable(choice.Name)}))
			choice.Name = ""
		}
		people = append(people, choice.Name)
	}
	return choices
}

// newcomerAt returns the favourites of someone who is added on a seat's card:
// what has been chosen there is theirs only if nobody else chose it.
func newcomerAt(seat engine.Seat, choice settings.Seat) household.Favourites {
	if choice.Name != "" {
		choice = settings.Seat{}
	}
	return FavouritesOf(seat, choice)
}

// PickerFor returns the picker of who sits at a seat, which shows where the others sit.
func PickerFor(h *host.Host, seat engine.Seat, choices settings.Seats) Picker {
	w, list := h.Words(), h.People()
	chosen, _ := list.Named(choices[seat].Name)
	return Picker{
		Title: w.T("players.who_at", words.Args{"Colour": w.Colour(seat)}), Chosen: chosen.ID, Newcomer: newcomerAt(seat, choices[seat]),
		Remark: func(player household.Player) string {
			if other, seated := SeatOf(list, choices, player.Name); seated && other != seat {
				return w.T("players.seated", words.Args{"Colour": w.Colour(other)})
			}
			return ""
		},
	}
}

// SeatOf returns where the person of a name sits.
func SeatOf(list *household.List, choices settings.Seats, name string) (engine.Seat, bool) {
	for seat, choice := range choices {
		if choice.Player == settings.Person && list.Same(choice.Name, name) {
			return engine.Seat(seat), true
		}
	}
	return 0, false
}

// Add adds a player to the household.
func Add(h *host.Host, name string, favourites household.Favourites) (household.Player, error) {
	err := h.Library.EditPlayers(func(r *household.Roster) error { return r.Add(name, favourites) })
	added, _ := h.People().Named(name)
	return added, err
}

// Seated is [Face] on a disc of a seat's colour.
func Seated(k *kit.Kit, list *household.List, seat engine.Seat, who household.Contender, mood cast.Mood, side float32) fyne.CanvasObject {
	if who.Person == "" {
		return Face(k, list, who, mood, side)
	}
	player, _ := list.Get(who.Person)
	player.Colour = household.ColourOf(seat)
	return Avatar(k, player, side)
}

// Figure is [Avatar] that fills the room which it is given.
func Figure(k *kit.Kit, player household.Player, _ cast.Mood, least float32) fyne.CanvasObject {
	return Avatar(k, player, least)
}
