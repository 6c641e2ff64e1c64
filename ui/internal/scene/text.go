package scene

import (
	"image/color"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/rivo/uniseg"
)

// Font is how text is drawn.
type Font struct {
	Size  float32
	Bold  bool
	Ink   color.NRGBA
	Align fyne.TextAlign
}

// Width returns the width of a line of text.
func (f Font) Width(text string) float32 { return f.face().Measure(text, f.Size).Width }

func (f Font) face() Face {
	if f.Bold {
		return Bold
	}
	return Regular
}

// Leading returns the distance between two lines.
func (f Font) Leading() float32 { return f.Size * 1.3 }

// Elide shortens a line to a width, ending it in an ellipsis.
func (f Font) Elide(text string, width float32) string {
	if f.Width(text) <= width {
		return text
	}
	var ends []int
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		start, _ := clusters.Positions()
		ends = append(ends, start)
	}
	cut := func(i int) string { return strings.TrimRight(text[:ends[i]], " ") + "…" }
	if fitting := sort.Search(len(ends), func(i int) bool { return f.Width(cut(i)) > width }); fitting > 0 {
		return cut(fitting - 1)
	}
	return ""
}

// Wrap breaks text into lines at its spaces. A word that is too long has a line of its own.
func (f Font) Wrap(text string, width float32) []string {
	if f.Width(text) <= width {
		return []string{text}
	}
	// Words are measured one by one, because Fyne remembers every string that it measures.
	var lines []string
	var used float32
	space := f.Width("n n") - f.Width("nn")
	for _, word := range strings.Fields(text) {
		length := f.Width(word)
		if last := len(lines) - 1; last >= 0 && used+space+length <= width-1 {
			lines[last] += " " + word
			used += space + length
		} else {
			lines, used = append(lines, word), length
		}
	}
	return lines
}

// Text draws one line in the vertical middle of a box, shortened to fit it.
func (p *Painter) Text(text string, box Box, font Font) {
	if text = font.Elide(text, box.W+0.5); text == "" {
		return
	}
	object := p.texts.next()
	object.Text, object.TextSize, object.Color = text, font.Size, font.Ink
	object.TextStyle, object.FontSource = font.face().For(text)
	size := font.face().Measure(text, font.Size)
	switch font.Align {
	case fyne.TextAlignCenter:
		box.X += (box.W - size.Width) / 2
	case fyne.TextAlignTrailing:
		box.X += box.W - size.Width
	}
	// Only Move: resizing a text would refresh it, and an unsized one draws at its natural size.
	object.Move(fyne.NewPos(p.Snap(box.X), p.Snap(box.Y+(box.H-size.Height)/2)))
	p.Object(object)
}

// Paragraph draws wrapped text in the vertical middle of a box, in a smaller font if that is what it takes.
func (p *Painter) Paragraph(text string, box Box, font Font) {
	const smallest = 10
	lines := font.Wrap(text, box.W)
	for float32(len(lines))*font.Leading() > box.H && font.Size > smallest {
		font.Size--
		lines = font.Wrap(text, box.W)
	}
	box.Y += (box.H - float32(len(lines))*font.Leading()) / 2
	for _, line := range lines {
		p.Text(line, box.CutTop(font.Leading(), 0), font)
	}
}
