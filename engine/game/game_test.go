package game_test

import (
	"bytes"
	"errors"
	"flag"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
)

// TestMain fixes the property tests' seed. A -rapid.seed on the command line overrides it.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func reloaded(t rapid.TB, g *game.Game) *game.Game {
	t.Helper()
	again, err := game.Read(bytes.NewReader(g.Record()))
	if err != nil {
		t.Fatalf("%v in\n%s", err, g.Record())
	}
	return again
}

func TestTheHighestOpeningRollStartsAndTiesRollAgain(t *testing.T) {
	setup := gametest.Setup(t, "extreme")
	setup.TypedDice = true
	g := gametest.New(t, setup, "")
	gametest.Script(t, g, "2 6 1 6")
	if g.Phase() != game.Opening || g.Turn() != engine.Blue {
		t.Fatalf("after a tie %v is to act in phase %d", g.Turn(), g.Phase())
	}
	gametest.Script(t, g, "3 4")
	if got := g.Position().String(); g.Phase() != game.Rolling || got != "extreme YBRG G 0" {
		t.Errorf("the game starts at %s in phase %d", got, g.Phase())
	}
	if got := g.DiceCounts(engine.Green); got != (game.DiceCounts{0, 0, 0, 1, 0, 1}) {
		t.Errorf("green has thrown %v", got)
	}
}

func TestEachSeatThrowsItsOwnDiceInOrder(t *testing.T) {
	g := gametest.Finished(t, gametest.Setup(t, "classic+seats=6"), "order")
	var thrown [engine.MaxSeats]int
	for _, step := range g.History() {
		if !step.Thrown() {
			continue
		}
		for _, face := range step.Roll.Faces() {
			thrown[step.Seat]++
			if face != g.Seed().Die(step.Seat, thrown[step.Seat]) {
				t.Fatalf("die %d of %v is %d", thrown[step.Seat], step.Seat, face)
			}
		}
	}
}

func TestWhatIsNotDueIsRefusedAndChangesNothing(t *testing.T) {
	seeded, typed := gametest.New(t, gametest.Setup(t, "classic"), ""), gametest.At(t, "classic YR Y 0 9=Y", "")
	moving := gametest.At(t, "classic YR Y 0 9=Y", "1-2")
	errorOf := func(_ game.Step, err error) error { return err }
	for i, c := range []struct{ got, want error }{
		{errorOf(seeded.TypeRoll(engine.Roll{1, 2})), game.ErrSeededDice},
		{errorOf(seeded.Play(engine.Move{Steps: 5})), engine.Refusal{Reason: engine.MustRoll}},
		{errorOf(typed.Roll()), game.ErrTypedDice},
		{errorOf(typed.TypeRoll(engine.Roll{3})), engine.Refusal{Reason: engine.WrongDice}},
		{errorOf(typed.TypeRoll(engine.Roll{3, 7})), engine.Refusal{Reason: engine.WrongDice}},
		{errorOf(moving.TypeRoll(engine.Roll{3, 4})), engine.Refusal{Reason: engine.MustMove}},
		{errorOf(moving.ChangeSeat(engine.Yellow, game.Player{Computer: true})), game.ErrMidPlay},
		{errorOf(typed.ChangeSeat(engine.Yellow, game.Player{Name: strings.Repeat("x", 25)})), game.ErrLongName},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: got %v, want %v", i, c.got, c.want)
		}
	}
	if _, err := typed.SwapDie(engine.Blue, "bone"); err == nil || len(seeded.History())+len(typed.History()) != 0 {
		t.Errorf("an empty seat swapped its die, or a refusal left a step: %v", err)
	}
}

