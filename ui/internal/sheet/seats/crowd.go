package seats

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/household"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
)

// Crowd is the faces of everyone who could take a seat: the household, a guest, the animals and a plain computer.
type Crowd struct {
	Host *host.Host
	// Seats is who sits where now. Their faces stand out.
	Seats settings.Seats
	// Tapped gets whoever was tapped or added, as a seat would hold them. A computer has no level.
	Tapped func(settings.Seat)
}

// mostPeopleShown keeps the crowd to one row. The others are found by name.
const mostPeopleShown = 5

// Build returns the faces.
func (c Crowd) Build() fyne.CanvasObject {
	const side = 46
	k, w := c.Host.Kit(), c.Host.Words()
	row := k.Grid(5, 66)
	add := func(name string, face fyne.CanvasObject, seated bool, tapped func()) {
		row.Add(k.Tile(name, seated, k.Pad(2, 4, k.Column(0, face, kit.Grow(kit.Middle(k.TextOfSize(name, 11).Bold().Centre().Lines(2))))), tapped))
	}
	offer := func(name string, face fyne.CanvasObject, choice settings.Seat) {
		_, seated := SeatOf(c.Host.People(), c.Seats, choice)
		add(name, face, seated, func() { c.Tapped(choice) })
	}
	for _, player := range c.people() {
		offer(PersonName(w, player), Avatar(k, player, side), ChoiceFor(player))
	}
	add(w.T("players.new"), sign(k, theme.ContentAddIcon(), side), false, func() {
		Welcome(c.Host, func(player household.Player) {
			if _, seated := SeatOf(c.Host.People(), c.Seats, ChoiceFor(player)); !seated {
				c.Tapped(ChoiceFor(player))
			}
		})
	})
	guest := household.Player{ID: household.Guest}
	offer(PersonName(w, guest), Avatar(k, guest, side), ChoiceFor(guest))
	for _, animal := range append(cast.All(), cast.Nobody) {
		offer(cmp.Or(animal.Name(w), w.T("seats.computer")), k.Portrait(animal, cast.Calm, side), settings.Seat{Player: settings.Computer, Character: string(animal)})
	}
	return row
}

// people keeps the household's order, so that no face moves when it is tapped.
func (c Crowd) people() []household.Player {
	data := c.Host.Data()
	keenest := slices.Clone(data.People.Players)
	slices.SortStableFunc(keenest, func(a, b household.Player) int {
		return data.Ledger.Career(b.ID).Games - data.Ledger.Career(a.ID).Games
	})
	rest := keenest[min(len(keenest), mostPeopleShown):]
	return slices.DeleteFunc(slices.Clone(data.People.Players), func(p household.Player) bool {
		return slices.ContainsFunc(rest, func(other household.Player) bool { return other.ID == p.ID })
	})
}
