package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// heard is the sounds that a table has played.
type heard []sound.Cue

func (h *heard) Play(cue string) { *h = append(*h, sound.Cue(cue)) }

func (r *rig) record() *heard {
	sounds := &heard{}
	r.Sound = sounds
	return sounds
}

// withLily returns a table with a helped child at Yellow, whose next rolls will be these.
func withLily(t *testing.T, rolls, position string, wishes ...wish) *rig {
	t.Helper()
	setup := setupAt(t, position)
	setup.SetPlayer(engine.Yellow, game.Player{Name: "Lily", Help: game.Help{GoodMove: true}})
	r := emptyRig(t, wishes...)
	r.AddPlayer("Lily", household.Favourites{Face: "rabbit", Child: true})
	r.begin(setup, seedFor(t, engine.Yellow, rolls)).rest()
	return r
}

// playOut presses the keys of every turn, and waits for the podium.
func (r *rig) playOut() {
	for r.rest(); r.awaited() != turn.Over; r.rest() {
		r.takeTurn()
	}
	r.awaitPodium()
}

func (r *rig) takeTurn() {
	if r.awaited() == turn.Roll {
		r.Press(fyne.KeySpace)
	} else {
		r.Press(fyne.KeyReturn)
	}
}

func (r *rig) awaitPodium() {
	r.t.Helper()
	r.Await("the podium", func() bool {
		r.Advance(time.Second / 10)
		return r.table.finale.showing()
	})
}

func (r *rig) podiumText() string { return r.table.finale.podium.Describe(r.Words()) }

func TestEscapePausesAndOffersThreeWaysOn(t *testing.T) {
	r := againstAComputer(t)
	r.rollAndMove()
	r.Press(fyne.KeyEscape)
	r.Advance(time.Minute)
	r.expect("extreme YR R 0 8=Y 40=R")
	r.Press(fyne.KeyReturn)
	r.rest()
	r.expectStatus("Yellow: roll")
	r.Press(fyne.KeyEscape)
	r.Tap("Save for tomorrow")
	if r.Went().Page != host.Start {
		t.Error("it does not lead to the start screen")
	}
}

func TestThePanelHasFiveButtons(t *testing.T) {
	var names []string
	for _, button := range hosttest.Find[*kit.Button](before(t, "1", "extreme YR Y 0").Rig) {
		names = append(names, button.Name())
	}
	if want := []string{"Gestures", "Pause", "Roll", "Take back", "Hint"}; !slices.Equal(names, want) {
		t.Errorf("the buttons are %q", names)
	}
}

func TestTheLastRoundShowsTheStepsToGoAndEndsOnThePodium(t *testing.T) {
	r := before(t, "2,1", "ludo YR Y 0 10=Y", atOnce)
	if r.card(engine.Yellow).toGo != 0 {
		t.Error("the steps are on show before the call")
	}
	r.Press(fyne.KeyEscape)
	r.Tap("Last round")
	r.Tap("Last round!")
	r.reload()
	r.rest()
	if c := r.card(engine.Yellow); c.toGo != r.table.game().Position().StepsToGo(engine.Yellow) || !c.leads || !r.Shows("2 rounds to go") {
		t.Errorf("the card is %+v, under %q", c, r.Texts())
	}
	r.playOut()
	if result := review.ResultOf(r.table.game()); result.Winners != engine.SeatsOf(engine.Yellow) || !r.Shows("Yellow wins!") {
		t.Errorf("%v has won, and the podium shows %q", result.Winners, r.Texts())
	}
	if log := r.logged(); !strings.Contains(log, "The last round is over, and Yellow wins") || r.Control("Let the others finish") != nil {
		t.Errorf("the log says %q, and the podium %q", log, r.Texts())
	}
}

