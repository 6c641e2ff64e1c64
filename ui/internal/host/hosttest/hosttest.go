// Package hosttest runs a host on Fyne's test driver, with a UI thread and a
// clock that the test turns by hand.
package hosttest

import (
	"slices"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/themes"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
)

// Rig is a host under test. The test's goroutine is its UI thread.
type Rig struct {
	*host.Host
	t testing.TB

	now    time.Time
	timers []*timer

	mutex  sync.Mutex
	queued []func()
	said   []string
	// voiceHeld is locked while the voice may not finish.
	voiceHeld sync.Mutex
}

type timer struct {
	due time.Time
	run func()
}

// New returns a rig with a 1280x800 window and an empty data folder, in English
// and the vintage theme unless changes say otherwise.
func New(t testing.TB, changes ...func(*settings.Settings)) *Rig {
	t.Helper()
	dir := t.TempDir()
	store, _ := settings.Load(dir, nil)
	store.OfferRules(settings.Defaults().NewGame.Rules)
	store.Update(func(s *settings.Settings) {
		s.Language, s.Theme = "en", themes.Vintage
		for _, change := range changes {
			change(s)
		}
	})
	app := test.NewTempApp(t)
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(1280, 800))
	r := &Rig{t: t, now: time.Date(2026, time.March, 14, 15, 0, 0, 0, time.UTC)}
	r.Host = host.New(host.Config{App: app, Window: window, Settings: store, DataDir: dir, Do: r.queue, Clock: r, Voice: r.voice})
	r.Resize(1280, 800)
	t.Cleanup(func() {
		r.Show(nil)
		store.Flush()
		window.Close()
	})
	return r
}

// Resize resizes the window and lets the zoom follow.
func (r *Rig) Resize(width, height float32) {
	r.Window.Resize(fyne.NewSize(width, height))
	r.Advance(time.Second / 4)
}

func (r *Rig) queue(run func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.queued = append(r.queued, run)
}

// Drain runs what has been handed to Do so far, and reports whether there was any.
func (r *Rig) Drain() bool {
	r.mutex.Lock()
	queued := r.queued
	r.queued = nil
	r.mutex.Unlock()
	for _, run := range queued {
		run()
	}
	return len(queued) > 0
}

// Now implements [host.Clock].
func (r *Rig) Now() time.Time { return r.now }

// After implements [host.Clock].
func (r *Rig) After(delay time.Duration, run func()) func() {
	t := &timer{r.now.Add(delay), run}
	r.timers = append(r.timers, t)
	return func() { r.timers = slices.DeleteFunc(r.timers, func(other *timer) bool { return other == t }) }
}

// Advance moves the clock on, running the timers that fall due and what has been handed to Do.
func (r *Rig) Advance(by time.Duration) {
	end := r.now.Add(by)
	for r.Drain(); len(r.timers) > 0; r.Drain() {
		slices.SortStableFunc(r.timers, func(a, b *timer) int { return a.due.Compare(b.due) })
		next := r.timers[0]
		if next.due.After(end) {
			break
		}
		r.timers, r.now = r.timers[1:], next.due
		next.run()
	}
	r.now = end
}

// Await runs what other goroutines hand to Do until done holds. The clock stands still.
func (r *Rig) Await(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); {
		if time.Now().After(deadline) {
			r.t.Fatalf("gave up waiting for %s, with this on screen: %q", what, r.Texts())
		}
		if !r.Drain() {
			time.Sleep(time.Millisecond)
		}
	}
}
