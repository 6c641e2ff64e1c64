package game

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parcheesi/engine/textfile"
)

// scanner goes through a record's lines, skipping blank lines and comments.
type scanner struct {
	rest   string
	number int
	done   bool
	// words are the current line's: bare ones in lower case, quoted ones as they were.
	words []string
	// cased are the same words, all in the letter case that they were written in.
	cased []string
	err   error
}

// maxLine is far above the longest line that is written.
const maxLine = 64 << 10

// quotes are the marks that may stand round a text. Any of them closes any other.
const quotes = `"'` + textfile.CurlyQuotes

var errOpenQuote = errors.New("a quoted text has no closing quote, or a wrong escape")

func (s *scanner) next() {
	for s.words, s.cased, s.err = s.words[:0], s.cased[:0], nil; len(s.words) == 0 && s.err == nil; s.number++ {
		s.done = s.rest == ""
		if s.done {
			return
		}
		var line string
		line, s.rest, _ = strings.Cut(s.rest, "\n")
		s.err = s.split(line)
	}
}

func (s *scanner) split(line string) error {
	if len(line) > maxLine {
		return errors.New("the line is too long")
	}
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" || line[0] == '#' {
			return nil
		}
		if first, _ := utf8.DecodeRuneInString(line); !strings.ContainsRune(quotes, first) {
			word := line[:wordEnd(line, 0)]
			s.words, s.cased, line = append(s.words, strings.ToLower(word)), append(s.cased, word), line[len(word):]
			continue
		}
		text, rest, err := cutQuoted(line)
		if err != nil {
			return err
		}
		s.words, s.cased, line = append(s.words, text), append(s.cased, text), rest
	}
}

// wordEnd returns the index of the first space at or after from, or the line's length.
func wordEnd(line string, from int) int {
	if end := strings.IndexFunc(line[from:], unicode.IsSpace); end >= 0 {
		return from + end
	}
	return len(line)
}

// cutQuoted reads the quoted text that a line begins with. In straight double
// quotes, as it is written, it ends as a Go string does. In the others, which
// people and word processors put, it ends with the first word that ends in one.
func cutQuoted(line string) (text, rest string, err error) {
	quoted, err := strconv.QuotedPrefix(line)
	if err == nil && line[0] == '"' {
		rest = line[len(quoted):]
	} else if quoted, rest, err = straighten(line); err != nil {
		return "", "", err
	}
	if !utf8.ValidString(quoted) {
		return "", "", errors.New("the text is not UTF-8: save the file in that encoding")
	}
	if text, err = strconv.Unquote(quoted); err != nil {
		return "", "", errOpenQuote
	}
	return text, rest, nil
}

func straighten(line string) (quoted, rest string, err error) {
	opening, start := utf8.DecodeRuneInString(line)
	closings := `"“”«»`
	if strings.ContainsRune("'‘’‚", opening) {
		closings = "'‘’"
	}
	for at, letter := range line[start:] {
		end := start + at + utf8.RuneLen(letter)
		if strings.ContainsRune(closings, letter) && wordEnd(line, end) == end {
			return `"` + line[start:start+at] + `"`, line[end:], nil
		}
	}
	return "", "", errOpenQuote
}

// atStep reports whether the line begins with a seat, as steps do and the heading does not.
func (s *scanner) atStep() bool { return len(s.words) > 0 && len(s.words[0]) == 1 }
