package narrate

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Right-to-left text stands between these. The left-to-right mark at the end
// still shields what follows when wrapping has put the beginning on another line.
const isolateStart, isolateEnd = "\u2068", "\u2069\u200e"

// mixedStart begins text that runs both ways. The window sets a line's runs from
// left to right whatever their level, and would else scatter the brackets.
const mixedStart = "\u2066"

// Printable returns a player's text in a form that cannot change the text around
// it. Control characters become spaces, so that it neither breaks a line nor
// drives a terminal. Its own direction controls are dropped, and if it has
// right-to-left letters it is put in a Unicode isolate.
func Printable(text string) string {
	text = strings.Map(func(letter rune) rune {
		switch {
		case unicode.In(letter, unicode.Cc, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.Is(unicode.Bidi_Control, letter):
			return -1
		}
		return letter
	}, text)
	switch {
	case !strings.ContainsFunc(text, rightToLeft):
		return text
	case strings.ContainsFunc(text, leftToRight):
		return mixedStart + text + isolateEnd
	}
	return isolateStart + text + isolateEnd
}

func leftToRight(letter rune) bool {
	properties, _ := bidi.LookupRune(letter)
	return properties.Class() == bidi.L
}

func rightToLeft(letter rune) bool {
	properties, _ := bidi.LookupRune(letter)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}
