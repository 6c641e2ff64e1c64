package ui

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers are the entries of ui/internal from the top down. A package may use its own layer and those below it.
var layers = [][]string{
	{"uitest"}, {"screen"}, {"sheet"}, {"host"}, {"widget"}, {"media"}, {"system"},
	{"settings", "cast", "words", "turn", "job"},
}

func layerOf(pkg string) int {
	entry, _, _ := strings.Cut(pkg, "/")
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, entry) })
}

func TestEveryInternalFolderHasALayer(t *testing.T) {
	entries, err := os.ReadDir("internal")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if layerOf(entry.Name()) < 0 {
			t.Errorf("ui/internal/%s is in no layer", entry.Name())
		}
	}
}

func TestImportsPointDownTheLayers(t *testing.T) {
	const internal = "parcheesi/ui/internal/"
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		user := strings.TrimPrefix(paths[0], internal)
		for _, path := range paths[1:] {
			used, ours := strings.CutPrefix(path, internal)
			if !ours {
				continue
			}
			if layerOf(used) < layerOf(user) {
				t.Errorf("%s imports %s, which is above it", user, used)
			}
			betweenScreens := strings.HasPrefix(user, "screen/") && strings.HasPrefix(used, "screen/")
			if betweenScreens && used != "screen/table" && used != "screen/newgame" {
				t.Errorf("%s imports %s: of each other, screens use only table and newgame", user, used)
			}
		}
	}
}
