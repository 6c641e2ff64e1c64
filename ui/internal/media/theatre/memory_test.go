package theatre

import (
	"strconv"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// scripted plays rolls and moves from a position, as in "3 12+3 5 nest+5".
func scripted(t *testing.T, position, script string) *game.Game {
	t.Helper()
	start, err := engine.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Setup{Start: &start, TypedDice: true}, dice.SeedFrom(""))
	if err != nil {
		t.Fatal(err)
	}
	for word := range strings.FieldsSeq(script) {
		roll, err := engine.ParseRoll(word)
		if err == nil {
			_, err = g.TypeRoll(roll)
		} else {
			_, err = g.Play(moveNamed(g.Position(), word))
		}
		if err != nil {
			t.Fatalf("%s in %v: %v", word, g.Position(), err)
		}
	}
	return g
}

func moveNamed(position *engine.Position, name string) engine.Move {
	for move := range position.Moves().All() {
		if position.Square(move.Pawn).String()+"+"+strconv.Itoa(int(move.Steps)) == name {
			return move
		}
	}
	return engine.Move{}
}

func TestTheTableSeesWhatJustHappenedAndToWhom(t *testing.T) {
	for name, c := range map[string]struct{ position, script, want string }{
		"a plain move":          {"extreme YR Y 0 20=Y", "1 20+1", ""},
		"a capture":             {"extreme YR Y 0 18=Y 19=R", "2 18+2", "Y:capture R:captured"},
		"two of one colour":     {"extreme YR Y 0 18=Y 19=RR", "2 18+2", "Y:double R:massacred"},
		"a triple capture":      {"extreme YRG Y 0 13=Y 14=R 15=G 16=R", "3 13+3", "Y:triple R:massacred G:captured"},
		"revenge":               {"extreme YR Y 0 16=R 18=Y 19=R", "2 18+2 4 16+4", "R:revenge Y:captured"},
		"just before the ramp":  {"extreme YR Y 0 30=Y 31=R", "1 30+1", "R:so-close Y:capture"},
		"just after the entry":  {"extreme YR Y 0 40=Y 41=R", "1 40+1", "R:so-soon Y:capture"},
		"three times by one":    {"extreme YR Y 0 41=Y 43=R 54=R 57=R r1=R", "2 41+2 1 r1+1 6 43+12 2 55+2", "R:hounded Y:capture"},
		"a capture passed up":   {"extreme YR Y 0 7=Y 18=Y 19=R", "1 7+1", "Y:sparing R:spared"},
		"a favour not returned": {"extreme YR Y 0 7=Y 18=Y 19=R 15=R", "1 7+1 3 15+3", "Y:betrayed R:capture"},
		"a blockade":            {"extreme YR Y 0 11=Y 12=Y", "1 11+1", "Y:blockade"},
		"held":                  {"extreme YR Y 0 10=Y 12=RR", "4 10+4", "Y:blocked"},
		"a pile-up on a bench":  {"extreme YRG Y 0 9=G 10=Y 12=RRG", "4 10+4", "R:pile-up Y:blocked"},
		"a pile-up on the road": {"classic YRG Y 0 9=G 10=G 11=Y 12=RR", "4-2", "R:pile-up Y:blocked"},
		"freed":                 {"extreme YR R 0 12=RRY", "1 12+1", "Y:freed"},
		"the third six":         {"extreme YR Y 2 20=Y", "6", "Y:third R:gloat"},
		"the third double":      {"american YR Y 2 20=Y", "2-2", "Y:third R:gloat"},
		"nothing to lose":       {"extreme YR Y 2 r1=Y", "6", "Y:third-harmless"},
		"a short wait":          {"extreme YR Y 0", strings.Repeat("1 ", 11), ""},
		"a long wait":           {"extreme YR Y 0", strings.Repeat("1 ", 13), "Y:waiting"},
		"a five at last":        {"extreme YR Y 0", strings.Repeat("1 ", 14) + "5 nest+5", "Y:relief"},
		"overshooting":          {"extreme YR Y 0 r7=Y goal=YYY", "3", "Y:overshoot"},
		"the goal":              {"extreme YR Y 0 r7=Y", "1 r7+1", "Y:goal"},
		"one to go":             {"extreme YR Y 0 r7=Y goal=YY", "1 r7+1", "Y:one-to-go"},
		"the win":               {"extreme YRG Y 0 r7=Y goal=YYYG", "1 r7+1", "Y:win G:lose"},
	} {
		t.Run(name, func(t *testing.T) {
			var table memory
			var got []string
			for _, step := range scripted(t, c.position, c.script).History() {
				got = nil
				for _, m := range table.observe(&step) {
					got = append(got, m.seat.String()+":"+string(m.situation))
				}
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestADieIsUnluckyAfterABadRunUntilItIsSwapped(t *testing.T) {
	after := func(rounds int, realDice bool) *Director {
		d := New("id", realDice)
		d.CatchUp(scripted(t, "extreme YR Y 0", strings.Repeat("1 1 ", rounds)).History(), Mood{})
		return d
	}
	if after(badRun-1, false).Unlucky(engine.Yellow) || after(badRun, true).Unlucky(engine.Yellow) {
		t.Error("it is swapped too soon, or though it is real")
	}
	d := after(badRun, false)
	if !d.Unlucky(engine.Yellow) {
		t.Error("it is kept")
	}
	d.Watch(&game.Step{Kind: game.DieSwapped, Seat: engine.Yellow}, Mood{})
	if d.Unlucky(engine.Yellow) {
		t.Error("the new die is swapped at once")
	}
}
