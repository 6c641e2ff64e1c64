package scene

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
)

// Font is how text is drawn.
type Font struct {
	Size  float32
	Bold  bool
	Ink   color.NRGBA
	Align fyne.TextAlign
}

// Width returns the width of a line of text.
func (f Font) Width(text string) float32 { return f.ruler().Width(text) }

func (f Font) ruler() Ruler {
	if f.Bold {
		return Ruler{Bold, f.Size}
	}
	return Ruler{Regular, f.Size}
}

// Leading returns the distance between two lines.
func (f Font) Leading() float32 { return f.Size * 1.3 }

// Wrap breaks text into lines of a width.
func (f Font) Wrap(text string, width float32) []string { return f.ruler().Wrap(text, width, 0) }

// Fitted returns the font, made smaller if that is what it takes for one line to fit a width.
func (f Font) Fitted(text string, width float32) Font {
	if natural := f.Width(text); natural > width {
		f.Size = max(1, float32(int(f.Size*width/natural)))
	}
	return f
}

// Text draws one line in the vertical middle of a box, shortened to fit it.
func (p *Painter) Text(text string, box Box, font Font) {
	if text == "" || box.W <= 0 {
		return
	}
	ruler := font.ruler()
	text = ruler.Elide(text, box.W)
	object := p.texts.next()
	object.Text, object.TextSize, object.Color = text, font.Size, font.Ink
	object.TextStyle, object.FontSource = ruler.Face.For(text)
	size := ruler.Face.Measure(text, font.Size)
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
	for word := range strings.FieldsSeq(text) {
		font.Size = max(min(font.Size, smallest), font.Fitted(word, box.W).Size)
	}
	lines := font.Wrap(text, box.W)
	for float32(len(lines))*font.Leading() > box.H && font.Size > smallest {
		font.Size = float32(int(min(font.Size-1, 0.93*font.Size)))
		lines = font.Wrap(text, box.W)
	}
	box.Y += (box.H - float32(len(lines))*font.Leading()) / 2
	for _, line := range lines {
		p.Text(line, box.CutTop(font.Leading(), 0), font)
	}
}
