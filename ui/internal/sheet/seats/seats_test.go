package seats

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

func TestASeatChangesHandsOnlyOnDoneAndOnlyIfSomethingChanged(t *testing.T) {
	r, ann := hosttest.New(t), game.Player{Name: "Ann", Die: "oak"}
	var got []game.Player
	for _, taps := range [][]string{{"Done"}, {"Computer", "Cancel"}, {"Computer", "Hard", "Done"}} {
		Edit(r.Host, engine.Red, table(t, ann), func(player game.Player) { got = append(got, player) })
		for _, tap := range taps {
			r.Tap(tap)
		}
	}
	if want := []game.Player{{Computer: true, Level: "hard", Die: "ruby"}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

// table has Bob at Yellow, and a player at Red.
func table(t *testing.T, red game.Player) *game.Game {
	setup := game.Setup{Rules: engine.Classic.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red)}
	setup.Players = game.Seating{engine.Yellow: {Name: "Bob"}, engine.Red: red}
	return gametest.Played(t, setup, "seed", 0)
}

func TestAPersonWhoIsSeatedCannotTakeAnotherSeat(t *testing.T) {
	r := hosttest.New(t)
	r.AddPlayer("Bob", household.Favourites{})
	r.AddPlayer("Cy", household.Favourites{Die: dice.Oak, GoodMove: true})
	var got game.Player
	Edit(r.Host, engine.Red, table(t, game.Player{}), func(player game.Player) { got = player })
	r.Tap("Bob")
	if len(r.Notices()) != 1 {
		t.Fatalf("got %q", r.Texts())
	}
	r.Tap("Cy")
	r.Tap("Done")
	if got != (game.Player{Name: "Cy", Die: "oak", Help: game.Help{GoodMove: true}}) {
		t.Errorf("got %+v", got)
	}
}

func TestEscapeAsksBeforeAChangeOfSeatIsLost(t *testing.T) {
	r := hosttest.New(t)
	Edit(r.Host, engine.Red, table(t, game.Player{}), func(game.Player) {})
	r.Tap("Computer")
	r.Press(fyne.KeyEscape)
	if !r.Shows("Lose your changes?") {
		t.Errorf("got %q", r.Texts())
	}
}

func TestEveryDieAndCharacterHasItsWords(t *testing.T) {
	w := words.In("en")
	for _, look := range dice.AllLooks() {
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

func TestEnterCompletesTheOnlyNameThatBeginsSoAndAClickAddsAShorterOne(t *testing.T) {
	r := hosttest.New(t)
	r.AddPlayer("Grandpa Joe", household.Favourites{})
	var picked []string
	pick := func(typed string, confirm func()) {
		Picker{Picked: func(p household.Player) { picked = append(picked, p.Name) }}.Open(r.Host)
		r.Fill("Type a name", typed)
		confirm()
	}
	enter := func() { r.Press(fyne.KeyReturn) }
	pick("gra", enter)
	pick("Joe", enter)
	pick("Gran", func() { r.Tap("Add player") })
	pick("gran", enter)
	if want := []string{"Grandpa Joe", "Joe", "Gran", "Gran"}; !slices.Equal(picked, want) {
		t.Errorf("got %q", picked)
	}
}

func TestAPrizeIsOfferedOnceItIsEarnedAndEveryFaceHasAName(t *testing.T) {
	r := hosttest.New(t)
	for earned, want := range map[household.Earned]int{{}: 12 + 10, {Stars: 15}: 13 + 11, {Stars: 60, Puzzles: 15}: 15 + 12} {
		r.Open(func(*kit.Modal) kit.Sheet {
			return kit.Sheet{Body: r.Kit().Column(0, Faces(r.Kit(), "", earned, nil), Dice(r.Kit(), "", earned, nil))}
		})
		tiles := hosttest.Find[*kit.Tile](r)
		if len(tiles) != want || slices.ContainsFunc(tiles, func(tile *kit.Tile) bool { return strings.Contains(tile.Name(), ".") }) {
			t.Errorf("%+v is offered %d, want %d", earned, len(tiles), want)
		}
	}
}
