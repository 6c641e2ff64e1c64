package houserules

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"parcheesi/engine"
)

const (
	samplePath  = "testdata/v1/grandma.toml"
	sampleRules = "extreme+mercy=on+bench-blockade=wall+six-moves=7"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryFormatOpensAndIsWrittenInTheNewest(t *testing.T) {
	for path, want := range map[string][2]string{
		samplePath:                 {"Grandma's ñ", sampleRules},
		"testdata/v2/british.toml": {"British", "ludo+seats=6+teams=friends+marked-squares=plain+blockade=track+safe-pairs=off+capture-rolls-again=off+goal-rolls-again=off"},
	} {
		h, err := ReadFile(path)
		check(t, err)
		text, err := h.Text()
		check(t, err)
		rules, err := engine.ParseRules(want[1])
		check(t, err)
		if file, _ := os.ReadFile(path); h != (HouseRules{want[0], rules}) || string(text) != strings.Replace(string(file), "format = 1", "format = 2", 1) {
			t.Errorf("got %q, %v, written as\n%s", h.Name, h.Rules, text)
		}
	}
}

func TestFilesAreReadAsPeopleTypeThem(t *testing.T) {
	bigEndian, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String("base = 'extreme'\nmercy = 'on'\nbench-blockade = 'wall'\nsix-moves = 7")
	for _, text := range []string{
		bigEndian,
		"base = 'extreme'\nmercy = true\nbench-blockade = 'wall'\nsix-moves = 7",
		"\uFEFFFormat = '1'\r\n\r\nBASE = \"Extreme\"\r\n[Switches]\r\nMercy = 'Yes'\r\nbench_blockade = ' WALL '\r\nsix-moves = 7.0\r\nroll-first = false\r\n",
	} {
		if h, err := ReadFile(saved(t, text)); err != nil || h.Rules.String() != sampleRules || h.Name != "file" {
			t.Errorf("%q gives %v, %v", text, h, err)
		}
	}
}

func TestAWrongFileIsRefusedWithItsCause(t *testing.T) {
	const base = "base = 'classic'\n"
	for text, want := range map[string]string{
		base + "merci = true":                   `unknown key "merci": use one of `,
		base + "[rules]\nmercy = true":          `unknown key "rules"`,
		base + "six-moves = 8":                  `six-moves cannot be "8": use one of 6, 7, 12`,
		base + "six-moves = true":               `six-moves cannot be "true"`,
		base + "mercy = true":                   "needs capture",
		base + "mercy = on":                     "Line 2: the text needs quotes",
		base + "mercy = “on” # Ann's":           `Line 2: the text has curly quotes. Use straight ones, as in mercy = "on"`,
		base + "name = “De la abuela\"":         `Line 2: the text has curly quotes. Use straight ones, as in name = "De la abuela"`,
		base + "name = 'Ann’":                   `curly quotes`,
		base + "name = 'Ann":                    `Line 2: the text of “name” has a quote too many or too few`,
		"base = mensch\nseats = 6":              `Line 1: the text needs quotes round it, as in base = "mensch"`,
		"base = 'mensch'\nseats = 6":            `seats=6 needs`,
		base + "dice = 2\n[switches]\nDice = 1": "dice is given twice",
		base + "name = ' '":                     "need a name",
		base + "format = 3\nnovelty = 1":        "newer version",
		base + "format = 'one'":                 `format cannot be "one"`,
		base + strings.Repeat("\n", MaxSize):    "larger than 64 KiB",
		"mercy = true":                          "base needs a value: use one of classic, extreme, american, parchis",
	} {
		if _, err := ReadFile(saved(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnArgumentIsAPresetRulesTextAKeptNameOrAFile(t *testing.T) {
	data := t.TempDir()
	_, err := At(data).Keep(HouseRules{"Ann+Bo", engine.American.Rules()}, "")
	check(t, err)
	kept := At(data)
	for argument, want := range map[string]string{"Parchís": "parchis", sampleRules: sampleRules, "ann+bo": "american", samplePath: sampleRules} {
		if h, err := kept.Resolve(argument); err != nil || h.Rules.String() != want {
			t.Errorf("%s gives %v, %v", argument, h.Rules, err)
		}
	}
	for argument, want := range map[string]string{"halma": `mensch, "Ann+Bo" or a file`, "extreme+mercy=2": "off", "gone.toml": "gone.toml"} {
		if _, err := kept.Resolve(argument); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", argument, err, want)
		}
	}
}

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file.toml")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestKeptRulesOfAnyNameAreFoundByThatAndByTheirKey(t *testing.T) {
	data, keys := t.TempDir(), map[string]string{}
	for _, name := range []string{"../../up", "con", "🎲", "🎯", "a\n'\"b", "José"} {
		key, err := At(data).Keep(HouseRules{name, engine.Classic.Rules()}, "")
		check(t, err)
		keys[name] = key
	}
	check(t, os.WriteFile(filepath.Join(data, "rules", "broken.toml"), []byte("="), 0o644))
	kept := At(data)
	if len(kept.Kept) != len(keys) || len(kept.Troubles) != 1 || filepath.Base(kept.Troubles[0].Path) != "broken.toml" {
		t.Errorf("got %v, %v", kept.Kept, kept.Troubles)
	}
	for name, key := range keys {
		byName, _ := kept.Find(" " + strings.ToUpper(name))
		if byKey, _ := kept.Find(key); byName.Name != name || byKey != byName {
			t.Errorf("%q finds %v, and its key %v", name, byName, byKey)
		}
	}
	if _, err := kept.Keep(HouseRules{strings.Repeat("x", MaxName+1), engine.Classic.Rules()}, ""); !errors.Is(err, ErrBadName) {
		t.Errorf("a long name gives %v", err)
	}
}
