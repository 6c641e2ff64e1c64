package lessons

import (
	"parcheesi/engine/lesson"
	"parcheesi/ui/internal/host"
)

// progress is the lessons that the current player has done.
type progress struct{ host *host.Host }

func (p progress) has(at place) bool {
	return p.host.Data().Lessons.Done(p.host.People().Current(), at.course.Key(at.index))
}

func (p progress) add(at place) {
	player, key := p.host.People().Current(), at.course.Key(at.index)
	p.host.Done(p.host.Library.EditLessons(func(b *lesson.Book) { b.Tick(player, key) }))
}

func (p progress) count(c lesson.Course) (done int) {
	for i := range c.Lessons() {
		if p.has(place{c, i}) {
			done++
		}
	}
	return done
}

// firstOpen returns a course's first lesson that is not done, or else its first.
func (p progress) firstOpen(c lesson.Course) place {
	for i := range c.Lessons() {
		if at := (place{c, i}); !p.has(at) {
			return at
		}
	}
	return place{course: c}
}
