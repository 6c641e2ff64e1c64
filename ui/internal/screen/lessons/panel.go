package lessons

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/lesson"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// airiness is one way to set the panel, which takes the airiest that fits.
type airiness struct {
	// text is the size of the step's words, and gap the room between the parts.
	text, gap float32
	// full adds the badge and the lesson's number, and keeps the explanation up beside the verdict.
	full bool
}

var airinesses = []airiness{
	{19, 14, true}, {17, 12, true}, {15, 10, true},
	{17, 10, false}, {15, 8, false}, {14, 6, false}, {13, 5, false}, {12, 4, false},
}

func (s *session) buildPanel() fyne.CanvasObject {
	k := s.host.Kit()
	content := &fyne.Container{}
	content.Layout = &airiest{container: content, build: func(air airiness) fyne.CanvasObject {
		column := k.Column(air.gap, s.buildHeading(air), s.buildSteps(), s.buildWords(air), kit.Spring(), s.buildButtons(air))
		return k.Pad(air.gap+6, air.gap+3, column)
	}}
	return kit.Layers(k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(2), k.Px(1)), content)
}

// airiest fills its container with the first setting that is not too tall, or else the last.
type airiest struct {
	container *fyne.Container
	build     func(airiness) fyne.CanvasObject
	// built is the settings that have been tried, in the order of airinesses.
	built []fyne.CanvasObject
	size  fyne.Size
}

func (*airiest) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (a *airiest) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size == a.size || size.Width <= 0 {
		return
	}
	a.size = size
	for i, air := range airinesses {
		if i == len(a.built) {
			a.built = append(a.built, a.build(air))
		}
		a.container.Objects = a.built[i : i+1]
		if kit.Height(a.built[i], size.Width) <= size.Height {
			break
		}
	}
	a.container.Objects[0].Resize(size)
}

func (s *session) buildHeading(air airiness) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	title := k.TextOfSize(s.at.title(w), air.text+2).Bold()
	if !air.full {
		return title
	}
	number := w.T("lessons.place", words.Args{"Number": s.at.index + 1, "Total": len(s.at.course.Lessons())})
	return k.Row(12, badge(k, s.at, 2.6*air.text), kit.Grow(k.Column(0, k.Note(number).Lines(1), title)))
}

// buildSteps returns a bar with a part for each step, filled as far as the learner has come.
func (s *session) buildSteps() fyne.CanvasObject {
	k := s.host.Kit()
	bar := k.Columns(4)
	for i := range s.at.lesson().Steps {
		fill, edge := k.Theme.Background, k.Theme.Line
		if i <= s.stepIndex {
			edge = k.Theme.Accent
		}
		if i < s.stepIndex || i == s.stepIndex && s.verdict == lesson.Right {
			fill = k.Theme.Accent
		}
		bar.Add(kit.Grow(k.Plate(fill, edge).Rounded(k.Px(3), k.Px(1))))
	}
	return k.Sized(0, 6, bar)
}

func (s *session) buildWords(air airiness) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	say := func(part string) *kit.Text { return k.TextOfSize(s.text(part), air.text) }
	if s.verdict == lesson.Playing {
		return k.Column(air.gap, say("why"), callout(k, air, k.Theme.Accent, say("do").Bold()))
	}
	headline, part, ink := w.T(s.praise()), "right", k.Theme.Seat(engine.Green).Text
	if s.verdict == lesson.Wrong {
		headline, part, ink = w.T("lessons.wrong"), "wrong", k.Theme.Warning
	}
	heading := k.Row(8, s.buildSign(air), kit.Grow(k.TextOfSize(headline, air.text).Bold().Colour(ink)))
	verdict := callout(k, air, ink, k.Column(air.gap/3, heading, say(part)))
	if !air.full {
		return verdict
	}
	reminder := k.TextOfSize(s.text("why"), air.text-3).Colour(k.Theme.Muted)
	return k.Column(air.gap, reminder, verdict)
}

// praise returns the id of the headline over a right play. One that left no choice is not called well played.
func (s *session) praise() string {
	switch {
	case s.graduated():
		return "lessons.graduated"
	case s.lessonDone():
		return "lessons.finished"
	case s.words().Has("lessons.step." + s.step().ID + ".wrong"):
		return "lessons.right"
	}
	return "lessons.seen"
}

func (s *session) buildSign(air airiness) fyne.CanvasObject {
	k := s.host.Kit()
	switch {
	case s.lessonDone():
		return k.Sprite("lesson-crown", 1.5*air.text, art.Crown)
	case s.verdict == lesson.Right:
		return tick(k, 1.3*air.text)
	}
	return k.Icon(theme.ViewRefreshIcon(), theme.ColorNameWarning)
}

func callout(k *kit.Kit, air airiness, edge color.Color, content fyne.CanvasObject) fyne.CanvasObject {
	return kit.Layers(k.Plate(k.Theme.Raised, edge).Rounded(k.Radius(), k.Px(2)), k.Pad(air.gap/2+6, air.gap/2+3, content))
}

// buildButtons keeps each button in its place throughout a step, so that a double click on one never hits another.
func (s *session) buildButtons(air airiness) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	button := func(icon fyne.Resource, id string, act func()) *kit.Button {
		if air.full {
			return k.Button(w.T(id), act).NoFocus()
		}
		return k.IconButton(icon, w.T(id), act).Raised().NoFocus()
	}
	back := button(theme.GridIcon(), "lessons.button.list", s.clickList)
	var restart fyne.CanvasObject
	if s.verdict != lesson.Wrong {
		restart = button(theme.ViewRefreshIcon(), "lessons.button.restart", s.retry)
	}
	label, act := s.onward()
	switch {
	case air.full && act == nil:
		return k.Column(air.gap/2, k.Note(w.T("lessons.keys")), k.Grid(6, 90, back, restart))
	case air.full:
		return k.Column(air.gap/2, k.Primary(w.T(label), act).Large().NoFocus(), k.Grid(6, 90, back, restart))
	case act == nil:
		return k.Row(6, back, restart)
	}
	return k.Row(6, back, restart, kit.Grow(k.Primary(w.T(label), act).NoFocus()))
}
