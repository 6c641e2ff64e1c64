package game_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/internal/gametest"
)

func sample(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "v1", name+game.Extension))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

var sampleEnds = map[string]string{
	"opening":     "american YBRG Y 0",
	"finished":    "classic YR R 0 63=Y r7=YY goal=YRRRR",
	"typed":       "parchis YR Y 2 13=y 36=Y",
	"house-rules": "extreme+mercy=on+roll-first=on+start-pawns=2+pawns-to-win=1+play-on=on YBRG B 0 19=R goal=YBG placed=BYG",
}

func TestRecordsOfVersionOneOpenAndAreWrittenAsTheyWere(t *testing.T) {
	for name, want := range sampleEnds {
		g, err := game.Read(strings.NewReader(sample(t, name)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if g.Position().String() != want || string(g.Record()) != sample(t, name) {
			t.Errorf("%s ends at %v, and is written as\n%s", name, g.Position(), g.Record())
		}
	}
}

func TestARecordReadsTheSameAsEditorsSaveIt(t *testing.T) {
	clean := sample(t, "opening")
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
		if g, err := game.Read(strings.NewReader(text)); err != nil || string(g.Record()) != clean {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnyNameOfUpTo24CharactersSurvivesASave(t *testing.T) {
	family := "👨‍👩‍👧‍👦"
	for _, name := range []string{
		strings.Repeat(family, 24), strings.Repeat("e\u0301", 24), `"Ann" # \n 'O\'`, "<b>**{{.X}}**</b>", " a\r\nY rolls 6\t", "person", "محمد",
	} {
		setup := gametest.Setup(t, "classic")
		setup.Players[engine.Red].Name, setup.RulesName = name, name
		got := reloaded(t, gametest.New(t, setup, ""))
		if got.Players()[engine.Red].Name != name || got.Setup().RulesName != name {
			t.Errorf("%q came back as %q", name, got.Players()[engine.Red].Name)
		}
	}
	for _, name := range []string{strings.Repeat(family, 25), "e" + strings.Repeat("\u0301", 600), "\xff"} {
		if game.CheckName(name) == nil {
			t.Errorf("%q is allowed", name)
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
		{"rules parchis", "rules ludo", 5, noGame, game.BadHeading, "ludo"},
		{"rules parchis", "rules classic", 11, noGame, game.BadHeading, "other rules or seats"},
		{"dice typed", "", 11, noGame, game.BadHeading, "no dice line"},
		{"dice typed", "dice typed\ndice typed", 9, noGame, game.BadHeading, "twice"},
		{"seat R person", "seat R person name \"Zo\xeb\"", 11, noGame, game.BadHeading, "not UTF-8"},
		{"seat R person", "seat R person name \"Zo", 11, noGame, game.BadHeading, "closing quote"},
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
		_, err := game.Read(strings.NewReader(strings.Replace(sample(t, "typed"), c.old, c.new, 1)))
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
	for _, change := range [][2]string{{"record 1", "record 3 with more"}, {"revision 1", "revision 2"}, {"revision 1\nrules parchis", "revision 2\nrules ludo"}} {
		if _, err := game.Read(strings.NewReader(strings.Replace(sample(t, "typed"), change[0], change[1], 1))); !errors.Is(err, game.ErrNewer) {
			t.Errorf("%s: got %v", change[1], err)
		}
	}
}

func TestARecordMayHaveFourMebibytesAndNoMore(t *testing.T) {
	text := sample(t, "typed")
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
			if g = damage.Game; damage.Line < 1 {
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
