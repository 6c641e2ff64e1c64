package motion

import (
	"time"

	"fyne.io/fyne/v2"
)

// WindowFrames ticks just before Fyne draws each frame. Fyne's test driver does
// not tick, so tests use [ClockFrames].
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

// Clock runs functions later on the UI thread.
type Clock interface {
	Now() time.Time
	After(delay time.Duration, run func()) (cancel func())
}

// ClockFrames ticks sixty times in a second of a clock.
type ClockFrames struct {
	Clock
	cancel func()
}

// Start implements [Frames].
func (c *ClockFrames) Start(tick func()) {
	c.cancel = c.After(time.Second/60, func() {
		c.Start(tick)
		tick()
	})
}

// Stop implements [Frames].
func (c *ClockFrames) Stop() { c.cancel() }