func TestAMoveCanBeTakenBackUntilTheNextRoll(t *testing.T) {
	for _, c := range []struct {
		name, position, script string
		undone                 int
	}{
		{"a roll alone", "classic YR Y 0 9=Y", "1-2", 0},
		{"the first die", "classic YR Y 0 9=Y", "1-2 9+1", 1},
		{"the whole play, after the turn has passed", "classic YR Y 0 9=Y", "1-2 9+1 10+2", 2},
		{"a bonus", "parchis YR Y 0 9=Y 10=R", "1 9+1 10+20", 2},
		{"once the next player has rolled", "classic YR Y 0 9=Y", "1-2 9+1 10+2 1-3", 0},
		{"only since rolling again", "extreme YR Y 0 9=Y", "6 9+12 2 21+2", 1},
		{"a win", "extreme YR Y 0 r7=Y goal=YYY", "1 r7+1", 0},
		{"a win that is played on", "extreme+play-on=on YBR Y 0 r7=Y goal=YYY", "1 r7+1", 0},
		{"a partner's last pawn", "extreme+teams=friends YBRG Y 0 r7=Y goal=YYY", "1 r7+1", 1},
		{"a move of the partner's pawn", "extreme+teams=friends YBRG Y 0 40=R goal=YYYY", "1 40+1", 1},
		{"a team's win", "extreme+teams=friends YBRG Y 0 r7=R goal=YYYYRRR", "1 r7+1", 0},
		{"a move beyond the 68th square", "extreme+seats=6 OP O 0 80=O", "1 80+1", 1},
	} {
		g, undone := gametest.At(t, c.position, c.script), 0
		for ; g.CanTakeBack(); undone++ {
			if steps := g.TakeBack(); len(steps) != 1 || *g.Position() != steps[0].Before {
				t.Errorf("%s: the take-back undid %d steps and left %v", c.name, len(steps), g.Position())
			}
		}
		if undone != c.undone || g.TakeBack() != nil {
			t.Errorf("%s: %d moves were taken back, want %d", c.name, undone, c.undone)
		}
	}
}

func TestAComputersMoveIsNotTakenBack(t *testing.T) {
	g := gametest.At(t, "extreme YR Y 0 9=Y", "")
	if _, err := g.ChangeSeat(engine.Yellow, game.Player{Computer: true}); err != nil {
		t.Fatal(err)
	}
	gametest.Script(t, g, "1 9+1")
	if g.CanTakeBack() {
		t.Error("it can be")
	}
}

func TestPracticeTakesBackAWholeGameAndTheDiceFallAsBefore(t *testing.T) {
	setup := gametest.Setup(t, "american")
	setup.Practice = true
	setup.SetPlayer(engine.Red, game.Player{Computer: true})
	g := gametest.Finished(t, setup, "practice")
	whole := g.Record()
	for g.CanTakeBack() {
		if first := g.TakeBack()[0]; first.Kind != game.Moved || first.Seat == engine.Red {
			t.Fatalf("a take-back stopped at %+v", first)
		}
	}
	if len(g.History()) > 20 || !bytes.Equal(gametest.Advance(t, g, -1).Record(), whole) {
		t.Error("the game did not go back to its start, or went another way")
	}
}

func TestOnlyATypedRollWithoutAMoveCanBeWithdrawn(t *testing.T) {
	g := gametest.At(t, "parchis YR Y 2 9=y", "6")
	g.WithdrawRoll()
	if g.Position().String() != "parchis YR Y 2 9=y" || g.DiceCounts(engine.Yellow).Total() != 0 {
		t.Errorf("the mistyped six left %v", g.Position())
	}
	gametest.Script(t, g, "1 9+1")
	if g.CanWithdrawRoll() || gametest.Advance(t, gametest.New(t, gametest.Setup(t, "classic"), ""), 1).CanWithdrawRoll() {
		t.Error("a played or seeded roll can be withdrawn")
	}
}

func TestAidsAreNotedOnceAndOutliveATakeBack(t *testing.T) {
	g := gametest.At(t, "classic YR Y 0 9=Y", "1-2")
	note := func(aid game.Aid) bool { return g.NoteAid(engine.Yellow, aid) }
	got := []bool{note(game.Hint), note(game.Danger), note(game.Hint), note("luck")}
	gametest.Script(t, g, "9+1")
	if got = append(got, note(game.Danger), note(game.Hint)); !reflect.DeepEqual(got, []bool{true, true, false, false, false, true}) {
		t.Errorf("noted %v", got)
	}
	g.TakeBack()
	if want := "Y rolls 1-2\nY uses hint\nY uses danger\nY uses hint\n"; !strings.HasSuffix(string(g.Record()), want) {
		t.Errorf("the record is\n%s", g.Record())
	}
}

