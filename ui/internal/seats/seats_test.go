package seats

import (
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/host/hosttest"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

func TestASeatChangesHandsOnlyOnDoneAndOnlyIfSomethingChanged(t *testing.T) {
	r, ann := hosttest.New(t), game.Player{Name: "Ann", Die: "oak"}
	var got []game.Player
	for _, taps := range [][]string{{"Done"}, {"Computer", "Cancel"}, {"Computer", "Hard", "Done"}} {
		Edit(r.Host, engine.Red, ann, func(player game.Player) { got = append(got, player) })
		for _, tap := range taps {
			r.Tap(tap)
		}
	}
	if want := []game.Player{{Computer: true, Level: "hard", Die: "oak"}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestEveryDieAndCharacterHasItsWords(t *testing.T) {
	w := words.In("en")
	for _, look := range art.DieLooks() {
		if w.Die(string(look)) == "" {
			t.Errorf("the die %s has no name", look)
		}
	}
	for _, id := range settings.Characters()[1:] {
		if w.Character(id) == "" || w.Habit(id) == "" {
			t.Errorf("the character %s has no name or no habit", id)
		}
	}
}
