package table

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/settings"
)

func speaking(s *settings.Settings) { s.Speech = true }

// listen returns what is said until the table waits for a person.
func (r *rig) listen() string {
	r.t.Helper()
	r.rest()
	r.Await("the risks", func() bool { return !r.table.screen.voice.risk.Running() && !r.table.screen.voice.survey.Weighing() })
	return r.Hear()
}

func (r *rig) expectHeard(want string) {
	r.t.Helper()
	if got := r.listen(); !strings.HasSuffix(got, want) {
		r.t.Errorf("heard %q, want %q", got, want)
	}
}

func TestEachChoiceIsSaidWithWhatItCapturesAndRisks(t *testing.T) {
	r := before(t, "3", "extreme YR Y 0 9=Y 26=R 28=Y 30=R", speaking)
	r.expectHeard("Yellow: roll. Press Space.")
	r.Press(fyne.KeySpace)
	r.expectHeard("Yellow 3. 2 choices. 28 to 31, captures Red on 30? The arrows choose, and Enter plays. Risk 33 %, now 83 %.")
	r.Press(fyne.KeyRight)
	r.expectHeard("Choice 2: 9 to 12? Safe.")
	r.Press(fyne.KeyReturn)
	r.expectHeard("9 to 12. Red: roll.")
}

func TestTwoPawnsOfABlockadeAreOneChoiceThatOpensIt(t *testing.T) {
	r := before(t, "3", "extreme YR Y 0 12=YY 30=Y 50=R", speaking)
	r.listen()
	r.Press(fyne.KeySpace)
	r.expectHeard("Yellow 3. 2 choices. 30 to 33? The arrows choose, and Enter plays.")
	r.Press(fyne.KeyRight)
	r.expectHeard("Choice 2: 12 to 15, opens a blockade?")
	r.Press(fyne.KeyRight)
	r.expectHeard("Choice 1: 30 to 33?")
}

func TestPawnsWithAnOpponentBetweenThemAreToldApart(t *testing.T) {
	r := before(t, "5", "extreme YR Y 0 12=YRY goal=YY", speaking)
	r.listen()
	r.Press(fyne.KeySpace)
	r.expectHeard("Number 1 in the queue. Safe. The arrows choose, and Enter plays.")
	r.Press(fyne.KeyRight)
	r.expectHeard("Number 3 in the queue. Safe.")
}

func TestReadingEverythingTellsTheTurnAndTheRoll(t *testing.T) {
	r := before(t, "3", "extreme YR Y 0 9=Y 28=Y", speaking)
	r.listen()
	r.Press(fyne.KeySpace)
	r.listen()
	r.ReadAll()
	if got := r.Hear(); !strings.Contains(got, "Yellow: move 3.") || !strings.Contains(got, "Yellow rolls 3.") {
		t.Errorf("heard %q", got)
	}
}

func TestTheKeysAnswerOfPawnsThreatsAndBenches(t *testing.T) {
	r := before(t, "3", "extreme YR Y 0 12=RRY 26=R 28=Y r3=Y", speaking)
	r.listen()
	actions := r.table.Actions()
	for _, c := range []struct {
		ask  func()
		want string
	}{
		{actions.SayPawns, "Yellow: On the Ramp, square 3, with 5 to go. On 28, with 48 to go. On 12, with 64 to go. Held. One at Home."},
		{actions.SayPawns, "Red: On 26, with 16 to go. On 12, with 30 to go. In a blockade. On 12, with 30 to go. In a blockade. One at Home."},
		{actions.SayThreats, "Red can capture you on 28 with 83 % of rolls."},
		{actions.SaySquare, "On 12, first to last: Red; Red; Yellow, held. " + r.table.narrator().Held(r.table.game().Position(), y0) + "."},
	} {
		c.ask()
		r.expectHeard(c.want)
	}
}

func TestTheComputersWaitForTheVoice(t *testing.T) {
	setup := setupAt(t, "extreme YR R 0 9=Y 40=R")
	setup.SetPlayer(engine.Red, careful)
	r := newRig(t, setup, seedFor(t, engine.Red, "3"))
	resume := r.HoldVoice()
	r.Settings.Update(speaking)
	r.Advance(time.Minute)
	if steps := len(r.table.game().History()); steps != 1 {
		t.Errorf("%d steps are made while the roll is being said", steps)
	}
	resume()
	r.expectHeard("40 to 43. Roll. Press Space.")
}
