package engine_test

import (
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
)

// wideMercy has millions of ends: every capture earns a move, and every passed pawn may be spared.
const wideMercy = "1-1 american+capture=passing+mercy=on YBRG Y 0 6=Y 15=Y 24=Y 33=Y 7=B 8=R 9=G 10=B 16=R 18=R 20=G 25=B 26=R 35=B 36=G 37=G"

func TestAPlayPastTheLimitGivesRealEndsAndTheGreedyOneAmongThem(t *testing.T) {
	p, _ := rolled(t, wideMercy)
	for _, limit := range []int{0, 5000, engine.PlayLimit} {
		var plays engine.Plays
		if plays.List(&p, limit) || plays.Len() == 0 {
			t.Fatalf("limit %d: complete, or with %d ends", limit, plays.Len())
		}
		mostCaptured := 0
		for i := range plays.Len() {
			end := p
			for _, move := range plays.Moves(i) {
				var err error
				if end, _, err = end.Play(move); err != nil {
					t.Fatal(err)
				}
			}
			if end != *plays.End(i) || end.Moving() {
				t.Fatalf("the moves to %v lead to %v", plays.End(i), end)
			}
			mostCaptured = max(mostCaptured, end.On(engine.Nest).Len())
		}
		if limit > 0 && mostCaptured != 12 {
			t.Errorf("limit %d: the best end captures %d of 12", limit, mostCaptured)
		}
	}
}

func TestLikePawnsAreSparedByTheirNumber(t *testing.T) {
	p, _ := rolled(t, "6 extreme+seats=6+mercy=on YBRGOP Y 0 6=Y 7=BBBB 8=RRRR 9=GGGG 10=OOOO 11=PPPP")
	var plays engine.Plays
	if complete := plays.List(&p, 4000); !complete || plays.Len() != 5*5*5*5*5 {
		t.Errorf("got %d ends, complete: %v", plays.Len(), complete)
	}
}

func TestOnlyAPlayWithOneEndIsForced(t *testing.T) {
	for request, want := range map[string]int{"3-4 classic YR Y 0 10=Y": 2, "3 extreme YR Y 0 10=Y 20=Y": 0, wideMercy: 0} {
		p, _ := rolled(t, request)
		if moves, forced := p.OnlyEnd(); len(moves) != want || forced != (want > 0) {
			t.Errorf("%s: got %v, %v", request, moves, forced)
		}
	}
}

func TestAHandHoldsTheBonusesOfTwentyCaptures(t *testing.T) {
	for _, bonus := range []engine.Steps{10, 20} {
		rules := "extreme+seats=6+capture-bonus=" + map[engine.Steps]string{10: "10", 20: "20"}[bonus]
		p, _ := rolled(t, "6 "+rules+" YBRGOP Y 0 6=Y 7=BBBB 8=RRRR 9=GGGG 10=OOOO 11=PPPP")
		for left := 20; left > 16; left-- {
			p.PlayUnchecked(p.Moves().At(0))
			if !slices.Equal(p.Hand(), slices.Repeat([]engine.Steps{bonus}, left)) || p.Moves().Len() != 1 || p.Moves().At(0).Steps != bonus {
				t.Fatalf("%s: %v in hand, want %d", rules, p.Hand(), left)
			}
		}
	}
}

// Sixteen bonuses can be moved in 63 million orders, and here none leaves room for the other die.
func TestLookingAheadOverManyBonusesEnds(t *testing.T) {
	const rules = "classic+seats=6+capture=passing+capture-bonus=10+goal-bonus=0+bonus-at-once=on+blockade=none+blocked-ends-turn=off+six-moves=12+both-dice=on"
	p, _ := rolled(t, "6-6 "+rules+" YBRGOP Y 0 57=Y 69=YYY 58=BBBB 59=RRRR 60=GGGG 61=OOOO")
	if p.Moves().Pawns() != engine.Yellow.Pawns()&^p.On(engine.TrackSquare(57)) {
		t.Errorf("the moves are %v", slices.Collect(p.Moves().All()))
	}
}

func TestTheLongestQueueKeepsItsOrder(t *testing.T) {
	queue := strings.Repeat("YBRGOP", 4)
	p, swapped := parse(t, "extreme+seats=6 YBRGOP Y 0 12="+queue), parse(t, "extreme+seats=6 YBRGOP Y 0 12="+queue[:22]+"PO")
	if !strings.HasSuffix(p.String(), queue) || p.Hash() == swapped.Hash() || p.Held().Len() != 17 {
		t.Errorf("got %v with %d held", p, p.Held().Len())
	}
}
