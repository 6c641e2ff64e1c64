package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/ui/internal/settings"
)

// launch starts a session as a command line would.
func launch(t *testing.T, arguments ...string) *session {
	t.Helper()
	s := newSession(t)
	c, err := parse(append(arguments, "--data-dir", s.DataDir))
	if err == nil {
		err = c.check()
	}
	if err != nil {
		t.Fatal(err)
	}
	s.Settings.Flush()
	s.shell.Settings = settings.Load(s.DataDir, c.flags)
	t.Cleanup(s.Settings.Close)
	s.shell.begin(c)
	s.opened()
	return s
}

func TestPlayersStartAGameAtOnceWithTheRulesAndSeed(t *testing.T) {
	g := launch(t, "--players", "Human, hard:buddy,none,EASY", "--rules", "Parchís", "--seed", "abc").game()
	players := g.Seating()
	if g.Setup().Seats.String() != "YBG" || g.Setup().Rules != engine.Parchis.Rules() || g.Seed() != dice.SeedFrom("abc") {
		t.Errorf("got %+v", g.Setup())
	}
	if want := (game.Player{Computer: true, Level: "hard", Character: "buddy", Die: "sapphire"}); players[engine.Blue] != want || players[engine.Yellow].Computer {
		t.Errorf("got %+v", players)
	}
}

func TestAShortListOfPlayersSitsOppositeOrAtThePositionsSeats(t *testing.T) {
	for want, arguments := range map[string][]string{
		"YR":  {"--players=human,easy"},
		"YBR": {"--players=human,easy,easy"},
		"BG":  {"--players=human,easy", "--position=extreme BG B 0"},
		"YG":  {"--position=classic YG Y 0 12=Y"},

		"YBRGO": {"--players=human,easy,easy,easy,easy"},
		"YBGO":  {"--players=human,easy,easy,easy", "--rules=ludo+seats=6+teams=rivals"},
		"YP":    {"--players=human,none,none,none,none,easy", "--rules=ludo"},
		"OP":    {"--position=extreme+seats=6 OP O 0"},
	} {
		if got := launch(t, arguments...).game().Setup().Seats.String(); got != want {
			t.Errorf("%v seats %s, want %s", arguments, got, want)
		}
	}
}

func TestFiveOrSixPlayersTakeTheBoardForSix(t *testing.T) {
	for players, want := range map[string]string{
		"human,easy,easy,easy":           "ludo YBRG",
		"human,easy,none,none,none":      "ludo+seats=6 YB",
		"human,easy,easy,easy,easy,easy": "ludo+seats=6 YBRGOP",
	} {
		if got := launch(t, "--rules=Ludo", "--players", players).game().Setup(); got.Rules.String()+" "+got.Seats.String() != want {
			t.Errorf("%s plays %v at %v", players, got.Rules, got.Seats)
		}
	}
}

func TestRulesComeFromAFileOrAVariable(t *testing.T) {
	house := houserules.HouseRules{Name: "Grandma's", Rules: engine.Extreme.Rules()}
	house.Rules.Mercy = true
	path := filepath.Join(t.TempDir(), "rules.toml")
	if err := house.WriteFile(path); err != nil {
		t.Fatal(err)
	}
	s := launch(t, "--rules", path, "--seed", "abc")
	s.Tap("Start game")
	if got := s.game().Setup(); got.Rules != house.Rules || got.RulesName != house.Name || s.game().Seed() != dice.SeedFrom("abc") {
		t.Errorf("got %+v", got)
	}
	s.Settings.Flush()
	if saved := settings.Load(s.DataDir, nil); saved.Get().NewGame.Rules != "classic" {
		t.Errorf("a flag was written back: %q", saved.Get().NewGame.Rules)
	}
	t.Setenv("PARCHEESI_RULES", "american")
	t.Setenv("PARCHEESI_PLAYERS", "human,human")
	if got := launch(t).game().Setup().Rules; got != engine.American.Rules() {
		t.Errorf("got %s", got)
	}
}

func TestAMissingFileIsReportedInTheWindow(t *testing.T) {
	if s := launch(t, "nowhere.parcheesi"); !s.Shows("nowhere.parcheesi\nThe file does not exist") {
		t.Errorf("got %q", s.Texts())
	}
}

func TestAWrongCommandLineIsRefusedWithItsCause(t *testing.T) {
	for cause, arguments := range map[string][]string{
		"unknown flag":       {"--colour"},
		"slow, normal":       {"--speed=warp"},
		"system, en, es":     {"--language=xx"},
		`"nope"`:             {"--rules=nope"},
		"two to six":         {"--players=human,none"},
		"cannot have two":    {"--players=human:Sam,easy,HUMAN: sam"},
		"24 characters":      {"--players=easy,human:abcdefghijklmnopqrstuvwxyz"},
		"give two":           {"--players=easy,easy,easy,easy,easy,easy,easy"},
		"no board for more":  {"--players=easy,easy,easy,easy,easy", "--rules=mensch"},
		"partner R is not":   {"--players=easy,easy,none,easy", "--rules=ludo+teams=friends"},
		`"genius"`:           {"--players=human,genius"},
		"--position: ":       {"--position=classic YR B 0"},
		"sit at YB":          {"--position=classic YR Y 0", "--players=easy,easy,none,none"},
		"classic, not extre": {"--position=classic YR Y 0", "--rules=extreme"},
		"one file":           {"a", "b"},
		"its own players":    {"a", "--seed=1"},
	} {
		var stdout, stderr strings.Builder
		c, status := prepare(append([]string{"--language=en", "--data-dir", t.TempDir()}, arguments...), testMetadata, &stdout, &stderr)
		if c != nil || status != misused || stdout.Len() > 0 || !strings.Contains(stderr.String(), cause) {
			t.Errorf("%v exits with %d and %q", arguments, status, &stderr)
		}
	}
}

func TestHelpAndVersionNeedNoDisplay(t *testing.T) {
	t.Setenv("DISPLAY", "")
	for argument, want := range map[string]string{"--version": "Parcheesi 9.8.7\n", "--help": "--players LISTA", "-h": "--data-dir DIR"} {
		var stdout, stderr strings.Builder
		c, status := prepare([]string{argument, "--language", "es"}, testMetadata, &stdout, &stderr)
		if c != nil || status != succeeded || !strings.Contains(stdout.String(), want) {
			t.Errorf("%s exits with %d and %q", argument, status, &stdout)
		}
	}
}

func TestARelativeConfigHomeIsIgnored(t *testing.T) {
	t.Setenv(configHome, "")
	usual, _ := os.UserConfigDir()
	t.Setenv(configHome, "relative/folder")
	c, _ := parse(nil)
	if err := c.check(); err != nil || c.dataDir != filepath.Join(usual, "parcheesi") {
		t.Errorf("the data folder is %q, %v", c.dataDir, err)
	}
}
