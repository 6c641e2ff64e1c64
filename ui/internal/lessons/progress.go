package lessons

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"parcheesi/engine/lesson"
	"parcheesi/engine/textfile"
)

const (
	progressFile    = "lessons.txt"
	progressHeading = "# Parcheesi lessons done, format 1\n"
	// maxProgress is how many bytes of the file are read.
	maxProgress = 64 << 10
)

// progress is the lessons that have been done. Its file has one on each line,
// as in "extreme/ambush", and is only ever added to. So two copies of the
// program can share it, and lines of another release are kept.
type progress struct {
	path string
	done map[string]bool
}

func (p place) key() string { return string(p.course) + "/" + p.lesson().ID }

// readProgress takes a file that cannot be read for an empty one: only ticks are missing then.
func readProgress(dataDir string) *progress {
	p := &progress{path: filepath.Join(dataDir, progressFile), done: map[string]bool{}}
	file, err := os.Open(p.path)
	if err != nil {
		return p
	}
	defer file.Close()
	text, _ := textfile.Read(io.LimitReader(file, maxProgress), maxProgress)
	for line := range strings.Lines(text) {
		p.done[strings.ToLower(strings.TrimSpace(line))] = true
	}
	return p
}

func (p *progress) has(at place) bool { return p.done[at.key()] }

// add notes a lesson as done, for this run at least.
func (p *progress) add(at place) error {
	if p.has(at) {
		return nil
	}
	p.done[at.key()] = true
	if err := os.MkdirAll(filepath.Dir(p.path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(p.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	// The line break comes first, since an editor may have left the last line without one.
	text := "\n" + at.key()
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		text = progressHeading + text
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

func (p *progress) count(c lesson.Course) (done int) {
	for i := range c.Lessons() {
		if p.has(place{c, i}) {
			done++
		}
	}
	return done
}

// firstOpen returns a course's first lesson that is not done, or else its first.
func (p *progress) firstOpen(c lesson.Course) place {
	for i := range c.Lessons() {
		if at := (place{c, i}); !p.has(at) {
			return at
		}
	}
	return place{course: c}
}
