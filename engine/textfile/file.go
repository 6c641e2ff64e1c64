package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// LastGoodFolder holds the last good copy of each small file, beside the files.
const LastGoodFolder = "last-good"

// Problem is the kind of a [Trouble]. It names the trouble's message.
type Problem string

// The problems.
const (
	// Flawed: the Cause is left out, and the rest of the file is used.
	Flawed Problem = "flawed"
	// Restored: the file was damaged, and its last good copy has taken its place.
	Restored Problem = "restored"
	// Lost: the file was damaged, and there is no good copy.
	Lost Problem = "lost"
	// Newer: a later release wrote the file.
	Newer Problem = "newer"
	// Unreadable: the file could not be read, and is left alone.
	Unreadable Problem = "unreadable"
	// Clashing: the file has a name in it that means something else.
	Clashing Problem = "clashing"
	// NotSaved: a change holds, but is not on the disk yet.
	NotSaved Problem = "not_saved"
)

// Trouble is something that the player should be told about a file.
type Trouble struct {
	Problem Problem
	// Aside is where the file is kept as it was found, if it had to be replaced.
	Path, Aside string
	Cause       error
}

// File is the value of a small file, which running copies share. Only Sync and
// Peek touch the disk. It is safe for concurrent use.
type File[T any] struct {
	spec           Spec[T]
	path, goodPath string

	// syncing is held for a whole Sync, and guards the next two.
	syncing sync.Mutex
	// seen is the file as it was when it last needed nothing, or nil.
	seen fs.FileInfo
	good reading[T]

	mutex sync.Mutex
	value T
	// unsaved has the changes that the value has and the file lacks.
	unsaved []func(*T) error
	// past has what has been mended, and present what holds now.
	past, present []Trouble
	notSaved      error
}

// NewFile returns a file of a folder, which holds the zero T until it is read.
func NewFile[T any](dir string, spec Spec[T]) *File[T] {
	return &File[T]{
		spec: spec, path: filepath.Join(dir, spec.Name), goodPath: filepath.Join(dir, LastGoodFolder, spec.Name),
		good: reading[T]{err: fs.ErrNotExist},
	}
}

// Get returns the value. The caller must not change what it refers to, and no later change will.
func (f *File[T]) Get() T {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.value
}

// Edit changes the value at once. If the change gives an error, or takes the
// file past its limit ([*SizeError]), nothing happens. The next Sync applies the
// change again, to what the file holds then and on its own goroutine: so the
// change must touch nothing else, and depend on nothing that changes.
func (f *File[T]) Edit(change func(*T) error) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	value := clone(f.value)
	if err := change(&value); err != nil {
		return err
	}
	if _, err := f.spec.encode(value); err != nil {
		return err
	}
	f.value, f.unsaved = value, append(f.unsaved, change)
	return nil
}

func clone[T any](value T) (copied T) {
	text, _ := toml.Marshal(value) // it has been encoded before
	_ = toml.Unmarshal(text, &copied)
	return copied
}

func applied[T any](value T, changes []func(*T) error) T {
	for _, change := range changes {
		changed := clone(value)
		if change(&changed) == nil { // one that another copy's change has made impossible is dropped
			value = changed
		}
	}
	return value
}

// Troubles returns what is wrong with the file, and what has had to be mended.
func (f *File[T]) Troubles() []Trouble {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	all := slices.Concat(f.past, f.present)
	if f.notSaved != nil {
		all = append(all, Trouble{Problem: NotSaved, Path: f.path, Cause: f.notSaved})
	}
	return all
}

// Peek reads the file as Sync would, and changes nothing on the disk.
func (f *File[T]) Peek() {
	f.syncing.Lock()
	defer f.syncing.Unlock()
	s := f.survey()
	f.adopt(s.value, 0, nil, append(s.mended, s.troubles...), nil)
}

// Sync locks and reads the file, puts the last good copy in its place if it is
// damaged, applies the unsaved changes, and writes it. It does nothing if there
// is no change on either side, and reports whether it did anything.
func (f *File[T]) Sync() bool {
	f.syncing.Lock()
	defer f.syncing.Unlock()
	f.mutex.Lock()
	changes := f.unsaved
	f.mutex.Unlock()
	info, _ := os.Stat(f.path)
	if len(changes) == 0 && (Unchanged(info, f.seen) || info == nil && f.neverKept()) {
		return false
	}
	lock, err := awaitLock(f.path)
	defer lock.Release()
	f.seen, _ = os.Stat(f.path)
	s := f.survey()
	if s.mended != nil {
		letWriterFinish()
		f.seen, _ = os.Stat(f.path)
		s = f.survey()
	}
	value, due := applied(s.value, changes), len(changes) > 0 || s.mended != nil
	switch {
	case !due:
		// A copy with typos is only better than none.
		if s.found.damage() == nil && (s.found.flaws == nil || f.good.err != nil) {
			f.keepGood(s.found)
		}
		f.adopt(value, 0, nil, s.troubles, nil)
		return true
	case s.found.untouchable():
		err = s.found.err
	case err == nil:
		err = f.replace(&s, value)
	}
	if err != nil {
		f.seen = nil
		f.adopt(s.value, 0, nil, append(s.mended, s.troubles...), err)
	} else {
		f.adopt(value, len(changes), s.mended, s.troubles, nil)
	}
	return true
}

