package replay

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/review"
	"parcheesi/themes"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

// bench is the screen of a saved game, and what it led to.
type bench struct {
	*hosttest.Rig
	path  string
	begun *game.Game
	left  bool
}

func save(t *testing.T, g *game.Game, changes ...func(*settings.Settings)) *bench {
	b := &bench{Rig: hosttest.New(t, changes...)}
	b.path = b.Keep(g)
	b.Navigate = func(route host.Route) {
		if route.Page == host.Play {
			b.begun = route.File.Game
			route.File.Close()
		} else {
			b.left = true
		}
	}
	t.Cleanup(func() { b.Show(nil) })
	return b
}

func (b *bench) show(path string) {
	before := b.Screen()
	Open(b.Host, path, 0)
	b.Await("the record", func() bool { return b.Screen() != before })
}

// open shows a game with its review stopped.
func open(t *testing.T, g *game.Game) (*bench, *viewer) {
	b := save(t, g)
	b.show(b.path)
	v := b.Screen().(*viewer)
	v.reviewing.Stop()
	return b, v
}

func reviewed(t *testing.T, g *game.Game, changes ...func(*settings.Settings)) (*bench, *viewer) {
	b := save(t, g, changes...)
	b.show(b.path)
	v := b.Screen().(*viewer)
	b.Await("the review", func() bool { return v.judged() })
	return b, v
}

func (b *bench) draws(text string) bool {
	return slices.ContainsFunc(hosttest.Find[*canvas.Text](b.Rig), func(drawn *canvas.Text) bool { return drawn.Text == text })
}

func duel(t *testing.T, steps int) *game.Game {
	return gametest.Played(t, gametest.Seated(t, "extreme", "Ann", ""), "duel", steps)
}

func TestButtonsAndKeysMoveThroughTheGameAndStopAtItsEnds(t *testing.T) {
	b, v := open(t, duel(t, 60))
	for _, move := range []struct {
		tap  string
		key  fyne.KeyName
		want int
	}{
		{key: fyne.KeyRight, want: 60}, {key: fyne.KeyLeft, want: 59}, {key: fyne.KeyHome}, {key: fyne.KeyLeft},
		{key: fyne.KeyUp}, {key: fyne.KeyRight, want: 1}, {tap: "Step forward", want: 2}, {key: fyne.KeyRight, want: 3},
		{tap: "Step back", want: 2}, {tap: "To the end", want: 60}, {key: fyne.KeyDown, want: 60}, {tap: "To the start"},
		{key: fyne.KeyDown, want: 1}, {key: fyne.KeyEnd, want: 60},
	} {
		if move.tap != "" {
			b.Tap(move.tap)
		} else {
			b.Press(move.key)
		}
		if v.at != move.want || !b.draws(fmt.Sprintf("%d / 60", move.want)) {
			t.Fatalf("after %+v the game is at %d", move, v.at)
		}
	}
	b.Press(fyne.KeyEscape)
	if !b.left {
		t.Error("Escape did not leave")
	}
}

func TestAClickOnTheBoardGivesTheArrowsBackToTheTimeline(t *testing.T) {
	b, v := open(t, duel(t, 10))
	b.Press(fyne.KeyTab, fyne.KeyTab)
	test.TapCanvas(b.Window.Canvas(), fyne.NewPos(200, 200))
	b.Press(fyne.KeyLeft)
	if v.at != 9 {
		t.Errorf("the game is at %d, and the focus on %q", v.at, b.Focused())
	}
}

func TestAStepIsWordedWithTheNameThatThePlayerHadThen(t *testing.T) {
	g := duel(t, 1)
	if _, err := g.ChangeSeat(engine.Yellow, game.Player{Name: "Bea"}); err != nil {
		t.Fatal(err)
	}
	b, v := open(t, g)
	b.Press(fyne.KeyLeft)
	if !b.draws(v.caption()) || v.caption()[:4] != "Ann " {
		t.Errorf("the first step reads %q", v.caption())
	}
}

