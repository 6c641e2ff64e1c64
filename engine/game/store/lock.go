package store

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lock is the right to write one record. It is held on a hidden file beside the
// record, since saving replaces the record itself, and ends with the process.
type lock struct{ file *flock.Flock }

// acquire locks a record, or returns ErrInUse or the disk's error.
func acquire(record string) (*lock, error) {
	dir, name := filepath.Split(record)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	file := flock.New(filepath.Join(dir, "."+name+".lock"))
	// The last holder removes the file, perhaps between our opening and locking it.
	for range 3 {
		locked, err := file.TryLock()
		if err != nil {
			return nil, err
		}
		if !locked {
			break
		}
		if held := (&lock{file}); held.inPlace() {
			return held, nil
		}
		_ = file.Unlock()
	}
	return nil, ErrInUse
}

// inPlace reports whether the locked file still stands beside its record. It
// does not once the folder has been renamed or removed, nor for a nil lock.
func (l *lock) inPlace() bool {
	if l == nil {
		return false
	}
	held, heldErr := l.file.Stat()
	named, namedErr := os.Stat(l.file.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// release does nothing for a nil lock.
func (l *lock) release() {
	if l == nil {
		return
	}
	if !l.inPlace() { // What has its name now may be another's lock.
		_ = l.file.Unlock()
		return
	}
	err := os.Remove(l.file.Path())
	_ = l.file.Unlock()
	if err != nil { // Windows removes no open file.
		os.Remove(l.file.Path())
	}
}
