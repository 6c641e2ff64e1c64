package motion

import (
	"time"

	"fyne.io/fyne/v2"
)

// WindowFrames ticks just before Fyne draws each frame. Fyne's test driver does
// not tick, so tests use [ManualFrames].
type WindowFrames struct{ running *fyne.Animation }

// Start implements [Frames].
func (w *WindowFrames) Start(tick func()) {
	w.running = &fyne.Animation{
		Duration:    time.Hour,
		RepeatCount: fyne.AnimationRepeatForever,
		Tick:        func(float32) { tick() },
	}
	w.running.Start()
}

// Stop implements [Frames].
func (w *WindowFrames) Stop() { w.running.Stop() }

// Now implements [Frames].
func (*WindowFrames) Now() time.Time { return time.Now() }

// ManualFrames has a clock that moves only when told to.
type ManualFrames struct {
	tick    func()
	elapsed time.Duration
}

// FrameLength is the time between two of ManualFrames' ticks.
const FrameLength = time.Second / 60

// Start implements [Frames].
func (m *ManualFrames) Start(tick func()) { m.tick = tick }

// Stop implements [Frames].
func (m *ManualFrames) Stop() { m.tick = nil }

// Now implements [Frames].
func (m *ManualFrames) Now() time.Time { return time.Unix(0, 0).Add(m.elapsed) }

// Running reports whether an animator is asking for frames.
func (m *ManualFrames) Running() bool { return m.tick != nil }

// Pass lets time go by, frame by frame.
func (m *ManualFrames) Pass(length time.Duration) {
	for end := m.elapsed + length; m.elapsed < end; {
		m.elapsed += FrameLength
		if m.tick != nil {
			m.tick()
		}
	}
}
