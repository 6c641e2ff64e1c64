package lesson

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"parcheesi/engine/household"
	"parcheesi/engine/textfile"
)

// Key names a lesson for good, as in "extreme/ambush".
type Key string

// Key returns that of one of the course's lessons.
func (c Course) Key(index int) Key { return Key(string(c) + "/" + c.Lessons()[index].ID) }

// Book is the content of lessons.toml. It keeps the keys of lessons that this release lacks.
type Book struct {
	// Everyone has the lessons that were done before each person had their own.
	Everyone []Key     `toml:"everyone,multiline,omitempty"`
	Learners []Student `toml:"learner,omitempty"`
}

// Student is the lessons that one person has done.
type Student struct {
	Player household.ID `toml:"player"`
	Done   []Key        `toml:"done,multiline"`
}

// File describes lessons.toml, which is format 2 of the progress.
var File = textfile.StructSpec("lessons.toml", 2, 1<<20, (*Book).check)

func (b *Book) check(textfile.Checker) {
	lower := func(keys []Key) {
		for i := range keys {
			keys[i] = textfile.Lower(keys[i])
		}
	}
	lower(b.Everyone)
	for i := range b.Learners {
		b.Learners[i].Player = textfile.Lower(b.Learners[i].Player)
		lower(b.Learners[i].Done)
	}
}

// Done reports whether a player has done a lesson.
func (b Book) Done(player household.Player, key Key) bool {
	return slices.Contains(b.Everyone, key) || slices.ContainsFunc(b.Learners, func(s Student) bool {
		return slices.Contains(player.IDs(), s.Player) && slices.Contains(s.Done, key)
	})
}

// Tick notes that a player has done a lesson.
func (b *Book) Tick(player household.Player, key Key) {
	if b.Done(player, key) {
		return
	}
	at := slices.IndexFunc(b.Learners, func(s Student) bool { return s.Player == player.ID })
	if at < 0 {
		at, b.Learners = len(b.Learners), append(b.Learners, Student{Player: player.ID})
	}
	b.Learners[at].Done = append(b.Learners[at].Done, key)
}

// FormatOne returns the lessons in a data folder's lessons.txt, which has a key on each line, that are not yet in Everyone.
func (b Book) FormatOne(dataDir string) (keys []Key) {
	text, _ := textfile.ReadFile(filepath.Join(dataDir, "lessons.txt"), File.Limit) // most folders have none
	for line := range strings.Lines(text) {
		if key := Key(textfile.Lower(line)); keyForm.MatchString(string(key)) && !slices.Contains(b.Everyone, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

var keyForm = regexp.MustCompile(`^[\w-]+/[\w-]+$`)
