package board

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// everyBoard has rules for each of the five boards, and for what else can crowd one.
var everyBoard = []string{"extreme", "american+teams=friends", "parchis", "extreme+seats=6", "ludo", "ludo+seats=6+teams=rivals", "mensch"}

// eachChoice plays a random game, and calls see at each move that is due, with every destination on offer.
func eachChoice(t testing.TB, name string, see func(n int, p *engine.Position, marks Marks, move engine.Move)) {
	t.Helper()
	rules, err := engine.ParseRules(name)
	if err != nil {
		t.Fatal(err)
	}
	p, _ := engine.NewPosition(rules, rules.Board.Seats(), engine.Yellow)
	random := rand.New(rand.NewPCG(1, 2))
	for n := 0; !p.Over() && n < 600; {
		if !p.Moving() {
			var roll engine.Roll
			for i := range rules.Dice {
				roll[i] = engine.Face(1 + random.IntN(6))
			}
			p.RollUnchecked(roll)
			continue
		}
		marks, move := Marks{Turn: engine.SeatsOf(p.Turn()), Movable: p.Moves().Pawns()}, p.Moves().At(random.IntN(p.Moves().Len()))
		for offered := range p.Moves().All() {
			marks.Offers = append(marks.Offers, RoutesOf(p, []engine.Move{offered})...)
		}
		see(n, &p, marks, move)
		p.PlayUnchecked(move)
		n++
	}
}

// spriteReach returns how far from its middle any resting piece is painted, in its own size.
func spriteReach() (reach float64) {
	const px = 130
	for _, theme := range themes.All() {
		for _, shape := range []art.Shape{art.PawnShape, art.CounterShape, art.PlumpShape} {
			for _, pose := range []art.Pose{art.Upright, art.Held} {
				sprite := art.Piece(px, theme, engine.Red, shape, pose)
				for i := range px * px {
					if x, y := i%px, i/px; sprite.RGBAAt(x, y).A > 160 {
						reach = max(reach, math.Hypot(float64(x)+0.5-px/2, float64(y)+0.5-px/2)*art.PieceSpan/px)
					}
				}
			}
		}
	}
	return reach
}

func TestOnNoBoardDoesAPawnsSpriteCoverAnotherPawnOrATarget(t *testing.T) {
	reach := spriteReach()
	for _, name := range everyBoard {
		eachChoice(t, name, func(n int, p *engine.Position, marks Marks, _ engine.Move) {
			style := Style{TextScale: []float32{1, 1.3}[n%2]}
			layout := art.LayoutOf(p.Board(), engine.Seat(n/2%engine.MaxSeats))
			places := arrange(layout, p, &marks, &style)
			for pawn := range seated(p).All() {
				own := &places.pawns[pawn]
				if spot := spotOf(pawn.Seat(), p.Square(pawn)); !layout.Cell(spot.Seat, spot.Square).Contains(own.Centre) {
					t.Fatalf("in %v pawn %d is off its square", p, pawn)
				}
				for _, other := range places.discs() {
					if other != own && apart(own.Centre, other.Centre) < reach*own.Size+other.Size/2-1e-6 {
						t.Fatalf("in %v pawn %d at %v covers %v", p, pawn, *own, *other)
					}
				}
			}
		})
	}
}

func boundsOf(object fyne.CanvasObject) scene.Box {
	at, size := object.Position(), object.Size()
	if text, is := object.(*canvas.Text); is {
		size = text.MinSize()
		return scene.Box{X: at.X, Y: at.Y + size.Height/6, W: size.Width, H: 2 * size.Height / 3} // without its leading
	}
	return scene.Box{X: at.X, Y: at.Y, W: size.Width, H: size.Height}
}

func TestOnNoBoardIsAnythingDrawnOverTheFrame(t *testing.T) {
	for i, name := range everyBoard {
		b, _, rig := boardAt(t, "classic YR Y 0")
		check := func(what string) {
			field := b.field().Inset(-1)
			for _, object := range b.layer.Objects() {
				if box := boundsOf(object); box != b.area && box.W > 0 && box.Within(field) != box {
					t.Fatalf("%s in %v: a %T lies at %v, outside %v", what, &b.shown, object, box, field)
				}
			}
		}
		b.style.TextScale, b.style.Bottom = []float32{1.3, 1}[i%2], engine.Seat(i%4)
		eachChoice(t, name, func(n int, p *engine.Position, marks Marks, move engine.Move) {
			if n%7 != 0 {
				return
			}
			marks.Notes, marks.Tip, marks.TipAt = map[engine.Pawn]string{move.Pawn: "33%"}, "It takes an exact roll to get there.", engine.PawnsOf(move.Pawn)
			marks.Causes, marks.Names[p.Turn()] = []Spot{{move.Pawn.Seat(), p.Square(move.Pawn)}}, "Bartholomew the Second"
			dice := Dice{Seat: p.Turn(), Look: dice.Ivory, Dice: slices.Repeat([]Die{{Face: 6, Worth: 12}}, int(p.Rules().Dice))}
			b.SetMarks(Marks{})
			b.SetPosition(p)
			b.SetMarks(marks)
			b.Say(p.Turn(), "Did anyone get the number of that truck?")
			check("at rest")
			dice.Unthrown, dice.Inviting = true, true
			b.SetDice(dice)
			check("before a roll")
			dice.Unthrown, dice.Inviting = false, false
			after, events, _ := p.Play(move)
			b.animator.Enqueue(b.Throw(dice, 200*time.Millisecond, n%3 == 0))
			b.Animate(p, &after, events, Pace(30*time.Millisecond), Witness{})
			for frame := 0; b.animator.Busy(); frame++ {
				rig.Advance(time.Second / 60)
				check(fmt.Sprint("frame ", frame))
			}
		})
	}
}

func BenchmarkAFrameOfACrowdedBoard(bench *testing.B) {
	b, _, _ := boardAt(bench, "extreme YBRG Y 0 12=RGRBBRY 51=GYYGB")
	b.Place(scene.Box{W: 530, H: 530})
	b.Shelve(scene.Box{X: 540, W: 340, H: 300})
	bench.ReportAllocs()
	for bench.Loop() {
		b.layer.Redraw()
	}
}
