package scene

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Face is a typeface.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
)

// For returns what a Fyne text needs to show a string in the face. Fyne loads
// another copy of its emoji, some 7 MB, for each style in use, so a string that
// needs no fallback names its font outright.
func (f Face) For(text string) (fyne.TextStyle, fyne.Resource) {
	switch {
	case f == Regular:
		return fyne.TextStyle{}, nil
	case !isLatin(text):
		return fyne.TextStyle{Bold: f == Bold, Monospace: f == Mono}, nil
	case f == Bold:
		return fyne.TextStyle{}, theme.DefaultTextBoldFont()
	}
	return fyne.TextStyle{}, theme.DefaultTextMonospaceFont()
}

// isLatin reports whether the text has only letters and signs that every face has.
func isLatin(text string) bool {
	const afterLatin, punctuation = 0x250, "…–—‘’“”„−•"
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= afterLatin && !strings.ContainsRune(punctuation, r) })
}

// Measure returns the size of a line of text.
func (f Face) Measure(text string, size float32) fyne.Size {
	style, font := f.For(text)
	measured, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, size, style, font)
	return measured
}
