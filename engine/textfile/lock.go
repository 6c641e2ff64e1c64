package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse refuses to change a file that is locked.
var ErrInUse = errors.New("the file is open in a running copy of Parcheesi")

// Lock is the right to write one file. It is held on a hidden file beside it,
// since saving replaces the file itself, and ends with the process. A nil Lock holds nothing.
type Lock struct{ file *flock.Flock }

// tryLock is replaced by tests, for a file system without locks.
var tryLock = (*flock.Flock).TryLock

// TryLock locks a file, or gives [ErrInUse]. Where no lock can be had at all, as
// on a full disk or some network drives, it gives neither a lock nor an error:
// that is no reason to lose what could be saved.
func TryLock(path string) (*Lock, error) {
	dir, name := filepath.Split(path)
	_ = os.MkdirAll(dir, 0o755) // the write that follows reports this
	file := flock.New(filepath.Join(dir, "."+name+".lock"))
	// The last holder removes the file, perhaps between our opening and locking it.
	for range 3 {
		locked, err := tryLock(file)
		if err != nil {
			os.Remove(file.Path())
			return nil, nil //nolint:nilerr // as the contract says
		}
		if !locked {
			break
		}
		if held := (&Lock{file}); held.InPlace() {
			return held, nil
		}
		_ = file.Unlock()
	}
	return nil, ErrInUse
}

// awaitLock waits far longer than another copy needs to read and replace a file.
func awaitLock(path string) (*Lock, error) {
	const tries, pause = 200, 5 * time.Millisecond
	for range tries {
		if held, err := TryLock(path); err == nil {
			return held, nil
		}
		time.Sleep(pause)
	}
	return nil, ErrInUse
}

// InPlace reports whether the lock still stands beside its file. It does not once the folder has been renamed or removed.
func (l *Lock) InPlace() bool {
	if l == nil {
		return false
	}
	held, heldErr := l.file.Stat()
	named, namedErr := os.Stat(l.file.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// Release frees the file.
func (l *Lock) Release() {
	if l == nil {
		return
	}
	if !l.InPlace() { // What has its name now may be another's lock.
		_ = l.file.Unlock()
		return
	}
	err := os.Remove(l.file.Path())
	_ = l.file.Unlock()
	if err != nil { // Windows removes no open file.
		os.Remove(l.file.Path())
	}
}
