package settings

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cast"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"parcheesi/engine/library"
	"parcheesi/engine/textfile"
)

const (
	// EnvPrefix begins the name of every environment variable.
	EnvPrefix = "PARCHEESI"
	// A file of a newer format is used as far as its keys are known, and keeps the others.
	newestFormat = 2
	// retryGap is how long a failed write waits for the next try.
	retryGap = time.Second
)

// fileSpec keeps the file as a table, so that a save keeps unknown keys and never learns of flags or variables.
func fileSpec() textfile.Spec[textfile.Table] {
	spec := library.SettingsFile
	spec.Decode = func(d *textfile.Document) (textfile.Table, error) {
		checkKeys(d)
		return d.Values, nil
	}
	spec.Encode = func(table textfile.Table) ([]byte, error) {
		file := viperOf(table)
		file.SetConfigType("toml")
		file.Set(textfile.FormatKey, max(file.GetInt(textfile.FormatKey), newestFormat))
		var text bytes.Buffer
		err := file.WriteConfigTo(&text)
		return text.Bytes(), err
	}
	return spec
}

func viperOf(table textfile.Table) *viper.Viper {
	file := viper.New()
	_ = file.MergeConfigMap(table) // it never fails
	return file
}

// checkKeys flags the unknown keys and the wrong values of a file.
func checkKeys(d *textfile.Document) {
	file, fields := viperOf(d.Values), new(Settings).fields()
	for _, key := range file.AllKeys() {
		at := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
		if at >= 0 {
			if flaw := fields[at].take(file.Get(key)); flaw != nil {
				d.Checker().Flag(*flaw)
			}
		} else if key != textfile.FormatKey && file.GetInt(textfile.FormatKey) <= newestFormat {
			d.Checker().Flag(textfile.Flaw{Kind: textfile.UnknownKey, Key: key})
		}
	}
}

// take stores a value, or says what is wrong with it.
func (f field) take(value any) *textfile.Flaw {
	if text, err := cast.ToStringE(value); err == nil && f.parse(text) {
		return nil
	}
	return &textfile.Flaw{Kind: textfile.WrongValue, Key: f.key, Value: textfile.Clip(fmt.Sprint(value)), Allowed: f.allowed}
}

// Store holds the settings in force. Its methods belong to the UI thread, but for Troubles and Flush.
type Store struct {
	file *textfile.File[textfile.Table]
	// atStart has the troubles of the variables, and of a newer file.
	atStart []textfile.Trouble
	current Settings
	// unchosen is set on a first start for which nothing names the rules.
	unchosen  bool
	listeners []*func(old, now Settings)

	writers sync.WaitGroup
	// writing is held for a whole write, and guards the rest.
	writing sync.Mutex
	retry   *time.Timer
	written func()
}

// Load reads the settings of a data folder: a flag of the key's name goes over
// a PARCHEESI_ variable, over the file, over the default. Flags may be nil. It
// cannot fail: whatever is wrong is in [Store.Troubles].
func Load(dir string, flags *pflag.FlagSet) *Store {
	s := &Store{file: textfile.NewFile(dir, fileSpec()), current: Defaults(), written: func() {}}
	s.file.Sync()
	path, sources := filepath.Join(dir, library.SettingsFile.Name), viperOf(s.file.Get())
	if sources.GetInt(textfile.FormatKey) > newestFormat {
		s.atStart = append(s.atStart, textfile.Trouble{Problem: textfile.Newer, Path: path, Cause: textfile.ErrNewer})
	}
	sources.SetEnvPrefix(EnvPrefix)
	sources.SetEnvKeyReplacer(strings.NewReplacer(".", "_"))
	sources.AutomaticEnv()
	for _, field := range s.current.fields() {
		if flags != nil && flags.Changed(field.key) {
			_ = sources.BindPFlag(field.key, flags.Lookup(field.key)) // fails only on a nil flag
		}
		if !sources.IsSet(field.key) {
			continue
		}
		variable := EnvPrefix + "_" + strings.ToUpper(strings.ReplaceAll(field.key, ".", "_"))
		if flaw := field.take(sources.Get(field.key)); flaw != nil && os.Getenv(variable) != "" { // the file tells of its own
			s.atStart = append(s.atStart, textfile.Trouble{Problem: textfile.Flawed, Path: variable, Cause: flaw})
		}
	}
	if flags != nil && flags.Changed("speed") {
		s.current.ComputerSpeed = SameSpeed // the option rules everyone's moves
	}
	s.unchosen = !textfile.Exists(path) && !sources.IsSet("rules")
	return s
}

// Troubles returns what the player should be told about their settings.
func (s *Store) Troubles() []textfile.Trouble { return slices.Concat(s.atStart, s.file.Troubles()) }

// OnWritten sets a function that is called, on any goroutine, after each try at writing.
func (s *Store) OnWritten(written func()) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.written = written
}

// OfferRules chooses the rules of New game, on a first start only.
func (s *Store) OfferRules(rules string) {
	if s.unchosen {
		s.unchosen = false
		s.Update(func(all *Settings) { all.NewGame.Rules = rules })
	}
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
	before, after := old.fields(), now.fields()
	_ = s.file.Edit(func(table *textfile.Table) error { // past the limit a change holds for this run
		file := viperOf(*table)
		for i, field := range after {
			if field.value != before[i].value {
				file.Set(field.key, field.value)
			}
		}
		*table = file.AllSettings()
		return nil
	})
	s.writers.Go(func() { s.save(true) })
	for _, listener := range slices.Clone(s.listeners) {
		(*listener)(old, now)
	}
}

// Listen calls the listener after each change, until stop is called.
func (s *Store) Listen(listener func(old, now Settings)) (stop func()) {
	s.listeners = append(s.listeners, &listener)
	return func() {
		s.listeners = slices.DeleteFunc(s.listeners, func(l *func(old, now Settings)) bool { return l == &listener })
	}
}

// Flush waits for a try at writing, and returns what is still unsaved.
func (s *Store) Flush() []textfile.Trouble {
	s.save(true)
	return textfile.Unsaved(s.Troubles())
}

// Close waits for a last try at writing.
func (s *Store) Close() {
	s.writers.Wait()
	s.save(false)
}

func (s *Store) save(persist bool) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.retry != nil {
		s.retry.Stop()
	}
	if s.file.Sync() {
		s.written()
	}
	if persist && len(textfile.Unsaved(s.file.Troubles())) > 0 {
		s.retry = time.AfterFunc(retryGap, func() { s.save(true) })
	}
}
