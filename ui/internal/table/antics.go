package table

import (
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/settings"
)

// antic is a bit of theatre that a person can start.
type antic struct {
	label string
	act   func()
}

func (t *Table) melodrama() settings.Melodrama {
	return t.settings().Melodrama.For(t.rules().Base.String())
}

// hasAntics reports whether the cards carry buttons for theatre.
func (t *Table) hasAntics() bool {
	_, anyone := t.nearestPerson()
	return anyone && t.melodrama() != settings.MelodramaOff
}

// anticsOf returns the buttons on a seat's card.
func (t *Table) anticsOf(seat engine.Seat) []antic {
	if t.isPerson(seat) {
		return t.emotesOf(seat)
	}
	return t.spellsOn(seat)
}

func (t *Table) emotesOf(seat engine.Seat) []antic {
	if !t.isPerson(seat) || t.melodrama() == settings.MelodramaOff {
		return nil
	}
	w := t.words()
	return []antic{
		{w.T("table.antic.hoot"), func() { t.view.board.Perform(seat.Pawns(), board.Jeer, time.Second) }},
		{w.T("table.antic.howl"), func() { t.view.board.Perform(seat.Pawns(), board.Tremble, time.Second) }},
		{w.T("table.antic.dance"), func() { t.view.board.Perform(seat.Pawns(), board.Dance, time.Second) }},
	}
}

func (t *Table) spellsOn(seat engine.Seat) []antic {
	if witch, anyone := t.nearestPerson(); !anyone || witch == seat {
		return nil
	}
	return []antic{{t.words().T("table.antic.hex"), func() { t.view.board.Hex(seat) }}}
}

const briefWhisper = 1600 * ms

func (t *Table) whisper(length time.Duration) { t.view.tray.shake(length) }