func TestATimedGameCallsItsLastRoundAndPausesDoNotCount(t *testing.T) {
	r := newRig(t, game.Setup{Rules: engine.Ludo.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red), Minutes: 10}, dice.SeedFrom("ten"), atOnce)
	r.Advance(6 * time.Minute)
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyP} {
		r.Press(key)
		r.Advance(time.Hour)
		r.Press(key)
	}
	r.Advance(3 * time.Minute)
	r.reload()
	r.rest()
	r.takeTurn()
	r.rest()
	if g := r.table.game(); g.PlayTime().Truncate(time.Minute) != 9*time.Minute || g.RoundsLeft() != 0 || !r.Shows("1 minute left") {
		t.Fatalf("%v have been played, under %q", g.PlayTime(), r.Texts())
	}
	r.Advance(time.Minute)
	r.takeTurn()
	r.rest()
	if left := r.table.game().RoundsLeft(); left != 2 {
		t.Errorf("%d rounds are left", left)
	}
}

func TestTheOthersFinishForThePlacesAndTheWinStands(t *testing.T) {
	r := after(t, "1", "ludo+pawns-to-win=1 YBR Y 0 r5=YB", atOnce)
	r.playOut()
	r.Tap("Let the others finish")
	r.rest()
	r.expectStatus("Blue: roll")
	r.playOut()
	if text := r.podiumText(); !strings.HasPrefix(text, "The winner! Yellow.") || !strings.Contains(text, "Second place. Blue. Finished.") {
		t.Errorf("the podium says %q", text)
	}
	r.Advance(haste)
	r.Tap("Play again")
	if r.table.rules().PlayOn {
		t.Error("the next game has other rules")
	}
}

func TestThePodiumShowsTheBestMomentAndLeadsBackToTheBoard(t *testing.T) {
	r := after(t, "1", "extreme YR Y 0 r7=Y goal=YYY", speaking)
	r.playOut()
	r.Expect("Yellow brings a Man home!")
	if said := r.Hear(); !strings.Contains(said, "Yellow wins! The winner! Yellow.") || strings.Contains(said, "%") {
		t.Errorf("heard %q", said)
	}
	r.Press(fyne.KeyEscape)
	r.expectStatus("Yellow wins!")
	r.Press(fyne.KeySpace)
	if r.Focused() != "Play again" {
		t.Errorf("Space leads to %q", r.Texts())
	}
}

func TestALossToTheComputersGetsNoFanfare(t *testing.T) {
	for _, level := range []settings.Melodrama{settings.MelodramaOff, settings.MelodramaFamily} {
		for _, winner := range []game.Player{{}, careful} {
			setup := setupAt(t, "extreme YR R 0 r7=R goal=RRR")
			setup.SetPlayer(engine.Red, winner)
			r := newRig(t, setup, seedFor(t, engine.Red, "1"), func(s *settings.Settings) { s.Melodrama = level })
			sounds := r.record()
			r.playOut()
			fanfare := slices.Contains(*sounds, sound.Finale) || slices.Contains(*sounds, sound.Victory)
			if fanfare == winner.Computer || slices.Contains(*sounds, sound.Consolation) != winner.Computer {
				t.Errorf("at %s a win of %+v sounds like %q", level, winner, *sounds)
			}
		}
	}
}

func TestAChildsTableStaysAtFamilyUnlessFullWasChosen(t *testing.T) {
	for chosen, want := range map[settings.Melodrama]bool{settings.MelodramaUnchosen: false, settings.MelodramaFull: true} {
		r := withLily(t, "4", "extreme YR Y 0 6=Y 7=R", func(s *settings.Settings) { s.Melodrama = chosen })
		for range 2 {
			r.takeTurn()
			r.rest()
		}
		r.Press(fyne.KeyX)
		if _, said := r.announced(); said != want {
			t.Errorf("at %s the catchphrase is said: %v", chosen, said)
		}
	}
}