func TestASnapshotAndItsGameGoTheirOwnWays(t *testing.T) {
	g := gametest.At(t, "classic YR Y 0 9=Y", "1-2 9+1")
	snapshot, before := g.Snapshot(), g.Record()
	g.TakeBack()
	gametest.Script(t, g, "9+2")
	gametest.Script(t, g.Snapshot(), "11+1")
	g.Position().PlayUnchecked(g.Position().Moves().At(0))
	if !bytes.Equal(snapshot.Record(), before) || g.Position().String() != "classic YR Y 0 11=Y" {
		t.Errorf("the game is at %v, and the snapshot is\n%s", g.Position(), snapshot.Record())
	}
}

func TestTakingOverInTheMiddleOfAPlayStartsAtItsRoll(t *testing.T) {
	g := gametest.At(t, "classic YR Y 0 9=Y 40=R", "1-2 9+1 10+2 3-6 40+3")
	for steps, want := range map[int]string{0: "classic YR Y 0 9=Y 40=R", 3: "classic YR R 0 12=Y 40=R", 5: "classic YR R 0 12=Y 40=R"} {
		fresh := reloaded(t, gametest.New(t, g.SetupAt(steps), "fresh"))
		if p := fresh.Position(); p.String() != want || p.Moving() != (steps == 5) || fresh.ID() == g.ID() {
			t.Errorf("after %d steps: %v with %v in hand", steps, p, p.Hand())
		}
		if fresh.DiceCounts(engine.Red).Total() != 0 || fresh.CanWithdrawRoll() {
			t.Error("the given roll counts as thrown")
		}
	}
	won := gametest.At(t, "extreme YR Y 0 r7=Y goal=YYY", "1 r7+1")
	if _, err := game.New(won.SetupAt(2), dice.NewSeed()); err == nil {
		t.Error("a finished game was taken over")
	}
}

func TestAGameSavedAtAnyMomentIsTheSameGame(t *testing.T) {
	rules := []string{
		"classic", "american", "parchis", "extreme+mercy=on+roll-first=on+start-pawns=3+pawns-to-win=1+play-on=on",
		"ludo", "mensch", "ludo+seats=6+teams=rivals", "extreme+seats=6+teams=friends+mercy=on+pawns-to-win=1", "american+enter-on=1-or-6",
	}
	rapid.Check(t, func(r *rapid.T) {
		setup := gametest.Setup(t, rapid.SampledFrom(rules).Draw(r, "rules"))
		setup.Practice = rapid.Bool().Draw(r, "practice")
		if rapid.Bool().Draw(r, "helped") {
			setup.Gentle, setup.HeadStart[engine.Blue] = true, 2
		}
		g := gametest.New(t, setup, rapid.String().Draw(r, "seed"))
		for range 12 {
			seat, text := engine.Seat(rapid.IntRange(0, engine.MaxSeats).Draw(r, "seat")), rapid.StringN(0, game.MaxName, -1).Draw(r, "text")
			switch rapid.IntRange(0, 11).Draw(r, "action") {
			case 0:
				_, _ = g.ChangeSeat(seat, game.Player{Name: text, Level: text, Computer: len(text)%2 == 1})
			case 1:
				_, _ = g.SwapDie(seat, text)
			case 2:
				g.NoteAid(seat, game.Hint)
			case 3:
				g.TakeBack()
			case 5:
				_, _ = g.SetHelp(seat, game.Help{AutoRoll: len(text)%2 == 1, GoodMove: len(text)%3 == 1})
			case 6:
				g.TakeBackLate()
			case 4:
				if taken, err := game.New(g.SetupAt(len(g.History())), g.Seed()); err == nil {
					g = taken
				}
			default:
				gametest.Advance(t, g, rapid.IntRange(1, 60).Draw(r, "steps"))
			}
			if again := reloaded(r, g); !reflect.DeepEqual(again, g) {
				r.Fatalf("the reloaded game differs:\n%s", g.Record())
			}
		}
	})
}
