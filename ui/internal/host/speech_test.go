package host_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/speech"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

func speaking(s *settings.Settings) { s.Speech = true }

func TestEachControlIsReadAsItGetsTheFocusOrChanges(t *testing.T) {
	r := hosttest.New(t, speaking)
	r.Open(func(m *kit.Modal) kit.Sheet {
		k := r.Kit()
		speed := k.Choice(kit.Options("Slow", "Fast"), 0, func(int) {})
		return kit.Sheet{Title: "Form", Focus: speed, Body: k.Column(0,
			k.Field("Speed", "Of the moves", speed),
			k.Toggle("Mute", "", false, func(bool) {}),
			k.Field("Volume", "", k.Slider("Volume", 70, func(int) {})),
			k.Entry("Ann", "Name", 9, nil),
		), Buttons: []fyne.CanvasObject{k.Primary("Done", m.Close)}}
	})
	if got := r.Hear(); got != "Form. Speed. Of the moves. Slow, 1 of 2." {
		t.Errorf("the sheet opens with %q", got)
	}
	for _, c := range []struct {
		key  fyne.KeyName
		want string
	}{
		{fyne.KeyRight, "Fast, 2 of 2."}, {fyne.KeyRight, ""},
		{fyne.KeyTab, "Mute, off."}, {fyne.KeySpace, "Mute, on."},
		{fyne.KeyTab, "Volume. 70 percent."}, {fyne.KeyLeft, "65 percent."},
		{fyne.KeyTab, "Ann. Text field: Name."}, {fyne.KeyTab, "Done, button."},
	} {
		r.Press(c.key)
		if !strings.HasSuffix(r.Hear(), c.want) {
			r.SayAgain()
			t.Errorf("%s says %q, want %q", c.key, r.Hear(), c.want)
		}
	}
	r.Confirm(kit.Question{Title: "Delete?", Text: "It is gone for good.", Yes: "Delete"}, func() {})
	if got := r.Hear(); got != "Delete? It is gone for good. Delete, button." {
		t.Errorf("a question opens with %q", got)
	}
	r.Notify("Saved")
	if r.Hear() != "Saved." {
		t.Error("a notice is not said")
	}
}

func TestNothingIsSaidUntilSpeechIsOn(t *testing.T) {
	r := hosttest.New(t)
	r.Tell("Title", "Text")
	if r.Hear() != "" {
		t.Error("it speaks unasked")
	}
	r.Settings.Update(speaking)
	if got := r.Hear(); !strings.HasPrefix(got, "Speech is on.") || !strings.HasSuffix(got, "Title. Text. OK, button.") {
		t.Errorf("heard %q", got)
	}
}

func TestWithoutASpeechServiceTheGameSaysSoAndGoesOn(t *testing.T) {
	r := hosttest.New(t, speaking)
	config := r.Config
	config.Voice = func(context.Context, speech.Utterance) error { return errors.New("no such program") }
	h, wentOn := host.New(config), false
	h.Greet()
	h.WhenQuiet(func() { wentOn = true })
	r.Await("the failure", func() bool { return wentOn })
	if notices := h.Notices(); h.Speaking() || len(notices) != 1 || !strings.Contains(notices[0].Text, "no such program") {
		t.Errorf("the notices are %+v", notices)
	}
}

func TestAVoiceThatHangsIsReportedInPlainWords(t *testing.T) {
	r := hosttest.New(t, speaking)
	config := r.Config
	config.Voice = func(context.Context, speech.Utterance) error { return speech.ErrHung }
	h := host.New(config)
	h.Greet()
	r.Await("the failure", func() bool { return !h.Speaking() })
	if got := h.Notices()[0].Text; !strings.HasPrefix(got, "The system's speech service has stopped answering.") {
		t.Errorf("the notice is %q", got)
	}
}
