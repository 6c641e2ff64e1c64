package table

import (
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/seats"
)

// seatSheet shows a player's dice with their histories, and all that can be done for or to that player.
type seatSheet struct {
	sitting
	stage *stage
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
		for _, a := range append(s.stage.emotesOf(seat), s.stage.spellsOn(seat)...) {
			buttons = append(buttons, k.Button(a.label, m.Then(a.act)))
		}
		change := k.Button(w.T("table.seat.change"), m.Then(func() { s.change(seat) }))
		change.SetEnabled(s.turn.CanChangeSeat(seat))
		advice := k.Column(2, k.Text(s.stage.swapAdvice(seat)))
		if s.game().Phase() == game.Moving && s.game().Turn() == seat {
			advice.Add(k.Note(w.T("table.seat.change-later")))
		}
		return kit.Sheet{
			Title: w.T("table.seat.title"), Header: tabs, Width: 680, Focus: tabs,
			Body:    k.Column(10, advice, s.stage.buildPool(seat, m), k.Note(w.T("table.seat.honest"))),
			Buttons: append(buttons, kit.Spring(), change),
		}
	})
}

func (s seatSheet) change(seat engine.Seat) {
	seats.Edit(s.host, seat, s.game().Seating()[seat], func(newcomer game.Player) {
		if err := s.turn.ChangeSeat(seat, newcomer); err != nil {
			s.host.Warn("", narrate.Problem(s.words().Language, err))
		}
		s.host.Rebuild()
	})
}
