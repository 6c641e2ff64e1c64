// Package textfile is the one way in which the programs read and replace the
// player's files: it reads text as people's editors save it, and writes files
// whole or not at all.
package textfile

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is returned for input past the caller's limit.
var ErrTooLarge = errors.New("too large")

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
		return "", ErrTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// A file that two tools have each given a mark has a second one.
	return lineEnds.Replace(strings.TrimLeft(string(text), "\uFEFF")), err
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
