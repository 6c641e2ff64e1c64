package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/viper"

	"parcheesi/engine/textfile"
)

const (
	// FileName is the settings file's name in the data folder.
	FileName = "settings.toml"
	// A new key needs no new format, since unknown keys are kept.
	newestFormat = 2
	formatKey    = "format"
	maxFileSize  = 64 << 10
)

// ErrTooLarge is the cause for a file past the limit.
var ErrTooLarge = fmt.Errorf("the file is larger than %d KiB, the limit for settings", maxFileSize>>10)

// malformedError is a file that was read, but is not settings.
type malformedError struct{ error }

func (e malformedError) Unwrap() error { return e.error }

// readFile returns a viper that knows only the file. It is empty if there is
// none, and on an error.
func readFile(path string) (*viper.Viper, error) {
	file := viper.New()
	file.SetConfigType("toml")
	table, err := readTable(path)
	if errors.Is(err, fs.ErrNotExist) {
		return file, nil
	} else if err != nil {
		return file, err
	}
	return file, file.MergeConfigMap(table)
}

func readTable(path string) (map[string]any, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !textfile.IsFile(info.Mode()) {
		return nil, fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	table, err := textfile.ReadTOML(file, maxFileSize)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, malformedError{ErrTooLarge}
	case err != nil && !errors.As(err, new(*fs.PathError)):
		return nil, malformedError{err}
	}
	return table, err
}

// writeChanges reads the file afresh, so that it keeps unknown keys and what
// another running copy has changed, and never learns of flags or variables.
func writeChanges(path string, changes map[string]any) error {
	file, err := readFile(path)
	if errors.As(err, &malformedError{}) {
		_, err = textfile.KeepAside(path)
	}
	if err != nil {
		return err
	}
	for key, value := range changes {
		file.Set(key, value)
	}
	file.Set(formatKey, max(file.GetInt(formatKey), newestFormat))
	var text bytes.Buffer
	if err := file.WriteConfigTo(&text); err != nil {
		return err
	}
	// A link, as into a folder of dotfiles, stays a link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return textfile.WriteIn(path, text.Bytes())
}
