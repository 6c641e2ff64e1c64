package engine_test

import (
	"slices"
	"testing"

	. "parcheesi/engine" //nolint:revive // the events read best bare
)

func TestAMoveTellsWhatHappenedInOrder(t *testing.T) {
	y0, y1, r0, r1 := Yellow.Pawn(0), Yellow.Pawn(1), Red.Pawn(0), Red.Pawn(1)
	passes := Event{Kind: TurnPassed, Other: Red}
	for _, c := range []struct {
		request string
		move    Move
		want    []Event
	}{
		{"6 extreme YR Y 0 6=Y 11=R 8=R 12=RR", Move{Pawn: y0, Steps: 12}, []Event{
			{Kind: Stepped, Pawn: y0, From: 6, To: 12, Steps: 12},
			{Kind: Captured, Other: Red, Pawn: r1, From: 8},
			{Kind: Captured, Other: Red, Pawn: r0, From: 11},
			{Kind: Stopped, Other: Red, Pawn: y0, To: 12, Steps: 6},
			{Kind: Held, Other: Red, Pawn: y0, To: 12},
			{Kind: RollsAgain},
		}},
		{"1 extreme YR Y 0 12=YYR", Move{Pawn: y1, Steps: 1}, []Event{
			{Kind: Stepped, Pawn: y1, From: 12, To: 13, Steps: 1},
			{Kind: BlockadeOpened, From: 12},
			{Kind: Freed, Pawn: r0, From: 12},
			passes,
		}},
		{"2-3 classic YR Y 0 5=Y", Move{Pawn: y1, Steps: 5}, []Event{
			{Kind: Entered, Pawn: y1, To: 5, Steps: 5}, {Kind: BlockadeFormed, To: 5}, passes,
		}},
		{"1 parchis YR Y 0 r7=Y r1=Y", Move{Pawn: y0, Steps: 1}, []Event{
			{Kind: Stepped, Pawn: y0, From: RampSquare(7), To: Goal, Steps: 1},
			{Kind: ReachedGoal, Pawn: y0},
			{Kind: BonusEarned, Steps: 10},
			{Kind: BonusLost, Steps: 10, Why: Refusal{Reason: Overshoots, Square: Goal}},
			passes,
		}},
		{"3-3 classic YR Y 0 10=Y 15=RR", Move{Pawn: y0, Steps: 3}, []Event{
			{Kind: Stepped, Pawn: y0, From: 10, To: 13, Steps: 3},
			{Kind: DieLost, Steps: 3, Why: Refusal{Reason: Blocked, Square: 15, By: Red}},
			{Kind: RollForfeited},
			passes,
		}},
		{"1-6 classic YR Y 0 r7=Y goal=YYY", Move{Pawn: y0, Steps: 1}, []Event{
			{Kind: Stepped, Pawn: y0, From: RampSquare(7), To: Goal, Steps: 1},
			{Kind: ReachedGoal, Pawn: y0}, {Kind: Finished, Place: 1}, {Kind: Won},
		}},
		{"2 extreme+mercy=on YR Y 0 6=Y 7=R", Move{Pawn: y0, Steps: 2, Spare: PawnsOf(r0)}, []Event{
			{Kind: Stepped, Pawn: y0, From: 6, To: 8, Steps: 2}, {Kind: Spared, Other: Red, Pawn: r0, From: 7}, passes,
		}},
	} {
		p, _ := rolled(t, c.request)
		if _, got, err := p.Play(c.move); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: %v\n got %+v\nwant %+v", c.request, err, got, c.want)
		}
	}
}

func TestARollThatMovesNothingSaysWhy(t *testing.T) {
	passes := Event{Kind: TurnPassed, Other: Red}
	for request, want := range map[string][]Event{
		"3 extreme YR Y 0":               {{Kind: DieLost, Steps: 3, Why: Refusal{Reason: DoesNotEnter}}, passes},
		"3 extreme YR Y 0 r7=Y goal=YYY": {{Kind: DieLost, Steps: 3, Why: Refusal{Reason: Overshoots, Square: Goal}}, passes},
		"6 extreme YR Y 2 12=YYR": {
			{Kind: ThirdInARow}, {Kind: SentBack, Pawn: 0, From: 12}, {Kind: SentBack, Pawn: 1, From: 12},
			{Kind: BlockadeOpened, From: 12}, {Kind: Freed, Pawn: Red.Pawn(0), From: 12}, {Kind: RollsAgain},
		},
	} {
		if _, got := rolled(t, request); got[0].Kind != Rolled || !slices.Equal(got[1:], want) {
			t.Errorf("%s\n got %+v\nwant %+v", request, got[1:], want)
		}
	}
}

func TestThoseTiedForTheHighestOpeningRollRollAgain(t *testing.T) {
	opening := NewOpening(ParcheesiBoard.Seats())
	for _, roll := range []Roll{{6, 3}, {1, 2}, {4, 5}, {4, 4}} {
		opening = opening.Roll(roll)
	}
	if !opening.Tied() || opening.Waiting() != SeatsOf(Yellow, Red) {
		t.Fatalf("%v roll again, want YR", opening.Waiting())
	}
	opening = opening.Roll(Roll{1, 1}).Roll(Roll{1, 2})
	if !opening.Decided() || opening.Tied() || opening.Turn() != Red {
		t.Errorf("%v starts, want R", opening.Turn())
	}
}
