package ui

import (
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sound"
)

// cues lets screens play sounds by name.
type cues struct{ *sound.Player }

func (c cues) Play(cue string) { c.Player.Play(sound.Cue(cue)) }

// connect gives the screens a player that follows the volume and mute settings.
func (s *shell) connect(player *sound.Player) {
	follow := func(now settings.Settings) {
		player.SetVolume(float64(now.Volume) / 100)
		player.SetMuted(now.Mute)
	}
	follow(s.Settings.Get())
	s.Settings.Listen(func(old, now settings.Settings) {
		if follow(now); old.Volume != now.Volume {
			player.Play(sound.Step) // a sample of the new volume
		}
	})
	s.Sound = cues{player}
}
