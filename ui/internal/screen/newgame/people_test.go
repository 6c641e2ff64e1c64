package newgame

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/settings"
)

func people(names ...string) func(*settings.Settings) {
	return func(s *settings.Settings) {
		for seat, name := range names {
			s.NewGame.Seats[seat].Player, s.NewGame.Seats[seat].Name = settings.Person, name
		}
	}
}

func (v *visit) names() (names [4]string) {
	for seat := range names {
		names[seat] = v.started.Players[seat].Name
	}
	return names
}

func TestTwoRememberedSeatsOfOnePersonBecomeOneAndAGuest(t *testing.T) {
	v := open(t, people("Sam", "SAM"))
	if len(v.Notices()) != 1 {
		t.Errorf("the notices are %v", v.Notices())
	}
	v.Dismiss(v.Notices()[0].Topic)
	v.Tap("Start game")
	if got := v.names(); got != [4]string{"Sam"} {
		t.Errorf("got %q", got)
	}
}

func TestThreeNewPeopleAndAnAnimalSitDownInEightClicks(t *testing.T) {
	v := open(t)
	v.Tap("New")
	for _, person := range [][]string{{"Dad", "Bear"}, {"Mum", "Fox"}, {"Lily", "Child", "Rabbit"}} {
		v.Fill("Type a name", person[0])
		v.taps(person[1:]...)
	}
	v.taps("Done", "Extreme", "Start game")
	lily, _ := v.People().Named("Lily")
	if got := v.started.Players; v.names() != [4]string{"Dad", "Mum", "Lily"} || !got[engine.Green].Computer || !lily.Child ||
		got[engine.Red].Help != (game.Help{AutoForced: true, GoodMove: true}) || got[engine.Blue].Help != (game.Help{}) {
		t.Errorf("got %+v, and Lily is %+v", got, lily)
	}
}

func TestAPlayerTakesTheirFavouriteColourWithTheirDieAndHelp(t *testing.T) {
	v := open(t, people("Ann"))
	v.AddPlayer("Cy", household.Favourites{Colour: "green", Die: dice.Oak, AutoRoll: true, HeadStart: 2})
	v.taps("Cy", "Start game")
	if got := v.started; got.Players[engine.Green] != (game.Player{Name: "Cy", Die: "oak", Help: game.Help{AutoRoll: true}}) || got.HeadStart[engine.Green] != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestANameThatIsKnownFindsThatPlayerAndAddsNobody(t *testing.T) {
	for typed, confirm := range map[string]string{"ang": "Done", "angela": "Fox"} {
		v := open(t)
		v.AddPlayer("Ángela", household.Favourites{})
		v.Tap("New")
		v.Fill("Type a name", typed)
		v.Tap(confirm)
		v.Kit().CloseSheets()
		v.Tap("Start game")
		if v.names()[0] != "Ángela" || len(v.People().Players) != 1 {
			t.Errorf("%q seats %q", typed, v.names())
		}
	}
}

func TestTheChildSwitchAfterAFaceIsForWhoHasJustJoined(t *testing.T) {
	v := open(t)
	v.Tap("New")
	v.Fill("Type a name", "Lily")
	v.taps("Rabbit", "Lily: Child")
	v.Fill("Type a name", "Tom")
	v.taps("Bear", "Done", "Start game")
	lily, _ := v.People().Named("Lily")
	tom, _ := v.People().Named("Tom")
	if !lily.Child || tom.Child || !v.started.Players[engine.Yellow].Help.GoodMove {
		t.Errorf("Lily is %+v, Tom is %+v, and they sit as %+v", lily, tom, v.started.Players)
	}
}