func TestAChildHasAFaceAndATuneAndSeesNoPercentage(t *testing.T) {
	r := withLily(t, "2", "ludo YR R 0 10=Y 20=Y 8=R", func(s *settings.Settings) { s.Coach = settings.Coach{Tutor: true, Danger: true, Chances: true} })
	sounds := r.record()
	for !r.table.childsTurn() || r.awaited() != turn.Move {
		r.takeTurn()
		r.rest()
	}
	r.Press(fyne.KeyH, fyne.KeyH)
	r.rest()
	if r.Shows("%") || r.Control("Why?") != nil || len(r.table.screen.marks.Notes) > 0 || r.table.panel.odds.Visible() {
		t.Errorf("the child sees %q and %v", r.Texts(), r.table.screen.marks.Notes)
	}
	if face := r.card(engine.Yellow).face; face.Animal != cast.Animal("rabbit") || face != r.board().Faces()[engine.Yellow] {
		t.Errorf("the list shows %+v", face)
	}
	if !slices.Contains(*sounds, sound.ChildsTurn) {
		t.Errorf("the child hears %q", *sounds)
	}
}

func TestBigAndClearGivesTheLargestTextWhileThatPersonIsSeated(t *testing.T) {
	setup := setupAt(t, "ludo YR Y 0")
	setup.SetPlayer(engine.Red, game.Player{Name: "Gran"})
	r := emptyRig(t)
	r.AddPlayer("Gran", household.Favourites{BigAndClear: true})
	r.begin(setup, dice.SeedFrom("big"))
	if scale := r.table.screen.style().TextScale; scale != settings.LargestText.Scale() {
		t.Errorf("the text is at %v", scale)
	}
	r.Show(nil)
	if scale := r.Kit().TextScale; scale != 1 {
		t.Errorf("afterwards it is at %v", scale)
	}
}

func TestWaysToTheSameEndAreOneChoice(t *testing.T) {
	for request, want := range map[string]int{
		"1-3 classic YR Y 0 10=Y": 1, "3 ludo YR Y 0 10=YY": 1, "3 ludo YR Y 0 10=YY 20=Y": 2, "6 ludo YR Y 0": 1,
	} {
		roll, position, _ := strings.Cut(request, " ")
		if got := len(after(t, roll, position, atOnce).table.screen.chooser.distinct()); got != want {
			t.Errorf("%s gives %d choices, want %d", request, got, want)
		}
	}
}

func TestOnePersonsKeysNeverRollTheNextPersonsDice(t *testing.T) {
	r := after(t, "2", "ludo YR Y 0 10=Y 20=Y", atOnce)
	r.Press(fyne.KeyReturn)
	for range 5 {
		r.Advance(handover / 2)
		r.Press(fyne.KeySpace)
	}
	r.rest()
	r.Press(fyne.KeyReturn)
	if !r.table.turn.CanTakeBack() {
		t.Fatalf("the dice were rolled: %q", r.logged())
	}
	r.Press(fyne.KeySpace)
	if r.table.turn.LastStep().Seat != engine.Red {
		t.Error("Red cannot roll")
	}
}

func TestNoWordsNameASquareWithoutANumber(t *testing.T) {
	for numbers, want := range map[bool]string{false: "on that square", true: "on 12"} {
		r := after(t, "3-4", "classic YR Y 0 11=Y 12=RR", func(s *settings.Settings) { s.SquareNumbers = numbers })
		if remark := r.card(engine.Yellow).remark; !strings.HasSuffix(remark, want) {
			t.Errorf("the card says %q, want %q", remark, want)
		}
	}
}

func TestNoKeyOfTheTableIsBoundTwice(t *testing.T) {
	bound := map[fyne.KeyName]bool{fyne.KeyEscape: true, fyne.KeyTab: true}
	for _, b := range before(t, "1", "ludo YR Y 0").table.keys.bindings {
		// The menus have the function keys.
		if bound[b.key] || len(b.key) > 1 && b.key[0] == 'F' {
			t.Errorf("%s is bound twice", b.key)
		}
		bound[b.key] = true
	}
}

