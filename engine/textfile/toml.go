package textfile

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Table is TOML as the parser gives it, with its keys in lower case.
type Table = map[string]any

// Document is all that could be read of a TOML text.
type Document struct {
	Values Table
	// Flaws has what was left out.
	Flaws []*Flaw
	// lines has the line of each key and entry, by a path such as "player.2.colour".
	lines map[string]int
}

// Line returns the line of a key such as "window.width", or 0.
func (d *Document) Line(path string) int { return d.lines[path] }

// mostFlaws is where parsing gives up.
const mostFlaws = 100

// opening matches the first line of a statement: a table's heading, or a key.
var opening = regexp.MustCompile(`^\s*(\[\[?\s*[A-Za-z_]|([\w.-]+|"[^"]*"|'[^']*')\s*=)`)

// ParseTOML hands the parser one statement at a time, so that a wrong line
// costs only itself, and every key's line is known.
func ParseTOML(text string) *Document {
	d := &Document{Values: Table{}, lines: map[string]int{}}
	b := builder{Document: d, table: d.Values}
	lines := strings.Split(text, "\n")
	for at := 0; at < len(lines) && len(d.Flaws) < mostFlaws; {
		parsed, length := parseStatement(lines[at:])
		b.line = at + 1
		heading := strings.HasPrefix(strings.TrimSpace(lines[at]), "[")
		switch {
		case parsed == nil:
			b.flag(diagnose(lines[at]))
			if heading {
				b.skipTable()
			}
		case heading:
			b.enter(parsed)
		default:
			b.assign(b.table, b.path, parsed)
		}
		at += length
	}
	return d
}

// parseStatement reads the first line, with those after it if it opens an array or a long text. It gives nil for a wrong one.
func parseStatement(lines []string) (parsed Table, length int) {
	parsed = Table{}
	if toml.Unmarshal([]byte(lines[0]), &parsed) == nil {
		return parsed, 1
	}
	length = 1
	for length < len(lines) && !opening.MatchString(lines[length]) {
		length++
	}
	clear(parsed)
	if toml.Unmarshal([]byte(strings.Join(lines[:length], "\n")), &parsed) != nil {
		return nil, length
	}
	return parsed, length
}

// builder puts statements together.
type builder struct {
	*Document
	line int
	// table takes the next keys, path leads to it, and root is the first key of its heading.
	table      Table
	path, root string
}

func (b *builder) flag(flaw *Flaw) {
	flaw.Line = b.line
	b.Flaws = append(b.Flaws, flaw)
}

// skipTable keeps the keys under a wrong heading out of the table before it.
func (b *builder) skipTable() { b.table, b.path, b.root = Table{}, "?.", "" }

func (b *builder) assign(table Table, path string, parsed Table) {
	for written, value := range parsed {
		key := strings.ToLower(written)
		inner, dotted := value.(Table)
		if dotted && table[key] == nil {
			table[key], b.lines[path+key] = Table{}, b.line
		}
		switch existing, isTable := table[key].(Table); {
		case dotted && isTable:
			b.assign(existing, path+key+".", inner)
		case table[key] != nil:
			b.flag(&Flaw{Kind: Twice, Key: Clip(key)})
		default:
			table[key], b.lines[path+key] = value, b.line
		}
	}
}

// enter goes to the table of a heading.
func (b *builder) enter(heading Table) {
	keys, entry := keysOf(heading)
	_, ofEntries := b.Values[keys[0]].([]any)
	if len(keys) > 1 && keys[0] != b.root && (entry || ofEntries) {
		// It is part of an entry whose own heading is wrong, and must not join another.
		b.flag(&Flaw{Kind: Garbled})
		b.skipTable()
		return
	}
	b.table, b.path, b.root = b.Values, "", keys[0]
	for i, key := range keys {
		if !b.descend(key, entry && i == len(keys)-1) {
			b.flag(&Flaw{Kind: Twice, Key: Clip(key)})
			b.skipTable()
			return
		}
	}
}

// descend goes into the table of a key, or into the last entry of its array, which may be a new one.
func (b *builder) descend(key string, newEntry bool) (ok bool) {
	entries, isArray := b.table[key].([]any)
	switch missing := b.table[key] == nil; {
	case newEntry && (isArray || missing):
		entries = append(entries, Table{})
		b.table[key] = entries
	case newEntry:
		return false
	case missing:
		b.table[key] = Table{}
	}
	next := b.table[key]
	b.enterPath(key)
	if len(entries) > 0 {
		next = entries[len(entries)-1]
		b.enterPath(fmt.Sprint(len(entries) - 1))
	}
	b.table, ok = next.(Table)
	return ok
}

func (b *builder) enterPath(part string) {
	if b.lines[b.path+part] == 0 {
		b.lines[b.path+part] = b.line
	}
	b.path += part + "."
}

// keysOf takes a parsed heading apart. Entry is set for one in double brackets.
func keysOf(heading Table) (keys []string, entry bool) {
	for key, value := range heading {
		inner, isTable := value.(Table)
		keys, entry = keysOf(inner)
		return append([]string{strings.ToLower(key)}, keys...), entry || !isTable
	}
	return nil, false
}
