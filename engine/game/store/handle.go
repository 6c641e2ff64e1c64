package store

import (
	"bytes"
	"errors"
	"sync"
	"time"

	"parcheesi/engine/game"
	"parcheesi/engine/textfile"
)

const (
	// saveGap is the least time between two writes, which spares the disk at instant speed.
	saveGap = 100 * time.Millisecond
	// retryGap is how long a failed write waits for the next try.
	retryGap = time.Second
)

// Handle is an open game and the file that follows it. Save and SaveAs belong
// to the goroutine that plays the game. The other methods may be called from any.
type Handle struct {
	Game *game.Game

	folder *Folder
	// wake is nil for a read-only game, which has no writer.
	wake, closing, closed chan struct{}
	closeOnce             sync.Once

	mutex   sync.Mutex
	path    string
	latest  *game.Game
	trouble error
	notify  func(error)

	// writing is held for a whole write, and guards the rest.
	writing  sync.Mutex
	lock     *lock
	onDisk   []byte
	released bool
}

func (f *Folder) handle(g *game.Game, path string, held *lock, onDisk []byte) *Handle {
	h := &Handle{
		Game: g, folder: f, path: path, lock: held, onDisk: onDisk,
		wake: make(chan struct{}, 1), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	h.Save()
	go h.keepWriting()
	return h
}

// Path returns the file that the game is saved in. It changes only if the
// folder is replaced during play, and another copy of the game takes the name.
func (h *Handle) Path() string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.path
}

// ReadOnly reports whether another handle or running copy holds the file. Save then does nothing.
func (h *Handle) ReadOnly() bool { return h.wake == nil }

// OnTrouble sets a function that is given the error when saving starts to fail,
// as on a full or read-only disk, and nil when it works again. It is called on
// any goroutine, and must not wait for Flush or Close. If saving is already
// failing, it is called at once.
func (h *Handle) OnTrouble(notify func(error)) {
	h.mutex.Lock()
	h.notify = notify
	trouble := h.trouble
	h.mutex.Unlock()
	if trouble != nil && notify != nil {
		notify(trouble)
	}
}

// Save has the game written as it is now, and returns at once. Call it after
// every change. Saves in quick succession are written as one.
func (h *Handle) Save() {
	h.mutex.Lock()
	h.latest = h.Game.Snapshot()
	h.mutex.Unlock()
	h.rouse()
}

func (h *Handle) rouse() {
	select {
	case h.wake <- struct{}{}:
	default:
	}
}

// SaveAs writes a copy of the game to a file, and waits for the disk. The game
// goes on in its own file. Another open game is not overwritten ([ErrInUse]).
func (h *Handle) SaveAs(path string) error {
	if path, inside := h.folder.own(path); inside {
		held, err := acquire(path)
		if errors.Is(err, ErrInUse) && (path != h.Path() || h.ReadOnly()) {
			return err
		}
		defer held.release()
	}
	return textfile.Write(path, h.Game.Record())
}

// Flush writes what the last Save left, and returns the error if that could not
// be done. The handle then goes on trying.
func (h *Handle) Flush() error {
	if h.ReadOnly() {
		return nil
	}
	err := h.update()
	if err != nil {
		h.rouse()
	}
	return err
}

// Close writes what the last Save left, and frees the file. It returns the
// error if that could not be written. Closing again does no harm.
func (h *Handle) Close() error {
	if h.ReadOnly() {
		return nil
	}
	h.closeOnce.Do(func() { close(h.closing) })
	<-h.closed
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.trouble
}

func (h *Handle) keepWriting() {
	defer close(h.closed)
	var retry <-chan time.Time
	for {
		select {
		case <-h.wake:
		case <-retry:
		case <-h.closing:
			h.finish()
			return
		}
		if retry = nil; h.update() != nil {
			retry = time.After(retryGap)
		}
		select {
		case <-time.After(saveGap):
		case <-h.closing:
		}
	}
}

// update brings the file up to date, and tells of any change in how that goes.
func (h *Handle) update() error {
	h.writing.Lock()
	defer h.writing.Unlock()
	if h.released {
		return nil
	}
	err := h.write()
	h.report(err)
	return err
}

func (h *Handle) finish() {
	h.writing.Lock()
	defer h.writing.Unlock()
	h.report(h.write())
	h.lock.release()
	h.released = true
}

func (h *Handle) write() error {
	h.mutex.Lock()
	latest := h.latest
	h.mutex.Unlock()
	record := latest.Record()
	if bytes.Equal(record, h.onDisk) && exists(h.Path()) {
		return nil
	}
	if !h.lock.inPlace() {
		h.claim(latest)
	}
	if err := textfile.WriteIn(h.Path(), record); err != nil {
		return err
	}
	h.onDisk = record
	return nil
}

// claim takes the lock where the record now belongs. If another copy holds that
// file, or has played on in it, the game moves to a new one, so that neither
// loses a move. A file system without locks does not stop the saving.
func (h *Handle) claim(latest *game.Game) {
	h.lock.release()
	path := h.Path()
	held, err := acquire(path)
	if errors.Is(err, ErrInUse) || h.changedByAnother(path) {
		held.release()
		path, held = h.folder.freshFile(latest)
	}
	h.lock = held
	h.mutex.Lock()
	h.path = path
	h.mutex.Unlock()
}

// changedByAnother reports whether the file has steps that this handle never wrote.
func (h *Handle) changedByAnother(path string) bool {
	found, err := game.ReadFile(path)
	return err == nil && !leadsTo(found.Record(), h.onDisk)
}

func (h *Handle) report(err error) {
	h.mutex.Lock()
	changed, notify := (err == nil) != (h.trouble == nil), h.notify
	h.trouble = err
	h.mutex.Unlock()
	if changed && notify != nil {
		notify(err)
	}
}
