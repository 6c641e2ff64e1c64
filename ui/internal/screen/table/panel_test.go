package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/scene"
)

func TestTheLogAndTheFingerprintAreOneStepAway(t *testing.T) {
	r := before(t, "1", "extreme YR Y 0")
	for button, shown := range map[string]func() bool{
		"Log":  r.table.panel.log.Visible,
		"Dice": func() bool { return r.Shows(r.table.game().Seed().Fingerprint()) },
	} {
		was := shown()
		r.Tap("Pause")
		r.Tap(button)
		if was || !shown() {
			t.Errorf("%s: shown %v, and then %v", button, was, shown())
		}
		r.Kit().CloseSheets()
	}
}

func TestPointingAtALineOfTheLogLightsItsMove(t *testing.T) {
	r := after(t, "3-4", "classic YR Y 0 6=Y", func(s *settings.Settings) { s.ShowLog = true })
	r.move(y0, "7")
	log := r.table.panel.log
	if len(log.lines) != 2 {
		t.Fatalf("a roll and a run are told as %q", r.logged())
	}
	log.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: log.rows[1].box.Middle()}})
	if lit := r.table.screen.aside.lit; len(lit) != 2 || lit[1].To-lit[0].From != 7 {
		t.Errorf("%+v is lit", lit)
	}
	log.MouseOut()
	if r.table.screen.aside.lit != nil {
		t.Error("the light stays on")
	}
	r.Press(fyne.KeyPageUp)
	if len(r.table.screen.aside.lit) != 2 {
		t.Error("the keyboard lights nothing")
	}
	r.Press(fyne.KeyPageUp)
	if log.pointed != 0 || len(r.table.screen.aside.lit) != 2 {
		t.Error("the roll's line does not light its moves")
	}
}

func TestTheBoardOnlyViewIsPlayableAndHasAWayBack(t *testing.T) {
	r := before(t, "2", "extreme YR Y 0 6=Y")
	r.Tap("Pause")
	r.Tap("Board only")
	if r.table.panel.roster.Visible() {
		t.Error("the panel stays")
	}
	r.clickDice()
	r.rest()
	r.clickPawn(y0)
	r.expect("extreme YR R 0 8=Y")
	r.Tap("Pause")
	r.Tap("Show the panel")
	if !r.table.panel.roster.Visible() {
		t.Error("the panel is not back")
	}
}

func TestALonePersonSitsAtTheBottomAndTheBoardTurns(t *testing.T) {
	setup := setupAt(t, "extreme YR R 0 40=R")
	setup.SetPlayer(engine.Yellow, careful)
	r := newRig(t, setup, dice.SeedFrom("bottom"))
	low := func() bool { return r.board().PawnPoint(engine.Red.Pawn(1)).Y > r.board().PawnPoint(y1).Y }
	if !low() {
		t.Error("Red's nest is not at the bottom")
	}
	r.Press(fyne.KeyT, fyne.KeyT)
	if low() {
		t.Error("the board did not turn")
	}
}

func TestAHelpingHandIsGivenDuringPlayAndNotedInTheRecord(t *testing.T) {
	r := before(t, "2", "extreme YR Y 0 6=Y")
	r.Tap("Pause")
	r.Tap("Players")
	for _, toggle := range hosttest.Find[hosttest.Named](r.Rig) {
		if name := toggle.Name(); name == r.Words().T("seats.help.roll") || name == r.Words().T("seats.help.forced") {
			r.Tap(name)
		}
	}
	r.Press(fyne.KeyEscape)
	r.Advance(time.Minute)
	r.reload()
	r.expect("extreme YR R 0 8=Y")
	if help := r.table.game().Seating()[engine.Yellow].Help; help != (game.Help{AutoRoll: true, AutoForced: true}) {
		t.Errorf("the record has %+v", help)
	}
}

func TestAGoodMoveIsMarkedAndEnterPlaysIt(t *testing.T) {
	setup := setupAt(t, "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y")
	setup.SetPlayer(engine.Yellow, game.Player{Help: game.Help{AutoRoll: true, GoodMove: true}})
	r := newRig(t, setup, seedFor(t, engine.Yellow, "2"))
	r.rest()
	r.Press(fyne.KeyReturn)
	if r.table.game().Phase() != game.Over {
		t.Errorf("Enter led to %v", r.table.game().Position())
	}
}

func TestThePoolHoldsOnlySpareDice(t *testing.T) {
	r := before(t, "1", "extreme YBR Y 0")
	r.Press(fyne.KeyS)
	for look, want := range map[string]bool{"Ivory": true, "Sapphire": false, "Ruby": false, "Jade": true} {
		if got := r.Control(look) != nil; got != want {
			t.Errorf("%s is offered: %v", look, got)
		}
	}
}

func TestTheTutorsSheetLeavesTheMoveInSight(t *testing.T) {
	for _, boardOnly := range []bool{false, true} {
		r := after(t, "2", "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y", func(s *settings.Settings) { s.Coach.Tutor, s.BoardOnly = true, boardOnly })
		r.Shrink()
		r.Press(fyne.KeyRight, fyne.KeyReturn)
		r.Await("the warning", r.SheetOpen)
		at := r.App.Driver().AbsolutePositionForObject
		answer := r.Control("Think again")
		sheet := scene.Box{X: at(answer).X, W: answer.Size().Width, H: r.Window.Canvas().Size().Height}
		for pawn := range (engine.Yellow.Pawns() | engine.Red.Pawns()).All() {
			if sheet.Contains(at(r.board()).Add(r.board().PawnPoint(pawn))) {
				t.Errorf("the sheet covers pawn %d", pawn)
			}
		}
		if q := r.table.screen.aside.question; len(q.chosen) != 1 || len(q.better) != 1 {
			t.Errorf("the board shows %+v", q)
		}
		r.CheckFit()
	}
}

