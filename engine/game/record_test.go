package game_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
)

func sample(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name+game.Extension))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// inNewestFormat changes only a record's first line, since each format has all that the older ones had.
func inNewestFormat(record string) string {
	_, rest, _ := strings.Cut(record, "\n")
	return "parcheesi record 3\n" + rest
}

var sampleEnds = map[string]string{
	"v1/opening":     "american YBRG Y 0",
	"v1/finished":    "classic YR R 0 63=Y r7=YY goal=YRRRR",
	"v1/typed":       "parchis YR Y 2 13=y 36=Y",
	"v1/house-rules": "extreme+mercy=on+roll-first=on+start-pawns=2+pawns-to-win=1+play-on=on YBRG B 0 19=R goal=YBG placed=BYG",

	"v2/six-in-teams": "extreme+seats=6+teams=friends+start-pawns=2+pawns-to-win=1 YBRGOP P 0 5=Y 11=O 46=R 74=O 76=G 90=PR 94=P",
	"v2/partners":     "ludo+teams=rivals+start-pawns=1+pawns-to-win=1 YBRG R 0 29=G 30=R 37=B 42=B 49=B r3=G r4=G goal=YR",
	"v2/mensch":       "mensch YR Y 0 1=R 4=R 14=Y 24=Y 33=R 39=R",
	"v2/helping-hand": "classic+three-tries=on+start-pawns=1 YR Y 0 5=Y 8=Y 16=Y 22=Y 39=R 41=R 45=R",

	"v3/played":        "mensch YR Y 0 1=R 4=R 14=Y 24=Y 33=R 39=R",
	"v3/last-round":    "ludo YR Y 0 16=Y 38=R",
	"v3/others-finish": "ludo+pawns-to-win=1+play-on=on YBR Y 0 r5=R goal=YB placed=YB",
}

