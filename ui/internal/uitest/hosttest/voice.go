package hosttest

import (
	"context"
	"strings"

	"parcheesi/ui/internal/media/speech"
)

func (r *Rig) voice(_ context.Context, u speech.Utterance) error {
	r.voiceHeld.Lock()
	defer r.voiceHeld.Unlock()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.said = append(r.said, u.Text)
	return nil
}

// HoldVoice keeps the voice in the middle of its next utterance, until it is resumed.
func (r *Rig) HoldVoice() (resume func()) {
	r.voiceHeld.Lock()
	return r.voiceHeld.Unlock
}

// Hear waits for the voice to fall silent, and returns what it has said since the last call.
func (r *Rig) Hear() string {
	r.t.Helper()
	r.Drain()
	quiet := false
	r.WhenQuiet(func() { quiet = true })
	r.Await("silence", func() bool { return quiet })
	r.mutex.Lock()
	defer r.mutex.Unlock()
	said := strings.Join(r.said, " ")
	r.said = nil
	return said
}
