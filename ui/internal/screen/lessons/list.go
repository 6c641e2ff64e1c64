// Package lessons is Learn to play: the screen that lists the lessons of each
// course, and the panel that leads a learner through one on the real table.
package lessons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/lesson"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// place is one lesson of one course.
type place struct {
	course lesson.Course
	index  int
}

func (p place) lesson() *lesson.Lesson { return &p.course.Lessons()[p.index] }

func (p place) last() bool { return p.index == len(p.course.Lessons())-1 }

func (p place) words(w words.Words) words.Words { return rulebook.Words(w, p.course.Rules()) }

func (p place) title(w words.Words) string {
	return p.words(w).T("lessons.lesson." + p.lesson().ID + ".title")
}

// list is the screen on which a lesson is picked.
type list struct {
	*host.Host
	progress progress
	// at is the course that is showing, and the lesson that gets the focus first.
	at       place
	shelves  *kit.Scroll
	tiles    []*kit.Tile
	pictures pictures
}

// New returns the list, open at the first lesson not yet done of the rule set that was last played.
func New(h *host.Host) host.Screen {
	preset, err := engine.ParsePreset(h.Settings.Get().NewGame.Rules)
	if err != nil {
		preset = engine.Classic // for house rules
	}
	done := progress{h}
	return &list{Host: h, progress: done, at: done.firstOpen(lesson.For(preset))}
}

func (l *list) Enter() {
	l.Kit().Focus(l.tiles[l.at.index])
	l.Kit().ScrollTo(l.tiles[l.at.index])
}

func (l *list) Leave() {}

// Escape implements [host.Escaper].
func (l *list) Escape() { l.Back() }

func (l *list) Actions() host.Actions {
	return host.Actions{Rules: func() { rulebook.Open(l.Host, l.at.course.Rules(), "") }}
}

func (l *list) Build() fyne.CanvasObject {
	k, w, shown := l.Kit(), l.Words(), l.at.course
	courses := kit.Pick(k, lesson.All(), shown, l.nameOf, func(chosen lesson.Course) {
		l.at = place{course: chosen}
		l.shelves.ScrollTo(0)
		l.Rebuild()
	})
	count := w.T("lessons.progress", words.Args{"Done": l.progress.count(shown), "Total": len(shown.Lessons())})
	footer := k.Row(14,
		kit.Grow(k.Column(0, k.Text(count).Bold().Lines(1), k.Note(w.T("lessons.about")).Lines(1))),
		k.Button(w.T("lessons.button.play"), func() { playForReal(l.Host, shown) }).WithIcon(theme.MediaPlayIcon()),
	)
	l.shelves = k.Scroll(k.Pad(0, 8, l.buildShelves()))
	return k.Page(w.T("lessons.title"), l.Back, k.Column(0, k.Pad(0, 8, courses), kit.Grow(l.shelves)), footer, seats.Switcher(l.Host, l.Rebuild))
}

func (l *list) nameOf(c lesson.Course) string {
	if c == lesson.Partners || c == lesson.Habits {
		return l.Words().T("lessons." + string(c))
	}
	return l.Words().Preset(string(c))
}

// buildShelves sets out the lessons on the rules, and under them any on tactics.
func (l *list) buildShelves() fyne.CanvasObject {
	const gap, tileWidth = 14, 250
	k, w := l.Kit(), l.Words()
	var rules, tactics []fyne.CanvasObject
	l.tiles = nil
	for i, lesson := range l.at.course.Lessons() {
		tile := l.buildTile(place{l.at.course, i})
		l.tiles = append(l.tiles, tile)
		if lesson.Character == "" {
			rules = append(rules, tile)
		} else {
			tactics = append(tactics, tile)
		}
	}
	width := tileWidth / k.TextScale
	heading := w.T("lessons.rules")
	if l.at.course == lesson.Habits {
		heading = w.T("lessons.tactics")
	}
	shelves := k.Column(10, k.Section(heading), k.Grid(gap, width, rules...))
	if len(tactics) > 0 {
		shelves.Add(k.Section(w.T("lessons.tactics")), k.Grid(gap, width, tactics...))
	}
	return shelves
}

func (l *list) buildTile(at place) *kit.Tile {
	k, w := l.Kit(), at.words(l.Words())
	title := at.title(w)
	var done fyne.CanvasObject
	name := title
	if l.progress.has(at) {
		done, name = tick(k, 24), w.T("lessons.spoken.done", words.Args{"Title": title})
	}
	text := k.Column(0, k.TextOfSize(title, 15).Bold(), k.Note(w.T("lessons.lesson."+at.lesson().ID+".about")))
	caption := k.Row(10, badge(k, at, 34), kit.Grow(text), done)
	content := k.Pad(8, 8, k.Column(8, newWide(l.pictures.of(k, at)), kit.Grow(caption)))
	return k.Tile(name, false, content, func() { begin(l.Host, l.progress, at) })
}

// playForReal opens New game with the course's game chosen, or with partners in the game that is.
func playForReal(h *host.Host, c lesson.Course) {
	h.Settings.Update(func(s *settings.Settings) {
		if c == lesson.Partners {
			s.NewGame.Teams = settings.Friends
		} else if c != lesson.Habits {
			s.NewGame.Rules = string(c)
		}
	})
	h.Go(host.Route{Page: host.NewGame})
}
