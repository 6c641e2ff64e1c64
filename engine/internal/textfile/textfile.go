// Package textfile reads text as people's editors save it, and writes files
// whole or not at all.
package textfile

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
)

// ErrTooLarge is returned for input past the caller's limit.
var ErrTooLarge = errors.New("too large")

const byteOrderMark = "\uFEFF"

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Read returns at most limit bytes of UTF-8, or of UTF-16 with a byte order
// mark, as UTF-8 without a mark and with "\n" for every kind of line end.
func Read(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", ErrTooLarge
	}
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		if data, err = unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	return lineEnds.Replace(strings.TrimLeft(string(data), byteOrderMark)), nil
}

// Clip shortens what an error message quotes.
func Clip(text string) string {
	const most = 40
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most]) + "…"
}

const scratchSuffix = ".tmp"

// Write replaces a file, so that a reader or a crash finds either the old
// content or the new. The file's folder must exist.
func Write(path string, data []byte) error {
	scratch := filepath.Join(filepath.Dir(path), "."+rand.Text()+scratchSuffix)
	err := writeNew(scratch, data)
	if err == nil {
		err = replace(scratch, path)
	}
	if err == nil {
		return nil
	}
	os.Remove(scratch)
	// The scratch file's name would only puzzle whoever reads the message.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &os.PathError{Op: "write", Path: path, Err: err}
}

// WriteIn is [Write], and first makes the file's folder if it is missing.
func WriteIn(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return Write(path, data)
}

// Sweep removes the scratch files that killed programs left in a folder.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") || !strings.HasSuffix(entry.Name(), scratchSuffix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	return err
}

// replace retries on Windows, where a reader or a virus scanner that has the
// target open makes a rename fail.
func replace(from, to string) error {
	err := atomic.ReplaceFile(from, to)
	for pause := 5 * time.Millisecond; err != nil && runtime.GOOS == "windows" && pause < 400*time.Millisecond; pause *= 2 {
		time.Sleep(pause)
		err = atomic.ReplaceFile(from, to)
	}
	return err
}