func TestALateTakeBackAsksAndMakesAPracticeGame(t *testing.T) {
	r := againstAComputer(t)
	r.rollAndMove()
	r.rest()
	r.Tap("Take back")
	r.Tap("Take it back")
	r.expect("extreme YR Y 0 6=Y 40=R")
	if !r.Shows("Practice") {
		t.Error("the table does not say that it is a practice game")
	}
}

func TestPartnersAreListedTogether(t *testing.T) {
	r := before(t, "1", "ludo+seats=6+teams=friends YBRGOP Y 0")
	cards := r.table.panel.roster.cards
	for i := 0; i < int(engine.MaxSeats); i += 2 {
		if r.table.rules().Side(cards[i].seat) != engine.SeatsOf(cards[i].seat, cards[i+1].seat) {
			t.Errorf("%v stands with %v", cards[i].seat, cards[i+1].seat)
		}
	}
}

func TestSixSeatsWithEveryAidAndRealDiceFitTheSmallestWindow(t *testing.T) {
	setup := setupAt(t, "extreme+seats=6+teams=friends YBRGOP Y 0 6=Y 20=Y 4=P")
	setup.TypedDice = true
	r := newRig(t, setup, dice.SeedFrom("six"), hosttest.Cramped, func(s *settings.Settings) { s.Coach.Danger, s.Coach.Chances = true, true })
	r.Shrink()
	for range 4 {
		r.CheckFit()
		r.Press(fyne.KeyF)
	}
	r.Press(fyne.Key2)
	r.rest()
	r.Press(fyne.KeyH)
	r.Await("the aids", func() bool { return r.table.turn.Advice() != nil && r.table.turn.Danger() != nil })
	r.CheckFit()
	if len(r.table.screen.marks.Notes) == 0 {
		t.Error("no danger is shown")
	}
	r.Press(fyne.KeyS)
	r.CheckFit()
}

// The clock is the rig's, so this adds up the animations and is the same on any machine.
func TestThreeComputersLeaveAPersonWaitingUnderFiveSeconds(t *testing.T) {
	setup := game.Setup{Rules: engine.Classic.Rules(), Seats: engine.Classic.Rules().Board.Seats()}
	for _, seat := range []engine.Seat{engine.Blue, engine.Red, engine.Green} {
		setup.SetPlayer(seat, careful)
	}
	r := newRig(t, setup, dice.SeedFrom("wait"))
	var waits []time.Duration
	for r.rest(); r.awaited() != turn.Over; {
		moved, began := r.awaited() == turn.Move, r.Now()
		r.Press(fyne.KeyReturn)
		r.Await("the next turn", func() bool {
			for r.table.screen.animator.Busy() {
				r.Advance(20 * ms)
			}
			return r.awaited() != turn.Nothing
		})
		if moved && r.table.turn.LastStep().Seat != engine.Yellow {
			waits = append(waits, r.Now().Sub(began))
		}
	}
	slices.Sort(waits)
	if median := waits[len(waits)/2]; median > 5*time.Second || !strings.Contains(r.logged(), "wins") {
		t.Errorf("the median of %d waits is %v", len(waits), median)
	}
}

func TestWhereTheListHasNoRoomThePlayersStandInARowAndTheBoardSaysWhy(t *testing.T) {
	r := after(t, "3", "extreme YBRG Y 0 12=RGRBBRY")
	if r.table.screen.aside.unlisted {
		t.Error("a large window has no list")
	}
	r.Shrink()
	if roster := r.table.panel.roster; !roster.Visible() || !roster.inRow || !r.table.screen.aside.unlisted {
		t.Errorf("the players take %v", roster.Size())
	}
}

func TestGentleAndAHeadStartPutPawnsOutAndAreNamed(t *testing.T) {
	setup := game.Setup{Rules: engine.Extreme.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red), Gentle: true}
	setup.HeadStart[engine.Yellow] = 2
	r := newRig(t, setup, dice.SeedFrom("gentle"))
	nested := r.table.game().Position().On(engine.Nest)
	if yellow, red := (nested & engine.Yellow.Pawns()).Len(), (nested & engine.Red.Pawns()).Len(); yellow != 1 || red != 3 || !r.Shows("Gentle") {
		t.Errorf("%d and %d pawns are in the nests, under %q", yellow, red, r.Texts())
	}
}

func TestTheTablesQuestionsFitTheSmallestWindow(t *testing.T) {
	tutor := func(s *settings.Settings) { s.Coach.Tutor = true }
	for name, ask := range map[string]func() *rig{
		"mercy": func() *rig {
			r := before(t, "4", "extreme+mercy=on YR Y 0 6=Y 7=R 8=R", hosttest.Cramped, atOnce)
			r.Press(fyne.KeySpace, fyne.KeyReturn)
			return r
		},
		"tutor": func() *rig {
			r := before(t, "2", "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y", hosttest.Cramped, atOnce, tutor)
			r.Press(fyne.KeySpace, fyne.KeyRight, fyne.KeyReturn)
			return r
		},
		"late take-back": func() *rig {
			r := againstAComputer(t, hosttest.Cramped, atOnce)
			r.Press(fyne.KeySpace, fyne.KeyReturn)
			r.rest()
			r.Press(fyne.KeyBackspace)
			return r
		},
	} {
		r := ask()
		r.Await(name, r.SheetOpen)
		r.Shrink()
		r.CheckFit()
	}
}
