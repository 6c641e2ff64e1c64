package board

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/uitest/hosttest"
)

// recorder is an Input that notes what it is told.
type recorder struct{ clicked, dropped []Hit }

func (*recorder) Pointed(Hit)             {}
func (*recorder) Lifted(engine.Pawn) bool { return true }
func (r *recorder) Clicked(hit Hit)       { r.clicked = append(r.clicked, hit) }
func (r *recorder) Dropped(hit Hit)       { r.dropped = append(r.dropped, hit) }

func boardAt(t testing.TB, text string) (*Board, *recorder, *hosttest.Rig) {
	t.Helper()
	position, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	rig, input := hosttest.New(t), &recorder{}
	b := New(&position, Style{Theme: themes.All()[0], Words: rig.Words().For(position.Rules().Base.String())}, rig.Animator(), rig.Do)
	b.Input = input
	b.Resize(fyne.NewSquareSize(530))
	return b, input, rig
}

func TestOneClickNearItsEdgePicksEachPawnOfAStackAtEveryScale(t *testing.T) {
	for _, scale := range []float32{1, 1.5, 2} {
		b, input, rig := boardAt(t, "extreme YBRG Y 0 12=RGRBBRY 20=YY 21=G")
		rig.Window.Canvas().(test.WindowlessCanvas).SetScale(scale)
		b.Refresh()
		rig.Await("a sharp picture", func() bool { return b.Painted() && b.surface.key.pixels == int(530*scale) })
		for pawn := range seated(&b.shown).All() {
			body := b.pawnBox(pawn).Inset(1)
			middle := body.Middle()
			for _, at := range []fyne.Position{{X: body.X, Y: middle.Y}, {X: body.Right(), Y: middle.Y}, {X: middle.X, Y: body.Y}, {X: middle.X, Y: body.Bottom()}} {
				input.clicked = nil
				test.TapAt(b, at)
				if !slices.Equal(input.clicked, []Hit{{Pawn: engine.PawnsOf(pawn), Offer: NoOffer}}) {
					t.Errorf("at scale %v a click at %v on pawn %d gave %v", scale, at, pawn, input.clicked)
				}
			}
		}
	}
}

func drag(b *Board, from, to fyne.Position) {
	b.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	b.DragEnd()
}

func TestAClickThatSlipsIsAClickAndALongDragIsADrop(t *testing.T) {
	b, input, _ := boardAt(t, "classic YR Y 0 20=Y")
	b.SetMarks(Marks{Offers: []Route{{From: 16, To: 20}}})
	pawn := b.PawnPoint(0)
	drag(b, pawn, pawn.AddXY(5, 5))
	drag(b, pawn, b.OfferPoint(0))
	if !slices.Equal(input.clicked, []Hit{{Pawn: 1, Offer: NoOffer}}) || !slices.Equal(input.dropped, []Hit{{Offer: 0}}) {
		t.Errorf("clicks %v, drops %v", input.clicked, input.dropped)
	}
}

func TestACapturedPawnLeavesAtTheMomentItIsPassed(t *testing.T) {
	b, _, rig := boardAt(t, "extreme YR Y 0 6=Y 8=R")
	before, _, _ := b.shown.Roll(engine.Roll{5})
	after, events, err := before.Play(engine.Move{Steps: 5})
	if err != nil {
		t.Fatal(err)
	}
	hops, capturedAt := 0, 0
	b.Animate(&before, &after, events, Pace(100*time.Millisecond), Witness{
		Hop: func() { hops++ },
		Event: func(event engine.Event) {
			if event.Kind == engine.Captured {
				capturedAt = hops
			}
		},
	})
	victim := &b.figures[engine.Red.Pawn(0)]
	rig.Advance(180 * time.Millisecond)
	if victim.moving {
		t.Error("the victim left before it was reached")
	}
	rig.Advance(100 * time.Millisecond)
	if !victim.moving || capturedAt != 2 {
		t.Errorf("the victim was captured at hop %d", capturedAt)
	}
	rig.Advance(time.Second)
	if hops != 5 || victim.Disc != b.layout.Yard(engine.Red).Places[0] || b.shown != after {
		t.Errorf("after %d hops the victim is at %v", hops, victim.Centre)
	}
}

func TestAClickOnAVictimThatFillsItsSquareIsAClickOnTheCapture(t *testing.T) {
	b, input, _ := boardAt(t, "ludo YR Y 0 2=Y 5=R")
	victim := engine.Red.Pawn(0)
	alone := b.pawnBox(victim)
	b.SetMarks(Marks{Offers: []Route{{From: 2, To: 5, Victims: engine.PawnsOf(victim)}}})
	test.TapAt(b, b.PawnPoint(victim))
	if b.pawnBox(victim) != alone || !slices.Equal(input.clicked, []Hit{{Offer: 0}}) {
		t.Errorf("the victim went from %v to %v, and a click gave %v", alone, b.pawnBox(victim), input.clicked)
	}
}

func BenchmarkTurningTheBoard(bench *testing.B) {
	b, _, rig := boardAt(bench, "extreme YBRG Y 0 12=RGRBBRY 51=GYYGB")
	b.Resize(fyne.NewSquareSize(1080))
	for style := b.style; bench.Loop(); {
		bench.StopTimer()
		rig.Await("the picture", b.Painted)
		bench.StartTimer()
		style.Bottom = (style.Bottom + 1) % 4
		b.SetStyle(style)
	}
}
