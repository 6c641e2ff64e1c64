package table

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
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
			if r.rest(); r.awaited() == turn.Move {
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
	tray := r.table.screen.tray
	tray.MouseDown(primaryButton())
	if r.Advance(time.Second); tray.toss.shaking == nil || r.board().Saying(engine.Yellow) == "" {
		t.Error("nothing is shaken or whispered")
	}
	tray.MouseUp(primaryButton())
	test.Tap(tray)
	r.rest()
	r.expect("extreme YR R 0")
}

func TestACaptureIsTalkedAboutWithoutHoldingUpTheTurn(t *testing.T) {
	waited := map[settings.Melodrama]time.Duration{}
	for _, level := range []settings.Melodrama{settings.MelodramaOff, settings.MelodramaFull} {
		r := after(t, "4", "extreme YR Y 0 6=Y 7=R 8=R 9=R", func(s *settings.Settings) { s.Melodrama = level })
		r.Press(fyne.KeyReturn)
		for ; r.awaited() != turn.Roll; waited[level] += 10 * ms {
			r.Advance(10 * ms)
		}
		r.Advance(1500 * ms)
		said := r.board().Saying(engine.Yellow) + r.board().Saying(engine.Red)
		if (said == "") != (level == settings.MelodramaOff) {
			t.Errorf("at %s the table says %q", level, said)
		}
	}
	if waited[settings.MelodramaOff] != waited[settings.MelodramaFull] {
		t.Errorf("the move took %v", waited)
	}
}

func primaryButton() *desktop.MouseEvent {
	return &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
}
