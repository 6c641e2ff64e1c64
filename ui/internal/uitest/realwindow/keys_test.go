//go:build linux

package realwindow

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/library"
)

// press is a key that is timed. Before and after are the keys that lead to it and back,
// in which ">Name" moves the focus to a control, with "_" for a space.
type press struct{ name, before, key, after string }

// atTheTable begins and ends with a choice of moves.
var atTheTable = []press{
	{"log", "", "l", "l"}, {"next-choice", "", "Right", ""}, {"held", "", "q", ""}, {"turn-board", "", "t", "t t t"},
	{"board-only", "", "b", "b"}, {"gestures", "", "g", "g"}, {"speed", "", "f", "f f f"}, {"mute", "", "ctrl+m", "ctrl+m"},
	{"log-line", "l", "Prior", "l"}, {"copy", "", "ctrl+shift+c", "Escape"}, {"pause", "", "p", "p"},
	{"move", "", "Return", "BackSpace"}, {"take-back", "Return", "BackSpace", ""},
	{"hint", "Return BackSpace", "h", ""}, {"why", "", "h", "h"},
	{"pause-sheet", "", "Escape", "Escape"}, {"close-sheet", "Escape", "Escape", ""}, {"rules-sheet", "", "ctrl+r", "Escape"},
	{"players-sheet", "", "s", "Escape"}, {"dice-sheet", "", "ctrl+d", "Escape"}, {"settings-sheet", "", "ctrl+comma", "Escape"},
	{"keys-sheet", "", "F1", "Escape"}, {"past-games-sheet", "", "ctrl+g", "Escape"},
	{"last-round-sheet", "Escape >Last", "Return", "Escape"}, {"open-sheet", "", "ctrl+o", "Escape"}, {"save-sheet", "", "ctrl+s", "Escape"},
	{"about-sheet", "Alt_L Left Down Down Down", "Return", "Escape"},
	{"whisper", "Return", "w", "BackSpace"}, {"television", "", "F11", "F11"},
	{"speech", "", "F2", ""}, {"say-again", "", "F3", ""}, {"hush", "", "F4", ""}, {"read-all", "", "F5", ""},
	{"say-pawns", "", "F6", ""}, {"say-threats", "", "F7", ""}, {"say-square", "", "F8", "F2"},
	{"analysis-screen", "", "ctrl+shift+a", "Escape"},
	{"roll", "Return Return", "space", ""},
}

// elsewhere begins and ends on the start screen.
var elsewhere = []press{
	{"new-game-screen", "", "ctrl+n", "ctrl+w"}, {"start-screen", "ctrl+n", "ctrl+w", ""},
	{"seat-sheet", "ctrl+n >Blue", "Return", "Escape ctrl+w"}, {"house-rules-sheet", "ctrl+n >More", "Return", "Escape ctrl+w"},
	{"editor-sheet", "ctrl+n >More Return >Write", "Return", "Escape ctrl+w"}, {"options-sheet", "ctrl+n >Options", "Return", "Escape ctrl+w"},
	{"table-screen", ">Continue", "Return", "ctrl+w"},
	{"house-screen", "", "ctrl+u", "ctrl+w"}, {"person-screen", "ctrl+u >1_", "Return", "ctrl+w"},
	{"new-person-sheet", "ctrl+u >Add", "Return", "Escape ctrl+w"}, {"series-sheet", "ctrl+u >Start_a", "Return", "Escape ctrl+w"},
	{"house-dice-sheet", "ctrl+u", "ctrl+d", "Escape ctrl+w"},
	{"tour-screen", ">The_tour", "Return", "ctrl+w"}, {"puzzles-screen", ">Puzzles", "Return", "ctrl+w"},
	{"puzzle-screen", ">Puzzles Return", "Return", "ctrl+w"},
	{"lessons-screen", ">Learn", "Return", "ctrl+w"}, {"lesson-screen", ">Learn Return", "Return", "ctrl+w"},
	{"change-person-sheet", "ctrl+u >1_ Return >Change", "Return", "Escape ctrl+w"},
	{"podium-screen", "ctrl+g End >Open Return Escape", "space", "ctrl+w"},
	{"review-screen", "ctrl+g End >Review", "Return", "ctrl+w"},
	{"review-step", "ctrl+g End >Review Return", "Left", "ctrl+w"}, {"review-tab", "ctrl+g End >Review Return", "2", "ctrl+w"},
	{"first-game-sheet", "ctrl+n", "Return", ""},
}

// BenchmarkKeys presses every key in a window of 1920x1080, and opens every screen and sheet. Run it with
// -benchtime 1x, since the first press is the slowest, and some cannot be repeated. It reports the
// UI thread's processor time until all is at rest, and the time until a screen or a sheet is on the display.
func BenchmarkKeys(b *testing.B) {
	for _, games := range []int{1, 5000} {
		b.Run(fmt.Sprint(games, "-games"), func(b *testing.B) {
			d := newDeskOfSize(b, 1920, 1080)
			d.fillHousehold(games)
			t := d.startTypist("--speed", "instant", d.middleGame())
			for _, p := range atTheTable {
				b.Run(p.name, func(b *testing.B) { t.measure(b, p) })
			}
			t.keys("ctrl+w")
			for _, p := range elsewhere {
				b.Run(p.name, func(b *testing.B) { t.measure(b, p) })
			}
		})
	}
}

