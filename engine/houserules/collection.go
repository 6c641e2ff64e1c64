package houserules

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parcheesi/engine"
	"parcheesi/engine/textfile"
)

// Collection is the house rules kept in one data folder. Names that differ only
// in letter case or surrounding spaces are the same.
type Collection struct{ dir string }

// At returns the collection in dataDir/rules. Nothing is made until rules are kept.
func At(dataDir string) Collection { return Collection{dir: filepath.Join(dataDir, "rules")} }

type kept struct {
	HouseRules
	path string
}

// List returns the kept rules by name. Files that cannot be read are named in
// the error, and the others are returned all the same.
func (c Collection) List() ([]HouseRules, error) {
	files, err := c.files()
	all := make([]HouseRules, len(files))
	for i, file := range files {
		all[i] = file.HouseRules
	}
	return all, err
}

// Find returns the kept rules of that name.
func (c Collection) Find(name string) (HouseRules, bool) {
	if found := c.named(name); len(found) > 0 {
		return found[0].HouseRules, true
	}
	return HouseRules{}, false
}

// Keep stores the rules, replacing any of the same name: ask [Collection.Find] first.
func (c Collection) Keep(h HouseRules) error {
	text, err := h.Text()
	if err != nil {
		return err
	}
	if found := c.named(h.Name); len(found) > 0 {
		return textfile.Write(found[0].path, text)
	}
	stem := filepath.Join(c.dir, strings.TrimSuffix(h.FileName(), Extension))
	path := stem + Extension
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, Extension)
	}
	return textfile.WriteIn(path, text)
}

// Delete removes the rules of that name. Games played under them still open.
func (c Collection) Delete(name string) error {
	var failures []error
	for _, file := range c.named(name) {
		failures = append(failures, os.Remove(file.path))
	}
	return errors.Join(failures...)
}

// Resolve reads what a player gives as --rules: a preset, rules text such as
// "extreme+mercy=on", the name of kept rules, or a file, tried in that order.
// For the first two the result has no name.
func (c Collection) Resolve(argument string) (HouseRules, error) {
	rules, textErr := engine.ParseRules(strings.TrimSpace(argument))
	if textErr == nil {
		return HouseRules{Rules: rules}, nil
	}
	if found, ok := c.Find(argument); ok {
		return found, nil
	}
	if exists(argument) || strings.EqualFold(filepath.Ext(argument), Extension) {
		return ReadFile(argument)
	}
	if strings.Contains(argument, "+") {
		return HouseRules{}, textErr
	}
	choices := names(engine.AllPresets())
	files, unreadable := c.files()
	for _, file := range files {
		choices = append(choices, fmt.Sprintf("%q", file.Name))
	}
	unknown := fmt.Errorf("no rules are called %q: use %s or a file of house rules",
		textfile.Clip(argument), strings.Join(choices, ", "))
	return HouseRules{}, errors.Join(unknown, unreadable)
}

// FileName returns a name for the rules' file that every system allows.
func (h HouseRules) FileName() string {
	plain := strings.Map(func(letter rune) rune {
		if unicode.Is(unicode.Mn, letter) || letter == '\'' {
			return -1
		}
		return letter
	}, norm.NFD.String(strings.ToLower(h.Name)))
	words := strings.FieldsFunc(plain, func(letter rune) bool {
		return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')
	})
	// The prefix keeps clear of the names that Windows reserves, such as "con".
	return strings.Join(append([]string{"rules"}, words...), "-") + Extension
}

func (c Collection) named(name string) []kept {
	files, _ := c.files()
	return slices.DeleteFunc(files, func(file kept) bool { return folded(file.Name) != folded(name) })
}

func (c Collection) files() ([]kept, error) {
	entries, err := os.ReadDir(c.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var files []kept
	failures := []error{err}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || strings.HasPrefix(name, ".") || !strings.EqualFold(filepath.Ext(name), Extension) {
			continue
		}
		path := filepath.Join(c.dir, name)
		if h, err := ReadFile(path); err != nil {
			failures = append(failures, err)
		} else {
			files = append(files, kept{h, path})
		}
	}
	slices.SortStableFunc(files, func(a, b kept) int { return strings.Compare(folded(a.Name), folded(b.Name)) })
	return files, errors.Join(failures...)
}

func folded(name string) string { return norm.NFC.String(strings.ToLower(strings.TrimSpace(name))) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
