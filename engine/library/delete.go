package library

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parcheesi/engine/game"
	"parcheesi/engine/textfile"
)

// Deletion is a game that has been deleted, held in memory so that it can be brought back.
type Deletion struct {
	*Record
	files []deletedFile
}

type deletedFile struct {
	path    string
	content []byte
	// link is the target of a file that was a link, which is left where it is.
	link string
}

// Delete waits until a game and all its copies are removed, and adds it to
// [Snapshot.Deleted]. A game that is open is refused ([textfile.ErrInUse]).
func (l *Library) Delete(ctx context.Context, record *Record) error {
	// Any title or star that the game has earned is kept first.
	paths := l.Settle(ctx).Copies(record)
	deletion, err := l.remove(record, paths)
	if len(deletion.files) > 0 {
		l.publish(func(s *Snapshot) { s.Deleted = append(slices.Clip(s.Deleted), deletion) })
	}
	l.Settle(ctx)
	return err
}

func (l *Library) remove(record *Record, paths []string) (*Deletion, error) {
	l.saving.Lock()
	defer l.saving.Unlock()
	deletion := &Deletion{Record: record}
	for _, path := range paths {
		lock, err := textfile.TryLock(path)
		defer lock.Release()
		if err != nil || l.fileAt(path) != nil {
			return deletion, textfile.ErrInUse
		}
	}
	for _, path := range paths {
		file := deletedFile{path: path}
		file.link, _ = os.Readlink(path)
		content, err := os.ReadFile(path)
		if err == nil {
			file.content, err = content, os.Remove(path)
		}
		if err != nil {
			return deletion, err
		}
		deletion.files = append(deletion.files, file)
	}
	return deletion, nil
}

// Undelete waits until a deleted game is back. A file that has taken its name meanwhile stays.
func (l *Library) Undelete(ctx context.Context, deletion *Deletion) error {
	for _, file := range deletion.files {
		if err := file.restore(); err != nil {
			return err
		}
	}
	l.publish(func(s *Snapshot) {
		s.Deleted = slices.DeleteFunc(slices.Clone(s.Deleted), func(d *Deletion) bool { return d == deletion })
	})
	l.Settle(ctx)
	return nil
}

func (f deletedFile) restore() error {
	path := f.path
	for n := 2; textfile.Exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(f.path, filepath.Ext(f.path)), n, game.Extension)
	}
	if f.link != "" {
		return os.Symlink(f.link, path)
	}
	return textfile.WriteIn(path, f.content)
}
