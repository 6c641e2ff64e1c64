package newgame

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/settings"
)

// seat types a name on the first guest's card.
func (v *visit) seat(name string) {
	v.Tap("Playing: Guest")
	v.Fill("Type a name", name)
	v.Press(fyne.KeyReturn)
}

func people(names ...string) func(*settings.Settings) {
	return func(s *settings.Settings) {
		for seat, name := range names {
			s.NewGame.Seats[seat].Player, s.NewGame.Seats[seat].Name = settings.Person, name
		}
	}
}

func (v *visit) names() (names [4]string) {
	v.Tap("Start game")
	for seat := range names {
		names[seat] = v.started.Players[seat].Name
	}
	return names
}

func TestPickingSomeoneWhoIsSeatedMovesThem(t *testing.T) {
	v := open(t, people("", ""))
	v.seat("Sam")
	v.seat("sam ")
	if got := v.names(); got != [4]string{"", "Sam"} || len(v.People().Players) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestTwoRememberedSeatsOfOnePersonBecomeOneAndAGuest(t *testing.T) {
	v := open(t, people("Sam", "SAM"))
	if len(v.Notices()) != 1 {
		t.Errorf("the notices are %v", v.Notices())
	}
	v.Dismiss(v.Notices()[0].Topic)
	if got := v.names(); got != [4]string{"Sam"} {
		t.Errorf("got %q", got)
	}
}

func TestAPersonDoesNotComeBackToACardWhileSeatedAtAnother(t *testing.T) {
	v := open(t, people("Sam"), func(s *settings.Settings) { s.NewGame.Seats[engine.Blue].Name = "Sam" })
	v.Choose("Blue", "Person")
	if got := v.names(); got != [4]string{"Sam"} || v.started.Players[engine.Blue].Computer {
		t.Errorf("got %q", got)
	}
}

func TestAPlayerBringsTheirColourDieAndHelpAndKeepsWhatTheyChange(t *testing.T) {
	v := open(t)
	v.AddPlayer("Ann", household.Favourites{})
	cy := v.AddPlayer("Cy", household.Favourites{Colour: "red", Die: dice.Oak, AutoRoll: true, HeadStart: 2})
	v.Tap("2")
	v.seat("Cy")
	v.Dismiss(v.Notices()[0].Topic)
	v.Tap("Die")
	v.Tap("Start game")
	want := game.Player{Name: "Cy", Die: "marble", Help: game.Help{AutoRoll: true}}
	if got := v.started; got.Players[engine.Red] != want || got.HeadStart[engine.Red] != 2 || !got.Players[engine.Yellow].Computer {
		t.Errorf("got %+v", got)
	}
	if now := v.People().Current(); now.ID != cy.ID || now.Die != dice.Marble {
		t.Errorf("the current player is %+v", now)
	}
	v.EditPlayers(func(r *household.Roster) error { return r.Rename(cy.ID, "Cyril", time.Now()) })
	if v.Show(New(v.Host, dice.NewSeed)); !v.Shows("Good luck, Cyril!") {
		t.Errorf("got %q", v.Texts())
	}
}