func TestPlayingRunsFromTheStartToTheEndAndPauses(t *testing.T) {
	b, v := open(t, duel(t, 30))
	b.Press(fyne.KeySpace)
	b.Repeat(fyne.KeySpace)
	b.Advance(2 * time.Second)
	b.Press(fyne.KeySpace)
	paused := v.at
	b.Advance(5 * time.Second)
	if paused < 2 || paused > 10 || v.at != paused {
		t.Fatalf("paused at %d, and is now at %d", paused, v.at)
	}
	b.Press(fyne.KeyF, fyne.KeyF, fyne.KeyF, fyne.KeySpace)
	b.Advance(5 * time.Second)
	if v.at != 30 || v.playback.playing {
		t.Errorf("at %d, playing = %v", v.at, v.playback.playing)
	}
}

func TestTakingOverStartsANewGameThereAndLeavesTheRecordAlone(t *testing.T) {
	g := duel(t, gametest.ToTheEnd)
	b, v := open(t, g)
	b.Tap("Take over")
	if b.begun != nil {
		t.Fatal("a game that is over was taken over")
	}
	if handle, err := b.Library.OpenGame(b.path); err != nil || handle.ReadOnly {
		t.Fatalf("the record is held: %v", err)
	}
	v.playback.seek(80)
	b.ScreenActions().CopyPosition()
	b.Press(fyne.KeyEscape)
	b.Tap("Take over")
	if b.begun.Position().String() != v.position().String() || b.begun.Seed() == g.Seed() || b.begun.ID() == g.ID() {
		t.Errorf("began at %v, want %v with a seed and an id of its own", b.begun.Position(), v.position())
	}
	if got := b.App.Clipboard().Content(); got != g.SituationAt(80).String() {
		t.Errorf("copied %q", got)
	}
	if record, _ := os.ReadFile(b.path); !bytes.Equal(record, g.Record()) {
		t.Error("the record changed")
	}
}

func TestTakingOverFromComputersSeatsThePlayerWhoseTurnItIs(t *testing.T) {
	b, _ := open(t, gametest.Played(t, gametest.Seated(t, "classic", "", "", ""), "machines", 40))
	b.Tap("Take over")
	for seat := range b.begun.Setup().Seats.All() {
		if b.begun.Seating()[seat].Computer == (seat == b.begun.Turn()) {
			t.Errorf("%v has %+v, and it is %v's turn", seat, b.begun.Seating()[seat], b.begun.Turn())
		}
	}
}

func TestADamagedRecordNamesItsLineAndOffersTheGoodPart(t *testing.T) {
	g := duel(t, 20)
	b := save(t, g)
	record := append(g.Record(), "nonsense\n"...)
	if err := os.WriteFile(b.path, record, 0o600); err != nil {
		t.Fatal(err)
	}
	b.show(b.path)
	line := bytes.Count(record, []byte("\n"))
	if !b.Shows(fmt.Sprintf("Line %d: the step cannot be read", line)) {
		t.Errorf("got %q", b.Texts())
	}
	b.Press(fyne.KeyReturn)
	if !b.draws("20 / 20") || !b.Shows(fmt.Sprintf("damage on line %d", line)) {
		t.Errorf("got %q", b.Texts())
	}
	b.show(b.path + ".missing")
	b.Press(fyne.KeyReturn)
	if !b.Shows("cannot be opened") || !b.left {
		t.Errorf("left = %v from %q", b.left, b.Texts())
	}
}

func TestTheReviewLeadsToTurningPointsAndErrorsWhichCanBeTriedAgain(t *testing.T) {
	g := duel(t, gametest.ToTheEnd)
	b, v := reviewed(t, g)
	line := v.view.timeline
	test.TapAt(line, line.track.Middle().AddXY(0, -40))
	if off := 2*v.at - v.length(); off < -1 || off > 1 {
		t.Errorf("the middle of the graph is step %d", v.at)
	}
	turn := func(n int) int { return v.report.Points[v.report.TurningPoints[n]].Steps }
	test.TapAt(line, line.graph.flags[1].Middle())
	if v.at != turn(1) {
		t.Errorf("the second flag leads to %d, want %d", v.at, turn(1))
	}
	b.Tap("Moments")
	b.Tap(hosttest.Find[*kit.Tile](b.Rig)[0].Name())
	if v.at != turn(0) || b.Focused() != "Timeline" {
		t.Errorf("the first moment leads to %d with the focus on %q", v.at, b.Focused())
	}

	b.Press(fyne.Key1, fyne.KeyReturn)
	d := v.decision()
	if d == nil || d.Seat != engine.Yellow || !b.Shows("Better: ") || !b.draws("!") || !b.draws("?") {
		t.Fatalf("want Ann's worst decision explained and drawn: %q, focus on %q", b.Texts(), b.Focused())
	}
	b.Press(fyne.KeyTab, fyne.KeyReturn)
	if again := b.ScreenActions().File.Game; again.Position().Hash() != d.Position.Hash() || again.Seed() == g.Seed() {
		t.Errorf("Try again began at %v", again.Position())
	}
	b.Tap("Back")
	if records := b.Library.Settle(t.Context()).Records; len(records) != 1 {
		t.Errorf("a try in which nothing was played leaves %d records", len(records))
	}
	if again := b.Screen().(*viewer); again == v || again.at != d.Steps || again.reviewing.Running() || !b.Shows("Better: ") {
		t.Errorf("the way back leads to step %d, which shows %q", again.at, b.Texts())
	}
}

