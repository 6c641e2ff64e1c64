package ai_test

import (
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// deeds counts the opponents' pawns that a play captured, and its own that it brought home.
func deeds(before, end *engine.Position) (captured, home int) {
	side := before.Rules().Side(before.Turn())
	return (end.On(engine.Nest) &^ before.On(engine.Nest) &^ side.Pawns()).Len(), (end.Home() &^ before.Home()).Len()
}

func TestWeakLevelsGrabEveryCaptureAndElseGoHome(t *testing.T) {
	var captures, homecomings int
	var plays engine.Plays
	for _, d := range sampleDecisions(t, 1) {
		p := rolled(d.before, d.roll)
		plays.List(&p, engine.PlayLimit)
		var mostCaptured, mostHome int
		for i := range plays.Len() {
			captured, home := deeds(&p, plays.End(i))
			mostCaptured, mostHome = max(mostCaptured, captured), max(mostHome, home)
		}
		for _, level := range []ai.Level{ai.Easy, ai.Medium} {
			end, _ := choose(t, ai.Player{Level: level}, p, nil, 3)
			captured, home := deeds(&p, &end)
			if end.Finished() == p.Finished() && (captured < mostCaptured || captured == 0 && home < mostHome) {
				t.Errorf("%v plays %v in %v to %v", level, d.roll, d.before.String(), end.String())
			}
		}
		captures, homecomings = captures+mostCaptured, homecomings+mostHome
	}
	if captures < 100 || homecomings < 50 {
		t.Errorf("the sample has only %d captures and %d homecomings", captures, homecomings)
	}
}

func TestNoLevelCapturesItsPartnerWhenItNeedNot(t *testing.T) {
	p := rolled(parse(t, "ludo+teams=rivals YBRG Y 0 3=Y 15=Y 18=R"), engine.Roll{3})
	for _, level := range ai.Levels() {
		for key := range uint64(20) {
			if end, _ := choose(t, ai.Player{Level: level}, p, nil, key); end.On(18)&engine.Red.Pawns() == 0 {
				t.Fatalf("%v plays to %v", level, end.String())
			}
		}
	}
}

func TestALevelBetweenTwoPlaysItsShareAsTheUpperOne(t *testing.T) {
	var differences, asUpper int
	for _, d := range sampleDecisions(t, 1) {
		p := rolled(d.before, d.roll)
		lower, _ := choose(t, ai.Player{Level: ai.Easy}, p, nil, 3)
		upper, _ := choose(t, ai.Player{Level: ai.Medium}, p, nil, 3)
		between, _ := choose(t, ai.Player{Level: ai.Easy.Plus(3)}, p, nil, 3)
		if between != lower && between != upper {
			t.Fatalf("%v in %v is played as by neither", d.roll, d.before.String())
		}
		if lower != upper {
			differences++
			if between == upper {
				asUpper++
			}
		}
	}
	if share := float64(asUpper) / float64(differences); share < 0.23 || share > 0.37 {
		t.Errorf("of %d plays, %d are the upper level's", differences, asUpper)
	}
}

func TestEveryRungOfTheLadderHasANameThatIsReadBack(t *testing.T) {
	for tenths := range 31 {
		want := ai.Easy.Plus(tenths)
		if got, err := ai.ParseLevel(strings.ToUpper(want.String())); err != nil || got != want || want.Base() != ai.Levels()[tenths/10] {
			t.Errorf("%v was read as %v (%v)", want, got, err)
		}
	}
	for _, text := range []string{"easy+10", "medium+-1", "expert+1", "careful+2", "hard+", "hard+x", "+3"} {
		if level, err := ai.ParseLevel(text); err == nil {
			t.Errorf("%q was read as %v", text, level)
		}
	}
}
