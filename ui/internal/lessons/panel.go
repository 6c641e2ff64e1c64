package lessons

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/lessons/internal/course"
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
	{21, 18, true}, {19, 14, true}, {17, 12, true}, {15, 10, true},
	{17, 10, false}, {15, 8, false}, {14, 6, false}, {13, 5, false}, {12, 4, false},
}

func (s *session) buildPanel() fyne.CanvasObject {
	k := s.host.Kit()
	var settings []fyne.CanvasObject
	for _, air := range airinesses {
		column := k.Column(air.gap, s.buildHeading(air), s.buildSteps(), s.buildWords(air), kit.Spring(), s.buildButtons(air))
		settings = append(settings, k.Pad(air.gap+6, air.gap+3, column))
	}
	plate := k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(2), k.Px(1))
	return kit.Layers(plate, &fyne.Container{Layout: firstThatFits{}, Objects: settings})
}

// firstThatFits shows only the first of its objects that is not too tall, or else the last.
type firstThatFits struct{}

func (firstThatFits) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (firstThatFits) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	found := false
	for i, object := range objects {
		if found || i < len(objects)-1 && kit.Height(object, size.Width) > size.Height {
			object.Hide()
			continue
		}
		found = true
		object.Resize(size)
		object.Show()
	}
}

func (s *session) buildHeading(air airiness) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	title := k.TextOfSize(s.at.title(w), air.text+2).Bold().Lines(1)
	if !air.full {
		return title
	}
	number := w.T("lessons.place", words.Args{"Number": s.at.index + 1, "Total": len(course.Of(s.at.preset))})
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
		if i < s.stepIndex || i == s.stepIndex && s.verdict == course.Right {
			fill = k.Theme.Accent
		}
		bar.Add(kit.Grow(k.Plate(fill, edge).Rounded(k.Px(3), k.Px(1))))
	}
	return k.Sized(0, 6, bar)
}

func (s *session) buildWords(air airiness) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	say := func(part string) *kit.Text { return k.TextOfSize(w.T("lessons.step."+s.step().ID+"."+part), air.text) }
	if s.verdict == course.Playing {
		return k.Column(air.gap, say("why"), callout(k, air, k.Theme.Accent, say("do").Bold()))
	}
	headline, part, ink := w.T(s.praise()), "right", k.Theme.Seats[engine.Green].Text
	if s.verdict == course.Wrong {
		headline, part, ink = w.T("lessons.wrong"), "wrong", k.Theme.Warning
	}
	heading := k.Row(8, s.buildSign(air), kit.Grow(k.TextOfSize(headline, air.text).Bold().Colour(ink).Lines(1)))
	verdict := callout(k, air, ink, k.Column(air.gap/3, heading, say(part)))
	if !air.full {
		return verdict
	}
	reminder := k.TextOfSize(say("why").String(), air.text-3).Colour(k.Theme.Muted)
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
	case s.verdict == course.Right:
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
	back := k.IconButton(theme.GridIcon(), w.T("lessons.button.list"), s.showList).Raised()
	if air.full && air.text >= 19 {
		back = k.Button(w.T("lessons.button.list"), s.showList).WithIcon(theme.GridIcon())
	}
	row := k.Row(6, back.NoFocus(), k.IconButton(theme.ViewRefreshIcon(), w.T("lessons.button.restart"), s.retry).Raised().NoFocus())
	keys := "lessons.keys.playing"
	if label, act := s.onward(); act != nil {
		row.Add(kit.Grow(k.Primary(w.T(label), act).NoFocus()))
		keys = "lessons.keys.halted"
	}
	if !air.full {
		return row
	}
	return k.Column(air.gap/2, k.Note(w.T(keys)), row)
}
