// Package seats chooses who sits at a colour, and shows people by their faces and names.
package seats

import (
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// Player returns the player that a choice seats.
func Player(seat engine.Seat, choice settings.Seat) game.Player {
	player := game.Player{Die: string(dice.LookOf(seat, choice.Die))}
	if choice.Player != settings.Computer {
		player.Name, player.Help = strings.TrimSpace(choice.Name), choice.Help
		return player
	}
	player.Computer, player.Level, player.Character = true, choice.Level, choice.Character
	return player
}

// choiceOf is the reverse of [Player].
func choiceOf(player game.Player) settings.Seat {
	choice := settings.Defaults().NewGame.Seats[engine.Yellow]
	choice.Character, choice.Die, choice.Help = player.Character, dice.Look(player.Die), player.Help
	if player.Computer {
		choice.Player, choice.Level = settings.Computer, player.Level
	} else {
		choice.Name = player.Name
	}
	return choice
}

// Name returns what to call a player in a list: a name, an animal's, a level or the colour.
func Name(w words.Words, seat engine.Seat, player game.Player) string {
	switch {
	case player.Name != "":
		return narrate.Printable(player.Name)
	case cast.Of(player) != cast.Nobody:
		return cast.Of(player).Name(w)
	case player.Computer:
		return narrate.Printable(w.Level(player.Level))
	}
	return w.Colour(seat)
}

// Edit shows a sheet on which a seat of a running game changes hands. Changed
// gets the newcomer, unless the player cancels or changes nothing.
func Edit(h *host.Host, seat engine.Seat, g *game.Game, changed func(game.Player)) *kit.Modal {
	var choices settings.Seats
	for each := range g.Setup().Seats.All() {
		choices[each] = choiceOf(g.Seating()[each])
	}
	before, choice := choices[seat], &choices[seat]
	modal := h.Open(func(m *kit.Modal) kit.Sheet {
		k, w := h.Kit(), h.Words()
		crowd := Crowd{Host: h, Seats: settings.Seats{*choice}, Tapped: func(newcomer settings.Seat) {
			if other, seated := SeatOf(h.People(), choices, newcomer); !seated || other != seat && newcomer.Player == settings.Computer {
				*choice = Taking(*choice, newcomer)
			} else if other != seat {
				h.Notify(w.T("players.two_seats", words.Args{"Name": narrate.Printable(newcomer.Name)}))
			}
			m.Rebuild()
		}}
		who := k.Row(10, k.Emblem(seat, 30), kit.Grow(k.Title(Name(w, seat, Player(seat, *choice)))))
		return kit.Sheet{
			Title: w.T("seats.title"), Body: k.Pad(0, 3, k.Column(10, crowd.Build(), who, Options(h, seat, choice, m.Rebuild))), Width: 860,
			Buttons: []fyne.CanvasObject{k.Button(w.T("common.cancel"), m.Close), k.Primary(w.T("common.done"), m.Then(func() {
				if *choice != before {
					changed(Player(seat, *choice))
				}
			}))},
		}
	})
	modal.Edited = func() bool { return *choice != before }
	return modal
}
