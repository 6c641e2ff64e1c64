// Package digest keeps something derived from each record of a folder in a
// cache file, so that only new and changed records are read again.
package digest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"parcheesi/engine/game"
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
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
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

// Known is what a cache holds, by file name.
type Known[T any] map[string]entry[T]

type entry[T any] struct {
	Size, Modified int64
	Value          T
}

// Get returns the value for a file that has not changed since it was derived.
func (k Known[T]) Get(file File) (T, bool) {
	found, ok := k[filepath.Base(file.Path)]
	return found.Value, ok && found.Size == file.Size && found.Modified == file.Modified.UnixNano()
}

// Load reads the cache.
func (c Cache[T]) Load() Known[T] {
	data, err := os.ReadFile(c.Path)
	decoder := gob.NewDecoder(bytes.NewReader(data))
	var version string
	var known Known[T]
	if err != nil || decoder.Decode(&version) != nil || version != c.Version || decoder.Decode(&known) != nil {
		return nil
	}
	return known
}

func (c Cache[T]) store(known Known[T]) {
	var data bytes.Buffer
	if encoder := gob.NewEncoder(&data); encoder.Encode(c.Version) == nil && encoder.Encode(known) == nil {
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
	known := c.Load()
	values, keep := make([]T, len(files)), make([]bool, len(files))
	var missing []int
	for i, file := range files {
		if values[i], keep[i] = known.Get(file); !keep[i] {
			missing = append(missing, i)
		}
	}
	err := Each(ctx, len(missing), func(n int) {
		i := missing[n]
		values[i], keep[i] = derive(files[i])
	}, progress)
	if len(missing) > 0 || len(known) != len(files) {
		known = make(Known[T], len(files))
		for i, file := range files {
			if keep[i] {
				known[filepath.Base(file.Path)] = entry[T]{file.Size, file.Modified.UnixNano(), values[i]}
			}
		}
		c.store(known)
	}
	return values, err
}

// Each calls work for 0 to total-1 on every core, until ctx is cancelled. If
// progress is not nil, it follows each call, one at a time.
func Each(ctx context.Context, total int, work func(i int), progress func(done, total int)) error {
	var (
		workers sync.WaitGroup
		next    atomic.Int64
		telling sync.Mutex
		done    int
	)
	for range min(runtime.GOMAXPROCS(0), total) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < total && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				work(i)
				if progress != nil {
					telling.Lock()
					done++
					progress(done, total)
					telling.Unlock()
				}
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
