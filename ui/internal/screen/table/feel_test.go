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
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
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
	if got := r.status().detail; !strings.Contains(got, "Red's") {
		t.Errorf("the table says %q", got)
	}
}

func TestAClickThatSkipsAnAnimationDoesNothingElse(t *testing.T) {
	r := before(t, "2", "extreme YR Y 0 6=Y")
	r.Tap("Roll")
	r.Advance(100 * ms)
	r.clickPawn(y0)
	if r.table.screen.animator.Busy() || r.table.screen.chooser.picked {
		t.Error("the click did not just skip the roll")
	}
	r.expectStatus("Yellow: move 2")
}

func againstAComputer(t *testing.T, wishes ...wish) *rig {
	t.Helper()
	setup := setupAt(t, "extreme YR Y 0 6=Y 40=R")
	setup.SetPlayer(engine.Red, careful)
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
		r.Advance(r.pace().grace * 9 / 10)
		r.Tap("Take back")
		r.expect("extreme YR Y 0 6=Y 40=R")
		r.Press(fyne.KeyReturn)
		r.rest()
		if r.table.turn.CanTakeBack() || !strings.Contains(r.logged(), "Red rolls") {
			t.Errorf("at speed %s the move is not final after %q", speed, r.logged())
		}
	}
}

func TestAfterATakeBackNothingMovesByItself(t *testing.T) {
	r := againstAComputer(t, func(s *settings.Settings) { s.AutoRoll, s.AutoForcedMoves = true, true })
	r.Await("the forced move", func() bool { r.Advance(50 * ms); return r.table.game().Turn() == engine.Red })
	r.Advance(r.pace().grace * 9 / 10)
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
	if r.table.turn.LastStep().Seat != engine.Red {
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
	setup.SetPlayer(engine.Red, careful)
	setup.TypedDice = true
	r := newRig(t, setup, seedFor(t, engine.Red, "1"))
	r.Press(fyne.Key6, fyne.KeyBackspace, fyne.Key2, fyne.Key3)
	r.rest()
	r.expect("classic YR Y 0 39=R")
	r.Press(fyne.Key5, fyne.Key1)
	r.rest()
	r.Tap("Take back")
	r.expectStatus("Yellow: enter the roll")
}

func TestWhoHasFinishedIsMarkedAndNotSaidToSendPawnsBack(t *testing.T) {
	r := after(t, "1", "extreme+pawns-to-win=1+play-on=on YBR Y 0 18=Y r7=Y")
	r.Press(fyne.KeyReturn)
	r.rest()
	if got := r.card(engine.Yellow).role; got != "The winner!" || !strings.HasSuffix(r.logged(), "Yellow wins") {
		t.Errorf("the card says %q, and the log %q", got, r.logged())
	}
}

func TestMercyAsksAboutPawnsInTheOrderOfPassing(t *testing.T) {
	r := after(t, "4", "extreme+mercy=on YBR Y 0 6=Y 7=R 9=B")
	r.Press(fyne.KeyReturn)
	texts := r.Texts()
	if first := slices.Index(texts, "Spare Red on square 7"); first < 0 || first > slices.Index(texts, "Spare Blue on square 9") {
		t.Errorf("the sheet shows %q", texts)
	}
}

func TestAMoveCutShortShowsHowFarItGoes(t *testing.T) {
	r := after(t, "6", "extreme YR Y 0 9=Y 12=RR")
	if got := r.table.screen.chooser.options[0].route.Label; got != "3" {
		t.Errorf("the destination is labelled %q", got)
	}
}

func TestACrowdedSquaresCardClosesWhenThePointerLeavesTheBoard(t *testing.T) {
	r := before(t, "1", "ludo YBR Y 0 9=RBY")
	board := r.board()
	standing := board.PawnPoint(r0)
	board.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: standing}})
	onCard := board.PawnPoint(r0)
	board.MouseOut()
	if onCard == standing || board.PawnPoint(r0) != standing {
		t.Errorf("the pawn went from %v to %v, and then to %v", standing, onCard, board.PawnPoint(r0))
	}
}

func TestRealDiceSayWhatTheRollIsFor(t *testing.T) {
	setup := game.Setup{Rules: engine.Classic.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red), TypedDice: true}
	setup.SetPlayer(engine.Red, careful)
	r := newRig(t, setup, seedFor(t, engine.Yellow, ""))
	r.expectStatus("Yellow: roll to see who starts")
	r.Press(fyne.Key1, fyne.Key2)
	r.rest()
	if !strings.HasPrefix(r.status().detail, "Roll for the computer") {
		t.Errorf("the table says %v", r.status())
	}
}
