package analysis

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
)

const (
	capture = "ludo YR Y 0 10=Y 20=Y 24=R goal=YYRRR"
	crowded = "american YBRG Y 0 7=Y 14=B 18=Y 26=B 30=Y 33=R 41=R 44=Y 50=G 58=G roll=3-3"
)

type rig struct {
	*hosttest.Rig
	*screen
	left bool
}

func parse(t *testing.T, text string) engine.Situation {
	t.Helper()
	situation, err := engine.ParseSituation(text)
	if err != nil {
		t.Fatal(err)
	}
	return situation
}

func open(t *testing.T, text string, changes ...func(*settings.Settings)) *rig {
	r := &rig{Rig: hosttest.New(t, changes...)}
	r.screen = New(r.Host, parse(t, text), func() { r.left = true }, dice.NewSeed).(*screen)
	r.Show(r.screen)
	r.rest()
	return r
}

func (r *rig) rest() { r.Await("the answers", func() bool { return !r.inquiry.asking.Running() }) }

func (r *rig) pointOf(square int) fyne.Position {
	box := art.LayoutOf(r.situation.Start.Board(), r.bottom).Cell(engine.Yellow, engine.TrackSquare(square)).Bounds()
	side := float64(r.hand.square.W)
	return fyne.NewPos(float32(side*(box.Min.X+box.Dx()/2)), float32(side*(box.Min.Y+box.Dy()/2))).Add(r.hand.square.Pos())
}

func TestEachRollHasItsWorthAndLeadsToItsRankedPlays(t *testing.T) {
	r := open(t, capture)
	if tiles := hosttest.Find[*kit.Tile](r.Rig); len(tiles) != 6 || !strings.Contains(tiles[3].Describe(r.Words()), "+") {
		t.Fatalf("the rolls are %q", r.Texts())
	}
	r.Press(fyne.Key4)
	r.Expect("Yellow rolls 4", "Captures, and sets", "The best play instead")
	if tiles := hosttest.Find[*kit.Tile](r.Rig); len(tiles) != 2 || tiles[0].Name() != "from 20 to 24" || !tiles[0].Chosen() {
		t.Fatalf("the plays are %q", r.Texts())
	}
	r.Tap("from 10 to 14")
	r.Tap("Copy position")
	if copied := r.App.Clipboard().Content(); r.chosenPlay() != 1 || copied != capture+" roll=4" {
		t.Errorf("play %d is drawn, and %q copied", r.chosenPlay(), copied)
	}
	r.Tap("Back")
	if records := r.Library.Settle(t.Context()).Records; !r.left || len(records) > 0 {
		t.Errorf("left = %v, with %d records", r.left, len(records))
	}
}

func TestADeeperLookHasMarginsAndStopsWithWhatItFound(t *testing.T) {
	r := open(t, crowded)
	r.Tap("Look deeper")
	r.Expect("±", "of 1200")
	r.Tap("Stop")
	trials := r.inquiry.look.Trials
	r.Expect("The best play instead")
	if r.inquiry.look.Trials != trials || len(hosttest.Find[*kit.Tile](r.Rig)) != 5 || r.Control("Look deeper") == nil {
		t.Errorf("after Stop it shows %q", r.Texts())
	}
}

