package kit

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/ui/internal/widget/scene"
)

// Text is plain text, never markup. It wraps to its width, and ends in an
// ellipsis where it has more lines than it may show.
type Text struct {
	part
	text     string
	size     float32
	face     scene.Face
	colour   color.Color
	align    fyne.TextAlign
	maxLines int

	natural float32
	// A layout asks about the same width many times.
	wrappedAt float32
	wrapped   []string
	lines     []fyne.CanvasObject
	// unseen is set while it is scrolled out of sight.
	unseen bool
}

// TextOfSize returns text of any size, given at the normal text size.
func (k *Kit) TextOfSize(text string, size float32) *Text {
	t := &Text{text: text, size: k.Em(size), colour: k.Theme.Text}
	t.extend(t)
	return t
}

// Text returns body text.
func (k *Kit) Text(text string) *Text { return k.TextOfSize(text, 14) }

// Note returns small, quiet text.
func (k *Kit) Note(text string) *Text { return k.TextOfSize(text, 12).Colour(k.Theme.Muted) }

// Heading returns the heading of a part of a screen.
func (k *Kit) Heading(text string) *Text { return k.TextOfSize(text, 16).Bold() }

// Title returns the heading of a screen or a sheet, on one line.
func (k *Kit) Title(text string) *Text { return k.TextOfSize(text, 21).Bold().Lines(1) }

// Bold makes the text bold.
func (t *Text) Bold() *Text { t.face = scene.Bold; return t.changed() }

// Mono sets the text in a typewriter's face.
func (t *Text) Mono() *Text { t.face = scene.Mono; return t.changed() }

// Centre centres each line.
func (t *Text) Centre() *Text { t.align = fyne.TextAlignCenter; return t.changed() }

// Right aligns each line to the right.
func (t *Text) Right() *Text { t.align = fyne.TextAlignTrailing; return t.changed() }

// Lines limits the number of lines.
func (t *Text) Lines(most int) *Text { t.maxLines = most; return t.changed() }

// Colour sets the colour.
func (t *Text) Colour(colour color.Color) *Text {
	if colour == t.colour {
		return t
	}
	t.colour = colour
	return t.changed()
}

// SetText replaces the text.
func (t *Text) SetText(text string) {
	if text != t.text {
		t.text = text
		t.changed()
	}
}

// String returns the whole text.
func (t *Text) String() string { return t.text }

// Elided reports whether some of the text is left out at its present width.
func (t *Text) Elided() bool {
	lines := t.wrap(t.Size().Width)
	return strings.HasSuffix(lines[len(lines)-1], scene.Ellipsis) && !strings.HasSuffix(t.text, scene.Ellipsis)
}

func (t *Text) changed() *Text {
	t.natural, t.wrapped = 0, nil
	if !t.Size().IsZero() {
		t.Refresh()
	}
	return t
}

// NaturalWidth implements [Flexible].
func (t *Text) NaturalWidth() float32 {
	if t.natural == 0 {
		for line := range strings.SplitSeq(t.text, "\n") {
			t.natural = max(t.natural, ceil(t.ruler().Width(line)))
		}
	}
	return t.natural
}

// HeightFor implements [Flexible].
func (t *Text) HeightFor(width float32) float32 {
	if t.maxLines == 1 {
		return t.lineHeight()
	}
	return t.lineHeight() * float32(len(t.wrap(width)))
}

func (t *Text) lineHeight() float32 { return ceil(t.size * 1.37) }

func (t *Text) ruler() scene.Ruler { return scene.Ruler{Face: t.face, Size: t.size} }

func (t *Text) wrap(width float32) []string {
	if t.wrapped == nil || t.wrappedAt != width {
		t.wrapped, t.wrappedAt = t.ruler().Wrap(t.text, width, t.maxLines), width
	}
	return t.wrapped
}

func (t *Text) parts() []fyne.CanvasObject {
	if t.unseen {
		return nil
	}
	return t.lines
}

func (t *Text) arrange(size fyne.Size) {
	if size.IsZero() {
		return
	}
	lines := t.wrap(size.Width)
	for len(t.lines) < len(lines) {
		t.lines = append(t.lines, &canvas.Text{})
	}
	t.lines = slices.Delete(t.lines, len(lines), len(t.lines))
	for i, text := range lines {
		line := t.lines[i].(*canvas.Text)
		style, font := t.face.For(text)
		if line.Text != text || line.Color != t.colour || line.TextStyle != style || line.FontSource != font {
			line.Text, line.Color, line.TextSize, line.TextStyle, line.FontSource = text, t.colour, t.size, style, font
			line.Refresh()
		}
		if t.align == fyne.TextAlignLeading { // measuring it can wait until it is seen
			Put(line, 0, float32(i)*t.lineHeight(), size.Width, t.size)
			continue
		}
		// Fyne's own alignment lands between pixels, which blurs the letters.
		own := line.MinSize()
		x := (size.Width - own.Width) * float32(t.align) / float32(fyne.TextAlignTrailing)
		Put(line, x, float32(i)*t.lineHeight(), own.Width, own.Height)
	}
}