// letWriterFinish comes before a second look at a damaged file, which an editor or a sync program may be in the middle of writing.
var letWriterFinish = func() { time.Sleep(50 * time.Millisecond) }

// Unchanged reports whether two looks at a file found it the same. Either may be nil, for no file.
func Unchanged(now, then fs.FileInfo) bool {
	return now != nil && then != nil && os.SameFile(now, then) && now.Size() == then.Size() && now.ModTime().Equal(then.ModTime())
}

// neverKept reports whether a missing file has nothing to be restored from.
func (f *File[T]) neverKept() bool {
	return f.spec.Disposable || f.good.err != nil && !Exists(f.goodPath)
}

// adopt makes a value the current one, given how many of the unsaved changes it has.
func (f *File[T]) adopt(value T, saved int, mended, troubles []Trouble, notSaved error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.unsaved = f.unsaved[saved:]
	f.value, f.past, f.present, f.notSaved = applied(value, f.unsaved), append(f.past, mended...), troubles, nil
	if len(f.unsaved) > 0 {
		f.notSaved = notSaved
	}
}

// survey is a file as it was found, and the value to go on from.
type survey[T any] struct {
	found reading[T]
	value T
	// mended has the damage, if the file is to be replaced for it.
	mended, troubles []Trouble
}

func (f *File[T]) survey() survey[T] {
	found := f.spec.read(f.path)
	if kept := f.spec.read(f.goodPath); kept.damage() == nil {
		f.good = kept
	}
	s := survey[T]{found: found, value: found.value}
	trouble := func(problem Problem, cause error) Trouble {
		return Trouble{Problem: problem, Path: f.path, Cause: cause}
	}
	switch damage := f.spec.damageAgainst(found, f.good); {
	case errors.Is(found.err, ErrNewer):
		s.troubles = []Trouble{trouble(Newer, found.err)}
	case found.untouchable():
		s.value, s.troubles = f.good.value, []Trouble{trouble(Unreadable, found.err)}
	case damage != nil && f.good.err == nil:
		s.value, s.mended = f.good.value, []Trouble{trouble(Restored, damage)}
	case errors.As(damage, new(*SizeError)), errors.Is(damage, ErrEmpty) && !f.spec.Disposable:
		s.mended = []Trouble{trouble(Lost, damage)}
	default:
		const mostNamed = 10
		for _, flaw := range found.flaws[:min(len(found.flaws), mostNamed)] {
			s.troubles = append(s.troubles, trouble(Flawed, flaw))
		}
	}
	return s
}

// replace writes a value. If that does away with anything that could not be read, the old file is kept aside first.
func (f *File[T]) replace(s *survey[T], value T) error {
	text, err := f.spec.encode(value)
	if err != nil {
		return err
	}
	written := f.spec.parse(string(text))
	lossy := s.mended != nil || len(written.flaws) < len(s.found.flaws)
	if lossy && !errors.Is(s.found.err, fs.ErrNotExist) && !errors.Is(s.found.err, ErrEmpty) {
		aside, err := keepAside(f.path)
		if err != nil {
			return err
		}
		s.mended, s.troubles = append(s.mended, s.troubles...), nil
		for i := range s.mended {
			s.mended[i].Aside = aside
		}
	}
	if err := WriteIn(f.path, text); err != nil {
		return err
	}
	f.seen, _ = os.Stat(f.path)
	f.keepGood(written)
	return nil
}

func (f *File[T]) keepGood(r reading[T]) {
	f.good = r
	if kept, _ := ReadFile(f.goodPath, f.spec.Limit); kept != r.text {
		_ = WriteIn(f.goodPath, []byte(r.text)) // the file itself is sound, and the next change tries again
	}
}

// keepAside copies a file to a name that is not taken, and returns that.
func keepAside(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	aside := path + ".broken"
	for n := 2; Exists(aside); n++ {
		if kept, _ := os.ReadFile(aside); bytes.Equal(kept, content) {
			return aside, nil
		}
		aside = fmt.Sprintf("%s.broken-%d", path, n)
	}
	return aside, Write(aside, content)
}

// Unsaved returns the troubles that would cost something if the program ended now.
func Unsaved(troubles []Trouble) []Trouble {
	return slices.DeleteFunc(slices.Clone(troubles), func(t Trouble) bool { return t.Problem != NotSaved })
}