func TestPawnsAreMovedByDragByClicksAndByKeys(t *testing.T) {
	r := open(t, "extreme YR Y 0 12=YR 20=Y roll=3", func(s *settings.Settings) { s.Speech = true })
	expect := func(places string) {
		t.Helper()
		if got, want := r.situation.String(), "extreme YR Y 0 "+places+" roll=3"; got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	from, to := r.pointOf(20), r.pointOf(30)
	r.hand.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	r.hand.DragEnd()
	expect("12=YR 30=Y")
	test.TapAt(r.hand, r.pointOf(30))
	test.TapAt(r.hand, r.pointOf(12))
	expect("12=YRY")
	r.Kit().Focus(r.hand)
	r.Press(fyne.KeyUp, fyne.KeyReturn)
	expect("12=RYY")
	r.Press(fyne.Key4, fyne.Key0, fyne.KeyRight, fyne.KeyReturn)
	expect("12=RY 41=Y")
	if heard := r.Hear(); !strings.Contains(heard, "Yellow. On 41") {
		t.Errorf("heard %q", heard)
	}
}

func TestWhatCannotOccurIsRefusedWithItsCause(t *testing.T) {
	track := func(n int) board.Spot { return board.Spot{Square: engine.TrackSquare(n)} }
	for _, c := range []struct {
		position string
		to       board.Spot
		want     refusal
	}{
		{"classic YR Y 0 7=Y 10=R", track(10), notShared},
		{"parchis YR Y 0 7=Y 10=YY", track(10), squareFull},
		{"classic YR Y 0 7=Y", board.Spot{Seat: engine.Red, Square: engine.RampSquare(2)}, notItsWay},
		{"classic YR Y 0 7=Y goal=YYY", board.Spot{Square: engine.Goal}, wouldEnd},
	} {
		p := parse(t, c.position).Start
		if _, err := withPawnOn(&p, p.Queue(engine.TrackSquare(7))[0], c.to); !errors.Is(err, c.want) {
			t.Errorf("%s to %v gives %v, want %v", c.position, c.to, err, c.want)
		}
	}
	r := open(t, capture)
	r.Tap("Set up")
	r.Tap("Red")
	r.Expect("at least two")
	r.App.Clipboard().SetContent("ludo YR Y 0 10=YYYYY")
	r.Tap("Paste a position")
	r.Expect("fifth pawn")
	r.App.Clipboard().SetContent("\ufeff\r\n" + crowded + "\r\n")
	r.Tap("Paste a position")
	if r.situation.String() != crowded || r.Shows("fifth pawn") {
		t.Errorf("pasted %v", r.situation)
	}
}

func TestSetUpChangesSeatsTurnAndRules(t *testing.T) {
	r := open(t, "classic YR Y 0 10=Y 20=R roll=3-4")
	r.Tap("Set up")
	r.Tap("Blue")
	r.Tap("Yellow")
	if got := r.situation.String(); got != "classic BR R 0 20=R roll=3-4" {
		t.Errorf("got %s", got)
	}
	var met []engine.Preset
	for range engine.AllPresets() {
		r.Tap("Game")
		met = append(met, r.situation.Start.Rules().Base)
	}
	r.Tap("Seats at the board")
	slices.Sort(met)
	if !slices.Equal(met, engine.AllPresets()) || r.situation.Start.Seats().Len() != 6 {
		t.Errorf("went through %v to %v", met, r.situation)
	}
}

func TestPlayFromHereKeepsTheRollAndCanUseRealDice(t *testing.T) {
	r := open(t, capture+" roll=4")
	r.Tap("Play from here")
	r.Tap("Real dice")
	r.Tap("Play")
	g := r.Went().File.Game
	if *g.Position() != r.situation.Position() || !g.Setup().TypedDice || g.Seating()[engine.Yellow].Computer || !g.Seating()[engine.Red].Computer {
		t.Errorf("began %+v", g.Setup())
	}
}

func TestEverythingFitsTheSmallestWindow(t *testing.T) {
	r := open(t, crowded, hosttest.Cramped)
	r.Shrink()
	r.CheckFit()
	r.inquiry.toggleLook()
	r.Expect("±")
	r.inquiry.toggleLook()
	r.rest()
	r.CheckFit()
	r.Press(fyne.Key0)
	r.rest()
	r.CheckFit()
	r.set(parse(t, "extreme YBRG Y 0 12=RGRBBY 30=Y roll=4"))
	r.rest()
	r.CheckFit()
	r.set(parse(t, "parchis+seats=6 YBRG Y 0"))
	r.Press(fyne.KeyRight)
	r.refuse(notShared)
	r.CheckFit()
}
