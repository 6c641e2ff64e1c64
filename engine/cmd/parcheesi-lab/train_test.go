package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/valuenet"
)

// trained runs train into a new folder, and returns the files that it says it wrote, by name.
func trained(t *testing.T, arguments ...string) map[string][]byte {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "new")
	got := runLab(t, "", append([]string{"train", "--games", "3", "--out", folder}, arguments...)...)
	files := map[string][]byte{}
	for _, line := range got.lines() {
		path := strings.TrimSuffix(line, ": 3 games")
		data, err := os.ReadFile(path)
		if err != nil || got.code != 0 {
			t.Fatalf("%+v: %v", got, err)
		}
		files[filepath.Base(path)] = data
	}
	if left, _ := os.ReadDir(folder); len(left) != len(files) {
		t.Errorf("it names %d files and leaves %v", len(files), left)
	}
	return files
}

func TestTrainWritesANetAndNoCheckpoint(t *testing.T) {
	if err := new(valuenet.Net).UnmarshalBinary(trained(t, "Parchis")["parchis.bin"]); err != nil {
		t.Error(err)
	}
}

func TestTrainWritesTheSameForesightsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := trained(t, "--characters", "extreme")
	runtime.GOMAXPROCS(3)
	three := trained(t, "--characters", "extreme")
	for _, id := range habit.Foreseeing() {
		name, foresight := habit.FileName(id), new(habit.Foresight)
		if err := foresight.UnmarshalBinary(one[name]); err != nil || *foresight == (habit.Foresight{}) || !bytes.Equal(one[name], three[name]) {
			t.Errorf("%s is empty, or differs (%v)", name, err)
		}
	}
}