func TestTheListOfMovesAndTheBoardFollowEachOther(t *testing.T) {
	b, v := open(t, duel(t, 50))
	b.Tap("Moves")
	b.Press(fyne.KeyHome, fyne.KeyRight)
	if got := v.panel.log.list.Selected(); got != 0 {
		t.Errorf("after one step row %d is selected", got)
	}
	b.Press(fyne.Key3, fyne.KeyEnd)
	if v.at != 50 {
		t.Errorf("the last row leads to step %d", v.at)
	}
	b.Press(fyne.Key4, fyne.KeyLeft)
	if v.at != 49 {
		t.Errorf("after 4 the focus is on %q", b.Focused())
	}
}

func TestEveryTabOfAGameWithoutARollOpensInTheSmallestWindow(t *testing.T) {
	b, v := reviewed(t, duel(t, 0), func(s *settings.Settings) { s.Language = "es" })
	b.Resize(settings.MinWidth, settings.MinHeight)
	for _, name := range []string{"Claves", "Jugadores", "Jugadas", "Detalles", "Reproducir o pausar", "Un paso adelante"} {
		b.Tap(name)
	}
	if v.at != 0 || v.playback.playing || !b.draws("Empieza la partida") || !b.Shows("Suerte") {
		t.Errorf("at %d, playing = %v: %q", v.at, v.playback.playing, b.Texts())
	}
}

func TestFlagsThatCrowdFanOutToBothSidesWithinTheEdges(t *testing.T) {
	for _, c := range [][2][]float32{
		{{0, 50, 98, 99, 100}, {5, 50, 80, 90, 100}},
		{{50, 50, 50}, {40, 50, 60}},
	} {
		if got := spread(c[0], 10, 5, 100); !slices.Equal(got, c[1]) {
			t.Errorf("got %v, want %v", got, c[1])
		}
	}
}

func TestNoLeaderOfAFlagRunsBehindAFlag(t *testing.T) {
	b, v := reviewed(t, duel(t, gametest.ToTheEnd))
	flags, leaders := v.view.timeline.graph.flags, hosttest.Find[*canvas.Line](b.Rig)
	leaders = slices.DeleteFunc(leaders, func(l *canvas.Line) bool { return l.StrokeColor != b.Theme().Accent })
	if len(flags) < 2 || len(leaders) != len(flags) {
		t.Fatalf("%d flags have %d leaders", len(flags), len(leaders))
	}
	for i, leader := range leaders {
		if top := min(leader.Position1.Y, leader.Position2.Y); top < flags[i].Bottom()-1 {
			t.Errorf("leader %d begins at %v, beside flags that end at %v", i, top, flags[i].Bottom())
		}
	}
}

func TestAWorseGradeStandsOutMoreInEveryTheme(t *testing.T) {
	for _, look := range themes.All() {
		k, before := &kit.Kit{Theme: look}, 0.0
		grey := func(c color.Color) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) }
		for grade := review.Doubtful; grade <= review.Blunder; grade++ {
			fill, _ := gradeColours(k, grade)
			now := math.Abs(grey(fill) - grey(look.Panel))
			if now <= before {
				t.Errorf("in %s grade %d stands out by %v, and the one before by %v", look.ID, grade, now, before)
			}
			before = now
		}
	}
}
