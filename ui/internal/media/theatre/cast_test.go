package theatre

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parcheesi/engine"
	"parcheesi/resources"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

// menagerie has the owl at Yellow, the frog at Blue, the penguin at Red, and so on.
func menagerie(level settings.Melodrama) Mood {
	mood := among(level)
	copy(mood.Cast[:], cast.All())
	return mood
}

func TestEveryAnimalHasAShortLineForEverythingThatAComputerRemarksOn(t *testing.T) {
	for s := range stagings {
		if slices.Contains([]situation{catchphrase, hooting, howling, dancing, whispering, hexing}, s) {
			continue
		}
		for _, animal := range cast.All() {
			lines := ownLines()[animal][s]
			if len(lines) == 0 {
				t.Errorf("%s has no line for %s", animal, s)
			}
			for _, line := range lines {
				for _, language := range resources.Languages() {
					if text := (Cue{Line: line}).Text(words.In(string(language)), engine.Ludo.Rules(), engine.Seat.String); utf8.RuneCountInString(text) > 50 {
						t.Errorf("%q is too long for a bubble", text)
					}
				}
			}
		}
	}
}

func TestAnimalsSpeakTheirOwnLinesInTheirOwnVoicesWithoutRepeating(t *testing.T) {
	var sum talkCount
	own, mood := 0, menagerie(family)
	for seed := range 6 {
		d, scripts := New("id", false), []Script{}
		for _, step := range play(t, "classic", seed, nil) {
			scripts = append(scripts, d.Watch(&step, mood))
			for _, cue := range scripts[len(scripts)-1].Cues {
				animal := mood.Cast[cue.Seat]
				mine := strings.HasPrefix(cue.Line, animal.Table())
				own += one(mine)
				if !mine && strings.HasPrefix(cue.Line, "cast.") {
					t.Fatalf("%s says %s", animal, cue.Line)
				}
				if !slices.Contains([]sound.Cue{"", sound.Catastrophe, sound.Finale, sound.Voice(animal, cue.Face)}, cue.Sound) {
					t.Fatalf("%s utters %s", animal, cue.Sound)
				}
			}
		}
		sum.add(scripts)
	}
	if 2*own < sum.lines || 20*sum.repeats > sum.lines {
		t.Errorf("%d lines are their own, of %+v", own, sum)
	}
}

func TestACaptureShowsOnBothFacesUnlessMelodramaIsOff(t *testing.T) {
	history := scripted(t, "extreme YR Y 0 18=Y 19=R", "2 18+2").History()
	for level, want := range map[settings.Melodrama][]Reaction{off: nil, family: {{engine.Yellow, cast.Gloating}, {engine.Red, cast.Howling}}} {
		d := New("id", false)
		d.CatchUp(history[:1], menagerie(level))
		got := d.Watch(&history[1], menagerie(level)).Reactions
		slices.SortFunc(got, func(a, b Reaction) int { return int(a.Seat) - int(b.Seat) })
		if !reflect.DeepEqual(got, want) {
			t.Errorf("at %s the faces show %v", level, got)
		}
	}
}

func TestARestingFaceShowsWhoIsAboutToWin(t *testing.T) {
	for text, want := range map[string][2]cast.Mood{
		"extreme YR Y 0 goal=YY":                      {cast.Calm, cast.Calm},
		"extreme YR Y 0 goal=YYY":                     {cast.Gloating, cast.Worried},
		"extreme YR Y 0 goal=YYYY":                    {cast.Dancing, cast.Calm},
		"mensch YR Y 0 r2=R r3=R r4=R":                {cast.Worried, cast.Gloating},
		"extreme+teams=friends YBRG B 0 goal=YYY":     {cast.Calm, cast.Calm},
		"extreme+teams=friends YBRG B 0 goal=BBBBGGG": {cast.Worried, cast.Worried},
	} {
		position, err := engine.ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]cast.Mood{among(family).Resting(&position, engine.Yellow), among(family).Resting(&position, engine.Red)}; got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
		if got := among(off).Resting(&position, engine.Red); got != cast.Calm {
			t.Errorf("%s: with melodrama off, got %v", text, got)
		}
	}
}

func TestAtMostThreeAnimalsGreetThePeopleInTurn(t *testing.T) {
	mood := menagerie(family)
	mood.Cast[engine.Yellow], mood.Cast[engine.Red] = cast.Nobody, cast.Nobody
	people := []Meeting{{Seat: engine.Yellow}, {Seat: engine.Red}}
	cues := New("id", false).Greet(people, mood)
	if len(cues) != 3 || cues[0].Other != engine.Yellow || cues[1].Other != engine.Red || cues[2].Delay != 2*greetingGap {
		t.Errorf("got %+v", cues)
	}
	if cues := New("id", false).Greet(people, menagerie(off)); cues != nil {
		t.Errorf("with melodrama off, got %+v", cues)
	}
}

func TestNobodyAnnouncesAScoreOfNoughtAll(t *testing.T) {
	met := Meeting{Seat: engine.Yellow}
	for seat := range met.Scores {
		met.Scores[seat] = cast.Score{Games: 2}
	}
	cues := New("id", false).Greet([]Meeting{met}, menagerie(family))
	for _, cue := range cues {
		if text := cue.Text(words.Words{}, engine.Ludo.Rules(), engine.Seat.String); strings.Contains(text, "0") || strings.Contains(cue.Line, "greet.") {
			t.Errorf("somebody says %q", text)
		}
	}
	if len(cues) != mostGreetings {
		t.Errorf("got %+v", cues)
	}
}

func TestFromGameToGameAnAnimalGreetsThePeopleInTurnAndNotTwiceWithOneLine(t *testing.T) {
	mood := among(family)
	mood.Cast[engine.Green] = cast.Frog
	var last Cue
	for games := range 6 {
		people := []Meeting{{Seat: engine.Yellow}, {Seat: engine.Blue}, {Seat: engine.Red}}
		for i := range people {
			people[i].Scores[engine.Green] = cast.Score{Games: games}
		}
		cue := New("id", false).Greet(people, mood)[0]
		if cue.Other != people[games%3].Seat || cue.Line == last.Line {
			t.Errorf("after %d games %v gets %s", games, cue.Other, cue.Line)
		}
		last = cue
	}
}

func TestAGreetingIsNotALineThatHasBeenSaid(t *testing.T) {
	met := Meeting{Seat: engine.Yellow}
	met.Scores[engine.Green] = cast.Score{Games: 2}
	mood, d := among(family), New("id", false)
	mood.Cast[engine.Green] = cast.Frog
	if first, second := d.Greet([]Meeting{met}, mood), d.Greet([]Meeting{met}, mood); len(first) != 1 || len(second) != 0 {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}
