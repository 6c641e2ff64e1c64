package game_test

import (
	"bytes"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
)

func TestAHeadStartAndAGentleTableLeaveTheOpeningRollAsItIs(t *testing.T) {
	setup := gametest.Setup(t, "extreme")
	setup.Seats, setup.TypedDice, setup.Gentle = engine.SeatsOf(engine.Yellow, engine.Red), true, true
	setup.HeadStart[engine.Red] = 2
	g := gametest.New(t, setup, "")
	if g.Phase() != game.Opening {
		t.Fatal("there is no opening roll")
	}
	gametest.Script(t, g, "2 4")
	want := gametest.Position(t, "extreme+start-pawns=1+three-tries=on YR R 0 5=Y 39=R 46=R 51=R")
	if got := reloaded(t, g); got.Position().String() != want.String() || got.Setup() != g.Setup() || !got.Setup().Gentle {
		t.Errorf("the game begins at %v, with the record\n%s", got.Position(), g.Record())
	}
}

func TestEveryBoardHasRoomForTheLargestHeadStart(t *testing.T) {
	for _, rules := range []string{"classic", "ludo", "mensch", "parchis+seats=6", "ludo+seats=6"} {
		setup := gametest.Setup(t, rules)
		setup.Gentle, setup.HeadStart[engine.Blue] = true, game.MaxHeadStart
		p := gametest.New(t, setup, "").Position()
		if nested := (p.On(engine.Nest) & engine.Blue.Pawns()).Len(); nested != 0 {
			t.Errorf("%v leaves %d of blue in the nest", p, nested)
		}
		setup.HeadStart[engine.Blue]++
		if _, err := game.New(setup, [32]byte{}); err == nil {
			t.Errorf("%s allows a larger head start", rules)
		}
	}
}

func TestHelpChangesInTheMiddleOfAPlayAndOutlivesATakeBack(t *testing.T) {
	g, help := gametest.At(t, "classic YR Y 0 9=Y", "1-2 9+1"), game.Help{AutoRoll: true, GoodMove: true}
	for _, next := range []game.Help{{AutoForced: true}, {}, help, help} {
		if _, err := g.SetHelp(engine.Yellow, next); err != nil {
			t.Fatal(err)
		}
	}
	g.TakeBack()
	want := "Y rolls 1-2\nY gets auto-forced\nY gets no-help\nY gets auto-roll good-move\n"
	if !strings.HasSuffix(string(g.Record()), want) || reloaded(t, g).Seating()[engine.Yellow].Help != help {
		t.Errorf("the record is\n%s", g.Record())
	}
}

// untilFinal plays a seeded game until a roll by that seat has made a move of yellow's final.
func untilFinal(t *testing.T, setup game.Setup, roller engine.Seat) *game.Game {
	t.Helper()
	setup.HeadStart[engine.Yellow] = 1
	g, moved := gametest.New(t, setup, "late"), false
	for {
		last := gametest.Advance(t, g, 1).History()[len(g.History())-1]
		if moved = moved || last.Kind == game.Moved && last.Seat == engine.Yellow; moved && last.Kind == game.Rolled && last.Seat == roller {
			return g
		}
	}
}

func TestALateTakeBackMakesAPracticeGameInWhichTheDiceFallAsBefore(t *testing.T) {
	setup, computer := gametest.Setup(t, "extreme"), game.Player{Computer: true}
	setup.Players = game.Seating{{}, computer, computer, computer}
	g := untilFinal(t, setup, engine.Green)
	before, steps := g.Record(), len(g.History())
	if g.CanTakeBack() || !g.CanTakeBackLate() {
		t.Fatal("the move is not final, or cannot be taken back late")
	}
	undone := g.TakeBackLate()
	if undone[0].Kind != game.Moved || g.Turn() != engine.Yellow || g.Phase() != game.Moving || !reloaded(t, g).Setup().Practice {
		t.Fatalf("the take-back left\n%s", g.Record())
	}
	after := gametest.Advance(t, g, steps-len(g.History())).Record()
	if !bytes.Equal(bytes.Replace(after, []byte("mode practice\n"), nil, 1), before) {
		t.Errorf("the game went another way:\n%s", after)
	}
}

func TestNoLateTakeBackUndoesAnotherPersonsRollRealDiceOrAResult(t *testing.T) {
	setup, computer := gametest.Setup(t, "extreme"), game.Player{Computer: true}
	setup.Players = game.Seating{{}, computer, {}, computer}
	anotherPerson := untilFinal(t, setup, engine.Red)
	setup.Players = game.Seating{{}, computer, computer, computer}
	over := gametest.Finished(t, setup, "late")
	realDice := gametest.At(t, "extreme YR Y 0 9=Y", "1 9+1 2")
	if _, err := realDice.ChangeSeat(engine.Red, computer); err != nil {
		t.Fatal(err)
	}
	for name, g := range map[string]*game.Game{"another person": anotherPerson, "over": over, "real dice": realDice} {
		if g.CanTakeBackLate() || g.TakeBackLate() != nil || g.Setup().Practice {
			t.Errorf("%s: the move was taken back", name)
		}
	}
}
