//go:build linux

package realwindow

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/uitest/realwindow/sight"
)

// person plays Yellow with the mouse, in a window with the default settings.
type person struct {
	*window
	sights chan sight.Sight
	seen   sight.Sight
	clicks int
	// clicked is when the last click began.
	clicked time.Time
}

func sitDown(tb testing.TB, rules, seed string) *person {
	tb.Helper()
	d := newDesk(tb)
	command := d.command(d.build(probe), "look", "--rules", rules, "--players", "human,hard,hard,hard", "--seed", seed)
	command.Env = append(command.Env, "PARCHEESI_DATA_DIR="+filepath.Join(d.dir, "data"))
	output, err := command.StdoutPipe()
	d.check(err)
	d.launch(command)
	p := &person{window: (&window{desk: d, process: command}).shown(), sights: make(chan sight.Sight, 1024)}
	go func() {
		var seen sight.Sight
		for lines := json.NewDecoder(output); lines.Decode(&seen) == nil; {
			p.sights <- seen
		}
	}()
	return p
}

// sees watches the table until something holds, and reports whether it did in time.
func (p *person) sees(within time.Duration, holds func() bool) bool {
	for late := time.After(within); !holds() || len(p.sights) > 0; {
		select {
		case p.seen = <-p.sights:
		case <-late:
			return false
		}
	}
	return true
}

// asked waits until the table asks for a click, and returns false if the game ends first.
func (p *person) asked() bool {
	asks := func() bool { return p.seen.Roll || p.seen.Move }
	p.await("a turn", func() bool { return p.sees(10*time.Second, asks) || p.saved().Phase() == game.Over })
	return asks()
}

// click takes a person's time to aim, clicks, and reports whether the table has stopped asking.
func (p *person) click(at func() sight.Point) bool {
	const aiming, answering = 400 * time.Millisecond, time.Second
	p.sees(aiming, func() bool { return false })
	p.clicks, p.clicked = p.clicks+1, time.Now()
	p.do("mousemove --window WINDOW %d %d click 1", at().X, at().Y)
	for late := time.After(answering); ; {
		select {
		case p.seen = <-p.sights:
			if !p.seen.Roll && !p.seen.Move {
				return true
			}
		case <-late:
			return false
		}
	}
}

// answer rolls, or moves the leading pawn that can move.
func (p *person) answer() {
	p.tb.Helper()
	position := p.saved().Position()
	if p.seen.Roll {
		if !p.click(func() sight.Point { return p.seen.Dice }) {
			p.tb.Fatalf("a click on the dice did nothing at %v", position)
		}
		return
	}
	pawn := slices.MaxFunc(slices.Collect(position.Moves().Pawns().All()), func(a, b engine.Pawn) int {
		return int(position.Progress(a)) - int(position.Progress(b))
	})
	if !p.click(func() sight.Point { return p.seen.Pawns[pawn] }) && !p.click(func() sight.Point { return p.seen.Offer }) {
		p.tb.Fatalf("two clicks did not move pawn %d at %v", pawn, position)
	}
}

// BenchmarkWait plays whole games of Classic against three computers at the default
// pace, and times each wait from the click that ends a turn until the next roll is asked for.
func BenchmarkWait(b *testing.B) {
	var waits []time.Duration
	for games := 0; b.Loop(); games++ {
		p := sitDown(b, "classic", fmt.Sprint("wait", games))
		for moved := false; p.asked(); p.answer() {
			wait, history := time.Since(p.clicked), p.saved().History()
			if moved && p.seen.Roll && history[len(history)-1].Seat != engine.Yellow {
				waits = append(waits, wait)
			}
			moved = p.seen.Move
		}
		p.check(end(p.process, syscall.SIGTERM))
	}
	slices.Sort(waits)
	b.ReportMetric(float64(len(waits)), "turns")
	b.ReportMetric(waits[len(waits)/2].Seconds(), "median-s")
	b.ReportMetric(waits[len(waits)*9/10].Seconds(), "p90-s")
}

// BenchmarkClicks counts the clicks of turns with one die and a move to make, the roll included.
func BenchmarkClicks(b *testing.B) {
	const turns = 15
	var counts []int
	for games := 0; b.Loop(); games++ {
		p := sitDown(b, "extreme+start-pawns=2", fmt.Sprint("clicks", games))
		for len(counts) < turns*(games+1) && p.asked() {
			moving := p.seen.Move
			if !moving {
				p.clicks = 0
			}
			p.answer()
			if moving {
				counts = append(counts, p.clicks)
			}
		}
		p.check(end(p.process, syscall.SIGTERM))
	}
	b.ReportMetric(float64(len(counts)), "turns")
	b.ReportMetric(float64(slices.Max(counts)), "most-clicks")
}
