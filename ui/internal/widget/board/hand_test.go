package board

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
)

func TestAPointedOutMoveIsOneHandOneDestinationAndOneClick(t *testing.T) {
	for _, name := range everyBoard {
		b, input, _ := boardAt(t, "classic YR Y 0")
		eachChoice(t, name, func(n int, p *engine.Position, marks Marks, move engine.Move) {
			routes := RoutesOf(*p, []engine.Move{move})
			if n%9 != 0 || len(routes) == 0 {
				return
			}
			marks.Hand = &routes[0]
			b.SetMarks(Marks{})
			b.SetPosition(p)
			b.SetMarks(marks)
			if len(b.places.targets) != 1 || b.marks.Movable != engine.PawnsOf(move.Pawn) {
				t.Fatalf("in %v there are %d targets, and %v are lit", p, len(b.places.targets), b.marks.Movable)
			}
			for _, at := range []fyne.Position{b.PawnPoint(move.Pawn), b.HandPoint(), b.hand.box.Middle()} {
				test.TapAt(b, at)
				if hit := input.clicked[len(input.clicked)-1]; !hit.Hand {
					t.Fatalf("in %v a click at %v gave %+v", p, at, hit)
				}
			}
			if b.hand.covers(b.pawnBox(move.Pawn).Middle()) || b.hand.covers(b.HandPoint()) {
				t.Errorf("in %v the hand hides the move %+v", p, routes[0])
			}
		})
	}
}

func TestTheHandInvitesARollWithoutWords(t *testing.T) {
	b, input, _ := boardAt(t, "classic YR Y 0")
	b.SetDice(Dice{Dice: make([]Die, 2), Unthrown: true, Inviting: true, Hand: true})
	test.TapAt(b, b.hand.box.Middle())
	if texts := written(b); len(texts) > 0 || !input.clicked[0].Dice || b.hand.covers(b.DicePoint()) {
		t.Errorf("the board says %q, and a click on the hand at %v gave %+v", texts, b.hand.box, input.clicked)
	}
	b.SetDice(Dice{})
	if b.hand.box.W != 0 {
		t.Error("the hand outstays the dice")
	}
}

func TestAFirstRunJoinsOnlyTheMovesOfTheFirstPawn(t *testing.T) {
	run, moves := FirstRun([]Route{{Pawn: 1, From: 4, To: 6}, {Pawn: 1, From: 6, To: 9, Victims: 1 << 8}, {Pawn: 2, From: 9, To: 29}})
	if run != (Route{Pawn: 1, From: 4, To: 9, Victims: 1 << 8}) || moves != 2 {
		t.Errorf("%d moves make %+v", moves, run)
	}
}
