// Package stored keeps small values as versioned TOML files in the data folder.
// A file is replaced whole or not at all, one from a later release is left
// untouched, a damaged one is set aside, and running copies share their changes.
// Nothing here is for concurrent use.
package stored

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"parcheesi/engine/textfile"
)

// Problem is the kind of a [Trouble].
type Problem uint8

// The problems.
const (
	// Mended withdraws a NotSaved.
	Mended Problem = iota
	// KeptAside: the file was damaged, and is now at Aside.
	KeptAside
	// Newer: a later release wrote the file. It is not used, and changes last only for this run.
	Newer
	// Unreadable: the file could not be read, and is left alone.
	Unreadable
	// NotSaved: a change holds, but is not on the disk. Each later change and [Folder.Flush] try again.
	NotSaved
)

// Trouble is something that the player should be told about a file.
type Trouble struct {
	Problem     Problem
	Path, Aside string
	Cause       error
}

// Folder is the stored files of one data folder.
type Folder struct {
	dir       string
	onTrouble func(Trouble)
	files     map[string]interface{ flush() }
}

// At returns the files in a folder, which is made when the first is written.
func At(dir string, onTrouble func(Trouble)) *Folder {
	return &Folder{dir: dir, onTrouble: onTrouble, files: map[string]interface{ flush() }{}}
}

// Flush gives the changes that could not be saved another try.
func (f *Folder) Flush() {
	for _, file := range f.files {
		file.flush()
	}
}

// Spec describes a file that holds a T, which is a struct with toml tags.
// Do not give a time.Time omitempty: the encoder takes every time for empty.
type Spec[T any] struct {
	// Name is the file's name in the folder.
	Name string
	// Format is written as the key "format". Raise it for any new key: an unknown one is damage.
	Format int
	// Limit is the largest size, in bytes.
	Limit int
	// Check, if not nil, tidies a value that has been read, or says why it is damaged.
	Check func(*T) error
}

// File is one stored value. A missing file holds the zero T.
type File[T any] struct {
	spec   Spec[T]
	folder *Folder
	path   string

	// text is the last sound content, and seen the file as it was last met, or nil.
	text string
	seen fs.FileInfo
	// blocked is why the file must not be replaced.
	blocked error
	unsaved []func(*T) error
	failing bool
	value   T
}

// Open returns a folder's file, the same one each time. It is read when first needed.
func Open[T any](folder *Folder, spec Spec[T]) *File[T] {
	file, open := folder.files[spec.Name].(*File[T])
	if !open {
		file = &File[T]{spec: spec, folder: folder, path: filepath.Join(folder.dir, spec.Name)}
		folder.files[spec.Name] = file
	}
	return file
}

// Get returns the value, with what other running copies have saved. The caller
// must not change what it refers to, and no later update will.
func (f *File[T]) Get() T {
	if info, _ := os.Stat(f.path); !same(info, f.seen) {
		f.read()
	}
	return f.value
}

func same(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// Update applies a change to the newest value and saves it. If the change gives
// an error, or takes the file past its limit ([*SizeError]), nothing happens and
// that is returned. Trouble with the disk is told to the folder instead, and the
// change is kept, to be applied again: so it must depend on nothing that changes.
func (f *File[T]) Update(change func(*T) error) error {
	unlock, trouble := f.lock()
	defer unlock()
	f.read()
	value := f.replay()
	if err := change(&value); err != nil {
		return err
	}
	text, err := f.spec.encode(value)
	if err != nil {
		return err
	}
	f.value, f.unsaved = value, append(f.unsaved, change)
	if f.blocked != nil { // which has been told
		return nil
	}
	if trouble == nil {
		trouble = textfile.Write(f.target(), []byte(text))
	}
	if trouble == nil {
		f.text, f.unsaved = text, nil
		f.seen, _ = os.Stat(f.path)
	}
	f.tellSaving(trouble)
	return nil
}

func (f *File[T]) flush() {
	if len(f.unsaved) > 0 {
		_ = f.Update(func(*T) error { return nil }) // only the limit can refuse it, and nobody is left to ask
	}
}

func (f *File[T]) tellSaving(trouble error) {
	switch {
	case trouble != nil:
		f.folder.onTrouble(Trouble{Problem: NotSaved, Path: f.path, Cause: trouble})
	case f.failing:
		f.folder.onTrouble(Trouble{Problem: Mended, Path: f.path})
	}
	f.failing = trouble != nil
}

// target keeps a link, as into a synchronised folder, a link.
func (f *File[T]) target() string {
	if target, err := filepath.EvalSymlinks(f.path); err == nil {
		return target
	}
	return f.path
}

// lockWait is far longer than another copy needs to read and replace a file.
const lockWait = time.Second

func (f *File[T]) lock() (unlock func(), err error) {
	lock := flock.New(filepath.Join(f.folder.dir, "."+f.spec.Name+".lock"))
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if err = os.MkdirAll(f.folder.dir, 0o755); err == nil {
		_, err = lock.TryLockContext(ctx, 5*time.Millisecond)
	}
	return func() { _ = lock.Unlock() }, err
}

// replay returns a value that shares nothing with any other.
func (f *File[T]) replay() T {
	value, _ := f.spec.decode(f.text) // it has been decoded before
	for _, change := range f.unsaved {
		_ = change(&value) // one that another copy's change has made impossible is dropped
	}
	return value
}

// read takes in the file. After damage the last sound value stands.
func (f *File[T]) read() {
	before, wasBlocked := f.seen, f.blocked != nil
	f.seen, _ = os.Stat(f.path)
	text, err := f.spec.load(f.path)
	trouble := Trouble{Problem: Unreadable, Path: f.path, Cause: err}
	f.blocked = nil
	switch damage, damaged := errors.AsType[damageError](err); {
	case err == nil:
		f.text = text
	case f.seen == nil:
		if err = nil; before != nil {
			f.text = ""
		}
	case damaged:
		trouble.Cause = damage.error
		if trouble.Aside, f.blocked = textfile.KeepAside(f.path); f.blocked == nil {
			trouble.Problem, f.seen = KeptAside, nil
		}
	case errors.Is(err, errNewer):
		trouble.Problem, f.blocked = Newer, err
	default:
		f.blocked = err
	}
	f.value = f.replay()
	if err != nil && (f.blocked == nil || !wasBlocked) {
		f.folder.onTrouble(trouble)
	}
}
