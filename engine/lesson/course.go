// Package lesson holds the lessons as data, and judges a learner's attempt at
// one of their steps. It knows nothing of screens.
//
// Each [Course] has a file of lessons beside this one, which [Lesson] and
// [Step] describe:
//
//	[[lesson]]
//	id = "ambush"          # words: lessons.lesson.ambush.title and .about
//	character = "ambusher"
//	view = "5"
//
//	[[lesson.step]]
//	id = "ambush-wait"     # words: lessons.step.ambush-wait.why, .do, .right and .wrong
//	start = "extreme YR Y 0 4=R 5=Y 40=Y"
//	rolls = ["3"]
//	want = ["4=R 5=Y 43=Y"]
//	replies = ["4"]
//	ring = ["5"]
//
// The tests play every step in every legal way. They fail if a wanted board
// cannot be reached, if a roll falls to the wrong player, if a step that can go
// wrong has no words for it, or if the words do not fit the smallest window.
package lesson

import (
	"bytes"
	"embed"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"parcheesi/engine"
)

// Learner is the seat that every lesson is played from.
const Learner = engine.Yellow

// Course names a series of lessons: a preset's, [Partners] or [Habits]. Progress is stored under it.
type Course string

const (
	// Partners is the course on playing in teams.
	Partners Course = "partners"
	// Habits is the course on the kinds of mistake that no game's own teaches against.
	Habits Course = "habits"
)

// For returns the course that teaches a preset.
func For(preset engine.Preset) Course { return Course(preset.String()) }

// All returns the courses in the order in which to offer them.
func All() []Course {
	var all []Course
	for _, preset := range engine.AllPresets() {
		all = append(all, For(preset))
	}
	return append(all, Partners, Habits)
}

// Lessons returns the lessons in order, the tactics last. The caller must not change them.
func (c Course) Lessons() []Lesson { return courses()[c] }

// Rules returns the rules that all its steps are played under.
func (c Course) Rules() engine.Rules { return c.Lessons()[0].Steps[0].Start.Rules() }

// Lesson is about a minute's play on one topic.
type Lesson struct {
	// ID names the lesson within its course.
	ID string
	// Character makes the lesson a tactic, and is the computer character that is known for it.
	Character string
	// View is the square in the middle of the lesson's picture, which shows the first step.
	View  Square
	Steps []Step `toml:"step"`
}

// Step is one task, on a position of its own.
type Step struct {
	// ID names the step's words. Steps of several courses may share them.
	ID    string
	Start Position
	// Rolls are the learner's, in one turn.
	Rolls []Roll
	// Want lists the boards in which those rolls may rightly end, as the places of position text.
	Want []string
	// Replies are the opponents' rolls that follow a right play and a wrong
	// one alike, so that the learner sees what comes of either.
	Replies []Roll
	// Ring is the squares that the task points at.
	Ring []Square
}

// Position is read from position text.
type Position struct{ engine.Position }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Position) UnmarshalText(text []byte) (err error) {
	p.Position, err = engine.ParsePosition(string(text))
	return err
}

// Roll is read from "5" or "3-4".
type Roll struct{ engine.Roll }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Roll) UnmarshalText(text []byte) (err error) {
	r.Roll, err = engine.ParseRoll(string(text))
	return err
}

// Square is read from its name in position text. Off the track it is of the colour that the learner moves.
type Square struct{ engine.Square }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Square) UnmarshalText(text []byte) (err error) {
	s.Square, err = engine.ParseSquare(string(text))
	return err
}

//go:embed *.toml
var files embed.FS

var courses = sync.OnceValue(func() map[Course][]Lesson {
	all := map[Course][]Lesson{}
	for _, c := range All() {
		lessons, err := read(string(c) + ".toml")
		if err != nil {
			panic(fmt.Sprintf("the built-in lessons of %s: %v", c, err))
		}
		all[c] = lessons
	}
	return all
})

func read(name string) ([]Lesson, error) {
	text, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var file struct{ Lesson []Lesson }
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file)
	return file.Lesson, err
}
