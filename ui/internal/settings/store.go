package settings

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cast"
	"github.com/spf13/pflag"

	"parcheesi/engine/textfile"
)

// EnvPrefix begins the name of every environment variable.
const EnvPrefix = "PARCHEESI"

// retryGap is how long a failed write waits for the next try.
const retryGap = time.Second

// Problem is the kind of a [Notice].
type Problem uint8

// The problems that loading can meet.
const (
	// WrongValue: the setting Name held Value, so its default is used.
	WrongValue Problem = iota
	// KeptAside: the file could not be parsed, and is now at Name.
	KeptAside
	// Unreadable: the file at Name could not be read, and is left alone.
	Unreadable
	// Newer: a later release wrote the file. What is known of it is used.
	Newer
)

// Notice is something that the player should be told about their settings.
type Notice struct {
	Problem Problem
	// Name is a key, a variable or a path.
	Name string
	// Allowed is empty where any short line of text would do.
	Value, Allowed string
	Cause          error
}

// Store holds the settings in force. Its methods belong to the UI thread.
type Store struct {
	// OnTrouble is given the error when writing the file starts to fail, and nil
	// when it works again. It is called from any goroutine.
	OnTrouble func(err error)

	path    string
	current Settings
	// unchosen is set on a first start for which nothing names the rules.
	unchosen  bool
	listeners []*func(old, now Settings)

	writers sync.WaitGroup
	// writing is held for a whole write, and guards failing and retry.
	writing sync.Mutex
	failing bool
	retry   *time.Timer

	mutex sync.Mutex
	// unsaved holds the changed keys until a write has succeeded.
	unsaved map[string]any
}

// Load reads the settings of a data folder: a flag of the key's name goes over
// a PARCHEESI_ variable, over the file, over the default. Flags may be nil. It
// cannot fail: whatever is wrong gives a notice.
func Load(dir string, flags *pflag.FlagSet) (*Store, []Notice) {
	store := &Store{path: filepath.Join(dir, FileName), current: Defaults(), unsaved: map[string]any{}}
	var notices []Notice
	sources, err := readFile(store.path)
	if err != nil {
		notices = append(notices, store.noticeOf(err))
	} else if sources.GetInt(formatKey) > newestFormat {
		notices = append(notices, Notice{Problem: Newer, Name: store.path})
	}
	sources.SetEnvPrefix(EnvPrefix)
	sources.SetEnvKeyReplacer(strings.NewReplacer(".", "_"))
	sources.AutomaticEnv()
	_, missing := os.Stat(store.path)
	for _, field := range store.current.fields() {
		if flags != nil && flags.Changed(field.key) {
			_ = sources.BindPFlag(field.key, flags.Lookup(field.key)) // fails only on a nil flag
		}
		value := sources.Get(field.key)
		if value == nil {
			continue
		}
		if text, err := cast.ToStringE(value); err != nil || !field.parse(text) {
			notices = append(notices, Notice{
				Problem: WrongValue, Name: sourceName(field.key), Value: textfile.Clip(fmt.Sprint(value)), Allowed: field.allowed,
			})
		}
	}
	if flags != nil && flags.Changed("speed") {
		store.current.ComputerSpeed = SameSpeed // the option rules everyone's moves
	}
	store.unchosen = errors.Is(missing, os.ErrNotExist) && len(notices) == 0 && !sources.IsSet("rules")
	return store, notices
}

// OfferRules chooses the rules of New game, on a first start only.
func (s *Store) OfferRules(rules string) {
	if s.unchosen {
		s.unchosen = false
		s.Update(func(all *Settings) { all.NewGame.Rules = rules })
	}
}

// sourceName names the variable if one is set, and otherwise the key.
func sourceName(key string) string {
	variable := EnvPrefix + "_" + strings.ToUpper(strings.ReplaceAll(key, ".", "_"))
	if os.Getenv(variable) != "" {
		return variable
	}
	return key
}

func (s *Store) noticeOf(err error) Notice {
	if errors.As(err, &malformedError{}) {
		if aside, failed := textfile.KeepAside(s.path); failed == nil {
			return Notice{Problem: KeptAside, Name: aside, Cause: err}
		}
	}
	return Notice{Problem: Unreadable, Name: s.path, Cause: err}
}

// Get returns the settings in force.
func (s *Store) Get() Settings { return s.current }

// Update changes the settings and tells the listeners. Only the keys that it
// changes are written, in the background, and again and again until that works.
func (s *Store) Update(change func(*Settings)) {
	old := s.current
	change(&s.current)
	now := s.current
	if now == old {
		return
	}
	before := old.fields()
	s.mutex.Lock()
	for i, field := range now.fields() {
		if field.value != before[i].value {
			s.unsaved[field.key] = field.value
		}
	}
	s.mutex.Unlock()
	s.writers.Go(s.keepSaving)
	for _, listener := range slices.Clone(s.listeners) {
		(*listener)(old, now)
	}
}

// Listen calls the listener after each change, until stop is called.
func (s *Store) Listen(listener func(old, now Settings)) (stop func()) {
	s.listeners = append(s.listeners, &listener)
	return func() {
		if i := slices.Index(s.listeners, &listener); i >= 0 {
			s.listeners = slices.Delete(s.listeners, i, i+1)
		}
	}
}

// Flush waits for the writes in hand, and gives what is still unsaved a last try.
func (s *Store) Flush() {
	s.writers.Wait()
	s.writing.Lock()
	defer s.writing.Unlock()
	s.save()
}

func (s *Store) keepSaving() {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.save(); s.failing {
		s.retry = time.AfterFunc(retryGap, s.keepSaving)
	}
}

func (s *Store) save() {
	if s.retry != nil {
		s.retry.Stop()
	}
	s.mutex.Lock()
	changes := s.unsaved
	s.unsaved = map[string]any{}
	s.mutex.Unlock()
	if len(changes) == 0 {
		return
	}
	err := writeChanges(s.path, changes)
	if err != nil {
		s.mutex.Lock()
		maps.Copy(changes, s.unsaved)
		s.unsaved = changes
		s.mutex.Unlock()
	}
	if failed := err != nil; failed != s.failing {
		if s.failing = failed; s.OnTrouble != nil {
			s.OnTrouble(err)
		}
	}
}
