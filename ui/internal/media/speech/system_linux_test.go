package speech

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheTextReachesTheServiceAsOneArgumentAfterTheOptions(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	u := Utterance{Text: "--ssml $(echo no); 'rolls' 5", Language: "es"}
	if err := System(t.Context(), u); err == nil || !strings.Contains(err.Error(), "speech-dispatcher") {
		t.Errorf("without the service: %v", err)
	}
	program := filepath.Join(dir, "spd-say")
	if err := os.WriteFile(program, []byte("#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.arguments\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	err := System(t.Context(), u)
	if got, _ := os.ReadFile(program + ".arguments"); err != nil || !strings.HasSuffix(string(got), "--language=es\n--\n"+u.Text+"\n") {
		t.Errorf("got %q, %v", got, err)
	}
}
