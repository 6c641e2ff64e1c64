package table

import (
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
)

func TestAWholeGameOfEachRuleSetIsPlayedByTaps(t *testing.T) {
	for _, preset := range engine.AllPresets() {
		t.Run(preset.String(), func(t *testing.T) {
			setup := game.Setup{Rules: preset.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Blue, engine.Red)}
			setup.SetPlayer(engine.Blue, careful)
			r := newRig(t, setup, dice.SeedFrom("taps"), atOnce)
			random := rand.New(rand.NewPCG(1, 2))
			for r.rest(); r.awaited() != turn.Over; r.rest() {
				if r.awaited() == turn.Roll {
					r.Tap("Roll")
					continue
				}
				r.tapSomeMove(random)
			}
			r.awaitPodium()
			won := r.table.game()
			if !r.Shows(r.table.narrator().Name(won.Turn()) + " wins!") {
				t.Fatalf("the podium shows %q", r.Texts())
			}
			for range 3 {
				r.Press(fyne.KeyReturn)
				if r.table.game().Phase() != game.Over {
					t.Fatal("a key left over from the last turn started another game")
				}
				r.Advance(haste / 2)
			}
			r.Advance(haste)
			r.Tap("Play again")
			if next := r.table.game(); next.Phase() != game.Opening || next.Seed() == won.Seed() || next.Seating() != won.Seating() {
				t.Error("Play again did not start the same table with a fresh seed")
			}
		})
	}
}

// tapSomeMove picks an option with the pointer, and checks that exactly its moves are made.
func (r *rig) tapSomeMove(random *rand.Rand) {
	r.t.Helper()
	c := &r.table.screen.chooser
	want := c.options[random.IntN(len(c.options))]
	position, steps := *r.table.game().Position(), len(r.table.game().History())
	several := len(c.of(engine.PawnsOf(want.route.Pawn))) > 1
	r.clickPawn(want.route.Pawn)
	if several && c.selected() != engine.PawnsOf(want.route.Pawn) {
		r.t.Fatalf("at %v a click on pawn %d selected %b", position, want.route.Pawn, c.selected())
	}
	for i, index := range c.shown() {
		if several && len(c.options[index].moves) == len(want.moves) && c.options[index].moves[0] == want.moves[0] {
			r.clickBoard(r.board().OfferPoint(i))
			break
		}
	}
	for i, move := range want.moves {
		if history := r.table.game().History(); len(history) <= steps+i || history[steps+i].Move != move {
			r.t.Fatalf("at %v with %v the clicks did not make %v", position, position.Hand(), want.moves)
		}
	}
}

// inputs is how far the games of the whole family are played here. Package turn plays them to their ends.
const inputs = 70

// family returns a game of each preset, of six seats and of partners, with a computer at Blue.
func family(t *testing.T) map[string]game.Setup {
	t.Helper()
	names := []string{"extreme+seats=6+teams=friends", "ludo+seats=6", "parchis+teams=friends"}
	for _, preset := range engine.AllPresets() {
		names = append(names, preset.String())
	}
	setups := map[string]game.Setup{}
	for _, name := range names {
		rules, err := engine.ParseRules(name + "+start-pawns=2")
		if err != nil {
			t.Fatal(err)
		}
		setup := game.Setup{Rules: rules, Seats: rules.Board.Seats()}
		setup.SetPlayer(engine.Blue, careful)
		setups[name] = setup
	}
	return setups
}

func TestEveryGameIsPlayedByMouseInTheSmallestWindow(t *testing.T) {
	for name, setup := range family(t) {
		t.Run(name, func(t *testing.T) {
			r, random := newRig(t, setup, dice.SeedFrom("mouse"), atOnce), rand.New(rand.NewPCG(3, 4))
			r.Shrink()
			for range inputs {
				r.rest()
				if r.awaited() == turn.Move {
					r.tapSomeMove(random)
					continue
				}
				steps := len(r.table.game().History())
				r.clickDice()
				if len(r.table.game().History()) == steps {
					t.Fatalf("a click on the dice did not roll at %v", r.table.game().Position())
				}
			}
		})
	}
}

func TestEveryGameIsPlayedByKeysWithRealDice(t *testing.T) {
	faces := []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5, fyne.Key6}
	for name, setup := range family(t) {
		t.Run(name, func(t *testing.T) {
			setup.TypedDice = true
			r, random := newRig(t, setup, dice.SeedFrom("keys"), atOnce), rand.New(rand.NewPCG(5, 6))
			for range inputs {
				r.rest()
				steps, typed := len(r.table.game().History()), r.table.turn.Typed()
				if r.awaited() == turn.Move {
					r.Press(fyne.KeyRight, fyne.KeyReturn)
				} else {
					r.Press(faces[random.IntN(len(faces))])
				}
				if len(r.table.game().History()) == steps && r.table.turn.Typed() == typed {
					t.Fatalf("the keys did nothing at %v", r.table.game().Position())
				}
			}
		})
	}
}

func TestAWholeGameIsPlayedByKeys(t *testing.T) {
	rules, _ := engine.ParseRules("american+start-pawns=2+pawns-to-win=2")
	setup := game.Setup{Rules: rules, Seats: engine.SeatsOf(engine.Yellow, engine.Red)}
	r := newRig(t, setup, dice.SeedFrom("keys"), atOnce)
	for r.rest(); r.awaited() != turn.Over; r.rest() {
		if r.awaited() == turn.Roll {
			r.Press(fyne.KeySpace)
		} else {
			r.Press(fyne.KeyLeft, fyne.KeyReturn)
		}
	}
	r.awaitPodium()
	if r.Focused() != "Play again" {
		t.Errorf("the focus is on %q", r.Focused())
	}
}

func TestComputersPlayTheSameGameAtAnySpeedAndAcrossReloads(t *testing.T) {
	rules, _ := engine.ParseRules("american+start-pawns=2+pawns-to-win=1")
	setup := game.Setup{Rules: rules, Seats: engine.SeatsOf(engine.Yellow, engine.Red, engine.Green)}
	setup.SetPlayer(engine.Yellow, game.Player{Computer: true, Level: "easy"})
	setup.SetPlayer(engine.Red, game.Player{Computer: true, Level: "hard", Character: "reciprocator"})
	setup.SetPlayer(engine.Green, game.Player{Computer: true, Level: "random"})

	quick := newRig(t, setup, dice.SeedFrom("same"), atOnce)
	quick.rest()
	want := plays(quick.table.game())

	slow := newRig(t, setup, dice.SeedFrom("same"), func(s *settings.Settings) { s.Speed, s.Melodrama = settings.Fast, settings.MelodramaFull })
	for reloaded := 0; slow.table.game().Phase() != game.Over; {
		slow.Await("a step", func() bool {
			slow.Advance(time.Second / 10)
			return len(slow.table.game().History()) >= reloaded+7 || slow.table.game().Phase() == game.Over
		})
		slow.reload()
		reloaded = len(slow.table.game().History())
	}
	if got := plays(slow.table.game()); got != want {
		t.Errorf("the games differ:\n%s\n%s", got, want)
	}
}
