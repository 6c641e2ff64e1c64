package textfile

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold is the same for spellings of a name that differ only in case, spaces or how an accent is encoded.
func Fold(name string) string {
	return norm.NFC.String(strings.ToLower(strings.Join(strings.Fields(name), " ")))
}

// FoldAccents is [Fold] that drops accents too, so that "angela" finds "Ángela".
func FoldAccents(text string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.In(letter, unicode.Mn, unicode.Bidi_Control) {
			return -1
		}
		return letter
	}, norm.NFD.String(Fold(text)))
}
