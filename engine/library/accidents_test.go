package library_test

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/textfile"
	"parcheesi/engine/tour"
)

func TestTheFoldersOfBothReleasesOpenWhole(t *testing.T) {
	for sample, want := range map[string]map[string]string{
		"first-release": {
			"players": `Zoë "<b>" 🎲  0 stars, {0 0 []}; `, "games": `Zoë "<b>" 🎲 0/1; `,
			"lessons": "[extreme/enter extreme/passing classic/doubles]", "rules": "Grandma's ñ extreme+mercy=on+bench-blockade=wall+six-moves=7; ",
		},
		"second-release": {
			"players": "Zoë yellow 2 stars, {1 1 [2026-12-30]}; Grandpa Joe blue 0 stars, {0 0 []}; Mum red 0 stars, {0 0 []}; ",
			"games":   "Zoë 0/4; Grandpa Joe 1/4; Mum 0/4; ", "lessons": "[ludo/enter-six]", "rules": "Sunday rules ludo+start-pawns=2+pawns-to-win=2; ",
		},
	} {
		dir := copyOf(t, sample)
		for _, s := range []*library.Snapshot{inspect(t, dir), runOnce(t, dir), runOnce(t, dir)} {
			if got := won(s); !maps.Equal(got, want) || len(s.Troubles) > 0 || len(s.DamagedFiles()) > 0 {
				t.Errorf("%s has %#v, and the troubles %v", sample, got, s.Troubles)
			}
		}
	}
}

// filesOf returns the content of every file under a folder.
func filesOf(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = content(t, dir, path)
		}
		return err
	}))
	return files
}

// champions is a household that has a title, and that the game has been started on.
func champions(t *testing.T) string {
	dir := copyOf(t, "second-release")
	put(t, content(t, "testdata", "add", "finished-league.toml"), dir, "league.toml")
	runOnce(t, dir)
	return dir
}

func TestInspectingChangesNothing(t *testing.T) {
	dir := champions(t)
	put(t, "", dir, "tour.toml")
	check(t, os.RemoveAll(filepath.Join(dir, "cache")))
	before := filesOf(t, dir)
	if s := inspect(t, dir); len(s.Troubles) != 1 || len(s.Tour.Attempts) != 2 || !maps.Equal(filesOf(t, dir), before) {
		t.Errorf("it told %v", s.Troubles)
	}
}

func TestDamageToAnyOneFileLosesOnlyThatFile(t *testing.T) {
	sound, random := champions(t), rand.New(rand.NewPCG(20, 27))
	want, files := won(inspect(t, sound)), filesOf(t, sound)
	accidents := []func(text string) string{
		func(string) string { return "" },
		func(text string) string { return text[:random.IntN(len(text))] },
		func(text string) string { return text[:strings.LastIndex(text[:random.IntN(len(text))], "\n")+1] },
		func(text string) string {
			at := random.IntN(len(text))
			return text[:at] + strings.Repeat("\x00", 16) + text[min(at+16, len(text)):]
		},
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		for i, accident := range accidents {
			dir := t.TempDir()
			check(t, os.CopyFS(dir, os.DirFS(sound)))
			check(t, os.WriteFile(filepath.Join(dir, name), []byte(accident(files[name])), 0o600))
			after := runOnce(t, dir)
			// A game and house rules have no second copy. All else has.
			folder, _, _ := strings.Cut(name, "/")
			for part, got := range won(after) {
				if got != want[part] && part != folder {
					t.Errorf("accident %d to %s: the %s are %s", i, name, part, got)
				}
			}
			if sound := len(after.Records) - len(after.DamagedFiles()); sound < 6 || sound < 7 && folder != "games" {
				t.Errorf("accident %d to %s leaves %d games", i, name, sound)
			}
		}
	}
}

