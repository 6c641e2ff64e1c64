package motion

import (
	"slices"
	"testing"
	"time"
)

type manualFrames struct {
	tick func()
	now  time.Time
}

func (m *manualFrames) Start(tick func()) { m.tick = tick }
func (m *manualFrames) Stop()             { m.tick = nil }
func (m *manualFrames) Now() time.Time    { return m.now }

func (m *manualFrames) pass(length time.Duration) {
	for end := m.now.Add(length); m.now.Before(end) && m.tick != nil; {
		m.now = m.now.Add(time.Second / 60)
		m.tick()
	}
}

type diary []string

func (d *diary) clip(name string, length time.Duration) Clip {
	return Clip{
		Length: length,
		Start:  func() { *d = append(*d, name+" starts") },
		End:    func() { *d = append(*d, name+" ends") },
	}
}

func setUp() (*Animator, *manualFrames, *diary) {
	frames, seen := &manualFrames{}, &diary{}
	animator := New(frames)
	animator.OnIdle = func() { *seen = append(*seen, "idle") }
	return animator, frames, seen
}

func (d *diary) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(*d, want) {
		t.Errorf("got %q, want %q", *d, want)
	}
	*d = nil
}

func TestClipsPlayInOrderAndThenTheFramesStop(t *testing.T) {
	animator, frames, seen := setUp()
	animator.Enqueue(seen.clip("a", time.Second), seen.clip("b", 0), seen.clip("c", time.Second))
	frames.pass(900 * time.Millisecond)
	seen.expect(t, "a starts")
	frames.pass(time.Second)
	seen.expect(t, "a ends", "b starts", "b ends", "c starts")
	frames.pass(200 * time.Millisecond)
	seen.expect(t, "c ends", "idle")
	if frames.tick != nil {
		t.Error("an idle animator asks for frames")
	}
}

func TestSkippingEndsTheQueueButNotTheOrnaments(t *testing.T) {
	animator, frames, seen := setUp()
	animator.Ornament(seen.clip("dance", time.Second))
	if animator.Busy() {
		t.Error("an ornament holds up the queue")
	}
	animator.Enqueue(seen.clip("a", time.Hour), seen.clip("b", time.Hour))
	animator.Skip()
	seen.expect(t, "dance starts", "a starts", "a ends", "b starts", "b ends", "idle")
	frames.pass(2 * time.Second)
	seen.expect(t, "dance ends")
}
