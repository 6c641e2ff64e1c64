package game

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
)

func TestTheFourSeatNamesAndTheSeatingAreOneFact(t *testing.T) {
	setup := Setup{Rules: engine.Classic.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Purple)}
	setup.Rules.Board = engine.ParcheesiBoardForSix
	setup.SetSeating(Seating{engine.Yellow: {Name: "Ann"}, engine.Purple: {Name: "Pia"}})
	setup.Players[engine.Yellow].Name += "a"
	g, err := New(setup, dice.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	if g.Players()[engine.Yellow].Name != "Anna" || g.Seating() != (Seating{engine.Yellow: {Name: "Anna"}, engine.Purple: {Name: "Pia"}}) {
		t.Errorf("got %v and %v", g.Players(), g.Seating())
	}
}
