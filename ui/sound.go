package ui

import (
	"errors"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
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
		follow(now)
		if old.Volume != now.Volume {
			player.Play(sound.Step) // a sample of the new volume
		}
	})
	player.OnTrouble(func(err error) { s.Do(func() { s.showSilence(err) }) })
	s.Sound = cues{player}
}

// showSilence says why there is no sound, and takes that down for nil.
func (s *shell) showSilence(err error) {
	const topic = "sound"
	switch {
	case err == nil:
		s.Dismiss(topic)
	case errors.Is(err, sound.ErrLost):
		s.Post(host.Notice{Topic: topic, Text: s.Words().T("notice.sound_lost")})
	default:
		s.Post(host.Notice{Topic: topic, Text: s.Words().T("notice.no_sound")})
	}
}
