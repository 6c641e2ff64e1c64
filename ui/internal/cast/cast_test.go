package cast

import (
	"strings"
	"testing"

	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/resources"
	"parcheesi/ui/internal/words"
)

func TestEveryCharacterIsAnAnimalWithOneNameInEveryLanguage(t *testing.T) {
	named := map[string]bool{}
	for _, character := range ai.Characters() {
		animal := Of(game.Player{Computer: true, Character: character.String()})
		name := animal.Name(words.In("en"))
		if name == "" || named[name] || !strings.HasPrefix(animal.Title(words.In("es")), name) || animal.Name(words.In("es")) != name {
			t.Errorf("%v is called %q", character, name)
		}
		named[name] = true
	}
}

func TestPeopleAndOtherComputersAreNobody(t *testing.T) {
	for _, player := range []game.Player{{Character: "buddy"}, {Computer: true}, {Computer: true, Character: "juggler"}} {
		if animal := Of(player); animal != Nobody || animal.Name(words.Words{}) != "" || animal.Greeting(words.Words{}, "Ann", Score{}) != "" {
			t.Errorf("%+v is %q", player, animal)
		}
	}
}

func TestAGreetingFollowsTheScore(t *testing.T) {
	for score, want := range map[Score]string{
		{}:                          "Hello, {{.Won}}. I shall never forget you.",
		{Games: 4, Won: 3, Lost: 1}: "3 to 1, {{.Won}}. I remember every one.",
		{Games: 5, Won: 3, Lost: 1}: "3 to 1, dear. Not that I count.",
		{Games: 2, Lost: 2}:         "2 to 0 for you. I haven't forgotten.",
		{Games: 2}:                  "0 all, {{.Won}}. Nobody owes a thing.",
	} {
		if got := Elephant.Greeting(words.Words{}, "{{.Won}}", score); got != want {
			t.Errorf("%+v: got %q, want %q", score, got, want)
		}
	}
}

func TestEveryAnimalGivesTheScoreUnlessItIsAFirstMeeting(t *testing.T) {
	for _, animal := range All() {
		for _, language := range resources.Languages() {
			w := words.In(string(language))
			if got := animal.Greeting(w, "Ann", Score{}); !strings.Contains(got, "Ann") {
				t.Errorf("%s meets Ann with %q", animal, got)
			}
			for _, score := range []Score{{20, 7, 3}, {21, 7, 3}, {20, 3, 7}, {21, 3, 7}, {20, 7, 7}, {21, 7, 7}} {
				if got := animal.Greeting(w, "Ann", score); !strings.Contains(got, "7") || strings.Contains(got, "3") != (score.Won != score.Lost) {
					t.Errorf("%s, %+v: %q", animal, score, got)
				}
			}
		}
	}
}
