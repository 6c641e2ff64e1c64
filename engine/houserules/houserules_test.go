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
		if h, err := read(strings.NewReader(text), "file"); err != nil || h.Rules.String() != sampleRules || h.Name != "file" {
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
		base + "mercy = on":                     "line 2 needs quotes",
		base + "mercy = “on” # Ann's":           `line 2 has curly quotes: use straight ones, as in mercy = "on"`,
		base + "name = “De la abuela\"":         `line 2 has curly quotes: use straight ones, as in name = "De la abuela"`,
		base + "name = 'Ann’":                   `line 2 has curly quotes`,
		base + "name = 'Ann":                    `line 2 is not TOML`,
		"base = mensch\nseats = 6":              `line 1 needs quotes round its text, as in base = "mensch"`,
		"base = 'mensch'\nseats = 6":            `seats=6 needs`,
		base + "dice = 2\n[switches]\nDice = 1": "dice is given twice",
		base + "name = ' '":                     "need a name",
		base + "format = 3\nnovelty = 1":        "newer version",
		base + "format = 'one'":                 `format cannot be "one"`,
		base + strings.Repeat("\n", MaxSize):    "larger than 64 KiB",
		"mercy = true":                          "base needs a value: use one of classic, extreme, american, parchis",
	} {
		if _, err := read(strings.NewReader(text), "file"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestKeptRulesAreFoundReplacedAndDeletedByAnyName(t *testing.T) {
	data := t.TempDir()
	kept := At(data)
	names := []string{"../../up", "con", "🎲", "🎯", "a\n'\"b", "José"}
	for _, name := range names {
		check(t, kept.Keep(HouseRules{name, engine.Classic.Rules()}))
	}
	check(t, kept.Keep(HouseRules{" JOSE\u0301", engine.Parchis.Rules()}))
	check(t, kept.Delete("🎲"))
	check(t, os.WriteFile(filepath.Join(data, "rules", "broken.toml"), []byte("="), 0o644))
	all, err := kept.List()
	if len(all) != len(names)-1 || err == nil || !strings.Contains(err.Error(), "broken.toml") {
		t.Errorf("got %v, %v", all, err)
	}
	for _, name := range names {
		if h, found := kept.Find(name); found == (name == "🎲") || name == "José" && h.Rules.Base != engine.Parchis {
			t.Errorf("%q finds %v", name, h)
		}
	}
	if err := kept.Keep(HouseRules{strings.Repeat("x", MaxName+1), engine.Classic.Rules()}); !errors.Is(err, ErrBadName) {
		t.Errorf("a long name gives %v", err)
	}
}

func TestAnArgumentIsAPresetRulesTextAKeptNameOrAFile(t *testing.T) {
	kept := At(t.TempDir())
	check(t, kept.Keep(HouseRules{"Ann+Bo", engine.American.Rules()}))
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
