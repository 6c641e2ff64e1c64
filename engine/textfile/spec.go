package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/cast"
)

// FormatKey holds a file's version.
const FormatKey = "format"

// What can be wrong with a file as a whole.
var (
	ErrNewer    = errors.New("the file is from a newer version of Parcheesi")
	ErrEmpty    = errors.New("the file is empty")
	ErrCutShort = errors.New("the end of the file is missing")
)

// Spec describes a small TOML file that holds a T.
type Spec[T any] struct {
	// Name is the file's name in the data folder, and Limit its largest size in bytes.
	Name  string
	Limit int
	// Decode adds the flaws that it finds to the document. Its only error is [ErrNewer].
	Decode func(*Document) (T, error)
	Encode func(T) ([]byte, error)
	// Disposable is set for a file that people shorten or delete on purpose. Neither is then undone.
	Disposable bool
}

// lastLine makes a file that was shortened by hand differ from one that was cut short.
const lastLine = "\n# End of the file\n"

// StructSpec describes a file that holds a struct with toml tags. Raise the
// format for any new key. Check tidies a value that has been read, and flags and
// takes out what is wrong with it. Do not give a time.Time omitempty: the
// encoder takes every time for empty.
func StructSpec[T any](name string, format, limit int, check func(*T, Checker)) Spec[T] {
	decode := func(d *Document) (value T, err error) {
		if cast.ToInt(d.Values[FormatKey]) > format {
			return value, ErrNewer
		}
		delete(d.Values, FormatKey)
		d.Checker().fill(reflect.ValueOf(&value).Elem(), d.Values)
		check(&value, d.Checker())
		return value, nil
	}
	encode := func(value T) ([]byte, error) {
		body, err := toml.Marshal(value)
		return fmt.Appendf(nil, "%s = %d\n%s%s", FormatKey, format, body, lastLine), err
	}
	return Spec[T]{Name: name, Limit: limit, Decode: decode, Encode: encode}
}

// reading is what came of reading a file.
type reading[T any] struct {
	text  string
	value T
	flaws []*Flaw
	err   error
}

func (s Spec[T]) read(path string) reading[T] {
	text, err := ReadFile(path, s.Limit)
	if err != nil {
		return reading[T]{err: err}
	}
	return s.parse(text)
}

func (s Spec[T]) parse(text string) reading[T] {
	document := ParseTOML(text)
	value, err := s.Decode(document)
	if strings.TrimSpace(text) == "" {
		err = ErrEmpty
	}
	slices.SortStableFunc(document.Flaws, func(a, b *Flaw) int { return a.Line - b.Line })
	return reading[T]{text, value, document.Flaws, err}
}

// encode refuses a value that could not be read back.
func (s Spec[T]) encode(value T) ([]byte, error) {
	text, err := s.Encode(value)
	if len(text) > s.Limit {
		return nil, &SizeError{s.Limit}
	}
	return text, err
}

// untouchable reports whether the file may hold something that writing it would destroy unseen.
func (r reading[T]) untouchable() bool {
	return r.err != nil && !errors.Is(r.err, fs.ErrNotExist) && !errors.Is(r.err, ErrEmpty) && !errors.As(r.err, new(*SizeError))
}

// damage returns what is wrong beyond typos, or nil.
func (r reading[T]) damage() error {
	if at := slices.IndexFunc(r.flaws, func(f *Flaw) bool { return !f.typo() }); at >= 0 && r.err == nil {
		return r.flaws[at]
	}
	return r.err
}

// damageAgainst is damage, for a file whose last good copy is known.
func (s Spec[T]) damageAgainst(found, good reading[T]) error {
	switch {
	case s.Disposable && errors.Is(found.err, fs.ErrNotExist):
		return nil
	case !s.Disposable && found.err == nil && strings.HasPrefix(good.text, strings.TrimSpace(found.text)) && !reflect.DeepEqual(found.value, good.value):
		return ErrCutShort
	}
	return found.damage()
}
