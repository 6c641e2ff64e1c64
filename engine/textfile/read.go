// Package textfile is the one way in which the programs read and replace the
// player's files: it reads text as people's editors save it, locks files, and
// writes them whole or not at all. A [File] is a small one that running copies
// share, and that outlives typos and damage.
package textfile

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// SizeError is input past its limit, which is in bytes.
type SizeError struct{ Limit int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("the file is larger than %d KiB", e.Limit>>10)
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Read returns at most limit bytes of UTF-8, or of UTF-16 with a byte order
// mark, as UTF-8 without a mark and with "\n" for every kind of line end. Bytes
// that are not UTF-8 are left for the parser, which can name their line.
func Read(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", &SizeError{limit}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// A file that two tools have each given a mark has a second one.
	return lineEnds.Replace(strings.TrimLeft(string(text), "\uFEFF")), err
}

// ReadFile is [Read] on a file.
func ReadFile(path string, limit int) (string, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !IsFile(info.Mode()) {
		return "", fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return Read(file, limit)
}

// Exists reports whether anything has that name, a broken link included.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsFile reports whether a mode is that of a file, and not of a folder, a pipe or
// a device. Unlike [fs.FileMode.IsRegular] it takes in the files of a cloud-synced
// folder on Windows, which are reparse points and so irregular.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// Clip shortens what an error message quotes.
func Clip(text string) string {
	const most = 40
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most]) + "…"
}
