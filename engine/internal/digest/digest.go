// Package digest keeps something derived from each record of a folder in a
// cache file, so that only new and changed records are read again.
package digest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parcheesi/engine/game"
	"parcheesi/engine/internal/parallel"
	"parcheesi/engine/textfile"
)

// File is one record's file as it is now.
type File struct {
	Path     string
	Size     int64
	Modified time.Time
}

// Records lists the records of a folder, the last changed first. A missing folder has none.
func Records(dir string) ([]File, error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var files []File
	for _, entry := range entries {
		if !IsRecord(entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(path); err == nil && textfile.IsFile(info.Mode()) {
			files = append(files, File{Path: path, Size: info.Size(), Modified: info.ModTime()})
		}
	}
	slices.SortFunc(files, func(a, b File) int {
		return cmp.Or(b.Modified.Compare(a.Modified), strings.Compare(b.Path, a.Path))
	})
	return files, err
}

// IsRecord reports whether a file of that name counts as a record of its folder.
func IsRecord(name string) bool {
	return !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), game.Extension)
}

// Cache is a file of one T for each record. It may be deleted at any time, and
// one that cannot be read or written only costs time.
type Cache[T any] struct {
	Path string
	// Version must change whenever T or the way to derive it does.
	Version string
}

// entry is what the cache holds of one file. The cache is a stream of them, so
// that it is never in memory as a whole.
type entry[T any] struct {
	Name           string
	Size, Modified int64
	Value          T
}

// Scan calls found with the index and the value of each of the files that has
// not changed since its value was cached. It reports whether the cache also
// holds values that are of no more use.
func (c Cache[T]) Scan(files []File, found func(i int, value T)) (stale bool) {
	cache, err := os.Open(c.Path)
	if err != nil {
		return false
	}
	defer cache.Close()
	decoder, version := gob.NewDecoder(cache), ""
	if decoder.Decode(&version) != nil || version != c.Version {
		return true
	}
	places := make(map[string]int, len(files))
	for i, file := range files {
		places[filepath.Base(file.Path)] = i
	}
	for {
		var next entry[T]
		if err := decoder.Decode(&next); err != nil {
			return stale || !errors.Is(err, io.EOF)
		}
		if i, listed := places[next.Name]; listed && next.Size == files[i].Size && next.Modified == files[i].Modified.UnixNano() {
			found(i, next.Value)
		} else {
			stale = true
		}
	}
}

func (c Cache[T]) store(files []File, values []T, keep []bool) {
	var data bytes.Buffer
	encoder := gob.NewEncoder(&data)
	err := encoder.Encode(c.Version)
	for i, file := range files {
		if keep[i] && err == nil {
			err = encoder.Encode(entry[T]{filepath.Base(file.Path), file.Size, file.Modified.UnixNano(), values[i]})
		}
	}
	if err == nil {
		_ = textfile.WriteIn(c.Path, data.Bytes())
	}
}

// Derive works out a file's value. With keep false it is used but not cached,
// for a file that could not be read this time.
type Derive[T any] func(File) (value T, keep bool)

// Values returns a value for each file, deriving those that the cache lacks on
// every core. What was derived before a cancellation is kept. If progress is
// not nil, it is told of each file derived, one call at a time.
func (c Cache[T]) Values(ctx context.Context, files []File, derive Derive[T], progress func(done, total int)) ([]T, error) {
	values, keep := make([]T, len(files)), make([]bool, len(files))
	stale := c.Scan(files, func(i int, value T) { values[i], keep[i] = value, true })
	var missing []int
	for i := range files {
		if !keep[i] {
			missing = append(missing, i)
		}
	}
	err := parallel.Each(ctx, len(missing), func(n int) {
		i := missing[n]
		values[i], keep[i] = derive(files[i])
	}, progress)
	if len(missing) > 0 || stale {
		c.store(files, values, keep)
	}
	return values, err
}
