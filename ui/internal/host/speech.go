package host

import (
	"strings"

	"parcheesi/ui/internal/media/speech"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

const speechTopic = "speech"

// reader is the state of reading the window aloud.
type reader struct {
	*speech.Speaker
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

func (h *Host) startReader() {
	h.reader.Speaker = speech.New(h.Voice, h.Do)
	h.reader.OnFailure = func(err error) {
		h.reader.failed = true
		h.Warn(speechTopic, h.Words().T("speech.failed", words.Args{"Cause": err}))
	}
	h.stage.OnFocused = h.readSoon
	h.Settings.Listen(func(old, now settings.Settings) {
		if old.Speech != now.Speech {
			h.speechSwitched(now.Speech)
		}
	})
}

func (h *Host) speechSwitched(on bool) {
	h.Dismiss(speechTopic)
	if on {
		h.reader = reader{Speaker: h.reader.Speaker}
		h.Greet()
	} else if !h.reader.failed {
		h.reader.Answer(h.utterance(h.Words().T("speech.turned_off")))
	}
}

// Greet tells of the keys of speech, if it is on, and then reads the window.
func (h *Host) Greet() {
	h.Answer(h.Words().T("speech.turned_on"))
	h.readSoon()
}

// Speaking reports whether speech is on, and works.
func (h *Host) Speaking() bool { return h.Settings.Get().Speech && !h.reader.failed }

func (h *Host) utterance(texts ...string) speech.Utterance {
	return speech.Utterance{Text: kit.Sentences(texts...), Language: h.Words().Language}
}

// Say says sentences after what is being said, if speech is on.
func (h *Host) Say(texts ...string) {
	if h.Speaking() {
		h.reader.Say(h.utterance(texts...))
	}
}

// Answer is [Host.Say] for what the player has just asked for: it interrupts.
func (h *Host) Answer(texts ...string) {
	if h.Speaking() {
		h.reader.Answer(h.utterance(texts...))
	}
}

// SayAgain repeats what was said last.
func (h *Host) SayAgain() { h.reader.Repeat() }

// Hush cuts short what is being said.
func (h *Host) Hush() { h.reader.Hush() }

// ReadAll says everything on the top sheet, or else on the screen.
func (h *Host) ReadAll() { h.Answer(h.stage.ReadAll(h.Words())) }

// WhenQuiet runs a function once nothing is being said, which may be at once.
func (h *Host) WhenQuiet(run func()) (cancel func()) { return h.reader.WhenQuiet(run) }

// readSoon waits for the end of the event, since one key may move the focus several times.
func (h *Host) readSoon() {
	if h.Speaking() && !h.reader.due {
		h.reader.due = true
		h.Do(h.readChanges)
	}
}

// readChanges says what has come up, and what has the focus, if either is new.
func (h *Host) readChanges() {
	r := &h.reader
	was := *r
	r.due, r.screen, r.sheet, r.focused = false, h.screen, h.stage.Front(), h.stage.Focused(h.Words())
	cameUp := r.screen != was.screen || r.sheet != was.sheet
	if !cameUp && r.focused == was.focused {
		return
	}
	// A sheet that the game opens by itself waits its turn. So does the first screen, for the greeting.
	own, selfSpoken := h.screen.(SelfSpoken)
	if was.screen != nil && (!cameUp || !selfSpoken) && r.focused.Text != "" {
		h.Hush()
	}
	introduction, group := "", r.focused.Group
	switch {
	case cameUp && selfSpoken && r.sheet == nil:
		own.Introduce()
	case cameUp:
		introduction = h.stage.Introduce()
	}
	if !cameUp && group == was.focused.Group || introduction != "" && strings.Contains(introduction, group) {
		group = ""
	}
	h.Say(introduction, group, r.focused.Text)
}
