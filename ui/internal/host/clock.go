package host

import "time"

// Clock is a screen's only source of time, so that tests can stand in for it.
type Clock interface {
	Now() time.Time
	// After runs a function on the UI thread once the delay has passed. After
	// cancel has been called there, it does not run.
	After(delay time.Duration, run func()) (cancel func())
}

type wallClock struct{ do func(func()) }

func (wallClock) Now() time.Time { return time.Now() }

func (c wallClock) After(delay time.Duration, run func()) func() {
	cancelled := false
	timer := time.AfterFunc(delay, func() {
		c.do(func() {
			if !cancelled {
				run()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}
