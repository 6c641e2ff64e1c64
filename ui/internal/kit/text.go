package kit

import (
	"image/color"
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/rivo/uniseg"

	"parcheesi/ui/internal/scene"
)

const ellipsis = "…"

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
	return strings.HasSuffix(lines[len(lines)-1], ellipsis) && !strings.HasSuffix(t.text, ellipsis)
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
			t.natural = max(t.natural, ceil(t.measure(line)))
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

func (t *Text) measure(text string) float32 { return t.face.Measure(text, t.size).Width }

func (t *Text) wrap(width float32) []string {
	if t.wrapped != nil && t.wrappedAt == width {
		return t.wrapped
	}
	var lines []string
	for rest := range strings.SplitSeq(t.text, "\n") {
		for first := true; first || rest != ""; first = false {
			var line string
			if len(lines)+1 == t.maxLines {
				line, rest = t.elide(rest, width), ""
			} else {
				line, rest = t.breakLine(rest, width)
			}
			lines = append(lines, line)
		}
		if len(lines) == t.maxLines {
			break
		}
	}
	t.wrapped, t.wrappedAt = lines, width
	return lines
}

// breakLine breaks after the last word that fits, or else within a word. It
// adds up the widths of words, which Fyne remembers from one text to the next.
func (t *Text) breakLine(text string, width float32) (line, rest string) {
	if width <= 0 || t.NaturalWidth() <= width {
		return text, ""
	}
	space := t.measure("n n") - t.measure("nn")
	used, end := -space, 0
	for word := range strings.SplitSeq(text, " ") {
		if used += space + t.measure(word); used > width {
			break
		}
		end += len(word) + 1
	}
	if end > len(text) {
		return text, ""
	}
	if end > 0 {
		return text[:end-1], text[end:]
	}
	end = t.fitting(text, "", width)
	return text[:end], strings.TrimPrefix(text[end:], " ")
}

func (t *Text) elide(text string, width float32) string {
	if width <= 0 || t.measure(text) <= width+0.5 {
		return text
	}
	return strings.TrimRight(text[:t.fitting(text, ellipsis, width)], " ") + ellipsis
}

// fitting returns the length of the longest run of whole characters, at least
// one, that fits together with the suffix.
func (t *Text) fitting(text, suffix string, width float32) int {
	var ends []int
	for characters := uniseg.NewGraphemes(text); characters.Next() && float32(len(ends)) <= width; {
		_, end := characters.Positions()
		ends = append(ends, end)
	}
	if len(ends) == 0 {
		return 0
	}
	fit := sort.Search(len(ends), func(i int) bool { return t.measure(text[:ends[i]]+suffix) > width })
	return ends[max(fit-1, 0)]
}

func (t *Text) parts() []fyne.CanvasObject { return t.lines }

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
		// Fyne's own alignment lands between pixels, which blurs the letters.
		own := line.MinSize()
		x := (size.Width - own.Width) * float32(t.align) / float32(fyne.TextAlignTrailing)
		Put(line, x, float32(i)*t.lineHeight(), own.Width, own.Height)
	}
}
