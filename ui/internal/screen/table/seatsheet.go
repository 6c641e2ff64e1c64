package table

import (
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
)

// seatSheet shows a player's helping hand and dice, and all that can be done for or to that player.
type seatSheet struct {
	sitting
	troupe *troupe
}

func (s seatSheet) openOwn() {
	seat, _ := s.turn.NearestPerson()
	s.open(seat)
}

func (s seatSheet) open(seat engine.Seat) {
	s.host.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.host.Kit(), s.words()
		seated := slices.Collect(s.game().Position().Seats().All())
		tabs := kit.Pick(k, seated, seat, s.narrator().Name, func(picked engine.Seat) {
			seat = picked
			m.Rebuild()
		})
		var buttons []fyne.CanvasObject
		for _, a := range append(s.troupe.emotesOf(seat), s.troupe.spellsOn(seat)...) {
			buttons = append(buttons, k.Button(a.label, m.Then(a.act)))
		}
		change := k.Button(w.T("table.seat.change"), m.Then(func() { s.change(seat) }))
		change.SetEnabled(s.turn.CanChangeSeat(seat))
		advice := k.Column(2, k.Text(s.troupe.swapAdvice(seat)))
		if s.game().Phase() == game.Moving && s.game().Turn() == seat {
			advice.Add(k.Note(w.T("table.seat.change-later")))
		}
		body := k.Columns(22)
		if s.turn.CanHelp(seat) {
			helps := seats.Helps(s.host, s.game().Seating()[seat].Help, func(help game.Help) { s.warnOf(s.turn.SetHelp(seat, help)) })
			body.Add(k.Sized(270, 0, k.Column(10, k.Section(w.T("table.button.help")), helps)))
		}
		body.Add(kit.Grow(k.Column(10, advice, s.troupe.buildPool(seat, m), k.Note(w.T("table.seat.honest")))))
		return kit.Sheet{
			Title: w.T("table.seat.title"), Header: tabs, Width: 840, Focus: tabs, Body: body,
			Buttons: append(buttons, kit.Spring(), change),
		}
	})
}

func (s seatSheet) change(seat engine.Seat) {
	seats.Edit(s.host, seat, s.game(), func(newcomer game.Player) {
		s.warnOf(s.turn.ChangeSeat(seat, newcomer))
		s.host.Restyle()
		s.host.Rebuild()
	})
}
