package engine_test

import (
	"slices"
	"testing"

	"parcheesi/engine"
)

func TestEachBoardHasItsOwnMeasures(t *testing.T) {
	for board, want := range map[engine.Board]struct{ track, marks, lastEntry, yellowsLast, steps int }{
		engine.ParcheesiBoard:       {68, 12, 56, 68, 71},
		engine.ParcheesiBoardForSix: {102, 18, 90, 102, 105},
		engine.LudoBoard:            {52, 8, 40, 51, 56},
		engine.LudoBoardForSix:      {78, 12, 66, 77, 82},
		engine.MenschBoard:          {40, 0, 31, 40, 43},
	} {
		got := want
		got.track, got.marks = 0, 0
		for square := range board.Squares() {
			if parsed, err := engine.ParseSquare(square.String()); err != nil || parsed != square || !board.Has(square) {
				t.Errorf("%v: %v reads back as %v, %v", board, square, parsed, err)
			}
			if square.OnTrack() {
				got.track++
			}
			if board.Marked(square) {
				got.marks++
			}
		}
		got.lastEntry = board.Entry(slices.Max(slices.Collect(board.Seats().All()))).Track()
		got.yellowsLast, got.steps = board.Square(engine.Yellow, board.RampHead()).Track(), int(board.End()-engine.AtEntry)
		if got != want {
			t.Errorf("%v: got %+v, want %+v", board, got, want)
		}
	}
}

func TestAHeadStartAddsPawnsUntilTheNestIsEmpty(t *testing.T) {
	for _, c := range []struct{ start, want string }{
		{"extreme YR Y 0", "extreme YR Y 0 39=R 46=R 51=R"},
		{"mensch YR Y 0 1=Y 21=R", "mensch YR Y 0 1=Y 21=R 24=R 27=R 29=R"},
		{"ludo YR Y 0 27=R goal=RR", "ludo YR Y 0 27=R 35=R goal=RR"},
	} {
		p := parse(t, c.start)
		if got := p.WithHeadStart(engine.Red, 3).String(); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAnotherSeatsTurnKeepsThePawnsAndDropsThePlay(t *testing.T) {
	p, _ := rolled(t, "6 parchis+teams=friends YBRG B 1 30=b 40=R goal=YYYY")
	next := p.WithTurn(engine.Yellow)
	if want := "parchis+teams=friends YBRG Y 0 30=B 40=R goal=YYYY"; next.String() != want || next.Moving() || next.Owner() != engine.Red {
		t.Errorf("got %v, moving the pawns of %v", next, next.Owner())
	}
}

func TestEachRuleEntersOnItsOwnRolls(t *testing.T) {
	for text, want := range map[string]int{"classic": 15, "classic+enter-on=6": 11, "american+enter-on=1-or-6": 20, "extreme": 1, "parchis+enter-on=6": 1} {
		p := parse(t, text+" YR Y 0")
		rules, got := p.Rules(), 0
		for first := engine.Face(1); first <= 6; first++ {
			for second := range engine.Face(7) {
				if rules.Enters(engine.Roll{first, second}) {
					got++
				}
			}
		}
		if got != want {
			t.Errorf("%s: %d rolls enter, want %d", text, got, want)
		}
	}
}
