package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
)

// switchCases give, for each value that no case file covers, a roll whose ends
// the switch changes. The rules are left out of the answers.
var switchCases = []struct{ preset, change, dice, position, want string }{
	{"classic+roll-again=never+blocked-ends-turn=off", "dice=1", "3", "YR Y 0 6=Y", "YR R 0 9=Y"},
	{"classic", "turn-order=counterclockwise", "1-2", "YBRG Y 0", "YBRG B 0"},
	{"classic", "entering=compulsory", "5-1", "YR Y 0 20=Y", "YR R 0 5=Y 21=Y | YR R 0 6=Y 20=Y"},
	{"classic", "marked-squares=shared", "1-1", "YR Y 0 10=Y 12=R", "YR Y 0 12=RY"},
	{"classic", "marked-squares=one-colour", "1-1", "YR Y 0 10=Y 12=R", "YR Y 0 11=Y 12=R"},
	{"classic", "marked-squares=two-pawns", "1-4", "YR Y 0 5=R", "YR R 0 5=RY"},
	{"classic", "capture=passing", "4-4", "YR Y 0 6=Y 7=R 12=R", "YR Y 0 14=Y"},
	{"extreme", "capture=landing", "3", "YR Y 0 6=Y 7=R 9=RR", "YR R 0 7=R 9=Y"},
	{"extreme", "mercy=on", "3", "YR Y 0 6=Y 7=RR 9=R", "YR R 0 7=R 9=Y | YR R 0 7=RR 9=Y | YR R 0 9=Y"},
	{"extreme", "capture-bonus=10", "3", "YR Y 0 6=Y 7=R 8=R", "YR R 0 29=Y"},
	{"extreme", "goal-bonus=20", "1", "YR Y 0 6=Y r7=Y", "YR R 0 26=Y goal=Y | YR R 0 7=Y r7=Y"},
	{"american", "bonus-at-once=on", "1-2", "YR Y 0 6=Y 7=R 29=RR", "YR R 0 27=Y 29=RR | YR R 0 7=R 9=Y 29=RR"},
	{"classic", "blockade=anywhere", "3-6", "YR Y 0 10=Y 13=YY 16=RR", "YR R 0 10=Y 13=YY 16=RR"},
	{"classic+blocked-ends-turn=off", "blockade=none", "3-3", "YR Y 0 10=Y 13=RR", "YR Y 0 16=Y"},
	{"extreme", "bench-blockade=wall", "4", "YR Y 0 10=Y 12=RR", "YR R 0 10=Y 12=RR"},
	{"extreme", "bench-blockade=trap", "4", "YR Y 0 10=Y 12=RR", "YR R 0 12=RR 14=Y"},
	{"classic", "split-pairs=on", "3-3", "YR Y 0 13=YY", "YR Y 0 13=Y 19=Y"},
	{"classic+blocked-ends-turn=off", "roll-again=never", "3-3", "YR Y 0", "YR R 0"},
	{"classic", "third-in-a-row=leader", "3-3", "YR Y 0", "YR Y 1"},
	{"american", "third-in-a-row=all-track", "3-3", "YR Y 2 9=Y 20=Y r1=Y", "YR Y 3 r1=Y"},
	{"extreme", "third-in-a-row=leader", "6", "YR Y 2 9=Y 20=Y", "YR R 0 9=Y"},
	{"extreme", "third-in-a-row=last-moved", "6", "YR Y 0 9=Y", "YR Y 1 21=y"},
	{"extreme", "roll-first=on", "6,5", "YR Y 0", "YR R 0 17=Y"},
	{"extreme", "roll-first=on", "6,6,6,5", "YR Y 0 64=Y", "YR R 0 5=Y"},
	{"classic", "blocked-ends-turn=off", "3-3", "YR Y 0 10=Y 15=RR", "YR Y 0 13=Y 15=RR"},
	{"american", "blocked-ends-turn=on", "3-3", "YR Y 0 10=Y 15=RR", "YR R 0 13=Y 15=RR"},
	{"extreme", "six-moves=7", "6", "YR Y 0 6=Y", "YR Y 1 13=Y"},
	{"extreme", "six-moves=6", "6", "YR Y 0 6=Y", "YR Y 1 12=Y"},
	{"classic", "six-moves=12", "6-1", "YR Y 0 6=Y", "YR R 0 19=Y"},
	{"extreme", "long-six=empty-nest", "6", "YR Y 0 6=Y", "YR Y 1 12=Y"},
	{"extreme", "six-opens-blockade=on", "6", "YR Y 0 12=YY 30=Y", "YR Y 1 12=Y 24=Y 30=Y"},
	{"classic", "doubles=tops-and-bottoms", "1-1", "YR Y 0 20=Y goal=YYY", "YR Y 0 34=Y goal=YYY"},
	{"american", "doubles=all-or-nothing", "1-1", "YR Y 0 20=Y 30=RR goal=YYY", "YR Y 1 20=Y 30=RR goal=YYY"},
	{"american", "both-dice=on", "2-4", "YR Y 0 10=Y 16=RR r5=Y", "YR R 0 14=Y 16=RR r7=Y"},
	{"classic", "higher-die=on", "2-4", "YR Y 0 10=Y 16=RR", "YR R 0 14=Y 16=RR"},
	{"classic", "pawns-to-win=2", "1-2", "YR Y 0 r7=Y goal=Y", "YR Y 0 goal=YY"},
	{"extreme", "play-on=on", "1", "YBR Y 0 r7=Y goal=YYY", "YBR B 0 goal=YYYY placed=Y"},
	{"extreme", "seats=6", "3", "YR Y 0 67=Y", "YR R 0 70=Y"},
	{"extreme", "teams=friends", "3", "YBRG Y 0 6=Y 7=R", "YBRG B 0 7=R 9=Y"},
	{"extreme", "teams=rivals", "1", "YBRG Y 0 r7=Y goal=YYY", "YBRG B 0 goal=YYYY"},
	{"extreme", "three-tries=on", "3", "YR Y 1", "YR Y 0 tries=1"},
	{"classic", "three-tries=on", "1-2", "YR Y 0 goal=Y", "YR Y 0 tries=1 goal=Y"},
	{"mensch", "three-tries=off", "3", "YR Y 0", "YR R 0"},
	{"ludo", "enter-on=5", "5", "YR Y 0", "YR R 0 1=Y"},
	{"ludo", "enter-on=1-or-6", "1", "YR Y 0", "YR R 0 1=Y"},
	{"extreme", "enter-on=6", "6", "YR Y 0", "YR Y 1 5=Y"},
	{"classic", "enter-on=6", "2-3", "YR Y 0", "YR R 0"},
	{"classic", "enter-on=1-or-6", "1-6", "YR Y 0", "YR R 0 11=Y | YR R 0 5=YY | YR R 0 6=Y"},
	{"ludo", "clear-entry=on", "3", "YR Y 0 1=Y 10=Y", "YR R 0 4=Y 10=Y"},
	{"mensch", "clear-entry=off", "3", "YR Y 0 1=Y 10=Y", "YR R 0 1=Y 13=Y | YR R 0 4=Y 10=Y"},
	{"extreme", "one-pawn-a-square=on", "2", "YR Y 0 6=Y 8=Y 10=Y 12=Y", "YR R 0 6=Y 8=Y 10=Y 14=Y | YR R 0 6=Y 8=Y 12=YY"},
	{"mensch", "one-pawn-a-square=off", "2", "YR Y 0 38=Y 40=Y r2=Y", "YR R 0 38=Y 40=Y r4=Y | YR R 0 40=YY r2=Y"},
	{"mensch", "ramp-passing=off", "3", "YR Y 0 40=Y r2=Y", "YR R 0 40=Y r2=Y"},
	{"ludo", "safe-pairs=off", "2", "YR Y 0 3=Y 5=RR", "YR Y 0 5=Y"},
	{"extreme", "safe-pairs=on", "3", "YR Y 0 6=Y 7=RR 8=R", "YR R 0 7=RR 9=Y"},
	{"ludo", "capture-rolls-again=off", "2", "YR Y 0 3=Y 5=R", "YR R 0 5=Y"},
	{"extreme", "capture-rolls-again=on", "2", "YR Y 2 6=Y 7=R", "YR Y 0 8=Y"},
	{"ludo", "goal-rolls-again=off", "1", "YR Y 0 r5=Y", "YR R 0 goal=Y"},
	{"mensch", "goal-rolls-again=on", "1", "YR Y 0 40=Y", "YR Y 0 r1=Y"},
	{"mensch", "goal-bonus=10", "3", "YR Y 0 38=Y 5=Y", "YR R 0 15=Y r1=Y | YR R 0 8=Y 38=Y"},
	{"classic", "marked-squares=safe", "1-1", "YR R 0 10=R 12=Y", "YR R 0 12=YR"},
	{"extreme", "third-in-a-row=turn-ends", "6", "YR Y 2 9=Y", "YR R 0 9=Y"},
	// British Ludo: nowhere is safe, and a pair stops opponents.
	{"ludo+safe-pairs=off", "marked-squares=plain", "2", "YR Y 0 7=Y 9=R", "YR Y 0 9=Y"},
	{"ludo+safe-pairs=off+marked-squares=plain", "blockade=track", "4", "YR Y 0 3=Y 5=RR", "YR R 0 3=Y 5=RR"},
}

