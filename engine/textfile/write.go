package textfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

const scratchSuffix = ".tmp"

// Write replaces a file, so that a reader or a crash finds either the old
// content or the new. A link stays, and its target is replaced. The file's
// folder must exist. On every system a full disk gives [syscall.ENOSPC], and a
// read-only one [syscall.EROFS].
func Write(path string, data []byte) error {
	return replaceWith(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is [WriteIn] for content that is too large to hold in memory.
func Stream(path string, content func(io.Writer) error) error {
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), replaceWith(path, content))
}

func replaceWith(path string, content func(io.Writer) error) error {
	path = targetOf(path)
	scratch := filepath.Join(filepath.Dir(path), "."+rand.Text()+scratchSuffix)
	err := writeNew(scratch, content, modeFor(path))
	if err == nil {
		err = replace(scratch, path)
	}
	if err == nil {
		syncFolder(filepath.Dir(path))
		return nil
	}
	os.Remove(scratch)
	// The scratch file's name would only puzzle whoever reads the message.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &os.PathError{Op: "write", Path: path, Err: portable(err, runtime.GOOS)}
}

// windowsErrors are ERROR_WRITE_PROTECT, ERROR_HANDLE_DISK_FULL and
// ERROR_DISK_FULL, which Go does not match with their POSIX names.
var windowsErrors = map[syscall.Errno]syscall.Errno{19: syscall.EROFS, 39: syscall.ENOSPC, 112: syscall.ENOSPC}

func portable(err error, system string) error {
	if code, ok := errors.AsType[syscall.Errno](err); ok && system == "windows" && windowsErrors[code] != 0 {
		return windowsErrors[code]
	}
	return err
}

// WriteIn is [Write], and first makes the file's folder if it is missing.
func WriteIn(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return portable(err, runtime.GOOS)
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

// modeFor keeps the permissions that the owner has given a file.
func modeFor(path string) fs.FileMode {
	if info, err := os.Stat(path); err == nil {
		return info.Mode().Perm() | 0o600
	}
	return 0o644
}

func writeNew(path string, content func(io.Writer) error, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(file)
	return cmp.Or(content(buffer), buffer.Flush(), file.Sync(), file.Close())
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

// targetOf follows links, also to a file that is not there.
func targetOf(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			// The link's own folder may be a link, which changes what ".." means.
			dir, _ := filepath.EvalSymlinks(filepath.Dir(path))
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

// syncFolder makes a rename outlast a power cut. Some systems cannot, and the file is sound all the same.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
