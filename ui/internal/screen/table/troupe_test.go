package table

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/board"
)

func TestWitchcraftAndSwappedDiceChangeNoRoll(t *testing.T) {
	play := func(superstitious bool) *rig {
		r := newRig(t, setupAt(t, "extreme YR Y 0 5=Y 39=R"), dice.SeedFrom("luck"), atOnce)
		for round := range 12 {
			if superstitious {
				r.Press(fyne.KeyW, fyne.KeyS)
				r.Tap([]string{"Oak", "Candy", "Ebony"}[round%3])
				r.Press(fyne.KeyS, fyne.KeyRight)
				if r.Control("Hex") == nil {
					r.Press(fyne.KeyLeft)
				}
				r.Tap("Hex")
			}
			r.Press(fyne.KeySpace)
			r.rest()
			if r.awaited() == turn.Move {
				r.Press(fyne.KeyReturn)
				r.rest()
			}
		}
		return r
	}
	plain, charmed := play(false), play(true)
	if got, want := plays(charmed.table.game()), plays(plain.table.game()); got != want || !strings.Contains(charmed.logged(), "swaps") {
		t.Errorf("the games differ:\n%s\n%s\n%s", got, want, charmed.logged())
	}
}

func TestHoldingTheDiceShakesThemAndLettingGoRollsOnce(t *testing.T) {
	r := before(t, "1", "extreme YR Y 0")
	press := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: r.board().DicePoint()}, Button: desktop.MouseButtonPrimary}
	r.board().MouseDown(press)
	r.Advance(time.Second)
	if !r.board().Shaking() || r.board().Saying(engine.Yellow) == "" {
		t.Error("nothing is shaken or whispered")
	}
	r.board().MouseUp(press)
	r.clickDice()
	r.rest()
	r.expect("extreme YR R 0")
}

func TestAPlainCaptureHoldsUpNoTurnAndPutsNoWordsInPeoplesMouths(t *testing.T) {
	waited := map[settings.Melodrama]time.Duration{}
	for _, level := range []settings.Melodrama{settings.MelodramaOff, settings.MelodramaFull} {
		r := after(t, "4", "extreme YR Y 0 6=Y 7=R", func(s *settings.Settings) { s.Melodrama = level })
		r.Press(fyne.KeyReturn)
		for ; r.table.turn.Awaited() != turn.Roll; waited[level] += 10 * ms {
			r.Advance(10 * ms)
		}
		if said := r.board().Saying(engine.Yellow) + r.board().Saying(engine.Red); said != "" {
			t.Errorf("at %s people are made to say %q", level, said)
		}
	}
	if waited[settings.MelodramaOff] != waited[settings.MelodramaFull] {
		t.Errorf("the move took %v", waited)
	}
}

// announced lets some seconds pass, until the board shows a moment.
func (r *rig) announced() (board.Moment, bool) {
	for range 60 {
		if m, shown := r.board().Announcing(); shown {
			return m, true
		}
		r.Advance(50 * ms)
	}
	return board.Moment{}, false
}

func TestARareEventHasAMomentThatAClickOnlySkips(t *testing.T) {
	for _, c := range []struct{ roll, position, want string }{
		{"4", "extreme YR Y 0 6=Y 7=R 8=R 9=R", "Triple capture! Yellow sends 3 men back"},
		{"6", "extreme YR Y 2 20=YY", "The third six! Yellow loses 2 men"},
		{"1", "extreme YRG Y 0 12=YYRG", "The pile-up breaks! Yellow lets 2 men go"},
	} {
		for _, level := range []settings.Melodrama{settings.MelodramaOff, settings.MelodramaFamily} {
			r := before(t, c.roll, c.position, func(s *settings.Settings) { s.Melodrama, s.ReducedMotion = level, c.roll == "1" })
			r.Press(fyne.KeySpace)
			if c.roll != "6" {
				r.rest()
				r.Press(fyne.KeyReturn)
			}
			m, shown := r.announced()
			if shown != (level != settings.MelodramaOff) || shown && !strings.EqualFold(m.Title+" "+m.Line, c.want) {
				t.Errorf("%s at %s shows %+v", c.position, level, m)
			}
			if steps := len(r.table.game().History()); shown {
				r.clickDice()
				if _, still := r.board().Announcing(); still || len(r.table.game().History()) != steps {
					t.Errorf("%s: a click does not only skip it", c.position)
				}
			}
		}
	}
}

func TestPartnersCelebrateTogetherBeforeThePodium(t *testing.T) {
	r := after(t, "1", "extreme+teams=friends YBRG Y 0 r7=YB goal=YYYRRRRBBBGGGG")
	r.Press(fyne.KeyReturn)
	if m, _ := r.announced(); m.Title != "Yellow and Red win!" || len(m.Heroes) != 2 || r.table.finale.showing() {
		t.Errorf("the board shows %+v", m)
	}
	r.awaitPodium()
	if text := r.podiumText(); !strings.Contains(text, "The winner! Red. Finished.") || !strings.Contains(text, "Second place. Blue. 1 step to go.") {
		t.Errorf("the podium says %q", text)
	}
}

func TestAPersonWhoCapturesMaySayTheCatchphraseOnce(t *testing.T) {
	for name, press := range map[string]func(*rig){
		"click": func(r *rig) { r.clickBoard(r.board().PromptPoint(engine.Yellow)) },
		"key":   func(r *rig) { r.Press(fyne.KeyX) },
	} {
		r := after(t, "4", "extreme YR Y 0 6=Y 7=R")
		r.Press(fyne.KeyReturn)
		r.rest()
		press(r)
		if m, _ := r.announced(); !strings.Contains(m.Title, "slow and painful") {
			t.Errorf("a %s shows %+v", name, m)
		}
		r.rest()
		press(r)
		if _, again := r.announced(); again {
			t.Errorf("a second %s says it again", name)
		}
	}
}

func TestThePodiumOfSixFitsTheSmallestWindow(t *testing.T) {
	r := before(t, "1", "ludo+seats=6+pawns-to-win=1 YBRGOP Y 0 r5=Y", atOnce, hosttest.Cramped)
	r.Shrink()
	r.playOut()
	r.Await("the best moment", func() bool { return r.table.finale.snapshot.step != nil })
	r.CheckFit()
}

func TestACaptureThatIsTakenBackLeavesNothingToSay(t *testing.T) {
	r := after(t, "4", "extreme YR Y 0 6=Y 7=R")
	r.Press(fyne.KeyReturn)
	r.rest()
	r.Press(fyne.KeyBackspace, fyne.KeyX)
	if m, shown := r.announced(); shown {
		t.Errorf("the board shows %+v", m)
	}
}
