// Package houserules reads, writes and keeps named rules as small TOML files.
package houserules

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/rivo/uniseg"

	"parcheesi/engine"
	"parcheesi/engine/textfile"
)

// The format and its limits.
const (
	// Extension ends the name of a file of house rules.
	Extension = ".toml"
	// MaxSize is the size in bytes of the largest file that is read.
	MaxSize = 64 << 10
	// MaxName is the length of the longest name, in characters as people count them.
	MaxName = 40

	maxNameBytes  = 1024
	newestFormat  = 2
	switchesTable = "switches"
)

// ErrBadName refuses a name that is empty or too long.
var ErrBadName = fmt.Errorf("house rules need a name of 1 to %d characters", MaxName)

// HouseRules is rules with the name that a family gave them.
type HouseRules struct {
	Name  string
	Rules engine.Rules
}

// KeyError is an unknown key, or a known one with a bad value.
type KeyError struct {
	Key string
	// Unknown says that the key itself is wrong. Allowed then lists keys, and otherwise values.
	Unknown bool
	Value   string
	Allowed []string
}

func (e *KeyError) Error() string {
	allowed := strings.Join(e.Allowed, ", ")
	switch {
	case e.Unknown:
		return fmt.Sprintf("unknown key %q: use one of %s", e.Key, allowed)
	case e.Value == "":
		return fmt.Sprintf("%s needs a value: use one of %s", e.Key, allowed)
	}
	return fmt.Sprintf("%s cannot be %q: use one of %s", e.Key, e.Value, allowed)
}

// CheckName returns [ErrBadName] for a text that cannot name house rules.
func CheckName(name string) error {
	if strings.TrimSpace(name) == "" || len(name) > maxNameBytes || !utf8.ValidString(name) ||
		uniseg.GraphemeClusterCount(name) > MaxName {
		return ErrBadName
	}
	return nil
}

// Text returns the file's content: the name, the base preset and the switches that differ from it.
func (h HouseRules) Text() ([]byte, error) {
	if err := errors.Join(CheckName(h.Name), h.Rules.Validate()); err != nil {
		return nil, err
	}
	name, err := toml.Marshal(map[string]string{"name": h.Name})
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "# House rules for Parcheesi\nformat = %d\n%sbase = '%v'\n\n[%s]\n",
		newestFormat, name, h.Rules.Base, switchesTable)
	for _, changed := range h.Rules.Changes() {
		fmt.Fprintf(&text, "%s = '%s'  # %s\n", changed, h.Rules.Value(changed), strings.Join(changed.Values(), ", "))
	}
	return text.Bytes(), nil
}

// WriteFile exports the rules, replacing the file whole or not at all.
func (h HouseRules) WriteFile(path string) error {
	text, err := h.Text()
	if err != nil {
		return err
	}
	return textfile.Write(path, text)
}

// ReadFile reads house rules. If they have no name, they take the file's. Its
// error may wrap a [*KeyError], an [*engine.Conflict] or one of this package's.
func ReadFile(path string) (HouseRules, error) {
	text, err := textfile.ReadFile(path, MaxSize)
	if err != nil {
		return HouseRules{}, err
	}
	name := filepath.Base(path)
	rules, err := parse(text, strings.TrimSuffix(name, filepath.Ext(name)))
	if err != nil {
		return HouseRules{}, fmt.Errorf("%s: %w", name, err)
	}
	return rules, nil
}

func parse(text, fallbackName string) (HouseRules, error) {
	values, err := readValues(text)
	if err != nil {
		return HouseRules{}, err
	}
	if strings.TrimSpace(text) == "" {
		return HouseRules{}, textfile.ErrEmpty
	}
	if err := checkFormat(values); err != nil {
		return HouseRules{}, err
	}
	h := HouseRules{Name: fallbackName}
	if name, named := values["name"]; named {
		h.Name = name
	}
	base, err := engine.ParsePreset(strings.TrimSpace(values["base"]))
	if err != nil {
		return HouseRules{}, &KeyError{Key: "base", Value: textfile.Clip(values["base"]), Allowed: names(engine.AllPresets())}
	}
	h.Rules = base.Rules()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if key == "format" || key == "name" || key == "base" {
			continue
		}
		if err := setSwitch(&h.Rules, engine.Switch(key), values[key]); err != nil {
			return HouseRules{}, err
		}
	}
	if err := h.Rules.Validate(); err != nil {
		return HouseRules{}, err
	}
	return h, CheckName(h.Name)
}

func checkFormat(values map[string]string) error {
	text, given := values["format"]
	version, _ := strconv.Atoi(strings.TrimSpace(text))
	if version > newestFormat {
		return fmt.Errorf("%w: they have format %d, and this program reads up to %d", textfile.ErrNewer, version, newestFormat)
	}
	if given && version < 1 {
		return &KeyError{Key: "format", Value: textfile.Clip(text), Allowed: []string{"1", strconv.Itoa(newestFormat)}}
	}
	return nil
}

func setSwitch(rules *engine.Rules, name engine.Switch, value string) error {
	if name.Values() == nil {
		return &KeyError{Key: textfile.Clip(string(name)), Unknown: true, Allowed: names(engine.AllSwitches())}
	}
	spelling := strings.ToLower(strings.TrimSpace(value))
	if onOff, found := map[string]string{"true": "on", "yes": "on", "false": "off", "no": "off"}[spelling]; found {
		spelling = onOff
	}
	if rules.Set(name, spelling) != nil {
		return &KeyError{Key: string(name), Value: textfile.Clip(value), Allowed: name.Values()}
	}
	return nil
}

// readValues returns every key with its value as text. Switches may stand in
// their table or above it.
func readValues(text string) (map[string]string, error) {
	document := textfile.ParseTOML(text)
	if len(document.Flaws) > 0 {
		// Leaving a line out would change the game, so house rules are read whole or not at all.
		return nil, document.Flaws[0]
	}
	values := map[string]string{}
	return values, flatten(document.Values, values)
}

func flatten(table textfile.Table, values map[string]string) error {
	for _, written := range slices.Sorted(maps.Keys(table)) {
		key := strings.ReplaceAll(written, "_", "-")
		if inner, isTable := table[written].(textfile.Table); isTable && key == switchesTable {
			if err := flatten(inner, values); err != nil {
				return err
			}
			continue
		}
		if _, twice := values[key]; twice {
			return fmt.Errorf("%s is given twice", textfile.Clip(key))
		}
		values[key] = fmt.Sprint(table[written])
	}
	return nil
}

func names[T any](all []T) []string {
	texts := make([]string, len(all))
	for i, one := range all {
		texts[i] = fmt.Sprint(one)
	}
	return texts
}