func TestEachSwitchChangesThePlayAsItSays(t *testing.T) {
	tested := []engine.Switch{"start-pawns"} // has a test of its own
	for _, c := range switchCases {
		name, _, _ := strings.Cut(c.change, "=")
		tested = append(tested, engine.Switch(name))
		rules, err := engine.ParseRules(c.preset + "+" + c.change)
		if err != nil {
			t.Fatal(err)
		}
		got := strings.ReplaceAll(ends(t, c.dice+" "+rules.String()+" "+c.position), rules.String()+" ", "")
		if got != c.want {
			t.Errorf("%s, %s %s\n got %s\nwant %s", c.change, c.dice, c.position, got, c.want)
		}
		if name == "dice" || strings.Contains(c.dice, ",") {
			continue // without the switch, these rolls are refused
		}
		base, _ := engine.ParseRules(c.preset)
		if strings.ReplaceAll(ends(t, c.dice+" "+c.preset+" "+c.position), base.String()+" ", "") == c.want {
			t.Errorf("%s makes no difference to %s %s", c.change, c.dice, c.position)
		}
	}
	for _, s := range engine.AllSwitches() {
		if !slices.Contains(tested, s) {
			t.Errorf("the switch %s has no case", s)
		}
	}
}

func TestStartingPawnsStandOnTheirOwnMarkedSquares(t *testing.T) {
	rules := engine.Extreme.Rules()
	rules.StartPawns = 3
	p, err := engine.NewPosition(rules, engine.SeatsOf(engine.Yellow, engine.Green), engine.Green)
	if want := "extreme+start-pawns=3 YG G 0 5=Y 12=Y 17=Y 56=G 63=G 68=G"; err != nil || p.String() != want {
		t.Errorf("got %v, %v, want %s", p, err, want)
	}
}

