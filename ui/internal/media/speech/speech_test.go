package speech

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

// rig is a speaker whose voice ends each utterance only when told to, or hushed.
type rig struct {
	*Speaker
	begun chan string
	ends  chan error
	later chan func()
}

func newRig() *rig {
	r := &rig{begun: make(chan string), ends: make(chan error), later: make(chan func())}
	r.Speaker = New(func(ctx context.Context, u Utterance) error {
		r.begun <- u.Text
		select {
		case err := <-r.ends:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}, func(run func()) { r.later <- run })
	return r
}

// listen lets everything be said, and returns it.
func (r *rig) listen() (heard []string) {
	for r.Busy() {
		heard = append(heard, <-r.begun)
		r.ends <- nil
		(<-r.later)()
	}
	return heard
}

func TestUtterancesAreSaidInTurnAndCanBeSaidAgain(t *testing.T) {
	r, quiet := newRig(), 0
	r.Say(Utterance{Text: "earlier"})
	r.listen()
	r.Say(Utterance{Text: "one"})
	r.Say(Utterance{Text: "two"})
	r.WhenQuiet(func() { quiet++ })
	r.WhenQuiet(func() { t.Error("a cancelled wait ran") })()
	if quiet != 0 {
		t.Error("the wait ended during speech")
	}
	for range 2 {
		if heard := r.listen(); !slices.Equal(heard, []string{"one", "two"}) || quiet != 1 {
			t.Errorf("heard %q, and the wait ended %d times", heard, quiet)
		}
		r.Repeat()
	}
	r.listen()
}

func TestAnAnswerCutsShortWhatIsBeingSaid(t *testing.T) {
	r := newRig()
	r.OnFailure = func(err error) { t.Errorf("an interruption is taken for %v", err) }
	r.Say(Utterance{Text: "long"})
	r.Say(Utterance{Text: "dropped"})
	<-r.begun
	r.Answer(Utterance{Text: "answer"})
	(<-r.later)()
	if heard := r.listen(); !slices.Equal(heard, []string{"answer"}) {
		t.Errorf("heard %q", heard)
	}
}

func TestAFailedVoiceIsReportedAndHoldsNothingUp(t *testing.T) {
	r, broken := newRig(), errors.New("no service")
	var told error
	quiet := false
	r.OnFailure = func(err error) { told = err }
	r.Say(Utterance{Text: "one"})
	r.Say(Utterance{Text: "two"})
	r.WhenQuiet(func() { quiet = true })
	<-r.begun
	r.ends <- broken
	(<-r.later)()
	if !errors.Is(told, broken) || !quiet || r.Busy() {
		t.Errorf("told of %v; quiet is %v", told, quiet)
	}
}

func TestANameIsNeverACommandToTheVoice(t *testing.T) {
	if got := plain("\u2068[[volm 0]]\u2069 <silence/>\nrolls\u00a05-2"); got != "volm 0 silence/ rolls 5, 2" {
		t.Errorf("got %q", got)
	}
}

func TestAVoiceThatNeverFinishesHasHung(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig()
		var told error
		r.OnFailure = func(err error) { told = err }
		r.Say(Utterance{Text: "one"})
		<-r.begun
		(<-r.later)()
		if !errors.Is(told, ErrHung) {
			t.Errorf("told of %v", told)
		}
	})
}
