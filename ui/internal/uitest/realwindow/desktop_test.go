//go:build linux

package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func (d *desk) settings() string {
	text, _ := os.ReadFile(filepath.Join(d.dir, "data", "settings.toml"))
	return string(text)
}

func (w *window) size() (width, height int) {
	out, err := w.command("xdotool", "getwindowgeometry", w.id).Output()
	w.check(err)
	_, geometry, _ := strings.Cut(string(out), "Geometry: ")
	_, err = fmt.Sscanf(geometry, "%dx%d", &width, &height)
	w.check(err)
	return width, height
}

func TestTheTableHearsItsKeysAfterAltTabAndOnARussianLayout(t *testing.T) {
	d := newDesk(t)
	program := d.build("parcheesi")
	other := d.start(program, nil).shown()
	w := d.start(program, []string{"PARCHEESI_REDUCED_MOTION=true"}, "--position", "extreme YR Y 0", "--players", "human,human", "--seed", seedOf(1)).shown()
	w.settle()
	w.do("windowactivate --sync WINDOW keydown alt")
	w.settle()
	other.do("windowactivate --sync WINDOW sleep 0.3 keyup alt")
	w.do("windowactivate --sync WINDOW sleep 0.3 key space")
	d.await("the first Space to roll", func() bool { return d.steps() > 0 })

	d.check(d.command("setxkbmap", "ru").Run())
	const whereFIs = 41
	w.do("key %d", whereFIs)
	d.await("F to change the speed", func() bool { return strings.Contains(d.settings(), "speed = 'fast'") })
}

func TestTheWindowFitsTheScreenAndComesBackMaximised(t *testing.T) {
	d := newDesk(t)
	program := d.build("parcheesi")
	w := d.start(program, []string{"FYNE_SCALE=1.75"}).shown()
	d.await("the window to fit", func() bool {
		width, height := w.size()
		return width <= 1400 && height < 900
	})
	d.check(end(w.process, syscall.SIGTERM))
	d.check(os.RemoveAll(filepath.Join(d.dir, "data")))

	w = d.start(program, nil).shown()
	w.settle()
	w.do("mousemove --window WINDOW 600 0 mousemove_relative -- 0 -10 click --repeat 2 --delay 50 1")
	d.await("it to be remembered", func() bool { return strings.Contains(d.settings(), "maximised = true") })
	d.check(end(w.process, syscall.SIGTERM))
	if strings.Contains(d.settings(), "width") {
		t.Errorf("the earlier size is overwritten:\n%s", d.settings())
	}
	w = d.start(program, nil).shown()
	d.await("a maximised window", func() bool {
		width, _ := w.size()
		return width == 1400
	})
}
