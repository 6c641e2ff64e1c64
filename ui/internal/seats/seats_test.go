package seats

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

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

func TestTheCardAsksForANameOnlyWhileThereIsNone(t *testing.T) {
	r := hosttest.New(t)
	Edit(r.Host, engine.Red, game.Player{}, func(game.Player) {})
	for _, typed := range []struct{ name, want string }{{"Ann", "Good luck, Ann!"}, {" ", "Type a name"}} {
		if r.Fill("Name", typed.name); !r.Shows(typed.want) || r.Shows("Good luck") == r.Shows("Type a name") {
			t.Errorf("%q gives %q", typed.name, r.Texts())
		}
	}
}

func TestEscapeAsksBeforeAChangeOfSeatIsLost(t *testing.T) {
	r := hosttest.New(t)
	Edit(r.Host, engine.Red, game.Player{}, func(game.Player) {})
	r.Fill("Name", "Ann")
	if r.Press(fyne.KeyEscape); !r.Shows("Lose your changes?") {
		t.Errorf("got %q", r.Texts())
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
