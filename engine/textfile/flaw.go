package textfile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"parcheesi/resources"
)

// FlawKind is what is wrong with a line. It names the line's message.
type FlawKind string

// The kinds of flaw.
const (
	NoQuotes    FlawKind = "no_quotes"
	Curly       FlawKind = "curly_quotes"
	Backslash   FlawKind = "backslash"
	Twice       FlawKind = "twice"
	UnknownKey  FlawKind = "unknown_key"
	WrongValue  FlawKind = "wrong_value"
	MissingKey  FlawKind = "missing_key"
	OddQuotes   FlawKind = "odd_quotes"
	NotAssigned FlawKind = "not_assigned"
	NotUTF8     FlawKind = "not_utf8"
	Garbled     FlawKind = "garbled"
)

// Flaw is one line of a TOML file that cannot be used.
type Flaw struct {
	// Line counts from 1. It is 0 for a value from outside any file.
	Line int
	Kind FlawKind
	// Value is the wrong value, or for a fault of quoting the line as it should be written.
	Key, Value string
	// Allowed lists values without words, so that it suits any language. It may be empty.
	Allowed string
}

// Text words the flaw, with its line.
func (f *Flaw) Text(language resources.Language) string {
	words := resources.Translator{Language: language}
	args := resources.Args{"Line": f.Line, "Key": quotable(f.Key), "Value": quotable(f.Value), "Allowed": f.Allowed}
	args["Cause"] = words.Text("textfile.flaw."+string(f.Kind), args)
	if f.Allowed != "" {
		args["Cause"] = words.Text("textfile.allowed", args)
	}
	if f.Line == 0 {
		return fmt.Sprint(args["Cause"])
	}
	return words.Text("narrate.problem.damaged", args)
}

func (f *Flaw) Error() string { return f.Text(resources.English) }

// typo reports whether a slip of the hand explains the flaw, so that the lines round it can be trusted.
func (f *Flaw) typo() bool {
	return f.Kind != OddQuotes && f.Kind != NotAssigned && f.Kind != NotUTF8 && f.Kind != Garbled
}

// quotable escapes what would break or turn a message.
func quotable(text string) string {
	var shown strings.Builder
	for _, letter := range text {
		if unicode.IsGraphic(letter) {
			shown.WriteRune(letter)
		} else {
			fmt.Fprintf(&shown, `\u%04x`, letter)
		}
	}
	return shown.String()
}

// CurlyQuotes are the marks that word processors put for straight quotes.
const CurlyQuotes = "“”„‘’‚«»"

var assignment = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*([^#]*?)\s*(?:#.*)?$`)

// diagnose says why a line is not TOML.
func diagnose(line string) *Flaw {
	parts := assignment.FindStringSubmatch(line)
	switch {
	case !utf8.ValidString(line):
		return &Flaw{Kind: NotUTF8}
	case strings.ContainsRune(line, 0), strings.HasPrefix(strings.TrimSpace(line), "["):
		return &Flaw{Kind: Garbled}
	case parts == nil || parts[2] == "":
		return &Flaw{Kind: NotAssigned}
	}
	key, value := Clip(parts[1]), parts[2]
	bare := Clip(strings.Trim(value, CurlyQuotes+`"'`))
	switch first := value[0]; {
	case strings.Trim(value, CurlyQuotes) != value:
		return &Flaw{Kind: Curly, Key: key, Value: fmt.Sprintf("%s = %q", key, bare)}
	case first == '[' || first == '{':
		return &Flaw{Kind: Garbled, Key: key}
	case first == '"' && strings.Contains(value, `\`) && strings.HasSuffix(value, `"`):
		return &Flaw{Kind: Backslash, Key: key, Value: fmt.Sprintf("%s = '%s'", key, bare)}
	case first == '"' || first == '\'':
		return &Flaw{Kind: OddQuotes, Key: key}
	}
	return &Flaw{Kind: NoQuotes, Key: key, Value: fmt.Sprintf("%s = %q", key, bare)}
}
