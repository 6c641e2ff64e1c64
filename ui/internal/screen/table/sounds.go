package table

import (
	"cmp"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
)

var eventSounds = map[engine.EventKind]sound.Cue{
	engine.Entered:        sound.Enter,
	engine.Captured:       sound.Capture,
	engine.SentBack:       sound.Capture,
	engine.BlockadeFormed: sound.Blockade,
	engine.Stopped:        sound.Blockade,
	engine.ReachedGoal:    sound.Goal,
	engine.BonusEarned:    sound.Bonus,
}

// sound plays a cue, unless its moment is being skipped. The computers get no fanfare for beating people.
func (s *troupe) sound(cue sound.Cue) {
	if (cue == sound.Finale || cue == sound.Victory) && s.lostToComputers() {
		cue = sound.Consolation
	}
	if cue != "" && !s.animator.Skipping() {
		s.host.Sound.Play(string(cue))
	}
}

// soundEvent is called as each event is seen.
func (s *troupe) soundEvent(event engine.Event) {
	if event.Kind == engine.TurnPassed && s.turn.IsPerson(event.Other) && !s.turn.IsPerson(event.Seat) && !s.company().children.Has(event.Other) {
		s.sound(sound.YourTurn)
	}
	s.sound(s.soundOf(event))
}

func (s *troupe) soundOf(event engine.Event) sound.Cue {
	// With melodrama, the finale brings its own music.
	if event.Kind == engine.Won && s.melodrama() == settings.MelodramaOff {
		return sound.Victory
	}
	return eventSounds[event.Kind]
}

// soundAtOnce gives a step at instant speed one sound, or none if a computer made it and the game goes on.
func (s *troupe) soundAtOnce(step *game.Step) {
	if step.Player.Computer && !step.After.Over() {
		return
	}
	cue := sound.Throw
	if step.Kind == game.Moved {
		cue = sound.Step
	}
	for _, event := range step.Events {
		cue = cmp.Or(s.soundOf(event), cue)
	}
	s.sound(cue)
}
