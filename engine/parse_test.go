package engine_test

import (
	"strings"
	"testing"

	"parcheesi/engine"
)

func TestLooseTextReadsLikeCleanText(t *testing.T) {
	for loose, clean := range map[string]string{
		"\ufeff  EXTREME  YBRG\tR 1 GOAL=GG R3=RY 40=G 12=RGRBBR \r\n":            "extreme YBRG R 1 12=RGRBBR 40=G r3=YR goal=GG",
		"Ludo+three-tries=ON+Teams=friends+seats=6+dice=1 ogby o 0 70=GY Tries=1": "ludo+seats=6+teams=friends+three-tries=on YBGO O 0 tries=1 70=YG",
		"Parchís ry y 1 68=Yy":                  "parchis YR Y 1 68=Yy",
		"Extreme+Roll-First=ON+mercy=on YR Y 2": "extreme+mercy=on+roll-first=on YR Y 2",
		"extreme+play-on=on YBR B 0 goal=YYYY":  "extreme+play-on=on YBR B 0 goal=YYYY placed=Y",
	} {
		if got := parse(t, loose).String(); got != clean {
			t.Errorf("%q reads as %s, want %s", loose, got, clean)
		}
	}
}

func TestAPositionThatCannotOccurIsRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                             "starts with the rules",
		"pachisi YR Y 0":                               "unknown rule set",
		"classic Y Y 0":                                "at least two players",
		"classic YO Y 0":                               "has no seat for O",
		"classic YR Y 0 70=Y":                          "use 1 to 68, r1 to r7, or goal",
		"ludo YR Y 0 53=Y":                             "use 1 to 52, r1 to r5, or goal",
		"ludo YR Y 0 52=Y":                             "never visits",
		"mensch YR Y 0 goal=Y":                         "use 1 to 40, r1 to r4",
		"mensch YR Y 0 5=YY":                           "holds one pawn",
		"mensch YR Y 0 r1=YY":                          "holds one pawn",
		"mensch YR Y 0 5=YR":                           "two colours",
		"mensch YR Y 1":                                "allow 0 to 0",
		"mensch YR Y 0 tries=3":                        "1 or 2 tries",
		"mensch YR Y 0 tries=1 r3=Y":                   "has a pawn on the board to move",
		"ludo YR Y 0 tries=1":                          "do not give three tries",
		"ludo+three-tries=on YR Y 1 tries=1":           "sets the count",
		"ludo+teams=friends YBR Y 0":                   "B's partner G is not seated",
		"ludo+teams=friends YR Y 0":                    "at least two teams",
		"classic+teams=rivals YBRG Y 0 9=YR":           "two colours",
		"american+teams=friends YBRG Y 0 9=YYR":        "at most two",
		"classic+teams=friends YBRG B 0 goal=YYYYRRRR": "one of its winners",
		"classic+teams=friends+pawns-to-win=1 YBRG B 0 9=Y goal=Y": "off the board",
		"parchis+teams=friends YBRG Y 1 13=r":                      "player to roll",
		"classic YY Y 0":                                           "listed twice",
		"classic YX Y 0":                                           "not a colour",
		"classic YR B 0":                                           "not seated",
		"classic YR Y 1":                                           "allow 0 to 0",
		"american YR Y 3":                                          "allow 0 to 2",
		"extreme YR Y 4":                                           "allow 0 to 3",
		"extreme YR Y -1":                                          "allow 0 to 3",
		"classic YR Y 0 6=YYY 7=YY":                                "fifth pawn",
		"classic YR Y 0 6=B":                                       "B is not seated",
		"classic YR Y 0 4=Y":                                       "never visits",
		"classic YR Y 0 69=Y":                                      "not a square",
		"classic YR Y 0 r8=Y":                                      "not a square",
		"classic YR Y 0 6":                                         "no pawn",
		"classic YR Y 0 6=Y 6=Y":                                   "listed twice",
		"classic YR Y 0 12=YR":                                     "two colours",
		"extreme YR Y 0 13=YR":                                     "two colours",
		"american YR Y 0 12=YR":                                    "two colours",
		"american YR Y 0 r2=YYY":                                   "at most two",
		"parchis YBR Y 0 12=YBR":                                   "at most two",
		"extreme YR Y 1 13=y":                                      "do not track",
		"parchis YR Y 0 13=y":                                      "while the turn goes on",
		"parchis YR Y 1 r1=y":                                      "track pawn",
		"parchis YR Y 1 13=r":                                      "player to roll",
		"classic YR R 0 goal=YYYY":                                 "names its winner",
		"classic YBR Y 0 goal=YYYYRRRR":                            "cannot all have finished",
		"classic+pawns-to-win=1 YR Y 0 goal=YY":                    "finished with 1",
		"classic YR Y 0" + strings.Repeat(" ", 64<<10):             "64 KiB",
	} {
		if _, err := engine.ParsePosition(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q: got %v, want %q", text, err, cause)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add("extreme YBRG R 1 12=RGRBBRY 40=G r3=YR goal=GG", uint8(5))
	f.Add("parchis YR Y 2 5=Ry 20=YY", uint8(4))
	f.Add("american+play-on=on+pawns-to-win=2 YBR B 0 22=BB goal=YY placed=Y", uint8(7))
	f.Add("mensch+teams=friends YBRG Y 0 tries=2 1=R r4=Y", uint8(5))
	f.Add("ludo+seats=6 YOP O 1 70=YOO r5=P", uint8(5))
	f.Fuzz(func(t *testing.T, text string, dice uint8) {
		p, err := engine.ParsePosition(text)
		if err != nil {
			return
		}
		if again := parse(t, p.String()); again.String() != p.String() {
			t.Fatalf("%v reads back as %v", p, again)
		}
		roll := engine.Roll{engine.Face(1 + dice%6), engine.Face(1+dice/6%6) * engine.Face(p.Rules().Dice-1)}
		if p, _, err = p.Roll(roll); err != nil {
			return // the game is over
		}
		for p.Moving() {
			if p, _, err = p.Play(p.Moves().At(0)); err != nil {
				t.Fatal(err)
			}
		}
		parse(t, p.String())
	})
}
