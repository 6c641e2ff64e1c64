package textfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// QuoteError is a line of TOML whose text stands in curly quotes, or in none.
type QuoteError struct {
	// Line counts from 1.
	Line  int
	Curly bool
	// Mended is the line as it should be written.
	Mended string

	cause error
}

func (e *QuoteError) Error() string {
	if e.Curly {
		return fmt.Sprintf("line %d has curly quotes: use straight ones, as in %s", e.Line, e.Mended)
	}
	return fmt.Sprintf("line %d needs quotes round its text, as in %s", e.Line, e.Mended)
}

// Unwrap returns the parser's own error.
func (e *QuoteError) Unwrap() error { return e.cause }

// CurlyQuotes are the marks that word processors put for straight quotes.
const CurlyQuotes = "“”„‘’‚«»"

// keyAndText matches an assignment of anything but an array or a table, without its comment.
var keyAndText = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*([^\s\[{#][^#]*?)\s*(?:#.*)?$`)

// ReadTOML is [Read] for a TOML file. A wrong line gives an error that names it,
// which is a [*QuoteError] if the trouble is its quotes.
func ReadTOML(r io.Reader, limit int) (map[string]any, error) {
	text, err := Read(r, limit)
	if err != nil {
		return nil, err
	}
	table := map[string]any{}
	err = toml.Unmarshal([]byte(text), &table)
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return table, err
	}
	number, _ := syntax.Position()
	if lines := strings.Split(text, "\n"); number <= len(lines) {
		if wrong := wrongQuotes(lines[number-1]); wrong != nil {
			wrong.Line, wrong.cause = number, err
			return nil, wrong
		}
	}
	return nil, fmt.Errorf("line %d is not TOML, such as key = \"text\": %w", number, err)
}

// wrongQuotes returns nil unless straight quotes would mend the line.
func wrongQuotes(line string) *QuoteError {
	parts := keyAndText.FindStringSubmatch(line)
	if parts == nil {
		return nil
	}
	key, value := parts[1], parts[2]
	curly := strings.Trim(value, CurlyQuotes) != value
	if !curly && strings.ContainsAny(value[:1], `"'`) {
		return nil
	}
	return &QuoteError{Curly: curly, Mended: fmt.Sprintf("%s = %q", Clip(key), Clip(strings.Trim(value, CurlyQuotes+`"'`)))}
}
