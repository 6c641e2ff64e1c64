package stored

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"parcheesi/engine/textfile"
)

const formatKey = "format"

var errNewer = errors.New("the file is from a newer version")

// SizeError is a file past its limit.
type SizeError struct{ Limit int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("the file is larger than %d KiB", e.Limit>>10)
}

// damageError is a file that was read, but holds no value.
type damageError struct{ error }

// load returns the text of a sound file.
func (s Spec[T]) load(path string) (string, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !textfile.IsFile(info.Mode()) {
		return "", fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := textfile.Read(file, s.Limit)
	if errors.Is(err, textfile.ErrTooLarge) {
		return "", damageError{&SizeError{s.Limit}}
	} else if err != nil {
		return "", err
	}
	table, err := textfile.ReadTOML(strings.NewReader(text), len(text))
	if err != nil {
		return "", damageError{err}
	}
	for key, value := range table {
		if format, _ := value.(int64); strings.EqualFold(key, formatKey) && format > int64(s.Format) {
			return "", errNewer
		}
	}
	if _, err := s.decode(text); err != nil {
		return "", damageError{err}
	}
	return text, nil
}

func (s Spec[T]) decode(text string) (value T, err error) {
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&value)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		err = nil
		for i := range unknown.Errors {
			if key := &unknown.Errors[i]; !strings.EqualFold(strings.Join(key.Key(), "."), formatKey) {
				return value, key
			}
		}
	}
	if err == nil && s.Check != nil {
		err = s.Check(&value)
	}
	return value, err
}

// encode never returns a text that would be read as damaged.
func (s Spec[T]) encode(value T) (string, error) {
	body, err := toml.Marshal(value)
	if err != nil {
		return "", err
	}
	text := fmt.Sprintf("%s = %d\n%s", formatKey, s.Format, body)
	if len(text) > s.Limit {
		return "", &SizeError{s.Limit}
	}
	_, err = s.decode(text)
	return text, err
}
