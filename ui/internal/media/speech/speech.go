// Package speech says text aloud through the system's own voice.
package speech

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"parcheesi/resources"
)

// Utterance is plain text, and the language that it is in.
type Utterance struct {
	Text     string
	Language resources.Language
}

// Voice says an utterance and returns when it has been said, or falls silent and
// returns when the context ends. It is called off the UI thread, one call at a time.
type Voice func(ctx context.Context, u Utterance) error

// A voice that takes longer than this has hung. It is several times the slowest speaking rate.
const (
	patience        = 10 * time.Second
	patiencePerByte = 300 * time.Millisecond
)

// ErrHung is the failure of a voice that never finished.
var ErrHung = errors.New("the voice did not finish")

// Speaker says utterances in turn. Its methods belong to the UI thread, and none of them waits.
type Speaker struct {
	// OnFailure is told when the voice does not work. What was still to be said is dropped.
	OnFailure func(error)

	voice Voice
	do    func(func())

	queue []Utterance
	// passage is what has been said without a pause, for Repeat.
	passage []Utterance
	// stop and done are those of the utterance in hand, and nil in silence.
	stop    context.CancelFunc
	done    chan struct{}
	waiting []*func()
}

// New returns a silent speaker. Do runs a function on the UI thread, later.
func New(voice Voice, do func(func())) *Speaker { return &Speaker{voice: voice, do: do} }

// Say says the utterance after whatever is being said.
func (s *Speaker) Say(u Utterance) {
	if u.Text = plain(u.Text); u.Text == "" {
		return
	}
	if !s.Busy() {
		s.passage = nil
	}
	s.queue, s.passage = append(s.queue, u), append(s.passage, u)
	s.next()
}

// Answer cuts short what is being said, and says the utterance.
func (s *Speaker) Answer(u Utterance) {
	s.Hush()
	s.passage = nil
	s.Say(u)
}

// Repeat says the last passage again from its start.
func (s *Speaker) Repeat() {
	s.Hush()
	s.queue = slices.Clone(s.passage)
	s.next()
}

// Hush cuts short what is being said, and drops what was to follow.
func (s *Speaker) Hush() {
	s.queue = nil
	if s.Busy() {
		s.stop()
	}
}

// Busy reports whether anything is being said.
func (s *Speaker) Busy() bool { return s.stop != nil }

// WhenQuiet runs a function once nothing is being said, which may be at once.
func (s *Speaker) WhenQuiet(run func()) (cancel func()) {
	s.waiting = append(s.waiting, &run)
	s.next()
	return func() { s.waiting = slices.DeleteFunc(s.waiting, func(other *func()) bool { return other == &run }) }
}

// Close silences the voice and waits for that, since it would outlast the program.
func (s *Speaker) Close() {
	s.Hush()
	if s.Busy() {
		<-s.done
	}
}

func (s *Speaker) next() {
	for !s.Busy() && len(s.queue) == 0 && len(s.waiting) > 0 {
		run := *s.waiting[0]
		s.waiting = s.waiting[1:]
		run()
	}
	if s.Busy() || len(s.queue) == 0 {
		return
	}
	u, done := s.queue[0], make(chan struct{})
	ctx, stop := context.WithTimeout(context.Background(), patience+time.Duration(len(u.Text))*patiencePerByte)
	s.queue, s.stop, s.done = s.queue[1:], stop, done
	go func() {
		err := s.voice(ctx, u)
		switch ctx.Err() {
		case context.Canceled:
			err = nil
		case context.DeadlineExceeded:
			err = ErrHung
		}
		stop()
		close(done)
		s.do(func() { s.finished(err) })
	}()
}

func (s *Speaker) finished(err error) {
	s.stop, s.done = nil, nil
	if err != nil {
		s.queue = nil
		s.OnFailure(err)
	}
	s.next()
}

// twoDice is a roll such as 3-4, in which a voice would say the dash.
var twoDice = regexp.MustCompile(`\b([1-6])-([1-6])\b`)

// plain leaves nothing that a voice could take for a command: macOS obeys what
// stands in double square brackets, and others what stands in angle brackets.
func plain(text string) string {
	text = twoDice.ReplaceAllString(text, "$1, $2")
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r) || strings.ContainsRune("[]<>", r):
			return ' '
		case r == '·':
			return ','
		}
		return r
	}, text)), " ")
}
