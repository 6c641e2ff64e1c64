package library_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/library"
)

const victimsRecord = "PARCHEESI_TEST_VICTIM"

// TestMain lets the test binary stand in for a running copy that is killed.
func TestMain(m *testing.M) {
	if path := os.Getenv(victimsRecord); path != "" {
		playUntilKilled(path)
	}
	m.Run()
}

// playUntilKilled saves after every step, and prints the steps so far.
func playUntilKilled(path string) {
	h, err := library.Open(path+"/../..", func() {}).OpenGame(path)
	for err == nil {
		if p := h.Game.Position(); p.Over() {
			h.Game.TakeBack()
		} else if p.Moving() {
			_, err = h.Game.Play(p.Moves().At(0))
		} else {
			_, err = h.Game.Roll()
		}
		h.Save()
		fmt.Println(len(h.Game.History()))
		time.Sleep(2 * time.Millisecond)
	}
	panic(err)
}

func TestAKilledProgramLeavesASoundRecordAndNoLock(t *testing.T) {
	setup := gametest.Setup(t, "extreme")
	setup.Practice = true
	for _, moment := range []int{1, 45, 50, 100, 150} {
		t.Run(fmt.Sprint(moment), func(t *testing.T) {
			t.Parallel()
			folder := run(t, t.TempDir())
			path := keep(t, folder, gametest.New(t, setup, "kill"))
			victim := exec.CommandContext(t.Context(), os.Args[0])
			victim.Env = append(os.Environ(), victimsRecord+"="+path)
			out, err := victim.StdoutPipe()
			check(t, err)
			check(t, victim.Start())
			saved := 0
			// Every look at the file is a moment at which the kill could have come.
			for lines, seen := bufio.NewScanner(out), 0; (seen < moment || saved == 0) && lines.Scan(); seen++ {
				g, err := game.ReadFile(path)
				check(t, err)
				saved = len(g.History())
			}
			if !open(t, folder, path).ReadOnly {
				t.Error("the running copy does not hold its game")
			}
			check(t, victim.Process.Kill())
			_ = victim.Wait()
			if h := open(t, folder, path); h.ReadOnly || len(h.Game.History()) < max(saved, 1) {
				t.Errorf("read-only is %v, with %d of %d steps", h.ReadOnly, len(h.Game.History()), saved)
			}
		})
	}
}
