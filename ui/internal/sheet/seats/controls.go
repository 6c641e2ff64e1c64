package seats

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
)

// Switches returns a person's two switches, which edit their favourites in place. Their labels begin with the prefix.
func Switches(k *kit.Kit, prefix string, favourites *household.Favourites, changed func()) fyne.CanvasObject {
	toggle := func(id string, on bool, set func(bool)) fyne.CanvasObject {
		return kit.Grow(k.Toggle(prefix+k.Words.T(id), k.Words.T(id+"_hint"), on, func(on bool) {
			set(on)
			changed()
		}))
	}
	return k.Columns(14,
		toggle("players.child", favourites.Child, favourites.SetChild),
		toggle("players.big", favourites.BigAndClear, func(on bool) { favourites.BigAndClear = on }),
	)
}

// Faces returns the choice of a face, among those that anyone can have and those that have been earned.
func Faces(k *kit.Kit, chosen household.Face, earned household.Earned, picked func(household.Face)) fyne.CanvasObject {
	faces, grid := household.FreeFaces(), k.Grid(6, 92/k.TextScale)
	for _, prize := range household.Prizes() {
		if prize.Face != "" && (earned.Reaches(prize) || prize.Face == chosen) {
			faces = append(faces, prize.Face)
		}
	}
	for _, face := range faces {
		picture := k.Pad(0, 4, k.Portrait(cast.Animal(face), cast.Calm, 68))
		grid.Add(k.Tile(k.Words.T("players.face."+string(face)), face == chosen, picture, func() { picked(face) }))
	}
	return grid
}

// Colours returns the choice of a colour, as a pawn of each.
func Colours(k *kit.Kit, offered engine.SeatSet, chosen household.Colour, picked func(engine.Seat)) fyne.CanvasObject {
	row := k.Columns(5)
	for seat := range offered.All() {
		row.Add(kit.Grow(k.Tile(k.Words.Colour(seat), household.ColourOf(seat) == chosen, k.Pad(0, 4, k.Pawn(seat, 40)), func() { picked(seat) })))
	}
	return row
}

// Dice returns the choice of a die, among those that anyone can have and those that have been earned.
func Dice(k *kit.Kit, chosen dice.Look, earned household.Earned, picked func(dice.Look)) fyne.CanvasObject {
	looks, row := dice.Looks(), k.Columns(4)
	for _, prize := range household.Prizes() {
		if prize.Die != "" && (earned.Reaches(prize) || prize.Die == chosen) {
			looks = append(looks, prize.Die)
		}
	}
	for _, look := range looks {
		row.Add(kit.Grow(k.Tile(k.Words.Die(string(look)), look == chosen, k.Pad(0, 5, k.Die(look, 5, 34)), func() { picked(look) })))
	}
	return row
}

// Helps returns the switches of a seat's helping hand. A help that Settings gives to everyone stays on.
func Helps(h *host.Host, help game.Help, changed func(game.Help)) fyne.CanvasObject {
	k, w, all := h.Kit(), h.Words(), h.Settings.Get()
	toggle := func(id string, place *bool, forEveryone bool) fyne.CanvasObject {
		hint := ""
		if forEveryone {
			hint = w.T("seats.help.everyone")
		}
		t := k.Toggle(w.T(id), hint, *place || forEveryone, func(on bool) {
			*place = on
			changed(help)
		})
		t.SetEnabled(!forEveryone)
		return t
	}
	return k.Grid(10, 190,
		toggle("seats.help.roll", &help.AutoRoll, all.AutoRoll),
		toggle("seats.help.forced", &help.AutoForced, all.AutoForcedMoves),
		toggle("seats.help.good_move", &help.GoodMove, false),
	)
}

// HeadStart returns the choice of how many pawns begin on the board, which it edits in place.
func HeadStart(k *kit.Kit, pawns *engine.PawnTally) fyne.CanvasObject {
	labels := []string{k.Words.T("seats.help.no_head_start")}
	for count := range int(game.MaxHeadStart) {
		labels = append(labels, strconv.Itoa(count+1))
	}
	choice := k.Choice(kit.Options(labels...), int(*pawns), func(i int) { *pawns = engine.PawnTally(i) })
	return k.Field(k.Words.T("seats.help.head_start"), k.Words.T("seats.help.head_start_hint"), choice)
}

// Options returns what there is to choose for whoever has a seat. It edits the
// choice in place, and a named person's switches in the household. Changed has to build it again.
func Options(h *host.Host, seat engine.Seat, choice *settings.Seat, changed func()) fyne.CanvasObject {
	k, w := h.Kit(), h.Words()
	if choice.Player == settings.Computer {
		levels := kit.Pick(k, settings.Levels(), choice.Level, w.Level, func(level string) { choice.Level = level })
		return k.Column(8, k.Text(cmp.Or(cast.Playing(choice.Character).Habit(w), w.T("seats.plain"))), k.Field(w.T("seats.level"), "", levels))
	}
	person, options := h.People().Seated(Player(seat, *choice)), k.Column(8)
	if _, stored := h.People().Get(person.ID); stored && person.ID != household.Guest {
		favourites := person.Favourites
		favourites.SetHelp(choice.Help)
		options.Add(Switches(k, "", &favourites, func() {
			choice.Help = favourites.Help()
			now := favourites
			Done(h, h.Library.EditPlayers(func(r *household.Roster) error { return r.SetFavourites(person.ID, now) }))
			changed()
		}))
	}
	options.Add(k.Section(w.T("seats.die")), Dice(k, dice.LookOf(seat, choice.Die), h.Data().Earned(person), func(look dice.Look) {
		choice.Die = look
		changed()
	}))
	options.Add(k.Section(w.T("seats.help.title")), Helps(h, choice.Help, func(help game.Help) { choice.Help = help }))
	return options
}
