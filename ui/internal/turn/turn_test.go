package turn

import (
	"bytes"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

func TestTheControllerKnowsNoFyne(t *testing.T) {
	imports, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil || !strings.Contains(string(imports), "parcheesi/engine") || strings.Contains(string(imports), "fyne") {
		t.Errorf("it imports %s (%v)", imports, err)
	}
}

func TestAStepIsSavedAndThenNothingHappensUntilItIsShown(t *testing.T) {
	r := newRig(t, gameAt(t, "extreme YR Y 0 6=Y", "2"), Config{})
	r.slow = true
	for range 5 {
		r.Press()
		r.moveTwo()
		r.Advance()
	}
	if len(r.Game().History()) != 1 || r.saves != 1 || len(told[Stepped](r)) != 1 {
		t.Fatalf("%d saves of %s", r.saves, plays(r.Game()))
	}
	r.Shown()
	r.expect(Move, "extreme YR Y 0 6=Y")
}

func TestARunIsMadeWholeOrNotAtAll(t *testing.T) {
	r := rolled(t, "classic YR Y 0 6=Y", "34")
	pawn := engine.Yellow.Pawn(0)
	r.Choose(engine.Move{Pawn: pawn, Steps: 3}, engine.Move{Pawn: pawn, Steps: 6})
	r.expect(Resume, "classic YR Y 0 6=Y")
	if len(told[Failed](r)) != 1 {
		t.Fatal("nothing is told of the illegal move")
	}
	r.Press()
	r.Choose(engine.Move{Pawn: pawn, Steps: 3}, engine.Move{Pawn: pawn, Steps: 4})
	r.rest()
	r.expect(Roll, "classic YR R 0 13=Y")
	r.TakeBack()
	r.expect(Move, "classic YR Y 0 6=Y")
}

func TestAComputerMovesOnePawnByBothDiceInOneRun(t *testing.T) {
	r := newRig(t, gameAt(t, "classic YR R 0 40=R", "34", redIsAComputer), Config{})
	r.rest()
	if steps := told[Stepped](r); len(steps) != 2 || len(steps[1].Steps) != 2 {
		t.Errorf("%d things are shown", len(steps))
	}
	r.expect(Roll, "classic YR Y 0 47=R")
}

func TestAComputerLeavesAMomentToTakeAMoveBack(t *testing.T) {
	r := rolled(t, "extreme YR Y 0 6=Y 40=R", "2", redIsAComputer)
	r.slow = true
	r.moveTwo()
	r.Shown()
	if len(told[Grace](r)) != 1 || !r.Lingers() {
		t.Fatal("there is no grace")
	}
	r.TakeBack()
	r.expect(Move, "extreme YR Y 0 6=Y 40=R")
	if r.Game().Setup().Practice {
		t.Error("a take-back within the rules made a practice game")
	}
}

func TestALateTakeBackMakesAPracticeGameAndChangesNoDice(t *testing.T) {
	r := rolled(t, "extreme YR Y 0 6=Y 40=R", "2", redIsAComputer)
	r.moveTwo()
	r.rest()
	first := plays(r.Game())
	if r.CanTakeBack() || !r.CanTakeBackLate() {
		t.Fatal("the move is not final")
	}
	r.TakeBackLate()
	r.expect(Move, "extreme YR Y 0 6=Y 40=R")
	r.moveTwo()
	r.rest()
	if plays(r.Game()) != first || !r.Game().Setup().Practice {
		t.Errorf("the game was %s, and is %s", first, r.Game().Record())
	}
}

func TestNothingMovesByItselfWhileCoveredOrPaused(t *testing.T) {
	r := rolled(t, "extreme YR Y 0 6=Y 40=R", "2", redIsAComputer)
	r.slow, r.covered = true, true
	r.moveTwo()
	r.Shown()
	r.expect(Nothing, "extreme YR R 0 8=Y 40=R")
	r.TogglePause()
	r.slow, r.covered = false, false
	r.Advance()
	r.expect(Resume, "extreme YR R 0 8=Y 40=R")
	r.Press()
	r.rest()
	if r.Game().Turn() != engine.Yellow {
		t.Error("Red did not play")
	}
}

func TestAReadOnlyGameTakesNoInput(t *testing.T) {
	r := newRig(t, gameAt(t, "extreme YR R 0 40=R", "2", redIsAComputer), Config{ReadOnly: true})
	r.Press()
	r.TakeBack()
	r.expect(OtherCopy, "extreme YR R 0 40=R")
	if r.saves != 0 || r.CanChangeSeat(engine.Yellow) {
		t.Error("it was changed")
	}
}

func TestRealDiceAreTypedOneByOneAndCanBeCorrected(t *testing.T) {
	r := newRig(t, gameAt(t, "classic YR R 0", "", redIsAComputer, realDice), Config{})
	r.TypeFace(6)
	r.TakeBack()
	r.TypeFace(2)
	r.TypeFace(3)
	r.rest()
	r.expect(TypedRoll, "classic YR Y 0 39=R")
}

// twos is a script of two rolls of 2.
type twos struct{}

func (twos) Roll(*game.Game) engine.Roll { return engine.Roll{2} }
func (twos) Halted(g *game.Game) bool    { return len(g.History()) >= 4 }

func TestAScriptSuppliesTheRollsAndHaltsTheGame(t *testing.T) {
	r := newRig(t, gameAt(t, "extreme YR Y 0 6=Y 40=R", "", redIsAComputer, realDice), Config{Script: twos{}})
	r.Press()
	r.rest()
	r.moveTwo()
	r.rest()
	r.expect(Halted, "extreme YR Y 0 8=Y 42=R")
	if r.CanTakeBack() || r.CanTakeBackLate() {
		t.Error("a scripted move can be taken back")
	}
	r.Restart(gameAt(t, "extreme YR Y 0 9=Y", "", realDice))
	r.expect(Roll, "extreme YR Y 0 9=Y")
}

// playOut has the people make random moves, and reads the game back from its record every so many inputs.
func playOut(t *testing.T, setup game.Setup, reloadEvery int) *rig {
	t.Helper()
	g, err := game.New(setup, dice.SeedFrom("whole"))
	if err != nil {
		t.Fatal(err)
	}
	r, random := newRig(t, g, Config{}), rand.New(rand.NewPCG(1, 2))
	for inputs := 1; ; inputs++ {
		r.rest()
		switch r.Awaited() {
		case Over:
			return r
		case Roll:
			r.Press()
		case Move:
			moves := slices.Collect(r.Game().Position().Moves().All())
			r.Choose(moves[random.IntN(len(moves))])
		default:
			t.Fatalf("%d is awaited after %v", r.Awaited(), told[Failed](r))
		}
		if inputs%reloadEvery == 0 {
			r.Close()
			if g, err = game.Read(bytes.NewReader(r.Game().Record())); err != nil {
				t.Fatal(err)
			}
			r = newRig(t, g, Config{})
		}
	}
}

func TestEveryGameIsPlayedToItsEndAndIsTheSameAcrossReloads(t *testing.T) {
	names := []string{"extreme+seats=6+teams=friends", "ludo+teams=friends", "ludo+seats=6"}
	for _, preset := range engine.AllPresets() {
		names = append(names, preset.String())
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			rules, err := engine.ParseRules(name)
			if err != nil {
				t.Fatal(err)
			}
			setup := game.Setup{Rules: rules, Seats: rules.Board.Seats()}
			setup.SetPlayer(engine.Red, game.Player{Computer: true, Level: "easy"})
			straight, reloaded := playOut(t, setup, 1<<30), playOut(t, setup, 97)
			straight.Advance()
			if ends := told[Ended](straight); !slices.Equal(ends, []Ended{{Played: true}}) {
				t.Errorf("the end is told as %v", ends)
			}
			if plays(straight.Game()) != plays(reloaded.Game()) {
				t.Error("the games differ")
			}
		})
	}
}