func TestAGamePlayedOnEndsWithEveryPlace(t *testing.T) {
	p, _ := rolled(t, "1 extreme+play-on=on+pawns-to-win=1 YBR B 0 30=B r7=B goal=R")
	p, _, err := p.Play(engine.Move{Pawn: engine.Blue.Pawn(1), Steps: 1})
	want := []engine.Seat{engine.Red, engine.Blue, engine.Yellow}
	if err != nil || !p.Over() || p.Turn() != engine.Red || !slices.Equal(p.Placings(), want) {
		t.Errorf("got %v with placings %v, %v", p, p.Placings(), err)
	}
}

func TestAContradictionNamesBothSwitches(t *testing.T) {
	_, err := engine.Classic.Rules().With("mercy", "on")
	var conflict *engine.Conflict
	if !errors.As(err, &conflict) || err.Error() != "mercy=on needs capture to be passing" {
		t.Errorf("got %v", err)
	}
}

func TestAnEarlierSwitchCarriesTheLaterOnesAlong(t *testing.T) {
	rules, err := engine.American.Rules().With("dice", "1")
	if want := "american+dice=1+split-pairs=off+roll-again=six+doubles=tops"; err != nil || rules.String() != want {
		t.Errorf("got %v, %v, want %s", rules, err, want)
	}
}

func TestBadRulesAreRefusedWithWhatIsAllowed(t *testing.T) {
	for text, want := range map[string]string{
		"pachisi":                       "use classic, extreme, american, parchis, ludo or mensch",
		"mensch+seats=6":                "seats=6 needs board to be parcheesi or ludo",
		"mensch+marked-squares=safe":    "needs board to be parcheesi or ludo",
		"ludo+teams=friends+play-on=on": "play-on=on needs teams to be off",
		"ludo+blockade=track":           "safe-pairs=on needs blockade to be bench or none",
		"classic+dice=3":                `dice cannot be "3": use 1 or 2`,
		"classic+jokers=on":             `unknown switch "jokers": use seats, teams`,
		"classic+dice=1":                "roll-again=double needs dice to be 2",
		"parchis+roll-first=on":         "needs third-in-a-row to be all-track, leader or turn-ends",
	} {
		if _, err := engine.ParseRules(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	if err := (engine.Rules{}).Validate(); err == nil {
		t.Error("the zero Rules are valid")
	}
}
