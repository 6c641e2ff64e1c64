package engine_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(out))
}

func TestNothingUnderEngineImportsTheWindowOrItsLibraries(t *testing.T) {
	for _, path := range goList(t, "-deps", "./...") {
		for _, banned := range []string{"fyne.io/", "github.com/spf13/viper", "parcheesi/ui", "parcheesi/themes"} {
			if strings.HasPrefix(path, banned) {
				t.Errorf("engine depends on %s", path)
			}
		}
	}
}

func TestTheEngineHasNoClockFileOrRandomSource(t *testing.T) {
	for _, path := range goList(t, "-f", `{{join .Imports " "}}`, ".") {
		if slices.Contains([]string{"time", "os", "io/fs", "math/rand", "math/rand/v2", "crypto/rand"}, path) {
			t.Errorf("engine imports %s", path)
		}
	}
}
