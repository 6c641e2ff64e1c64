package engine

import "testing"

func TestTheNamesSizedByFourSeatsStillDescribeTheFirstBoard(t *testing.T) {
	board := ParcheesiBoard
	if AllSeats != board.Seats() || TrackSquares != board.TrackSquares() || AtRampHead != board.RampHead() || AtGoal != board.End() {
		t.Error("the sizes differ from the board's")
	}
	if Green.Entry() != 56 || Blue.Square(AtRampHead) != 17 || Red.Progress(Goal) != AtGoal || !Square(63).Marked() {
		t.Error("the squares differ from the board's")
	}
	if len(Presets()) != 4 || len(Switches()) != 25 {
		t.Errorf("got %v and %v", Presets(), Switches())
	}
	p, err := NewPosition(Classic.Rules(), AllSeats, Yellow)
	if err != nil || p.On(Nest).Len() != PawnCount {
		t.Errorf("%d pawns are in the nests, %v", p.On(Nest).Len(), err)
	}
}