func TestATypoCostsOnlyItself(t *testing.T) {
	for _, c := range []struct{ file, right, wrong, trouble, was, is string }{
		{"tour.toml", "'win'", "'won'", "Line 18: “stars” cannot be “won”", "2 stars", "1 stars"},
		{"tour.toml", "'yellow'", "'gold'", "Line 6: “colour” cannot be “gold”", "", ""},
		{"tour.toml", "'first-win'", "'frist-win'", "Line 3: “stage” cannot be", "2 stars", "1 stars"},
		{"players.toml", "'red'", "'pink'", "Line 20: “colour” cannot be “pink”", "Mum red", "Mum "},
		{"players.toml", "colour", "color", "Line 5: “color” is not a known key", "Zoë yellow", "Zoë "},
		{"players.toml", "id =", "di =", "Line 3: “di” is not a known key", "", ""},
		{"players.toml", "until = 2026", "until = 26", "Line 10:", "", ""},
		{"puzzles.toml", "met = 1", "met = -1", "Line 8: “met” cannot be “-1”", "", ""},
		{"league.toml", "length = 3", "length = 1", "Line 4: “length” cannot be “1”", "", ""},
	} {
		dir := copyOf(t, "second-release")
		want := won(inspect(t, dir))
		want["players"] = strings.Replace(want["players"], c.was, c.is, 1)
		put(t, strings.Replace(content(t, dir, c.file), c.right, c.wrong, 1), dir, c.file)
		s := runOnce(t, dir)
		if got := won(s); !maps.Equal(got, want) || len(s.Troubles) != 1 || !strings.Contains(s.Troubles[0].Cause.Error(), c.trouble) {
			t.Errorf("%s in %s leaves %v, and tells %v", c.wrong, c.file, got, s.Troubles)
		}
	}
}

func TestNothingDependsOnTheTimesOfFiles(t *testing.T) {
	dir := copyOf(t, "second-release")
	for _, name := range []string{"2026-12-25-f000000000000001.parcheesi", "early-copy.parcheesi"} {
		later := time.Now().Add(time.Hour)
		check(t, os.Chtimes(put(t, content(t, "testdata", "add", name), dir, "games", name), later, later))
	}
	s := inspect(t, dir)
	first, last := s.Unfinished(1)[0], s.Records[len(s.Records)-1]
	if len(s.Records) != 8 || first.ID != "d50a10288f16ef3a" || len(s.Unfinished(9)) != 2 || last.Played.Format(time.DateTime) != "2026-12-25 10:00:00" {
		t.Errorf("of %d games %s is to be continued, and the oldest is of %v", len(s.Records), first.ID, last.Played)
	}
	l := run(t, dir)
	l.Settle(t.Context())
	if f := open(t, l, filepath.Join(dir, "games", "early-copy.parcheesi")); !f.Advanced || f.Game.Phase() != game.Over {
		t.Errorf("the early copy opens as %s", f.Path())
	}
}

func TestOfCopiesThatEndDifferentlyTheGamesOwnFileStands(t *testing.T) {
	yellowWins := gametest.At(t, "extreme YR Y 0 r7=YR goal=YYYRRR", "")
	redWins := yellowWins.Snapshot()
	gametest.Script(t, yellowWins, "1 r7+1")
	gametest.Script(t, redWins, "2 1 r7+1")
	for _, name := range []string{"0.parcheesi", "z (conflicted copy).parcheesi"} {
		l := run(t, t.TempDir())
		keep(t, l, yellowWins)
		redWins.MarkPlayed(time.Now().Add(time.Hour))
		put(t, string(redWins.Record()), l.Dir(), "games", name)
		if records := l.Settle(t.Context()).Records; len(records) != 1 || records[0].Winners != engine.SeatsOf(engine.Yellow) {
			t.Errorf("beside %s: %+v", name, records)
		}
	}
}

func TestADeletedGameTakesItsCopiesAndNoTitleAndCanBeBroughtBack(t *testing.T) {
	dir := copyOf(t, "second-release")
	put(t, content(t, "testdata", "add", "finished-league.toml"), dir, "league.toml")
	put(t, content(t, dir, "games", "2026-12-30-8a4e77578517af03.parcheesi"), dir, "games", "copy.parcheesi")
	before, l := inspect(t, dir), run(t, dir)
	check(t, l.Delete(t.Context(), before.Record("8a4e77578517af03")))
	after := inspect(t, dir)
	if len(after.Records) != 6 || won(after)["titles"] == "" || won(after)["titles"] != won(before)["titles"] || won(after)["games"] == won(before)["games"] {
		t.Errorf("%d games are left, and %v", len(after.Records), won(after))
	}
	check(t, l.Undelete(t.Context(), l.Snapshot().Deleted[0]))
	if s := l.Snapshot(); !maps.Equal(won(s), won(before)) || len(s.Deleted) > 0 || len(s.Copies(s.Record("8a4e77578517af03"))) != 2 {
		t.Errorf("brought back, it is %v", won(s))
	}
}

