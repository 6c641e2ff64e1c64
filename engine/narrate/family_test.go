package narrate_test

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

func TestTheLastStepIsToldInTheWordsOfItsGame(t *testing.T) {
	for _, c := range []struct{ position, script, want string }{
		{"extreme YBRG Y 0 12=RBRBY", "3", "Yellow rolls 3 and cannot move: held by Red's blockade and Blue's blockade"},
		{"extreme YBRG Y 0 10=Y 12=RBRB", "3 10+3", "Yellow moves from 10 to 12 and is stopped by Red's blockade and Blue's blockade"},
		{"parchis YR Y 0 60=Y 61=R", "1 60+1",
			"Yellow moves from 60 to 61, captures Red on 61 and loses the bonus of 20: the meta takes an exact count"},
		{"ludo YR Y 0", "5", "Yellow rolls 5 and cannot move: needs a 6 to enter"},
		{"ludo YR Y 0 3=Y 5=R", "2 3+2", "Yellow moves from 3 to 5, captures Red on 5 and earns another roll"},
		{"ludo YR Y 2 3=Y", "6", "Yellow rolls 6 and ends the turn with a third six"},
		{"mensch YR Y 0 r4=Y", "3", "Yellow rolls 3 and cannot move: needs a 6 to enter / Yellow has 2 more tries"},
		{"mensch YR Y 0 r3=Y", "3", "Yellow rolls 3 and cannot move: the home row ends too soon"},
		{"extreme+seats=6 YO Y 0 79=Y", "3 79+3", "Yellow moves from 79 to 82"},
		{"classic+teams=friends YBRG B 0 9=B 10=YR", "1-2", "Blue rolls 1-2 and cannot move: the blockade of Yellow and Red on 10 is in the way"},
		{"extreme+teams=friends YBRG Y 0 r7=Y goal=YYY", "1 r7+1",
			"Yellow brings a Man to the Goal from Ramp 7 / Yellow has finished, and now moves Red's Men"},
		{"extreme+teams=friends YBRG Y 0 r7=R goal=YYYYRRR", "1 r7+1",
			"Yellow, for Red, brings a Man to the Goal from Ramp 7 / Yellow wins together with Red"},
	} {
		g := gametest.At(t, c.position, c.script)
		if got := joined(narrator(resources.English, g).Step(g.History()[len(g.History())-1])); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.position, got, c.want)
		}
	}
}

func TestAHeldPawnIsToldWithEveryPairAndWhatWouldFreeIt(t *testing.T) {
	p := gametest.Position(t, "extreme YBRG Y 0 12=RGRBBRY")
	n, queue := narrate.Unnamed(resources.English, p.Rules()), p.Queue(engine.TrackSquare(12))
	for place, want := range map[int]string{
		2: "",
		3: "Blue's Man is held by Red's blockade. It is free once one Man of Red ahead of it has left",
		5: "Red's Man is held by their own blockade and Blue's blockade. It is free once one Man of Red and one Man of Blue ahead of it have left",
		6: "Yellow's Man is held by Red's blockade and Blue's blockade. It is free once 2 Men of Red and one Man of Blue ahead of it have left",
	} {
		if got := n.Held(&p, queue[place]); got != want {
			t.Errorf("place %d:\n got %s\nwant %s", place, got, want)
		}
	}
}

func TestOnePawnMovedByBothDiceIsOneLine(t *testing.T) {
	for _, c := range []struct{ position, script, want string }{
		{"classic YR Y 0 10=Y 13=Y", "3-4 10+3 13+4", "Yellow rolls 3-4 / Yellow moves from 10 to 17"},
		{"classic YR Y 0 10=Y 13=R", "3-4 10+3 13+4", "Yellow rolls 3-4 / Yellow moves from 10 to 17 and captures Red on 13"},
		{"classic YR Y 0", "5-4 nest+5 5+4", "Yellow rolls 5-4 / Yellow enters a piece on 5 and moves from 5 to 9"},
		{"classic YR Y 0 10=Y 20=Y", "3-4 10+3 20+4", "Yellow rolls 3-4 / Yellow moves from 10 to 13 / Yellow moves from 20 to 24"},
	} {
		g := gametest.At(t, c.position, c.script)
		lines := narrator(resources.English, g).Runs(g.History())
		if last := lines[len(lines)-1]; joined(lines) != c.want || last.Step+last.Steps != len(g.History()) {
			t.Errorf("%s: got %+v", c.script, lines)
		}
	}
}
