package host

import (
	"errors"
	"strings"

	"parcheesi/ui/internal/media/speech"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

const speechTopic = "speech"

// reader reads the window aloud.
type reader struct {
	host    *Host
	speaker *speech.Speaker
	// failed holds until speech is turned on again.
	failed, due bool
	// These are what was last read.
	screen  Screen
	sheet   *kit.Modal
	focused kit.Focused
}

// SelfSpoken is a screen that says by itself what is on it.
type SelfSpoken interface {
	// Introduce is called when the screen comes up or comes back, and when speech is turned on.
	Introduce()
}

func newReader(h *Host) *reader {
	r := &reader{host: h, speaker: speech.New(h.Voice, h.Do)}
	r.speaker.OnFailure = func(err error) {
		r.failed = true
		id := "speech.failed"
		if errors.Is(err, speech.ErrHung) {
			id = "speech.hung"
		}
		h.Warn(speechTopic, h.Words().T(id, words.Args{"Cause": err}))
	}
	h.surface.OnFocused = r.readSoon
	h.Settings.Listen(func(old, now settings.Settings) {
		if old.Speech != now.Speech {
			r.switched(now.Speech)
		}
	})
	return r
}

func (r *reader) switched(on bool) {
	r.host.Dismiss(speechTopic)
	if on {
		*r = reader{host: r.host, speaker: r.speaker}
		r.Greet()
	} else if !r.failed {
		r.speaker.Answer(r.utterance(r.host.Words().T("speech.turned_off")))
	}
}

// Greet tells of the keys of speech, if it is on, and then reads the window.
func (r *reader) Greet() {
	r.Answer(r.host.Words().T("speech.turned_on"))
	r.readSoon()
}

// Speaking reports whether speech is on, and works.
func (r *reader) Speaking() bool { return r.host.Settings.Get().Speech && !r.failed }

func (r *reader) utterance(texts ...string) speech.Utterance {
	return speech.Utterance{Text: kit.Sentences(texts...), Language: r.host.Words().Language}
}

// Say says sentences after what is being said, if speech is on.
func (r *reader) Say(texts ...string) {
	if r.Speaking() {
		r.speaker.Say(r.utterance(texts...))
	}
}

// Answer is Say for what the player has just asked for: it interrupts.
func (r *reader) Answer(texts ...string) {
	if r.Speaking() {
		r.speaker.Answer(r.utterance(texts...))
	}
}

// SayAgain repeats what was said last.
func (r *reader) SayAgain() { r.speaker.Repeat() }

// Hush cuts short what is being said.
func (r *reader) Hush() { r.speaker.Hush() }

// ReadAll says everything on the top sheet, or else on the screen.
func (r *reader) ReadAll() { r.Answer(r.host.surface.ReadAll(r.host.Words())) }

// WhenQuiet runs a function once nothing is being said, which may be at once.
func (r *reader) WhenQuiet(run func()) (cancel func()) { return r.speaker.WhenQuiet(run) }

// readSoon waits for the end of the event, since one key may move the focus several times.
func (r *reader) readSoon() {
	if r.Speaking() && !r.due {
		r.due = true
		r.host.Do(r.readChanges)
	}
}

// readChanges says what has come up, and what has the focus, if either is new.
func (r *reader) readChanges() {
	h, was := r.host, *r
	r.due, r.screen, r.sheet, r.focused = false, h.screen, h.surface.Front(), h.surface.Focused(h.Words())
	cameUp := r.screen != was.screen || r.sheet != was.sheet
	if !cameUp && r.focused == was.focused {
		return
	}
	// A sheet that the game opens by itself waits its turn. So does the first screen, for the greeting.
	own, selfSpoken := h.screen.(SelfSpoken)
	if was.screen != nil && (!cameUp || !selfSpoken) && r.focused.Text != "" {
		r.Hush()
	}
	introduction, group := "", r.focused.Group
	switch {
	case cameUp && selfSpoken && r.sheet == nil:
		own.Introduce()
	case cameUp:
		introduction = h.surface.Introduce()
	}
	if !cameUp && group == was.focused.Group || introduction != "" && strings.Contains(introduction, group) {
		group = ""
	}
	r.Say(introduction, group, r.focused.Text)
}