func TestAMergerCanBeUndoneAfterOtherChanges(t *testing.T) {
	l := run(t, champions(t))
	before := l.Settle(t.Context())
	zoe, mum := person(before, "Zoë"), person(before, "Mum")
	check(t, l.Merge(household.Merger{From: zoe, Into: mum, At: time.Now()}))
	check(t, l.EditPlayers(func(r *household.Roster) error { return r.Choose(mum.ID) }))
	if merged := won(l.Settle(t.Context())); !strings.Contains(merged["players"], "Mum red 2 stars") {
		t.Errorf("merged, it is %v", merged)
	}
	check(t, l.Unmerge())
	after := l.Settle(t.Context())
	for _, was := range []household.Player{zoe, mum} {
		if is := person(after, was.Name); fmt.Sprint(is) != fmt.Sprint(was) || after.Ledger.Career(is.ID).Score != before.Ledger.Career(was.ID).Score {
			t.Errorf("%v has become %v", was, is)
		}
	}
	if len(after.Mergers) > 0 || after.People.Current().ID != mum.ID {
		t.Errorf("%v can still be undone", after.Mergers)
	}
}

func TestAFinishedStageGetsItsStarsWithoutTheMap(t *testing.T) {
	dir := copyOf(t, "second-release")
	put(t, strings.Replace(content(t, dir, "tour.toml"), "judged = true\nstars = ['win']\n", "", 1), dir, "tour.toml")
	runOnce(t, dir)
	check(t, os.RemoveAll(filepath.Join(dir, "games")))
	if attempt := inspect(t, dir).Tour.Attempts[1]; !attempt.Judged || !slices.Contains(attempt.Stars, tour.ForWinning) {
		t.Errorf("got %+v", attempt)
	}
}

// The sample was played under other weights. It is given a star that no judge of today would give.
func TestNewWeightsTakeAwayNoStarTitleOrSolvedPuzzle(t *testing.T) {
	dir := copyOf(t, "second-release")
	put(t, content(t, "testdata", "add", "finished-league.toml"), dir, "league.toml")
	put(t, strings.Replace(content(t, dir, "tour.toml"), "['good']", "['good', 'great']", 1), dir, "tour.toml")
	l := run(t, dir)
	l.Settle(t.Context())
	check(t, l.RateAll(t.Context()))
	after := l.Settle(t.Context())

	attempt := after.Tour.Attempts[0]
	result, err := l.Rate(t.Context(), attempt.Game)
	check(t, err)
	if today := tour.All()[0].Judge(&result, attempt.Seat()).Stars; slices.Contains(today, tour.ForGreatPlay) {
		t.Fatalf("today's judge gives %v too, so the test shows nothing", today)
	}
	if got := won(after)["players"]; !strings.HasPrefix(got, "Zoë yellow 3 stars, {1 1 [2026-12-30]}") || !after.Series()[0].Over {
		t.Errorf("the players are %s, and the series is %+v", got, after.Series()[0])
	}
}

func TestRulesOfOneNameStayApartAndTheClashIsNamed(t *testing.T) {
	dir := copyOf(t, "second-release")
	for _, name := range []string{"ludo.toml", "rules-same-name.toml"} {
		put(t, content(t, "testdata", "add", name), dir, "rules", name)
	}
	s := inspect(t, dir)
	for _, choice := range s.Rules.Choices() {
		if found, _ := s.FindRules(choice.Key); found.HouseRules != choice.HouseRules {
			t.Errorf("%s, chosen as %s, plays %v", choice.Label(), choice.Key, found.Rules)
		}
	}
	if sunday, _ := s.FindRules("Sunday rules"); sunday.Rules.PawnsToWin != 2 || len(s.Troubles) != 2 || s.Troubles[0].Problem != textfile.Clashing {
		t.Errorf("the name means %v, and the troubles are %v", sunday.Rules, s.Troubles)
	}
}
