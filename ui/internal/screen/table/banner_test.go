package table

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/turn"
)

// banners returns each thing that the banner says until a person is asked for something.
func (r *rig) banners() []status {
	r.t.Helper()
	said := []status{r.status()}
	r.Await("the table to rest", func() bool {
		r.Advance(10 * ms)
		said = append(said, r.status())
		return r.awaited() != turn.Nothing
	})
	return slices.Compact(said)
}

func (r *rig) expectDetail(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.status().detail, part) {
			r.t.Errorf("the banner says %q, without %q", r.status().detail, part)
		}
	}
}

func TestTheBannersWordsAndColourAgree(t *testing.T) {
	r := againstAComputer(t)
	r.rollAndMove()
	said := r.banners()
	for _, s := range said {
		if !strings.HasPrefix(s.headline, r.table.narrator().Name(s.seat)) {
			t.Errorf("%q is on the colour of %v", s.headline, s.seat)
		}
	}
	if !slices.Contains(said, status{engine.Red, "Red is next", ""}) {
		t.Errorf("the banner said %v", said)
	}
}

func TestAComputersRollStaysUpWhileItIsPlayed(t *testing.T) {
	setup := setupAt(t, "classic YR R 0 40=R")
	setup.SetPlayer(engine.Red, careful)
	var said []string
	for _, s := range newRig(t, setup, seedFor(t, engine.Red, "3-4")).banners() {
		said = append(said, s.headline)
	}
	if want := []string{"Red is rolling", "Red rolls 3 and 4", "Yellow: roll"}; !slices.Equal(said, want) {
		t.Errorf("the banner said %q", said)
	}
}

func TestACaptureIsAnnouncedAndStaysOnTheCard(t *testing.T) {
	const news = "Yellow captures Red!"
	r := after(t, "2", "extreme YR Y 0 6=Y 8=R")
	r.Press(fyne.KeyReturn)
	if said := r.banners(); !slices.Contains(said, status{engine.Yellow, news, ""}) || r.card(engine.Yellow).remark != news {
		t.Errorf("the banner said %v, and the card says %q", said, r.card(engine.Yellow).remark)
	}
}

func TestEveryPairThatHoldsAPawnIsNamed(t *testing.T) {
	r := after(t, "3", "extreme YBRG Y 0 12=RBRBY")
	if remark := r.card(engine.Yellow).remark; !strings.Contains(remark, "Red") || !strings.Contains(remark, "Blue") {
		t.Errorf("the dead roll is explained as %q", remark)
	}
	// It is another player's turn by now.
	r.clickPawn(y0)
	r.expectDetail("Red", "Blue", r.table.narrator().Held(r.table.game().Position(), y0))
}

func TestAKeyExplainsEachHeldPawn(t *testing.T) {
	r := before(t, "1", "extreme YBRG Y 0 12=RGRBBRY")
	position := r.table.game().Position()
	for pawn := range position.Held().All() {
		r.Press(fyne.KeyQ)
		r.expectDetail(r.table.narrator().Held(position, pawn))
	}
	if position.Held().Len() < 3 {
		t.Errorf("only %b are held", position.Held())
	}
}

func TestADeadRollsReasonStaysUntilThatPlayersNextTurn(t *testing.T) {
	r := after(t, "3,5", "extreme YR Y 0 40=R")
	for r.table.game().Turn() == engine.Red {
		if remark := r.card(engine.Yellow).remark; !strings.Contains(remark, "5") {
			t.Fatalf("the card says %q", remark)
		}
		r.takeTurn()
		r.rest()
	}
	r.Press(fyne.KeySpace)
	r.rest()
	if r.card(engine.Yellow).remark != "" {
		t.Errorf("the card still says %q", r.card(engine.Yellow).remark)
	}
}

func TestAfterAThirdSixThePlayerIsToldToTryForAFive(t *testing.T) {
	after(t, "6", "extreme YR Y 2 6=Y").expectStatus("Yellow: roll again, and try for a 5")
}

func TestAnUnrolledDieShowsNoResult(t *testing.T) {
	r := before(t, "1", "extreme YR Y 0")
	if dice := r.board().Dice(); !dice.Unthrown || len(dice.Dice) != 1 || dice.Dice[0].Face != 0 {
		t.Errorf("the board shows %+v", dice)
	}
}

func TestATwentyWithNoRoomIsOnlySaidToBeLost(t *testing.T) {
	r := after(t, "2", "parchis YR Y 0 64=Y 66=R")
	r.Press(fyne.KeyReturn)
	said := r.banners()
	if !slices.ContainsFunc(said, func(s status) bool { return s.headline == "Yellow loses the bonus of 20" }) || strings.Count(r.logged(), "20") != 1 {
		t.Errorf("the banner said %v, and the log says %q", said, r.logged())
	}
}

func TestThreeTriesAreCounted(t *testing.T) {
	r := before(t, "1,2,3", "mensch YR Y 0")
	for _, detail := range []string{"You have three tries for a 6.", "Try 2 of 3.", "Try 3 of 3."} {
		r.expectDetail(detail)
		r.Press(fyne.KeySpace)
		r.rest()
	}
	r.expectStatus("Red: roll")
}

func TestTheBannerSaysWhosePawnsAFinishedPartnerMoves(t *testing.T) {
	r := before(t, "2", "extreme+teams=friends YBRG Y 0 goal=YYYY 40=R")
	r.expectDetail("Playing Red's")
	r.Press(fyne.KeySpace)
	r.rest()
	r.expectDetail("Playing Red's")
	r.clickPawn(r0)
	if history := r.table.game().History(); history[len(history)-1].Kind != game.Moved {
		t.Error("a click did not move the partner's pawn")
	}
}
