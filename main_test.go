//go:build linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
)

// asProgram makes the test binary run as the program itself.
const asProgram = "RUN_AS_PARCHEESI"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func program(t *testing.T, display string, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], arguments...)
	command.Env = []string{asProgram + "=1", "DISPLAY=" + display, "HOME=" + t.TempDir()}
	return command
}

func TestTheVersionIsAllThatIsPrintedEvenWithNoLocale(t *testing.T) {
	output, err := program(t, "", "--version").CombinedOutput()
	if want := metadata().Name + " " + metadata().Version + "\n"; err != nil || string(output) != want || !metadata().Migrations["fyneDo"] {
		t.Errorf("got %q and %v, with %+v", output, err, metadata().Migrations)
	}
}

func TestADisplayThatCannotBeOpenedIsNoCrash(t *testing.T) {
	// Xlib refuses a name without a colon before it tries to connect.
	command := program(t, "malformed")
	output, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || !bytes.Contains(output, []byte("no display")) || bytes.Contains(output, []byte("goroutine")) {
		t.Errorf("%v: %s", command.ProcessState, output)
	}
}
