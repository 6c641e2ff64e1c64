package scene

import (
	"math"
	"sort"
	"strings"

	"github.com/rivo/uniseg"
)

// Ellipsis ends a line that has been shortened.
const Ellipsis = "…"

// Ruler measures text of one face and size, and fits it to widths. A width of zero or less is no limit.
type Ruler struct {
	Face Face
	Size float32
}

// Width returns the width of one line.
func (r Ruler) Width(text string) float32 { return r.gaugeFor(text)(text) }

// gaugeFor returns how to measure a text and its words. Fyne is slow at that, so
// prose is added up by its letters, which leaves out only the kerning.
func (r Ruler) gaugeFor(text string) func(string) float32 {
	const shortestProse = 24
	if len(text) >= shortestProse && isLatin(text) {
		return r.byLetters
	}
	return r.exactly
}

func (r Ruler) exactly(text string) float32 { return r.Face.Measure(text, r.Size).Width }

// letterWidths are for a size of 1. They belong to the UI thread, like all widgets' state.
var letterWidths = [...]map[rune]float32{Regular: {}, Bold: {}, Mono: {}}

func (r Ruler) byLetters(text string) (width float32) {
	widths, large := letterWidths[r.Face], Ruler{r.Face, 100}
	for _, letter := range text {
		if _, known := widths[letter]; !known {
			widths[letter] = (large.exactly("n"+string(letter)+"n") - large.exactly("nn")) / large.Size
		}
		width += widths[letter]
	}
	return width * float32(math.Ceil(float64(r.Size))) // Fyne shapes text at whole sizes
}

// Elide shortens a line to a width. It keeps at least one character.
func (r Ruler) Elide(text string, width float32) string {
	if width <= 0 || r.Width(text) <= width+0.5 {
		return text
	}
	return strings.TrimRight(text[:r.fitting(text, Ellipsis, width)], " ") + Ellipsis
}

// Wrap breaks text into lines at its line ends and spaces, and within a word
// that is too long. Unless most is 0 it returns no more lines than that, and elides the last.
func (r Ruler) Wrap(text string, width float32, most int) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		if width <= 0 || r.Width(rest) <= width {
			lines, rest = append(lines, rest), ""
		}
		for rest != "" {
			var line string
			if len(lines)+1 == most {
				line, rest = r.Elide(rest, width), ""
			} else {
				line, rest = r.breakLine(rest, width)
			}
			lines = append(lines, line)
		}
		if len(lines) == most {
			break
		}
	}
	return lines
}

// breakLine breaks after the last word that fits, or else within a word. It adds
// up the widths of words, because Fyne remembers every string that it measures.
func (r Ruler) breakLine(text string, width float32) (line, rest string) {
	gauge, space := r.gaugeFor(text), r.byLetters(" ")
	used, end := -space, 0
	for word := range strings.SplitSeq(text, " ") {
		used += space + gauge(word)
		if used > width {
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
	end = r.fitting(text, "", width)
	return text[:end], strings.TrimPrefix(text[end:], " ")
}

// fitting returns the length of the longest run of whole characters, at least
// one, that fits together with the suffix.
func (r Ruler) fitting(text, suffix string, width float32) int {
	var ends []int
	for characters := uniseg.NewGraphemes(text); characters.Next() && float32(len(ends)) <= width; {
		_, end := characters.Positions()
		ends = append(ends, end)
	}
	if len(ends) == 0 {
		return 0
	}
	fit := sort.Search(len(ends), func(i int) bool { return r.Width(text[:ends[i]]+suffix) > width })
	return ends[max(fit-1, 0)]
}
