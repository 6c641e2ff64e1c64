package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/scene"
)

// smallShelf is the room beside the board in the smallest window.
var smallShelf = scene.Box{X: 540, Y: 200, W: 350, H: 290}

func shelvedAt(t *testing.T, text string) (*Board, *recorder) {
	t.Helper()
	b, input, _ := boardAt(t, text)
	b.Place(scene.Box{W: 530, H: 530})
	b.Shelve(smallShelf)
	return b, input
}

func TestAStripSaysWhoIsFreeWhoHoldsWhomAndWhatWouldFreeThem(t *testing.T) {
	b, _ := shelvedAt(t, "extreme YBRG Y 0 12=RGRBBRY")
	s := b.shelf.strips[0]
	got := []string{fmt.Sprint(s.free, " free"), strings.Join(s.advice, " ")}
	for _, l := range s.rows[0].lanes {
		for _, run := range l.bars {
			got = append(got, fmt.Sprint(l.pair, " hold ", run.from, "-", run.to-1, " until ", l.mustLeave[run.from], " go"))
		}
	}
	want := []string{
		"3 free", "When no.\u00a01 or no.\u00a03 leaves, 4 and 5 go free.",
		"[0 2] hold 3-5 until 1 go", "[0 2] hold 6-6 until 2 go", "[3 4] hold 5-6 until 1 go",
	}
	if !slices.Equal(got, want) {
		t.Errorf("it says %q", got)
	}
}

func TestEveryQueuedPawnIsLargeAndOneClickAwayInTheSmallestWindow(t *testing.T) {
	for _, text := range []string{
		"extreme YBRG Y 0 12=RGBYRGBYYBGRRGBY", "extreme YBRG Y 0 12=RGRBBRY 51=GYYGBR",
		"extreme+teams=friends YBRG Y 0 12=YRYRYRYRBGBG", "extreme+seats=6 YBRGOP Y 0 12=YBRGOPYBRGOPYBRG",
	} {
		b, input := shelvedAt(t, text)
		shown := 0
		for _, s := range b.shelf.strips {
			if s.box.Within(smallShelf.Inset(-1)) != s.box || s.size < legible {
				t.Errorf("%s: a strip at %v has pawns of %v", text, s.box, s.size)
			}
			for _, pawn := range s.pawns {
				shown++
				test.TapAt(b, b.PawnPoint(pawn))
				if input.clicked[len(input.clicked)-1].Pawn != engine.PawnsOf(pawn) {
					t.Errorf("%s: pawn %d is not picked", text, pawn)
				}
			}
		}
		if out := (seated(&b.shown) &^ b.shown.On(engine.Nest)).Len(); shown != out {
			t.Errorf("%s: %d of %d pawns are on strips", text, shown, out)
		}
	}
}
