package table

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/settings"
)

func TestBothDiceTogetherTakeTheOrderThatCaptures(t *testing.T) {
	r := after(t, "3-4", "classic YR Y 0 6=Y 10=R")
	r.expectStatus("Yellow: move 3 and 4")
	r.move(y0, "7")
	r.expect("classic YR R 0 13=Y")
}

func TestTwoRollsThatStopOnOneBenchAreOfferedApart(t *testing.T) {
	r := after(t, "4", "extreme+roll-first=on YR Y 1 10=Y 30=Y 12=RR")
	r.move(y0, "4")
	r.expectStatus("Yellow: move 12")
}

func TestAPawnThatCannotMoveSaysWhy(t *testing.T) {
	r := after(t, "2", "extreme YR Y 0 6=Y 12=RRY")
	r.clickPawn(y1)
	if got := r.table.view.tray.status.detail; got != "Yellow is held by Red's blockade" {
		t.Errorf("the table says %q", got)
	}
}

func TestAClickThatSkipsAnAnimationDoesNothingElse(t *testing.T) {
	r := before(t, "2", "extreme YR Y 0 6=Y")
	r.Tap("Roll")
	r.Advance(100 * ms)
	r.clickPawn(y0)
	if r.table.animator.Busy() || r.table.chooser.picked {
		t.Error("the click did not just skip the roll")
	}
	r.expectStatus("Yellow: move 2")
}

func againstAComputer(t *testing.T, wishes ...wish) *rig {
	t.Helper()
	setup := setupAt(t, "extreme YR Y 0 6=Y 40=R")
	setup.Players[engine.Red] = careful
	return newRig(t, setup, seedFor(t, engine.Yellow, "2"), wishes...)
}

func (r *rig) rollAndMove() {
	r.Tap("Roll")
	r.rest()
	r.Press(fyne.KeyReturn)
}

func TestTheLastMoveCanBeTakenBackUntilTheComputerRolls(t *testing.T) {
	for _, speed := range settings.Speeds() {
		r := againstAComputer(t, func(s *settings.Settings) { s.Speed = speed })
		r.rollAndMove()
		r.Advance(r.table.pace().grace * 9 / 10)
		r.Tap("Take back")
		r.expect("extreme YR Y 0 6=Y 40=R")
		r.Press(fyne.KeyReturn)
		r.rest()
		if r.table.canTakeBack() || !strings.Contains(r.logged(), "Red rolls") {
			t.Errorf("at speed %s the move is not final after %q", speed, r.logged())
		}
	}
}

func TestAfterATakeBackNothingMovesByItself(t *testing.T) {
	r := againstAComputer(t, func(s *settings.Settings) { s.AutoRoll, s.AutoForcedMoves = true, true })
	r.Await("the forced move", func() bool { r.Advance(50 * ms); return r.table.game.Turn() == engine.Red })
	r.Advance(r.table.pace().grace * 9 / 10)
	r.Press(fyne.KeyBackspace)
	r.Advance(time.Minute)
	r.expect("extreme YR Y 0 6=Y 40=R")
}

func TestAnExplicitEndOfTurnWaitsForTheButton(t *testing.T) {
	r := againstAComputer(t, func(s *settings.Settings) { s.ExplicitEndTurn = true })
	r.rollAndMove()
	r.Advance(time.Minute)
	r.expectStatus("Yellow: end your turn")
	r.Tap("End turn")
	if r.table.lastStep().Seat != engine.Red {
		t.Error("Red did not roll")
	}
}

func TestPauseAndSheetsStopTheComputers(t *testing.T) {
	r := againstAComputer(t)
	r.rollAndMove()
	r.Press(fyne.KeyP)
	r.Advance(time.Minute)
	r.expectStatus("Paused")
	sheet := r.Open(func(*kit.Modal) kit.Sheet { return kit.Sheet{Title: "Anything", Body: r.Kit().Text("")} })
	r.table.togglePause()
	r.Advance(time.Minute)
	r.expect("extreme YR R 0 8=Y 40=R")
	sheet.Close()
	r.rest()
	r.expectStatus("Yellow: roll")
}

func TestMercySparesOnlyWhomThePlayerPicks(t *testing.T) {
	r := after(t, "4", "extreme+mercy=on YR Y 0 6=Y 7=R 8=R 10=R")
	r.Press(fyne.KeyReturn)
	r.Tap("Spare Red on square 8")
	r.Tap("Move")
	r.expect("extreme+mercy=on YR R 0 8=R 10=Y")
}

func TestRealDiceAreTypedInForComputersTooAndCanBeCorrected(t *testing.T) {
	setup := setupAt(t, "classic YR R 0")
	setup.Players[engine.Red], setup.TypedDice = careful, true
	r := newRig(t, setup, seedFor(t, engine.Red, "1"))
	r.Press(fyne.Key6, fyne.KeyBackspace, fyne.Key2, fyne.Key3)
	r.rest()
	r.expect("classic YR Y 0 39=R")
	r.Press(fyne.Key5, fyne.Key1)
	r.rest()
	r.Tap("Take back")
	r.expectStatus("Yellow: enter the roll")
}

func TestAHintSelectsTheBestMoveAndIsNotedInTheRecord(t *testing.T) {
	r := after(t, "2", "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y")
	r.Press(fyne.KeyRight, fyne.KeyH)
	r.Await("the hint", func() bool { return r.Shows("%") })
	r.Press(fyne.KeyReturn)
	if history := r.table.game.History(); history[1].Aid != game.Hint || r.table.game.Phase() != game.Over {
		t.Errorf("the record is %s", r.table.game.Record())
	}
}

func TestAHintForSecondPlaceRanksThePlaysWithoutChancesToWin(t *testing.T) {
	r := after(t, "2", "extreme+play-on=on YBR Y 0 20=Y 30=Y goal=RRRR placed=R")
	r.Press(fyne.KeyH)
	r.Await("the hint", func() bool { return r.Shows("2.") })
	if r.Shows("0.0") || r.Shows("chance to win") {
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
	if r.table.coach.scouting.Running() || r.table.view.odds.Visible() || len(r.table.game.History()) > 0 {
		t.Fatal("an aid is on by itself")
	}
	r.Settings.Update(func(s *settings.Settings) { s.Coach.Danger, s.Coach.Chances = true, true })
	r.Await("the danger", func() bool { return r.table.coach.danger != nil })
	marks := r.table.plainMarks()
	r.table.markAids(&marks)
	// Red passes or hits square 42 with anything but a one.
	if got := marks.Notes[y0]; !strings.HasPrefix(got, "83") || marks.Notes[r0] != "" || len(r.table.game.History()) != 2 {
		t.Errorf("the notes are %v, and the record %s", marks.Notes, r.table.game.Record())
	}
}
