//go:build linux

package realwindow

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"parcheesi/engine/game"
)

// BenchmarkMemory plays thirty games in a row, reviews each, and reads the resident size.
func BenchmarkMemory(b *testing.B) {
	const games = 30
	table := append([]string{"PARCHEESI_SEATS_YELLOW_PLAYER=computer", "PARCHEESI_SEATS_YELLOW_LEVEL=hard"}, everythingOn...)
	for b.Loop() {
		d := newDesk(b)
		w := d.start(d.build("parcheesi"), table, "--rules", "extreme", "--speed", "instant").shown()
		for played := 1; played <= games; played++ {
			w.settle()
			w.do("key Return")
			d.await("a game to end", func() bool {
				time.Sleep(500 * time.Millisecond)
				records := d.records()
				return len(records) == played && !slices.ContainsFunc(records, func(g *game.Game) bool { return g.Phase() != game.Over })
			})
			// By the start screen and Past games, where Review is two stops after the list.
			for _, keys := range []string{"Escape", "ctrl+w", "ctrl+g", "Tab Tab Return", "End", "ctrl+n"} {
				w.settle()
				w.do("key " + keys)
			}
		}
		w.reportMemory(b, "")
	}
}

// BenchmarkFiftyThousandRecords lists that many records with no cache, and then opens the household's page.
func BenchmarkFiftyThousandRecords(b *testing.B) {
	d := newDesk(b)
	program, cache := d.build("parcheesi"), filepath.Join(d.dir, "data", "cache")
	d.fillWithRecords(program, 50000)
	for b.Loop() {
		d.check(os.RemoveAll(cache))
		w := d.start(program, nil).shown()
		d.await("a frame", d.painted)
		w.do("sleep 1 key ctrl+g")
		w.rest()
		_, err := os.Stat(filepath.Join(cache, "index"))
		d.check(err)
		w.reportMemory(b, "list-")
		w.do("key Escape sleep 1 key ctrl+u")
		w.rest()
		w.reportMemory(b, "household-")
	}
}

// ticks returns the hundredths of a second that the program has computed.
func (w *window) ticks() (sum int) {
	const userField = 13
	for _, field := range w.proc("stat")[userField : userField+2] {
		count, err := strconv.Atoi(field)
		w.check(err)
		sum += count
	}
	return sum
}

func (w *window) ticksAfter(wait time.Duration) int {
	time.Sleep(wait)
	return w.ticks()
}

// settle waits until the program has next to nothing left to do.
func (w *window) settle() {
	w.await("the program to rest", func() bool { return w.ticks()+2 >= w.ticksAfter(400*time.Millisecond) })
}

// rest is settle for work of any length.
func (w *window) rest() {
	const span, idleTicks = 5 * time.Second, 25
	for busy := true; busy; {
		busy = w.ticks()+idleTicks < w.ticksAfter(span)
	}
}

func (w *window) reportMemory(b *testing.B, prefix string) {
	status := w.proc("status")
	for field, unit := range map[string]string{"VmRSS:": "MB", "VmHWM:": "peak-MB"} {
		kibibytes, err := strconv.Atoi(status[slices.Index(status, field)+1])
		w.check(err)
		b.ReportMetric(float64(kibibytes)*1024/1e6, prefix+unit)
	}
}
