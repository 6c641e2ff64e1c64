package table

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
)

func TestAHintLastsForItsWholePlayAndKeepsItsFiguresBehindWhy(t *testing.T) {
	r := after(t, "1-2", "classic YR Y 0 10=Y 20=Y 30=R")
	r.Tap("Hint")
	r.rest()
	if r.table.screen.style().Numbers || r.Shows("%") {
		t.Errorf("the hint shows %q", r.Texts())
	}
	r.Tap("Why?")
	if !r.table.screen.style().Numbers || !r.Shows("%") {
		t.Errorf("Why? shows %q", r.Texts())
	}
	for ; r.awaited() == turn.Move; r.rest() {
		if !r.table.screen.chooser.guided() {
			t.Fatal("the hint has gone")
		}
		r.Press(fyne.KeyReturn)
	}
	if r.table.screen.style().Numbers || strings.Count(r.logged(), "asks for a hint") != 1 {
		t.Errorf("the numbers stay, or the one hint is not noted once in %q", r.logged())
	}
}

func TestTheTutorDoesNotCallAMovePlayedBeforeItIs(t *testing.T) {
	r := after(t, "2", "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y", func(s *settings.Settings) { s.Coach.Tutor = true })
	r.Press(fyne.KeyRight, fyne.KeyReturn)
	r.Await("the warning", r.SheetOpen)
	if !r.Shows("Your play: from 20 to 22") || r.Shows("Played") || !r.table.screen.style().Numbers {
		t.Errorf("the warning shows %q", r.Texts())
	}
	r.Tap("Think again")
	r.Drain()
	if r.table.screen.style().Numbers {
		t.Error("the numbers outlast the warning")
	}
}

func TestADecisionTriedAgainIsGradedAndLeadsBack(t *testing.T) {
	for verdict, keys := range map[string][]fyne.KeyName{"Well played": {fyne.KeyReturn}, "Blunder": {fyne.KeyRight, fyne.KeyReturn}} {
		r, back := after(t, "2", "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y"), false
		r.table.JudgeFirstPlay(func() { back = true })
		r.Press(keys...)
		r.rest()
		r.Await("the verdict", func() bool { return r.Shows(verdict) })
		r.Tap("Back to the review")
		if !back {
			t.Errorf("%s: there is no way back", verdict)
		}
	}
}

func TestAHintSelectsTheBestMoveAndIsNotedInTheRecord(t *testing.T) {
	r := after(t, "2", "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y")
	r.Press(fyne.KeyRight, fyne.KeyH)
	r.rest()
	r.Press(fyne.KeyReturn)
	if history := r.table.game().History(); history[1].Aid != game.Hint || r.table.game().Phase() != game.Over {
		t.Errorf("the record is %s", r.table.game().Record())
	}
}

func TestAHintForSecondPlaceRanksThePlaysWithoutChancesToWin(t *testing.T) {
	r := after(t, "2", "extreme+play-on=on YBR Y 0 20=Y 30=Y goal=RRRR placed=R")
	r.Press(fyne.KeyH)
	r.rest()
	r.Press(fyne.KeyH)
	if !r.Shows("2.") || r.Shows("0.0") || r.Shows("chance to win") {
		t.Error("the hint gives chances to win a game that is won")
	}
}

func TestTheTutorWarnsBeforeAWinIsThrownAway(t *testing.T) {
	r := after(t, "2", "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y", func(s *settings.Settings) { s.Coach.Tutor = true })
	r.Press(fyne.KeyRight, fyne.KeyReturn)
	r.Await("the warning", r.SheetOpen)
	r.Tap("Think again")
	r.expect("extreme+pawns-to-win=1 YR Y 0 20=Y r6=Y r7=R")
	r.Press(fyne.KeyReturn)
	r.Await("the warning", r.SheetOpen)
	r.Tap("Play it anyway")
	r.expect("extreme+pawns-to-win=1 YR R 0 22=Y r6=Y r7=R")
}

func TestDangerAndChancesAreOffUntilAskedFor(t *testing.T) {
	r := before(t, "1", "extreme YR Y 0 42=Y 40=R")
	if r.table.turn.Danger() != nil || r.table.panel.odds.Visible() || len(r.table.game().History()) > 0 {
		t.Fatal("an aid is on by itself")
	}
	r.Settings.Update(func(s *settings.Settings) { s.Coach.Danger, s.Coach.Chances = true, true })
	r.Await("the danger", func() bool { return r.table.turn.Danger() != nil })
	marks := r.table.screen.marks
	// Red passes or hits square 42 with anything but a one.
	if got := marks.Notes[y0]; !strings.HasPrefix(got, "83") || marks.Notes[r0] != "" || len(r.table.game().History()) != 2 {
		t.Errorf("the notes are %v, and the record %s", marks.Notes, r.table.game().Record())
	}
}
