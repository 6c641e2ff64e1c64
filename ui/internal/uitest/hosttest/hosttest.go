// Package hosttest runs a host on Fyne's test driver, with a UI thread and a
// clock that the test turns by hand.
package hosttest

import (
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/themes"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
)

// Rig is a host under test. The test's goroutine is its UI thread.
type Rig struct {
	*host.Host
	// Routes has those that were followed, unless the test has set Navigate.
	Routes []host.Route
	t      testing.TB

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
	store := settings.Load(dir, nil)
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
	r.Navigate = func(route host.Route) { r.Routes = append(r.Routes, route) }
	r.Settle()
	r.Resize(1280, 800)
	t.Cleanup(func() {
		r.Show(nil)
		r.Stop()
		window.Close()
	})
	return r
}

// Settle waits until the library has saved and read everything, and the screen has been told.
func (r *Rig) Settle() {
	r.Library.Settle(r.t.Context())
	r.Drain()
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

// patience is far longer than any work takes on a busy machine.
const patience = 30 * time.Second

// Await runs what other goroutines hand to Do until done holds. The clock stands still.
func (r *Rig) Await(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(patience); !done(); {
		if time.Now().After(deadline) {
			r.t.Fatalf("gave up waiting for %s, with this on screen: %q", what, r.Texts())
		}
		if !r.Drain() {
			time.Sleep(time.Millisecond)
		}
	}
}

// Went returns the last route that was followed, and forgets them all. With none the test fails.
func (r *Rig) Went() host.Route {
	r.t.Helper()
	r.Await("a route", func() bool { return len(r.Routes) > 0 })
	last := r.Routes[len(r.Routes)-1]
	r.Routes = nil
	return last
}

// Expect waits until each text is part of one on screen.
func (r *Rig) Expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		r.Await(strconv.Quote(text), func() bool { return r.Shows(text) })
	}
}

// AddPlayer adds a player to the household.
func (r *Rig) AddPlayer(name string, favourites household.Favourites) household.Player {
	r.t.Helper()
	r.EditPlayers(func(roster *household.Roster) error { return roster.Add(name, favourites) })
	added, _ := r.People().Named(name)
	return added
}

// EditPlayers changes the household, or fails the test.
func (r *Rig) EditPlayers(change func(*household.Roster) error) {
	r.t.Helper()
	if err := r.Library.EditPlayers(change); err != nil {
		r.t.Fatal(err)
	}
	r.Settle()
}

// GamesDir returns the folder of the records.
func (r *Rig) GamesDir() string { return filepath.Join(r.DataDir, "games") }

// Keep writes a game to the data folder, and returns its path.
func (r *Rig) Keep(g *game.Game) string {
	r.t.Helper()
	file := r.Library.Create(g)
	file.Close()
	if troubles := r.Library.Settle(r.t.Context()).Troubles; len(troubles) > 0 {
		r.t.Fatal(troubles)
	}
	return file.Path()
}
