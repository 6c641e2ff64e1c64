//go:build linux

package main

import (
	"bufio"
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parcheesi/engine/game"
	"parcheesi/themes"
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
	command.Env = []string{asProgram + "=1", "DISPLAY=" + display, "HOME=" + t.TempDir(), "PARCHEESI_THEME=modern", "PARCHEESI_MUTE=true"}
	return command
}

func TestTheVersionIsAllThatIsPrintedEvenWithNoLocale(t *testing.T) {
	output, err := program(t, "", "--version").CombinedOutput()
	if want := metadata().Name + " " + metadata().Version + "\n"; err != nil || string(output) != want || !metadata().Migrations["fyneDo"] {
		t.Errorf("got %q and %v, with %+v", output, err, metadata().Migrations)
	}
}

func TestWithNoDisplayTheProgramSaysSoAndFails(t *testing.T) {
	// Xlib refuses a name without a colon before it tries to connect.
	for _, display := range []string{"", "malformed"} {
		command := program(t, display)
		output, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != 1 || !bytes.Contains(output, []byte("no display")) || bytes.Contains(output, []byte("goroutine")) {
			t.Errorf("DISPLAY=%q: %v, %s", display, command.ProcessState, output)
		}
	}
}

// screen is an X server of the test's own.
type screen struct {
	t       *testing.T
	display string
}

func newScreen(t *testing.T) screen {
	for _, tool := range []string{"Xvfb", "xdotool", "import"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool, "is not installed")
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return screen{t, ":" + strings.TrimSpace(number)}
}

func (s screen) run(tool string, arguments ...string) []byte {
	command := exec.Command(tool, arguments...)
	command.Env = append(os.Environ(), "DISPLAY="+s.display)
	output, err := command.Output()
	if err != nil {
		s.t.Fatal(tool, err)
	}
	return output
}

// mainButton finds the lowest wide run of the accent colour, as a player's eye would.
func (s screen) mainButton() (at image.Point, found bool) {
	const wide = 100
	shot, err := png.Decode(bytes.NewReader(s.run("import", "-window", "root", "-quality", "10", "png:-")))
	if err != nil {
		s.t.Fatal(err)
	}
	accent := themes.Resolve(themes.Modern, false).Accent
	for y := shot.Bounds().Max.Y - 1; y >= 0; y-- {
		for x, run := 0, 0; x < shot.Bounds().Max.X; x++ {
			if run++; color.NRGBAModel.Convert(shot.At(x, y)) != accent {
				run = 0
			} else if run == wide {
				return image.Pt(x-wide/2, y-10), true
			}
		}
	}
	return at, false
}

// clickUntil keeps clicking the main button.
func (s screen) clickUntil(what string, done func() bool) {
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("gave up waiting for", what)
		}
		if at, found := s.mainButton(); found {
			s.run("xdotool", "mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "sleep", "0.1", "click", "1", "sleep", "0.1", "mousemove", "0", "0")
		}
	}
}

// savedSteps returns the length of the one game in a data folder.
func savedSteps(dataDir string) int {
	records, _ := filepath.Glob(filepath.Join(dataDir, "games", "*"+game.Extension))
	if len(records) != 1 {
		return 0
	}
	saved, err := game.ReadFile(records[0])
	if err != nil {
		return 0
	}
	return len(saved.History())
}

func TestRealClicksStartAGameThatOutlastsASignalAndACrashIsLogged(t *testing.T) {
	x, dataDir := newScreen(t), t.TempDir()
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGABRT} {
		command := program(t, x.display, "--data-dir", dataDir, "--speed", "instant", "--seed", "clicks")
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		// New game, Start game and Roll the first time, and Continue and Roll the second.
		before := savedSteps(dataDir)
		x.clickUntil("the game to go on", func() bool { return savedSteps(dataDir) > before })
		if err := command.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		err := command.Wait()
		log, _ := os.ReadFile(filepath.Join(dataDir, "crash.log"))
		if crashed := signal == syscall.SIGABRT; (err != nil) != crashed || (len(log) > 0) != crashed || savedSteps(dataDir) <= before {
			t.Fatalf("after %v: %v, %d steps saved, and the crash log %q", signal, err, savedSteps(dataDir), log)
		}
	}
}
