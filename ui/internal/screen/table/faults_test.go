package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/board"
)

// These are faults that other programs of this game are known for.

func TestAPawnThatWouldOvershootSaysWhyAndTheTurnPasses(t *testing.T) {
	r := before(t, "4", "extreme YR Y 0 r7=Y goal=YYY")
	r.Tap("Roll")
	r.Advance(r.pace().tumble + 200*ms)
	if said := r.status().detail; !strings.Contains(said, "exact") {
		t.Errorf("the table says %q", said)
	}
	r.rest()
	r.expectStatus("Red: roll")
}

func TestABurstOfClicksOnTheDiceRollsOnce(t *testing.T) {
	for _, speed := range settings.Speeds() {
		r := before(t, "1", "extreme YR Y 0", func(s *settings.Settings) { s.Speed = speed })
		for range 30 {
			r.clickDice()
			r.Advance(150 * ms)
		}
		if rolls := len(r.table.game().History()); rolls != 1 {
			t.Errorf("%d rolls at speed %s", rolls, speed)
		}
	}
}

func TestAHeldKeyRollsOnce(t *testing.T) {
	r := before(t, "1", "extreme YR Y 0", atOnce)
	r.Window.Canvas().Focused().(desktop.Keyable).KeyDown(&fyne.KeyEvent{Name: fyne.KeySpace})
	for range 30 {
		r.Repeat(fyne.KeySpace)
		r.Advance(100 * ms)
	}
	r.expect("extreme YR R 0")
}

func TestAGameReloadedAfterTwoSixesPunishesTheThird(t *testing.T) {
	r := after(t, "6,6,6", "extreme YR Y 0 5=Y")
	r.move(y0, "12")
	r.Tap("Roll")
	r.rest()
	r.reload()
	r.rest()
	r.move(y0, "12")
	r.reload()
	r.rest()
	r.Tap("Roll")
	r.rest()
	r.expect("extreme YR Y 3")
}

func TestTheGoalBonusIsOfferedEvenAfterAReload(t *testing.T) {
	r := after(t, "1-2", "classic YR Y 0 r5=Y 20=Y")
	r.move(y1, "3")
	r.reload()
	r.rest()
	r.expectStatus("Yellow: move 10")
	if hand := r.hand(); !slices.Equal(hand.Bonuses, []engine.Steps{10}) || !hand.Dice[0].Spent || !hand.Dice[1].Spent {
		t.Errorf("on the board lie %+v", hand)
	}
	r.move(y0, "10")
	r.expect("classic YR R 0 30=Y goal=Y")
}

func TestALostBonusIsAnnounced(t *testing.T) {
	r := after(t, "1", "parchis YR Y 0 r7=Y")
	r.Press(fyne.KeyReturn)
	r.Advance(400 * ms)
	r.expectStatus("Yellow loses the bonus of 10")
}

func TestEachPawnOfAFullBenchCanBePicked(t *testing.T) {
	const bench = "12=YBRGYBRGYBRGYBRG"
	for _, size := range []fyne.Size{{Width: 900, Height: 530}, {Width: 1920, Height: 1050}} {
		r := after(t, "1", "extreme YBRG Y 0 "+bench)
		r.Resize(size.Width, size.Height)
		queue := r.table.game().Position().Queue(12)
		for _, pawn := range queue {
			if r.table.game().Position().Moves().Pawns().Has(pawn) {
				continue
			}
			r.clickPawn(pawn)
			if r.table.screen.chooser.refused.pawn != engine.PawnsOf(pawn) {
				t.Errorf("at %v a click on pawn %d found %b", size, pawn, r.table.screen.chooser.refused.pawn)
			}
		}
		r.clickPawn(queue[4])
		r.expect("extreme YBRG B 0 12=YBRGBRGYBRGYBRG 13=Y")
	}
}

func TestATakeBackChangesNobodysDice(t *testing.T) {
	setup := setupAt(t, "extreme YR Y 0 6=Y 20=Y 40=R")
	setup.SetPlayer(engine.Red, careful)
	setup.Practice = true
	r := newRig(t, setup, seedFor(t, engine.Yellow, "2"))
	r.Tap("Roll")
	r.rest()
	r.move(y0, "2")
	rolled := lastRollOf(r.table.game().History(), engine.Red)
	r.Tap("Take back")
	r.expect("extreme YR Y 0 6=Y 20=Y 40=R")
	r.move(y1, "2")
	if again := lastRollOf(r.table.game().History(), engine.Red); again != rolled || rolled[0] == 0 {
		t.Errorf("Red rolled %v, and then %v", rolled, again)
	}
}

func TestTheBoardShowsEachDieOnceAndNoDieAsABonus(t *testing.T) {
	for request, want := range map[string][]board.Die{
		"5 extreme YR Y 0":                       {{Face: 5, Worth: 5}},
		"6 extreme YR Y 0 6=Y":                   {{Face: 6, Worth: 12}},
		"4-1 classic YR Y 0":                     {{Face: 4, Worth: 4}, {Face: 1, Worth: 1}},
		"2-2 american YR Y 0 6=Y goal=YYY":       {{Face: 2, Worth: 2}, {Face: 2, Worth: 2}, {Face: 5, Worth: 5}, {Face: 5, Worth: 5}},
		"3 extreme+roll-first=on YR Y 2 6=Y 7=Y": {{Face: 3, Worth: 3}, {Face: 6, Worth: 12}, {Face: 6, Worth: 12}},
	} {
		roll, position, _ := strings.Cut(request, " ")
		if got := after(t, roll, position, atOnce).hand(); !slices.Equal(got.Dice, want) || len(got.Bonuses) > 0 {
			t.Errorf("%s: on the board lie %+v", request, got)
		}
	}
}

func TestASecondWindowOnAGameCannotPlayIt(t *testing.T) {
	r := after(t, "2", "extreme YR Y 0 6=Y")
	r.reload()
	held := r.table.file
	second, err := r.Library.OpenGame(held.Path())
	if err != nil {
		t.Fatal(err)
	}
	r.Go(host.Route{Page: host.Play, File: second})
	r.rest()
	r.Press(fyne.KeyReturn, fyne.KeySpace)
	r.Advance(time.Second)
	r.expectStatus("Read-only")
	if r.table.game().Phase() != game.Moving {
		t.Error("a read-only game was played")
	}
}
