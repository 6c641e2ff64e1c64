package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/words"
)

// Describer is a focusable widget that says in words what it is and holds.
type Describer interface {
	fyne.CanvasObject
	Describe(w words.Words) string
}

// Inscribed is a widget that draws its own text, and cannot take the focus.
type Inscribed interface{ Inscription() []string }

// Focused is the focused control in words.
type Focused struct {
	// Place tells it from controls that read alike, and survives a rebuild.
	Place int
	// Group is the text that it stands under or beside, such as a field's label.
	Group, Text string
}

// mostLabels is how many texts before a control can still be its label. More are prose.
const mostLabels = 3

// Focused describes the focused control, or gives the zero value.
func (s *Surface) Focused(w words.Words) Focused {
	control, ok := s.canvas.Focused().(Describer)
	if !ok {
		return Focused{}
	}
	focused := Focused{Place: slices.Index(find[Describer](s.front()), control), Text: control.Describe(w)}
	path := pathUp(s.front(), control)
	for i := 1; i < len(path); i++ {
		siblings := childrenOf(path[i])
		var labels []string
		for _, sibling := range siblings[:slices.Index(siblings, path[i-1])] {
			// Text beside another control is that one's label, except in the first line of a group.
			if len(find[Describer](sibling)) == 0 {
				labels = textsOf(sibling)
			} else if sibling == siblings[0] {
				labels = looseTexts(sibling)
			}
		}
		if len(labels) > 0 {
			if len(labels) <= mostLabels {
				focused.Group = Sentences(labels...)
			}
			break
		}
	}
	return focused
}

// Front returns the top sheet, or nil if none is open. It only serves to tell sheets apart.
func (s *Surface) Front() *Modal {
	m, _ := s.front().(*Modal)
	return m
}

// Introduce returns what to say when a screen or a sheet comes up: its text, or of a form only the title.
func (s *Surface) Introduce() string {
	texts := looseTexts(s.front())
	if slices.ContainsFunc(find[Describer](s.front()), holdsValue) {
		texts = texts[:min(len(texts), 1)]
	}
	return Sentences(texts...)
}

func holdsValue(control Describer) bool {
	switch control.(type) {
	case *Choice, *Toggle, *Stepper, *Slider, *Entry, *List:
		return true
	}
	return false
}

// ReadAll returns every text and control of the top sheet, or else of the screen, in order.
func (s *Surface) ReadAll(w words.Words) string {
	return Sentences(read(s.front(), func(control Describer) string { return control.Describe(w) })...)
}

// Prose returns the texts under root that belong to no control.
func Prose(root fyne.CanvasObject) string { return Sentences(looseTexts(root)...) }

// looseTexts returns the texts that belong to no control.
func looseTexts(root fyne.CanvasObject) []string {
	return read(root, func(Describer) string { return "" })
}

func read(root fyne.CanvasObject, describe func(Describer) string) (texts []string) {
	if root == nil || !root.Visible() {
		return nil
	}
	switch object := root.(type) {
	case *Text:
		texts = []string{object.text}
	case Inscribed:
		texts = object.Inscription()
	case Describer:
		texts = []string{describe(object)}
	default:
		for _, child := range childrenOf(root) {
			texts = append(texts, read(child, describe)...)
		}
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// textsOf returns all the texts under root, those of controls too.
func textsOf(root fyne.CanvasObject) (texts []string) {
	for _, text := range find[*Text](root) {
		if text.text != "" {
			texts = append(texts, text.text)
		}
	}
	return texts
}

// Sentences joins texts so that a voice pauses between them. Empty ones and direct repeats are left out.
func Sentences(texts ...string) string {
	var sentences []string
	for _, text := range slices.Compact(slices.Clone(texts)) {
		if text = strings.TrimRight(text, " \u00a0…"); text == "" {
			continue
		}
		// A bare number belongs to what follows, as in "9 captures".
		if !strings.ContainsAny(text[len(text)-1:], ".!?:") && strings.Trim(text, "0123456789") != "" {
			text += "."
		}
		sentences = append(sentences, text)
	}
	return strings.Join(sentences, " ")
}

// noticed tells the surface that the focused control may read differently now.
func (s *Surface) noticed() {
	if s.OnFocused != nil {
		s.OnFocused()
	}
}

// Describe implements [Describer].
func (b *Button) Describe(w words.Words) string {
	return b.usable(w, w.T("speech.button", words.Args{"Name": strings.TrimSuffix(b.name, "…")}))
}

func (c *control) usable(w words.Words, text string) string {
	if c.disabled {
		return Sentences(text, w.T("speech.disabled"))
	}
	return text
}

// Describe implements [Describer].
func (t *Tile) Describe(w words.Words) string {
	id := "speech.button"
	if t.chosen {
		id = "speech.chosen"
	}
	rest := slices.DeleteFunc(textsOf(t.content), func(text string) bool { return strings.Contains(t.name, text) })
	return t.usable(w, Sentences(append([]string{w.T(id, words.Args{"Name": t.name})}, rest...)...))
}

// Describe implements [Describer].
func (t *Toggle) Describe(w words.Words) string {
	id := "speech.off"
	if t.on {
		id = "speech.on"
	}
	return t.usable(w, Sentences(append([]string{w.T(id, words.Args{"Name": t.label.text})}, textsOf(t.text)[1:]...)...))
}

// Describe implements [Describer].
func (c *Choice) Describe(w words.Words) string {
	if c.chosen < 0 {
		return c.usable(w, w.T("speech.unchosen"))
	}
	return c.usable(w, w.T("speech.choice", words.Args{"Value": c.options[c.chosen].Label, "Place": c.chosen + 1, "Total": len(c.options)}))
}

// Describe implements [Describer].
func (s *Stepper) Describe(w words.Words) string {
	return w.T("speech.stepper", words.Args{"Name": s.name, "Value": strings.Join(textsOf(s.content), ", ")})
}

// Describe implements [Describer].
func (s *Slider) Describe(w words.Words) string {
	return w.T("speech.slider", words.Args{"Value": s.percent})
}

// Describe implements [Describer].
func (l *List) Describe(w words.Words) string {
	if l.selected < 0 {
		return w.N("speech.list", l.count)
	}
	return Sentences(append(textsOf(l.row(l.selected)), w.T("speech.row", words.Args{"Place": l.selected + 1, "Total": l.count}))...)
}

// Describe implements [Describer].
func (e *Entry) Describe(w words.Words) string {
	return Sentences(e.Text, w.T("speech.entry", words.Args{"Name": e.PlaceHolder}))
}
