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

// watch passes the library's news on to the UI thread.
type watch struct {
	// due is set while news is on its way.
	due       atomic.Bool
	told      *library.Snapshot
	troubles  []textfile.Trouble
	listeners []*func(old, now *library.Snapshot)
}

// Data returns the data folder as it is known now.
func (h *Host) Data() *library.Snapshot { return h.Library.Snapshot() }

// People returns the household's players.
func (h *Host) People() *household.List { return h.Data().People }

// Watch is [Watcher] for what is no screen, until stop is called.
func (h *Host) Watch(listener func(old, now *library.Snapshot)) (stop func()) {
	w := &h.watch
	w.listeners = append(w.listeners, &listener)
	return func() {
		w.listeners = slices.DeleteFunc(w.listeners, func(l *func(old, now *library.Snapshot)) bool { return l == &listener })
	}
}

// WhenIndexed runs a function once the games have been read, which may be at once.
func (h *Host) WhenIndexed(run func()) (cancel func()) {
	if h.Data().Indexed {
		run()
		return func() {}
	}
	cancel = h.Watch(func(_, now *library.Snapshot) {
		if now.Indexed {
			cancel()
			run()
		}
	})
	return cancel
}

// dataChanged may be called from any goroutine.
func (h *Host) dataChanged() {
	if !h.watch.due.Swap(true) {
		h.Do(h.tellData)
	}
}

func (h *Host) tellData() {
	w := &h.watch
	w.due.Store(false)
	old, now := w.told, h.Data()
	w.told = now
	h.tellTroubles(slices.Concat(h.Settings.Troubles(), now.Troubles))
	if watcher, ok := h.screen.(Watcher); ok {
		watcher.DataChanged(old, now)
	}
	for _, listener := range slices.Clone(w.listeners) {
		(*listener)(old, now)
	}
}

// tellTroubles warns of each trouble once, and takes down the warning of one that has ended.
func (h *Host) tellTroubles(now []textfile.Trouble) {
	topic := func(t textfile.Trouble) string {
		if t.Problem == textfile.NotSaved { // whose cause may name a scratch file
			return t.Path
		}
		return fmt.Sprint(t.Path, t.Problem, t.Cause)
	}
	among := func(all []textfile.Trouble, t textfile.Trouble) bool {
		return slices.ContainsFunc(all, func(other textfile.Trouble) bool { return topic(other) == topic(t) })
	}
	before := h.watch.troubles
	h.watch.troubles = now
	for _, trouble := range before {
		if !among(now, trouble) {
			h.Dismiss(topic(trouble))
		}
	}
	for _, trouble := range now {
		if !among(before, trouble) {
			h.Warn(topic(trouble), narrate.Trouble(h.Words().Language, trouble))
		}
	}
}

// Problem words an error of reading or saving.
func (h *Host) Problem(err error) string { return narrate.Problem(h.Words().Language, err) }

// Done reports whether there is no error, and otherwise tells the player of it.
func (h *Host) Done(err error) bool {
	if err != nil {
		h.Warn("", h.Problem(err))
	}
	return err == nil
}