// fillHousehold gives the data folder copies of up to twenty games among four people. They are indexed, and not yet rated.
func (d *desk) fillHousehold(games int) {
	dir, names := filepath.Join(d.dir, "data"), []string{"Ann", "Bob", "Cy", "Di"}
	d.check(os.MkdirAll(filepath.Join(dir, "games"), 0o700))
	var records []*game.Game
	for i := range games {
		if i < 20 {
			rules := []string{"classic", "extreme", "ludo"}[i%3]
			records = append(records, gametest.Finished(d.tb, gametest.Seated(d.tb, rules, names[i%4], names[(i+1)%4], "", ""), strconv.Itoa(i)))
		}
		g := records[i%len(records)]
		record := strings.Replace(string(g.Record()), string(g.ID()), fmt.Sprintf("%016x", i), 1)
		d.check(os.WriteFile(filepath.Join(dir, "games", strconv.Itoa(i)+game.Extension), []byte(record), 0o600))
	}
	l := library.Open(dir, func() {})
	defer l.Close()
	l.Settle(d.tb.Context())
}

// middleGame returns the record of four people's game of Extreme, half played and waiting for a choice of moves.
func (d *desk) middleGame() string {
	g := gametest.Played(d.tb, gametest.Seated(d.tb, "extreme", "Ann", "Bob", "Cy", "Di"), "middle", 400)
	for g.Phase() != game.Moving || g.Position().Moves().Len() < 3 {
		gametest.Advance(d.tb, g, 1)
	}
	path := filepath.Join(d.dir, "middle"+game.Extension)
	d.check(os.WriteFile(path, g.Record(), 0o600))
	return path
}

// typist works the probe by keyboard.
type typist struct {
	*window
	requests io.Writer
	answers  *bufio.Scanner
}

func (d *desk) startTypist(args ...string) *typist {
	command := d.command(d.build(probe), append([]string{"focus"}, args...)...)
	command.Env = append(append(command.Env, everythingOn...),
		"PARCHEESI_DATA_DIR="+filepath.Join(d.dir, "data"), "PARCHEESI_WINDOW_WIDTH=1920", "PARCHEESI_WINDOW_HEIGHT=1080",
		"SPEECHD_ADDRESS=unix_socket:"+d.silentVoice(),
		"PARCHEESI_REDUCED_MOTION=true") // the frames of an animation are BenchmarkFrames' business
	requests, err := command.StdinPipe()
	d.check(err)
	answers, err := command.StdoutPipe()
	d.check(err)
	d.launch(command)
	t := &typist{(&window{desk: d, process: command}).shown(), requests, bufio.NewScanner(answers)}
	d.await("a frame", d.painted)
	t.settle()
	return t
}

// silentVoice serves as speech-dispatcher, and has said everything at once. It returns its socket.
func (d *desk) silentVoice() string {
	path := filepath.Join(d.dir, "voice")
	listener, err := new(net.ListenConfig).Listen(d.tb.Context(), "unix", path)
	d.check(err)
	d.tb.Cleanup(func() { _ = listener.Close() })
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			const commands = 7
			_, _ = io.WriteString(client, strings.Repeat("200 OK\r\n", commands)+"702 END\r\n")
			_, _ = io.Copy(io.Discard, client)
			_ = client.Close()
		}
	}()
	return path
}

// busy returns the processor time of the UI thread so far.
func (t *typist) busy() time.Duration {
	nanoseconds, err := strconv.Atoi(t.proc("schedstat")[0])
	t.check(err)
	return time.Duration(nanoseconds)
}

// quiet waits until the UI thread has drawn nothing for a while, and returns its processor time in the spans in which it did.
func (t *typist) quiet(since time.Duration) (used time.Duration) {
	const span, idle, calmSpans, mostSpans = 50 * time.Millisecond, 2 * time.Millisecond, 8, 60
	for spans, calm := 0, 0; calm < calmSpans && spans < mostSpans; spans++ {
		time.Sleep(span)
		now := t.busy()
		if calm++; now-since > idle {
			used, calm = used+now-since, 0
		}
		since = now
	}
	return used
}

func (t *typist) keys(keys string) {
	for key := range strings.FieldsSeq(keys) {
		if name, found := strings.CutPrefix(key, ">"); found {
			_, err := fmt.Fprintln(t.requests, strings.ReplaceAll(name, "_", " "))
			t.check(err)
			if !t.answers.Scan() || t.answers.Text() != "true" {
				t.tb.Fatalf("there is no %s on the way %q", name, keys)
			}
		} else {
			t.do("key " + key)
		}
		t.quiet(t.busy())
	}
}

// shownAfter returns how long after a start a twentieth of the strip has changed.
func (t *typist) shownAfter(start time.Time, before []byte) time.Duration {
	for changed := 0; changed < len(before)/20; time.Sleep(2 * time.Millisecond) {
		if changed = 0; time.Since(start) > 10*time.Second {
			t.tb.Fatal("nothing has come up")
		}
		for i, value := range t.strip() {
			if value != before[i] {
				changed++
			}
		}
	}
	return time.Since(start)
}

func (t *typist) measure(b *testing.B, p press) {
	t.tb = b
	var used, shown time.Duration
	for b.Loop() {
		t.keys(p.before)
		strip, since, start := t.strip(), t.busy(), time.Now()
		t.do("key --delay 0 " + p.key)
		if strings.HasSuffix(p.name, "-screen") || strings.HasSuffix(p.name, "-sheet") {
			shown += t.shownAfter(start, strip)
		}
		used += t.quiet(since)
		t.keys(p.after)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(used.Seconds()*1000/float64(b.N), "ui-ms")
	b.ReportMetric(shown.Seconds()*1000/float64(b.N), "shown-ms")
}
