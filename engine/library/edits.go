package library

import (
	"os"
	"reflect"
	"slices"

	"parcheesi/engine/household"
	"parcheesi/engine/houserules"
	"parcheesi/engine/league"
	"parcheesi/engine/lesson"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/textfile"
	"parcheesi/engine/tour"
)

// The edits take effect at once, and are saved in the background. Each change is
// run again on another goroutine, on what the file holds by then: see [textfile.File.Edit].

// EditPlayers changes the players.
func (l *Library) EditPlayers(change func(*household.Roster) error) error {
	people := l.Snapshot().People
	return l.edited(l.players.Edit(func(book *household.Book) error { return change(people.Roster(book)) }))
}

// EditLeague changes the series.
func (l *Library) EditLeague(change func(*league.Book)) error { return edit(l, l.league, change) }

// EditTour changes the attempts at the tour.
func (l *Library) EditTour(change func(*tour.Book)) error { return edit(l, l.tour, change) }

// EditPuzzles changes the progress in puzzles.
func (l *Library) EditPuzzles(change func(*puzzle.Book)) error { return edit(l, l.puzzles, change) }

// EditLessons changes which lessons are done.
func (l *Library) EditLessons(change func(*lesson.Book)) error { return edit(l, l.lessons, change) }

func edit[Book any](l *Library, file *textfile.File[Book], change func(*Book)) error {
	return l.edited(file.Edit(func(book *Book) error {
		change(book)
		return nil
	}))
}

func (l *Library) edited(err error) error {
	if err == nil {
		l.publish(func(*Snapshot) {})
		signal(l.saveDue)
		signal(l.indexDue)
	}
	return err
}

// Merge makes two players one, and adds that to [Snapshot.Mergers].
func (l *Library) Merge(m household.Merger) error {
	err := l.EditPlayers(func(r *household.Roster) error { return r.Merge(m) })
	if err == nil {
		l.publish(func(s *Snapshot) { s.Mergers = append(slices.Clip(s.Mergers), m) })
	}
	return err
}

// Unmerge undoes the latest of [Snapshot.Mergers], of which there must be one.
func (l *Library) Unmerge() error {
	mergers := l.Snapshot().Mergers
	rest, latest := mergers[:len(mergers)-1], mergers[len(mergers)-1]
	err := l.EditPlayers(func(r *household.Roster) error { return r.Unmerge(latest) })
	if err == nil {
		l.publish(func(s *Snapshot) { s.Mergers = rest })
	}
	return err
}

// OpenRules waits for [houserules.Collection.Resolve], after which [Snapshot.FindRules] knows the argument.
func (l *Library) OpenRules(argument string) (houserules.Choice, error) {
	choice, err := l.Snapshot().Rules.Resolve(argument)
	if err == nil {
		l.publish(func(s *Snapshot) { s.outside = choice })
	}
	return choice, err
}

// KeepRules waits for [houserules.Collection.Keep].
func (l *Library) KeepRules(rules houserules.HouseRules, path string) (key string, err error) {
	defer l.readRules()
	return l.Snapshot().Rules.Keep(rules, path)
}

// DeleteRules waits until kept rules are removed. Games played under them still open.
func (l *Library) DeleteRules(kept houserules.Choice) error {
	defer l.readRules()
	return os.Remove(kept.Path)
}

func (l *Library) readRules() {
	l.saving.Lock()
	defer l.saving.Unlock()
	if rules := houserules.At(l.dir); !reflect.DeepEqual(rules, l.Snapshot().Rules) {
		l.publish(func(s *Snapshot) { s.Rules = rules })
	}
}
