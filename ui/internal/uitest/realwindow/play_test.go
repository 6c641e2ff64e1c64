//go:build linux

package realwindow

import (
	"fmt"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/media/art"
)

// Where the board is in a window of 1280 by 800.
const boardLeft, boardTop, boardSide = 11, 40, 749

var layout = art.LayoutOf(engine.ParcheesiBoard, engine.Yellow)

func inWindow(p art.Point) (x, y int) {
	return boardLeft + int(p.X*boardSide), boardTop + int(p.Y*boardSide)
}

func onBoard(square engine.Square) (x, y int) {
	return inWindow(layout.Cell(engine.Yellow, square).Centre)
}

// seedOf returns a --seed on which Yellow rolls these faces first.
func seedOf(faces ...engine.Face) string {
	for i := 0; ; i++ {
		text, matches := fmt.Sprint("seed", i), true
		for n, face := range faces {
			matches = matches && dice.SeedFrom(text).Roll(engine.Yellow, n, 1)[0] == face
		}
		if matches {
			return text
		}
	}
}

func TestTheRealProgramIsPlayedWithTheMouseKilledAndPlayedOn(t *testing.T) {
	d := newDesk(t)
	program := d.build("parcheesi")
	w := d.start(program, nil, "--position", "extreme YR Y 0 53=Y 59=R goal=YYY", "--players", "human,none,human,none",
		"--seed", seedOf(6, 6), "--speed", "instant").shown()

	// A slow machine may not be listening yet, so each gesture is repeated until the record shows it.
	until := func(steps int, gesture func()) {
		t.Helper()
		d.await(fmt.Sprint("step ", steps), func() bool {
			if len(d.saved().History()) < steps {
				gesture()
				time.Sleep(600 * time.Millisecond)
			}
			return len(d.saved().History()) >= steps
		})
	}
	diceX, diceY := inWindow(layout.Yard(engine.Yellow).Dice.Centre())
	roll := func() { w.do("mousemove --window WINDOW %d %d click 1", diceX, diceY) }
	until(1, roll)
	until(2, func() { // a click that slips
		x, y := onBoard(53)
		w.do("mousemove --window WINDOW %d %d sleep 0.1 mousedown 1 sleep 0.1 mousemove_relative 5 0 sleep 0.1 mouseup 1", x, y)
	})
	_ = end(w.process, syscall.SIGKILL)
	if got, want := d.saved().Position().String(), "extreme YR Y 1 65=Y goal=YYY"; got != want {
		t.Fatalf("the record holds %s, want %s", got, want)
	}

	paths, err := filepath.Glob(filepath.Join(d.dir, "data", "games", "*"+game.Extension))
	d.check(err)
	w = d.start(program, nil, "--speed", "instant", paths[0]).shown()
	until(3, roll)
	d.check(end(w.process, syscall.SIGTERM))
	if got, want := d.saved().Position().String(), "extreme YR Y 2 65=Y goal=YYY"; got != want {
		t.Errorf("the record holds %s, want %s", got, want)
	}
}

func TestTheRealProgramIsWonByDraggingAPawn(t *testing.T) {
	d := newDesk(t)
	w := d.start(d.build("parcheesi"), nil, "--position", "extreme YR Y 0 64=Y goal=YYY", "--players", "human,none,hard,none",
		"--seed", seedOf(6)).shown()
	d.await("the win", func() bool {
		x, y := onBoard(64)
		goalX, goalY := onBoard(engine.Goal)
		w.do("mousemove --window WINDOW %d %d key space sleep 0.7", x, y)
		w.do("mousedown 1 sleep 0.1 mousemove_relative 20 0 sleep 0.1 mousemove --window WINDOW %d %d sleep 0.1 mouseup 1 sleep 0.5", goalX, goalY)
		return d.saved().Phase() == game.Over
	})
}

func TestWithNoDisplayTheProgramSaysSoAndFails(t *testing.T) {
	d := newDesk(t)
	d.display = ""
	out, err := d.command(d.build("parcheesi")).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "display") {
		t.Errorf("it ended with %v, saying %q", err, out)
	}
}
