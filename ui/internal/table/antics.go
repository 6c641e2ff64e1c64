package table

import (
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sound"
	"parcheesi/ui/internal/theatre"
)

// antic is a bit of theatre that a person can start.
type antic struct {
	label string
	act   func()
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
	emote := func(id string, gesture theatre.Gesture) antic {
		return antic{t.words().T(id), func() { t.perform(t.stage.director.Emote(seat, gesture, t.melodrama())) }}
	}
	return []antic{
		emote("table.antic.hoot", theatre.Hoot), emote("table.antic.howl", theatre.Howl), emote("table.antic.dance", theatre.Dance),
	}
}

// spellsOn returns what the nearest person can do to a seat's dice: whisper over their own, or hex another's.
func (t *Table) spellsOn(seat engine.Seat) []antic {
	witch, anyone := t.nearestPerson()
	switch {
	case !anyone:
		return nil
	case witch != seat:
		return []antic{{t.words().T("table.antic.hex"), func() {
			t.view.board.Hex(seat)
			t.perform(t.stage.director.Hex(witch, seat, t.melodrama()))
		}}}
	case t.flow.await == awaitRoll:
		return []antic{{t.words().T("table.antic.whisper"), t.whisperBriefly}}
	}
	return nil
}

func (t *Table) whisperBriefly() { t.whisper(1600 * ms) }

// whisper shakes the dice of the person who is to roll, and says a charm over them.
func (t *Table) whisper(length time.Duration) {
	if t.flow.await == awaitRoll {
		t.view.tray.shake(length)
		t.sound(sound.Shake)
		t.perform(t.stage.director.Whisper(t.game.Turn(), t.melodrama()))
	}
}
