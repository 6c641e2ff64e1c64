//go:build linux

package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parcheesi/engine/game"
)

// everythingOn asks for all that costs time or memory.
var everythingOn = []string{
	"PARCHEESI_MELODRAMA=full", "PARCHEESI_SQUARE_NUMBERS=true", "PARCHEESI_COACH_CHANCES=true", "PARCHEESI_COACH_DANGER=true",
}

const (
	computers = "expert,hard:leveller,medium,easy"
	crowded   = "extreme YBRG Y 0 5=Y 8=G 12=RRYB 20=Y 25=B 29=BB 31=Y 42=R 46=G 50=R 60=G"
	probe     = "parcheesi/ui/internal/uitest/realwindow/probe"
)

// BenchmarkFirstFrame times a start until the window is painted, as the display's own memory shows.
func BenchmarkFirstFrame(b *testing.B) {
	for name, args := range map[string][]string{"start-screen": nil, "5000-records": nil, "table": {"--players", "human,hard,hard,hard"}} {
		b.Run(name, func(b *testing.B) {
			d := newDesk(b)
			program := d.build("parcheesi")
			if name == "5000-records" {
				d.fillWithRecords(program, 5000)
			}
			for b.Loop() {
				w := d.start(program, nil, args...)
				d.await("a frame", d.painted)
				b.StopTimer()
				d.check(end(w.process, syscall.SIGTERM))
				d.await("the window to go", func() bool { return !d.painted() })
				b.StartTimer()
			}
		})
	}
}

// fillWithRecords has computers play a game, and copies its record under other ids.
func (d *desk) fillWithRecords(program string, count int) {
	w := d.start(program, nil, "--rules", "extreme", "--players", "hard,hard,hard,hard", "--speed", "instant")
	d.await("the game to end", func() bool { return d.saved().Phase() == game.Over })
	d.check(end(w.process, syscall.SIGTERM))
	d.await("the window to go", func() bool { return !d.painted() })
	saved := d.saved()
	text := string(saved.Record())
	for i := 1; i < count; i++ {
		record := []byte(strings.Replace(text, string(saved.ID()), fmt.Sprintf("%016x", i), 1))
		d.check(os.WriteFile(filepath.Join(d.dir, "data", "games", strconv.Itoa(i)+game.Extension), record, 0o600))
	}
}

// strip returns some rows of the display's own memory, which are clear of the pointer in its middle.
func (d *desk) strip() []byte {
	row := int64(d.width) * 4
	screen, err := os.Open(filepath.Join(d.dir, "Xvfb_screen0"))
	d.check(err)
	defer screen.Close()
	strip := make([]byte, 20*row)
	_, err = screen.ReadAt(strip, row*int64(d.width)/5)
	d.check(err)
	return strip
}

// painted reports whether a strip across the screen has many colours in it.
func (d *desk) painted() bool {
	const many = 40
	strip := d.strip()
	slices.Sort(strip)
	return len(slices.Compact(strip)) > many
}

// BenchmarkFrames watches computers play for half a minute, and counts only the frames that are drawn.
func BenchmarkFrames(b *testing.B) {
	const within, startUp = 20 * time.Millisecond, 5
	d := newDesk(b)
	program := d.build(probe)
	var frames []time.Duration
	for b.Loop() {
		w := d.start(program, everythingOn, "--position", crowded, "--players", computers, "--seed", "frames").shown()
		time.Sleep(30 * time.Second)
		d.check(end(w.process, syscall.SIGTERM))
		for _, line := range strings.Fields(w.output.String())[startUp:] {
			microseconds, err := strconv.Atoi(line)
			d.check(err)
			frames = append(frames, time.Duration(microseconds)*time.Microsecond)
		}
	}
	slices.Sort(frames)
	inTime, _ := slices.BinarySearch(frames, within+1)
	b.ReportMetric(float64(len(frames)), "frames")
	b.ReportMetric(100*float64(inTime)/float64(len(frames)), "%-within-20ms")
	b.ReportMetric(frames[len(frames)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(frames[len(frames)*95/100].Seconds()*1000, "p95-ms")
}

// BenchmarkIdle measures the processor time of a table that waits for a move, and of a bare Fyne window.
func BenchmarkIdle(b *testing.B) {
	d := newDesk(b)
	program, bare := d.build("parcheesi"), d.build(probe)
	for b.Loop() {
		w := d.start(program, everythingOn, "--position", crowded, "--players", "human,hard,hard,hard", "--seed", seedOf(3)).shown()
		w.do("sleep 2 key space")
		b.ReportMetric(w.idleLoad(), "table-%")
		b.ReportMetric(d.start(bare, nil, "bare").shown().idleLoad(), "bare-%")
	}
}

// idleLoad returns the percentage of a core that the program takes once it has settled, and ends it.
func (w *window) idleLoad() float64 {
	const settle, span, ticksPerSecond = 8 * time.Second, 20 * time.Second, 100
	before := w.ticksAfter(settle)
	used := w.ticksAfter(span) - before
	_ = end(w.process, syscall.SIGTERM)
	return 100 * float64(used) / ticksPerSecond / span.Seconds()
}
