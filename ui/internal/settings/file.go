package settings

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf16"

	"github.com/natefinch/atomic"
	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/viper"
)

const (
	// FileName is the settings file's name in the data folder.
	FileName = "settings.toml"
	// formatVersion rises when a key changes its meaning.
	formatVersion = 1
	versionKey    = "format"
	maxFileSize   = 1 << 20
)

// malformedError is a file that was read, but is not settings.
type malformedError struct{ cause error }

func (e malformedError) Error() string {
	var syntax *toml.DecodeError
	if errors.As(e.cause, &syntax) {
		row, _ := syntax.Position()
		return fmt.Sprintf("line %d: %v", row, syntax)
	}
	return e.cause.Error()
}

// readFile returns a viper that knows only the file. It is empty if there is
// none, and on an error.
func readFile(path string) (*viper.Viper, error) {
	file := viper.New()
	file.SetConfigType("toml")
	text, err := readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return file, nil
	}
	if err != nil {
		return file, err
	}
	if err := file.ReadConfig(bytes.NewReader(asUTF8(text))); err != nil {
		empty := viper.New()
		empty.SetConfigType("toml")
		return empty, malformedError{err}
	}
	return file, nil
}

func readLimited(path string) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err == nil && len(text) > maxFileSize {
		return nil, malformedError{errors.New("larger than 1 MiB")}
	}
	return text, err
}

// asUTF8 undoes what Windows editors do: a byte order mark, or UTF-16.
func asUTF8(text []byte) []byte {
	if wide, ok := bytes.CutPrefix(text, []byte{0xFF, 0xFE}); ok {
		units := make([]uint16, len(wide)/2)
		for i := range units {
			units[i] = binary.LittleEndian.Uint16(wide[2*i:])
		}
		return []byte(string(utf16.Decode(units)))
	}
	return bytes.TrimPrefix(text, []byte("\uFEFF"))
}

// keepAside renames the file to a name that is not taken, and returns it.
func keepAside(path string) (string, error) {
	aside := path + ".broken"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			return aside, os.Rename(path, aside)
		}
		aside = fmt.Sprintf("%s.broken-%d", path, n)
	}
}

// writeChanges reads the file afresh, so that it keeps unknown keys and what
// another running copy has changed, and never learns of flags or variables.
func writeChanges(path string, changes map[string]any) error {
	file, err := readFile(path)
	if errors.As(err, &malformedError{}) {
		_, err = keepAside(path)
	}
	if err != nil {
		return err
	}
	file.Set(versionKey, max(file.GetInt(versionKey), formatVersion))
	for key, value := range changes {
		file.Set(key, value)
	}
	var text bytes.Buffer
	if err := file.WriteConfigTo(&text); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// A link, as into a folder of dotfiles, stays a link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return atomic.WriteFile(path, &text)
}
