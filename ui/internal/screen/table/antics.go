package table

import (
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/media/theatre"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
)

// antic is a bit of theatre that a person can start.
type antic struct {
	label string
	act   func()
}

// gesturesOf returns the panel's row of gestures for a person. Its hex falls on whoever is to play, or comes next.
func (s *troupe) gesturesOf(seat engine.Seat) []antic {
	return append(s.emotesOf(seat), antic{s.words().T("table.antic.hex"), func() {
		victim := s.game().Turn()
		if victim == seat {
			victim = s.game().Position().After(seat)
		}
		s.hex(seat, victim)
	}})
}

func (s *troupe) hex(witch, victim engine.Seat) {
	s.board.Hex(victim)
	s.perform(s.director.Hex(witch, victim, s.mood()))
}

func (s *troupe) emotesOf(seat engine.Seat) []antic {
	if !s.turn.IsPerson(seat) || s.melodrama() == settings.MelodramaOff {
		return nil
	}
	emote := func(id string, gesture theatre.Gesture) antic {
		return antic{s.words().T(id), func() { s.perform(s.director.Emote(seat, gesture, s.mood()).Cues) }}
	}
	return []antic{
		emote("table.antic.hoot", theatre.Hoot), emote("table.antic.howl", theatre.Howl), emote("table.antic.dance", theatre.Dance),
	}
}

// offerThreat lets a person who has captured say the catchphrase, by a button at their nest.
func (s *troupe) offerThreat(seat engine.Seat, prey engine.PawnSet) {
	if prey == 0 {
		return
	}
	s.board.Prompt(seat, s.words().T("moment.threaten"), func() {
		script := s.director.Threat(seat, prey)
		s.perform(script.Cues)
		s.announce(script.Highlight)
	})
}

// spellsOn returns what the nearest person can do to a seat's dice: whisper over their own, or hex another's.
func (s *troupe) spellsOn(seat engine.Seat) []antic {
	witch, anyone := s.turn.NearestPerson()
	switch {
	case !anyone:
		return nil
	case witch != seat:
		return []antic{{s.words().T("table.antic.hex"), func() { s.hex(witch, seat) }}}
	case s.turn.Awaited() == turn.Roll:
		return []antic{{s.words().T("table.antic.whisper"), s.whisperBriefly}}
	}
	return nil
}

// diceHeld shakes the dice once the mouse has stayed down on them for a moment. Letting go is a click, which throws them.
func (s *troupe) diceHeld(down bool) {
	const hold = 350 * ms
	if s.cancelHold != nil {
		s.cancelHold()
		s.cancelHold = nil
	}
	s.board.StopShaking()
	if down {
		s.cancelHold = s.host.Clock.After(hold, func() { s.whisper(time.Minute) })
	}
}

func (s *troupe) whisperBriefly() { s.whisper(1600 * ms) }

// whisper shakes the dice of the person who is to roll, and says a charm over them.
func (s *troupe) whisper(length time.Duration) {
	if s.turn.Awaited() == turn.Roll {
		s.board.Shake(length)
		s.sound(sound.Shake)
		s.perform(s.director.Whisper(s.game().Turn(), s.mood()))
	}
}
