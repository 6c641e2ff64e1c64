package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnAlertUsesTheDialogProgramThatIsInstalled(t *testing.T) {
	bin := t.TempDir()
	script := "#!/bin/sh\nprintf '%s|' \"$@\" >\"$0.args\"\n"
	if err := os.WriteFile(filepath.Join(bin, "kdialog"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)

	Alert("Parchís", `no "OpenGL" $HOME`)

	got, err := os.ReadFile(filepath.Join(bin, "kdialog.args"))
	if want := `--title|Parchís|--error|no "OpenGL" $HOME|`; err != nil || string(got) != want {
		t.Errorf("the dialog got %q (%v), want %q", got, err, want)
	}
}