func (r *rig) boxOf(object fyne.CanvasObject) scene.Box {
	at := r.App.Driver().AbsolutePositionForObject(object)
	return scene.Box{X: at.X, Y: at.Y, W: object.Size().Width, H: object.Size().Height}
}

func TestANoticeLeavesTheBoardInSight(t *testing.T) {
	r := before(t, "1", "ludo YR Y 0")
	r.Notify("Something has happened.")
	for _, text := range hosttest.Find[*kit.Text](r.Rig) {
		if text.String() == "Something has happened." && !r.boxOf(text).Overlaps(r.boxOf(r.board())) {
			return
		}
	}
	t.Error("no notice stands beside the board")
}

func TestInFullScreenEveryFaceStandsBesideABoardAsTallAsTheScreen(t *testing.T) {
	for _, position := range []string{"ludo YB Y 0", "classic YBR Y 0", "ludo+seats=6+teams=friends YBRGOP Y 0"} {
		r := before(t, "1", position, hosttest.Cramped, func(s *settings.Settings) { s.FullScreen = true })
		r.Resize(1920, 1080)
		r.CheckFit()
		taken := []scene.Box{r.boxOf(r.board()), r.boxOf(r.table.screen.banner), r.boxOf(r.table.panel.main)}
		faces := hosttest.Find[*closeUp](r.Rig)
		if taken[0].H < 1050 || len(faces) != r.table.game().Position().Seats().Len() {
			t.Errorf("%s: %d faces stand beside a board of %v", position, len(faces), taken[0])
		}
		for _, face := range faces {
			box := r.boxOf(face)
			if slices.ContainsFunc(taken, box.Overlaps) || box.Bottom() > 1080 || box.H < 200 {
				t.Errorf("%s: %v is at %v", position, face.seat, box)
			}
			taken = append(taken, box)
		}
	}
}

func TestThePauseFitsTheSmallestWindow(t *testing.T) {
	r := before(t, "1", "ludo YR Y 0", hosttest.Cramped)
	r.Shrink()
	r.Press(fyne.KeyEscape)
	r.CheckFit()
}

func TestAChildPlaysAWholeGameByClickingWhereTheHandPoints(t *testing.T) {
	setup := game.Setup{Rules: engine.Classic.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red)}
	setup.Rules.PawnsToWin = 2
	setup.Players = game.Seating{engine.Yellow: {Name: "Lily", Help: game.Help{GoodMove: true}}, engine.Red: careful}
	r := emptyRig(t, atOnce)
	r.AddPlayer("Lily", household.Favourites{Child: true})
	for r.begin(setup, dice.SeedFrom("hand")).rest(); r.awaited() != turn.Over; r.rest() {
		steps, marks := len(r.table.game().History()), r.table.screen.marks
		switch {
		case r.hand().Hand && r.hand().Inviting:
			r.clickDice()
		case marks.Hand != nil && len(marks.Offers) == 0:
			r.clickBoard(r.board().HandPoint())
		}
		if len(r.table.game().History()) == steps {
			t.Fatalf("no hand leads on at %v", r.table.game().Position())
		}
	}
}

func TestAShortGameHasABarForEachPawnThatWins(t *testing.T) {
	if got := before(t, "1", "ludo+pawns-to-win=2 YR Y 0 goal=Y").card(engine.Yellow).lanes(); !slices.Equal(got, []float32{1, 0}) {
		t.Errorf("the bars are %v", got)
	}
}

func TestBenchQueuesLeaveRoomForTheStepsToGo(t *testing.T) {
	r := before(t, "1", "extreme YBRG Y 0 12=RRY 29=BBG 46=GGY 63=YYR", hosttest.Cramped)
	r.Shrink()
	r.table.turn.CallLastRound()
	if !r.table.panel.roster.Visible() {
		t.Error("the players are not on show")
	}
}
