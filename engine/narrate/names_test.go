package narrate_test

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

func TestACharacterIsCalledByItsAnimalsNameAndNamesakesByColourToo(t *testing.T) {
	computer := func(character string) game.Player { return game.Player{Computer: true, Character: character} }
	players := game.Seating{{Name: "karma"}, computer("reciprocator"), computer("hopper"), computer("buddy"), computer("buddy"), computer("juggler")}
	narrator := narrate.For(resources.Spanish, engine.Classic.Rules(), players)
	for seat, want := range []string{"karma", "Karma (Azul)", "Salto", "Polka (Verde)", "Polka (Naranja)", narrator.Colour(engine.Purple)} {
		if got := narrator.Name(engine.Seat(seat)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
