package houserules

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/textfile"
)

// folder holds the kept rules, in the data folder.
const folder = "rules"

// Choice is rules that can be chosen.
type Choice struct {
	HouseRules
	// Key names just these rules, to [Collection.Resolve] and so in the settings, whatever files come later.
	Key string
	// Path is the file of rules that are kept, and otherwise empty.
	Path string
	// Clashes is set if their name is also a preset's, or that of other kept rules which it means first.
	Clashes bool
}

// Label returns the name, which for rules that clash is followed by their file's.
func (c Choice) Label() string {
	if c.Clashes {
		return fmt.Sprintf("%s (%s)", c.Name, filepath.Base(c.Path))
	}
	return c.Name
}

// Clash is the trouble of kept rules whose name means other rules.
type Clash struct{ Name string }

func (c *Clash) Error() string { return fmt.Sprintf("other rules are called %q too", c.Name) }

// Collection is the house rules of one data folder, as they were when it was read.
// Names that differ only in letter case or spaces are the same.
type Collection struct {
	// Kept is in the order of the names.
	Kept []Choice
	// Troubles has the files that cannot be read, and those that clash.
	Troubles []textfile.Trouble

	dir string
}

// At reads the collection of a data folder.
func At(dataDir string) Collection {
	c := Collection{dir: filepath.Join(dataDir, folder)}
	entries, err := os.ReadDir(c.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.Troubles = []textfile.Trouble{{Problem: textfile.Unreadable, Path: c.dir, Cause: err}}
	}
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), Extension) {
			c.read(filepath.Join(c.dir, name))
		}
	}
	// Of two with one name, that in the file which the game would make for it comes first.
	slices.SortStableFunc(c.Kept, func(a, b Choice) int {
		return cmp.Or(strings.Compare(textfile.Fold(a.Name), textfile.Fold(b.Name)), cmp.Compare(a.rank(), b.rank()))
	})
	for i := range c.Kept {
		kept := &c.Kept[i]
		if meant, _ := c.Find(kept.Name); meant.Path != kept.Path {
			kept.Clashes = true
			c.Troubles = append(c.Troubles, textfile.Trouble{Problem: textfile.Clashing, Path: kept.Path, Cause: &Clash{kept.Name}})
		}
	}
	return c
}

func (c Choice) rank() int {
	if c.Key == c.Name {
		return 0
	}
	return 1
}

func (c *Collection) read(path string) {
	h, err := ReadFile(path)
	if err != nil {
		c.Troubles = append(c.Troubles, textfile.Trouble{Problem: textfile.Unreadable, Path: path, Cause: err})
		return
	}
	c.Kept = append(c.Kept, Choice{HouseRules: h, Key: keyOf(h, path), Path: path})
}

func keyOf(h HouseRules, path string) string {
	if _, err := engine.ParseRules(strings.TrimSpace(h.Name)); err != nil && filepath.Base(path) == h.FileName() {
		return h.Name
	}
	return folder + "/" + filepath.Base(path)
}

// Choices returns the presets, and then the kept rules.
func (c Collection) Choices() (all []Choice) {
	for _, preset := range engine.AllPresets() {
		all = append(all, Choice{HouseRules: HouseRules{Rules: preset.Rules()}, Key: preset.String()})
	}
	return append(all, c.Kept...)
}

// Find is [Collection.Resolve] for anything but a file from elsewhere. It does not touch the disk.
func (c Collection) Find(argument string) (Choice, bool) {
	if rules, err := engine.ParseRules(strings.TrimSpace(argument)); err == nil {
		return Choice{HouseRules: HouseRules{Rules: rules}, Key: rules.String()}, true
	}
	for _, text := range []func(Choice) string{func(c Choice) string { return c.Key }, func(c Choice) string { return c.Name }} {
		if at := slices.IndexFunc(c.Kept, func(kept Choice) bool { return textfile.Fold(text(kept)) == textfile.Fold(argument) }); at >= 0 {
			return c.Kept[at], true
		}
	}
	return Choice{}, false
}

// Resolve reads what a player gives as --rules: a preset, rules text such as
// "extreme+mercy=on", the name or key of kept rules, or a file, tried in that
// order. For the first two the result has no name.
func (c Collection) Resolve(argument string) (Choice, error) {
	if found, ok := c.Find(argument); ok {
		return found, nil
	}
	if textfile.Exists(argument) || strings.EqualFold(filepath.Ext(argument), Extension) {
		h, err := ReadFile(argument)
		return Choice{HouseRules: h, Key: argument}, err
	}
	if strings.Contains(argument, "+") {
		_, err := engine.ParseRules(strings.TrimSpace(argument))
		return Choice{}, err
	}
	choices := names(engine.AllPresets())
	for _, kept := range c.Kept {
		choices = append(choices, fmt.Sprintf("%q", kept.Name))
	}
	return Choice{}, fmt.Errorf("no rules are called %q: use %s or a file of house rules", textfile.Clip(argument), strings.Join(choices, ", "))
}

// Keep stores rules in the file of some that are kept, or for an empty path in a new one. It returns their key.
func (c Collection) Keep(h HouseRules, path string) (key string, err error) {
	text, err := h.Text()
	if err != nil {
		return "", err
	}
	if path == "" {
		stem := filepath.Join(c.dir, strings.TrimSuffix(h.FileName(), Extension))
		path = stem + Extension
		for n := 2; textfile.Exists(path); n++ {
			path = fmt.Sprintf("%s-%d%s", stem, n, Extension)
		}
	}
	return keyOf(h, path), textfile.WriteIn(path, text)
}

// FileName returns a name for the rules' file that every system allows.
func (h HouseRules) FileName() string {
	words := strings.FieldsFunc(strings.ReplaceAll(textfile.FoldAccents(h.Name), "'", ""), func(letter rune) bool {
		return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')
	})
	// The prefix keeps clear of the names that Windows reserves, such as "con".
	return strings.Join(append([]string{"rules"}, words...), "-") + Extension
}