func TestRecordsOfEveryFormatOpenAndLoseNothingWhenWrittenAgain(t *testing.T) {
	for name, want := range sampleEnds {
		g, err := game.Read(strings.NewReader(sample(t, name)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if g.Position().String() != want || string(g.Record()) != inNewestFormat(sample(t, name)) {
			t.Errorf("%s ends at %v, and is written as\n%s", name, g.Position(), g.Record())
		}
	}
}

func TestARecordSaysWhenItWasLastPlayedAndAnOlderOneGoesByItsBeginning(t *testing.T) {
	older, _ := game.Read(strings.NewReader(sample(t, "v2/mensch")))
	if !older.Played().Equal(older.Created()) {
		t.Errorf("begun %v, and played %v", older.Created(), older.Played())
	}
	newer, _ := game.Read(strings.NewReader(sample(t, "v3/played")))
	if want := time.Date(2027, time.January, 1, 18, 30, 0, 0, time.UTC); !newer.Played().Equal(want) {
		t.Errorf("played %v, want %v", newer.Played(), want)
	}
}

func TestARecordReadsTheSameAsEditorsSaveIt(t *testing.T) {
	clean := sample(t, "v1/opening")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"CRLF":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":         "\uFEFF" + clean,
		"UTF-16":      utf16,
		"upper case":  strings.ToUpper(clean),
		"lower case":  strings.ToLower(clean),
		"blank lines": "\n" + strings.ReplaceAll(clean, "\n", "\n \n"),
		"spaces":      strings.NewReplacer(" ", " \t\u00a0", "\n", " \n ").Replace(clean),
		"comments":    "# from Ann\n" + strings.ReplaceAll(clean, "\n", " # \"sic\n"),
		"no last end": strings.TrimSpace(clean),
	} {
		if g, err := game.Read(strings.NewReader(text)); err != nil || string(g.Record()) != inNewestFormat(clean) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnyNameOfUpTo24CharactersSurvivesASave(t *testing.T) {
	family := "👨‍👩‍👧‍👦"
	for _, name := range []string{
		strings.Repeat(family, 24), strings.Repeat("e\u0301", 24), `"Ann" # \n 'O\'`, "<b>**{{.X}}**</b>", " a\r\nY rolls 6\t", "person", "محمد",
		"\u202eAna", "שרה 2 (Sara)!", "“Bo” 'x' »",
	} {
		setup := gametest.Setup(t, "classic")
		setup.RulesName = name
		setup.SetPlayer(engine.Red, game.Player{Name: name})
		got := reloaded(t, gametest.New(t, setup, ""))
		if got.Seating()[engine.Red].Name != name || got.Setup().RulesName != name {
			t.Errorf("%q came back as %q", name, got.Seating()[engine.Red].Name)
		}
	}
	for _, name := range []string{strings.Repeat(family, 25), "e" + strings.Repeat("\u0301", 600), "\xff"} {
		if game.CheckName(name) == nil {
			t.Errorf("%q is allowed", name)
		}
	}
}

func TestANameKeepsItsLettersInAnyQuotesOrNone(t *testing.T) {
	for written, name := range map[string]string{
		`“Begoña”`: "Begoña", `“Ana María”`: "Ana María", `„Jörg Öz“`: "Jörg Öz", `«Zoë»`: "Zoë", `‘O’Hara Jr’`: "O’Hara Jr",
		`'Ann Bo'`: "Ann Bo", `“Ann"`: "Ann", `McKay`: "McKay", `“”`: "",
	} {
		line := "seat R computer name " + written + " level “hard” character BUDDY"
		g, err := game.Read(strings.NewReader(strings.Replace(sample(t, "v1/typed"), "seat R person", line, 1)))
		if err != nil {
			t.Fatalf("%s: %v", written, err)
		}
		if got := g.Seating()[engine.Red]; got != (game.Player{Computer: true, Name: name, Level: "hard", Character: "buddy"}) {
			t.Errorf("%s gives %+v", written, got)
		}
	}
}

func TestDamageIsRefusedWithItsLineAndCauseAndTheGameUpToIt(t *testing.T) {
	const noGame = -1
	for _, c := range []struct {
		old, new        string
		line, goodSteps int
		fault           game.Fault
		cause           string
	}{
		{"parcheesi record 1", "PK\x03\x04", 1, noGame, game.NotARecord, "not a Parcheesi record"},
		{"rules parchis", "rules halma", 5, noGame, game.BadHeading, "halma"},
		{"rules parchis", "rules classic", 11, noGame, game.BadHeading, "other rules or seats"},
		{"dice typed", "", 11, noGame, game.BadHeading, "no dice line"},
		{"dice typed", "dice typed\ndice typed", 9, noGame, game.BadHeading, "twice"},
		{"seat R person", "seat R person name \"Zo\xeb\"", 11, noGame, game.BadHeading, "not UTF-8"},
		{"seat R person", "seat R person name \"Zo", 11, noGame, game.BadHeading, "closing quote"},
		{"seat R person", "seat R person name “Zoë", 11, noGame, game.BadHeading, "closing quote"},
		{"seat R person", "seat R person help \"luck\"", 11, noGame, game.BadHeading, "unknown help"},
		{"seat R person", "seat R person\nhead-start R 4", 12, noGame, game.BadHeading, "up to 3 pawns"},
		{"seat R person", "seat R person\nhead-start R 1", 12, noGame, game.BadHeading, "no start position"},
		{"Y1 by 3", "P1 by 3", 15, 3, game.IllegalMove, "P1 is at nest"},
		{"Y rolls 3", "\x00\x00\x00\x00", 14, 2, game.BadLine, "not a step"},
		{"Y rolls 3", "Y rolls 7", 14, 2, game.BadLine, "1 to 6"},
		{"Y rolls 3", "Y rolls 3-1", 14, 2, game.BadLine, "number of dice"},
		{"Y rolls 3", "Y dances 3", 14, 2, game.BadLine, "unknown step"},
		{"Y rolls 3", "R rolls 3", 14, 2, game.OutOfTurn, "Y is to roll"},
		{"Y rolls 3", "Y rolls 4", 15, 3, game.IllegalMove, "no die"},
		{"to 13\n", "to 1", 15, 3, game.IllegalMove, "would end at 13"},
		{"Y1 by 3", "Y2 by 3", 15, 3, game.IllegalMove, "Y2 is at 36"},
		{" from 10 to 13\n", "", 15, 3, game.BadLine, "a move is written as"},
		{"dice typed", "dice seeded", 14, 2, game.WrongRoll, "the seed gives"},
	} {
		_, err := game.Read(strings.NewReader(strings.Replace(sample(t, "v1/typed"), c.old, c.new, 1)))
		damage, ok := errors.AsType[*game.Damage](err)
		if !ok {
			t.Errorf("%q: got %v", c.new, err)
			continue
		}
		steps := noGame
		if damage.Game != nil {
			steps = len(damage.Game.History())
		}
		if damage.Line != c.line || damage.Fault != c.fault || steps != c.goodSteps || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: fault %d after %d steps: %v", c.new, damage.Fault, steps, err)
		}
	}
}

func TestANewerRecordSaysSo(t *testing.T) {
	for _, change := range [][2]string{{"record 1", "record 4 with more"}, {"revision 1", "revision 2"}, {"revision 1\nrules parchis", "revision 2\nrules halma"}} {
		if _, err := game.Read(strings.NewReader(strings.Replace(sample(t, "v1/typed"), change[0], change[1], 1))); !errors.Is(err, game.ErrNewer) {
			t.Errorf("%s: got %v", change[1], err)
		}
	}
}

func TestARecordMayHaveFourMebibytesAndNoMore(t *testing.T) {
	text := sample(t, "v1/typed")
	text += strings.Repeat("\n", game.MaxRecordSize-len(text))
	if _, err := game.Read(strings.NewReader(text)); err != nil {
		t.Error(err)
	}
	if _, err := game.Read(strings.NewReader(text + "\n")); !errors.Is(err, game.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzWhatIsReadCanBeWrittenAndReadAgain(f *testing.F) {
	for name := range sampleEnds {
		text := sample(f, name)
		f.Add(text[:min(len(text), 1000)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := game.Read(strings.NewReader(text))
		if damage, ok := errors.AsType[*game.Damage](err); ok {
			g = damage.Game
			if damage.Line < 1 {
				t.Errorf("no line in %v", err)
			}
		}
		if g != nil && !bytes.Equal(reloaded(t, g).Record(), g.Record()) {
			t.Errorf("the record changes on reloading:\n%s", g.Record())
		}
	})
}

func BenchmarkReadingAnExtremeGame(b *testing.B) {
	record := gametest.Finished(b, gametest.Setup(b, "extreme"), "x").Record()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := game.Read(bytes.NewReader(record)); err != nil {
			b.Fatal(err)
		}
	}
}
