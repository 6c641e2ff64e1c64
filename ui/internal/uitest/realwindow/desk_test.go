//go:build linux

package realwindow

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parcheesi/engine/game"
)

// desk is a display of its own, with a window manager and an empty data folder.
type desk struct {
	tb      testing.TB
	dir     string
	display string
	width   int
}

func newDesk(tb testing.TB) *desk {
	tb.Helper()
	return newDeskOfSize(tb, 1400, 900)
}

func newDeskOfSize(tb testing.TB, width, height int) *desk {
	tb.Helper()
	for _, tool := range []string{"Xvfb", "openbox", "xdotool", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			tb.Fatal(err)
		} else if err != nil {
			tb.Skip(err)
		}
	}
	d := &desk{tb: tb, dir: tb.TempDir(), width: width}
	// A server resets when its last client leaves, which would drop a window manager that is just connecting.
	server := exec.Command("Xvfb", "-noreset", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-fbdir", d.dir)
	announcement, err := server.StdoutPipe()
	d.check(err)
	d.launch(server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	d.check(err)
	d.display = ":" + strings.TrimSpace(number)
	d.launch(d.command("openbox"))
	d.await("the window manager", func() bool { return d.command("xdotool", "get_num_desktops").Run() == nil })
	return d
}

func (d *desk) check(err error) {
	d.tb.Helper()
	if err != nil {
		d.tb.Fatal(err)
	}
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.dir, "DISPLAY=" + d.display, "LANG=en_US.UTF-8", "LIBGL_ALWAYS_SOFTWARE=1",
		"PARCHEESI_WINDOW_WIDTH=1280", "PARCHEESI_WINDOW_HEIGHT=800", "FYNE_SCALE=1",
		// Muted, a machine with no sound card gives no notice. With no bus there is no portal, whatever the real desktop has.
		"PARCHEESI_MUTE=true", "DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(d.dir, "no-bus"),
	}
	return command
}

func (d *desk) launch(command *exec.Cmd) {
	d.tb.Helper()
	d.check(command.Start())
	d.tb.Cleanup(func() { _ = end(command, syscall.SIGTERM) })
}

func end(command *exec.Cmd, signal syscall.Signal) error {
	_ = command.Process.Signal(signal) // it may be gone already
	return command.Wait()
}

func (d *desk) await(what string, done func() bool) {
	d.tb.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// build builds a main package and returns its program.
func (d *desk) build(path string) string {
	d.tb.Helper()
	program := filepath.Join(d.dir, filepath.Base(path))
	if out, err := exec.Command("go", "build", "-o", program, path).CombinedOutput(); err != nil {
		d.tb.Fatalf("%v\n%s", err, out)
	}
	return program
}

// window is a running program.
type window struct {
	*desk
	process *exec.Cmd
	output  bytes.Buffer
	id      string
}

// start runs a program with the desk's data folder, and more variables if wanted.
func (d *desk) start(program string, variables []string, args ...string) *window {
	d.tb.Helper()
	w := &window{desk: d, process: d.command(program, args...)}
	w.process.Env = append(append(w.process.Env, "PARCHEESI_DATA_DIR="+filepath.Join(d.dir, "data")), variables...)
	w.process.Stdout = &w.output
	d.launch(w.process)
	return w
}

// shown waits for the window to appear.
func (w *window) shown() *window {
	w.tb.Helper()
	w.await("the window", func() bool {
		out, _ := w.command("xdotool", "search", "--onlyvisible", "--pid", strconv.Itoa(w.process.Process.Pid)).Output()
		w.id = strings.TrimSpace(string(out))
		return w.id != ""
	})
	return w
}

func (w *window) do(format string, args ...int) {
	w.tb.Helper()
	for _, arg := range args {
		format = strings.Replace(format, "%d", strconv.Itoa(arg), 1)
	}
	words := strings.Fields(strings.ReplaceAll(format, "WINDOW", w.id))
	if out, err := w.command("xdotool", words...).CombinedOutput(); err != nil {
		w.tb.Fatalf("xdotool %s: %v\n%s", format, err, out)
	}
}

// records returns the games that are on disk.
func (d *desk) records() []*game.Game {
	d.tb.Helper()
	paths, err := filepath.Glob(filepath.Join(d.dir, "data", "games", "*"+game.Extension))
	d.check(err)
	var games []*game.Game
	for _, path := range paths {
		saved, err := game.ReadFile(path)
		d.check(err)
		games = append(games, saved)
	}
	return games
}

// saved returns the one game on disk, once there is one.
func (d *desk) saved() *game.Game {
	d.tb.Helper()
	d.await("a record", func() bool { return len(d.records()) > 0 })
	games := d.records()
	if len(games) != 1 {
		d.tb.Fatalf("%d games are on disk", len(games))
	}
	return games[0]
}

func (w *window) proc(name string) []string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", w.process.Process.Pid, name))
	w.check(err)
	return strings.Fields(string(data))
}
