package host

import (
	"fmt"
	"slices"
	"sync/atomic"

	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
)

// Watcher is a screen that is told when the data folder has changed.
type Watcher interface {
	DataChanged(old, now *library.Snapshot)
}

// folder is the host's view of the data folder. It passes the library's news on to the UI thread.
type folder struct {
	host *Host
	// due is set while news is on its way.
	due       atomic.Bool
	told      *library.Snapshot
	troubles  []textfile.Trouble
	listeners []*func(old, now *library.Snapshot)
}

// Data returns the data folder as it is known now.
func (f *folder) Data() *library.Snapshot { return f.host.Library.Snapshot() }

// People returns the household's players.
func (f *folder) People() *household.List { return f.Data().People }

// Watch is [Watcher] for what is no screen, until stop is called.
func (f *folder) Watch(listener func(old, now *library.Snapshot)) (stop func()) {
	f.listeners = append(f.listeners, &listener)
	return func() {
		f.listeners = slices.DeleteFunc(f.listeners, func(l *func(old, now *library.Snapshot)) bool { return l == &listener })
	}
}

// WhenIndexed runs a function once the games have been read, which may be at once.
func (f *folder) WhenIndexed(run func()) (cancel func()) {
	if f.Data().Indexed {
		run()
		return func() {}
	}
	cancel = f.Watch(func(_, now *library.Snapshot) {
		if now.Indexed {
			cancel()
			run()
		}
	})
	return cancel
}

// dataChanged may be called from any goroutine.
func (f *folder) dataChanged() {
	if !f.due.Swap(true) {
		f.host.Do(f.tellData)
	}
}

func (f *folder) tellData() {
	f.due.Store(false)
	old, now := f.told, f.Data()
	f.told = now
	f.tellTroubles(slices.Concat(f.host.Settings.Troubles(), now.Troubles))
	if watcher, ok := f.host.screen.(Watcher); ok {
		watcher.DataChanged(old, now)
	}
	for _, listener := range slices.Clone(f.listeners) {
		(*listener)(old, now)
	}
}

// tellTroubles warns of each trouble once, and takes down the warning of one that has ended.
func (f *folder) tellTroubles(now []textfile.Trouble) {
	topic := func(t textfile.Trouble) string {
		if t.Problem == textfile.NotSaved { // whose cause may name a scratch file
			return t.Path
		}
		return fmt.Sprint(t.Path, t.Problem, t.Cause)
	}
	among := func(all []textfile.Trouble, t textfile.Trouble) bool {
		return slices.ContainsFunc(all, func(other textfile.Trouble) bool { return topic(other) == topic(t) })
	}
	before := f.troubles
	f.troubles = now
	for _, trouble := range before {
		if !among(now, trouble) {
			f.host.Dismiss(topic(trouble))
		}
	}
	for _, trouble := range now {
		if !among(before, trouble) {
			f.host.Warn(topic(trouble), narrate.Trouble(f.host.Words().Language, trouble))
		}
	}
}

// Problem words an error of reading or saving.
func (f *folder) Problem(err error) string { return narrate.Problem(f.host.Words().Language, err) }

// Done reports whether there is no error, and otherwise tells the player of it.
func (f *folder) Done(err error) bool {
	if err != nil {
		f.host.Warn("", f.Problem(err))
	}
	return err == nil
}
