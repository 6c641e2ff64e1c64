package family

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// guestSeat is a seat that was played without a name, and may have been claimed since.
type guestSeat struct {
	household.Game
	seat engine.Seat
}

func (g guestSeat) holder() household.ID { return g.Sat[g.seat].Person }

// heldElsewhere reports whether a player had another seat of the game.
func (g guestSeat) heldElsewhere(id household.ID) bool {
	others := *g.Sat
	others[g.seat] = household.Contender{}
	return id != household.Guest && slices.Contains(others[:], household.Contender{Person: id})
}

// guestSeats has the latest first.
func guestSeats(ledger *household.Ledger) (all []guestSeat) {
	for _, g := range slices.Backward(ledger.Games) {
		for seat := range g.Guests.All() {
			all = append(all, guestSeat{g, seat})
		}
	}
	return all
}

// claim asks whose some seats were. Those of a game in which that player had another stay as they are.
func (s *screen) claim(claimed []guestSeat) {
	w := s.Words()
	free := func(player household.Player) (claims []household.Claim) {
		for _, g := range claimed {
			if !g.heldElsewhere(player.ID) {
				claims = append(claims, household.Claim{Game: g.ID, Colour: household.ColourOf(g.seat)})
			}
		}
		return claims
	}
	seats.Picker{
		Title: w.T("players.claim.title", words.Args{"Colour": w.Colour(claimed[0].seat)}), Chosen: claimed[0].holder(), Strict: true,
		Remark: func(player household.Player) string {
			if len(free(player)) == 0 {
				return w.T("players.claim.seated")
			}
			return ""
		},
		Picked: func(player household.Player) {
			s.editPlayers(func(r *household.Roster) error { return r.Claim(player.ID, free(player)...) })
		},
	}.Open(s.Host)
}

// guestRows is how many of the guests' seats are in sight at once.
const guestRows = 6

func (s *screen) buildGuests() fyne.CanvasObject {
	k, w, all := s.Kit(), s.Words(), guestSeats(s.data.Ledger)
	if len(all) == 0 {
		return k.Column(0)
	}
	page := k.Column(10, k.Text(w.T("players.claim.about")))
	var wholesale []fyne.CanvasObject
	for seat := range engine.Seat(engine.MaxSeats) {
		if open := slices.DeleteFunc(slices.Clone(all), func(g guestSeat) bool { return g.seat != seat || g.holder() != household.Guest }); len(open) > 1 {
			label := w.N("players.claim.all", len(open), words.Args{"Colour": w.Colour(seat)})
			content := k.Pad(10, 8, k.Row(8, k.Emblem(seat, 26), kit.Grow(k.Text(label).Bold())))
			wholesale = append(wholesale, k.Tile(label, false, content, func() { s.claim(open) }))
		}
	}
	if wholesale != nil {
		page.Add(k.Grid(8, 230, wholesale...))
	}
	height := k.Em(36) + k.Px(14)
	list := k.List(height, func(index int) fyne.CanvasObject { return s.buildGuestSeat(all[index]) })
	list.OnSelected = func(index int) { s.guestAt = index }
	list.OnOpened = func(index int) { s.claim(all[index : index+1]) }
	list.Reset(len(all), s.guestAt)
	s.main = list
	this := k.Primary(w.T("players.claim.button"), func() { list.OnOpened(list.Selected()) })
	page.Add(k.Row(10, kit.Grow(k.Section(w.T("players.claim.games"))), this), k.Sized(0, height/k.Zoom*float32(min(len(all), guestRows))+8, list))
	return page
}

func (s *screen) buildGuestSeat(g guestSeat) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	var others []string
	for _, seat := range g.Seats {
		if seat.Seat != g.seat {
			others = append(others, seats.ContenderName(w, s.data.People, g.Sat[seat.Seat]))
		}
	}
	begun := g.Created.Local()
	title := w.Date(begun) + begun.Format(", 15:04") + " · " + w.Preset(g.Rules.Base.String())
	if g.Winners.Has(g.seat) {
		title += " · " + w.T("players.claim.won")
	}
	with := w.T("players.claim.with", words.Args{"Names": strings.Join(others, ", ")})
	row := k.Row(10, k.Emblem(g.seat, 28), kit.Grow(k.Column(0, k.Text(title).Bold().Lines(1), k.Note(with).Lines(1))))
	if player, _ := s.data.Ledger.Get(g.holder()); player.ID != household.Guest {
		row.Add(seats.Avatar(k, player, 32), k.Text(seats.PersonName(w, player)).Bold().Lines(1))
	}
	return k.Pad(12, 0, row)
}
