package review_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/gametest"
	"parcheesi/engine/review"
)

// shortGame is won by Yellow, who captures Red on the way.
func shortGame(t *testing.T, yellow, red game.Player, practice bool) *game.Game {
	setup := gametest.Setup(t, "extreme+start-pawns=2+pawns-to-win=1")
	setup.Seats, setup.TypedDice, setup.Practice = engine.SeatsOf(engine.Yellow, engine.Red), true, practice
	setup.SetPlayer(engine.Yellow, yellow)
	setup.SetPlayer(engine.Red, red)
	g := gametest.New(t, setup, "")
	gametest.Script(t, g, "2 1  6 12+12 6 24+12 1 36+1  1 39+1  6 37+12 6 49+12 5 61+5  1 46+1  5 66+5 1 47+1 5 r3+5")
	return g
}

func keep(t *testing.T, folder *store.Folder, games ...*game.Game) {
	for _, g := range games {
		check(t, folder.Create(g).Close())
	}
}

func gather(t *testing.T, folder *store.Folder) (statistics *review.Statistics, read int) {
	statistics, err := review.Gather(t.Context(), folder, func(int, int) { read++ })
	check(t, err)
	return statistics, read
}

func TestStatisticsCountEachRealGameOnceAndCanBeRebuilt(t *testing.T) {
	data := t.TempDir()
	folder := store.At(data)
	ann, bo, hard := game.Player{Name: "Ann"}, game.Player{Name: "Bo"}, game.Player{Computer: true, Level: "hard", Name: "Ann"}
	won := shortGame(t, ann, hard, false)
	begun, err := game.Read(strings.NewReader(strings.Split(string(won.Record()), "Y rolls")[0]))
	check(t, err)
	takenOver := gametest.New(t, won.SetupAt(len(won.History())-1), "")
	gametest.Script(t, takenOver, "r3+5")
	seeded := gametest.Advance(t, gametest.New(t, gametest.Setup(t, "classic"), ""), 3)
	keep(t, folder, begun, won, won, takenOver, seeded, shortGame(t, bo, game.Player{Name: " Ann"}, false), shortGame(t, ann, bo, true))
	check(t, os.WriteFile(filepath.Join(folder.Dir(), "damaged.parcheesi"), []byte("?"), 0o644))

	s, read := gather(t, folder)
	if s.Games != 2 || s.Damaged != 1 || s.Unrated != 2 || read != 8 || len(s.Careers) != 2 || s.PeopleDice.Counts.Total() != 6 {
		t.Fatalf("after reading %d records: %+v", read, s)
	}
	career := s.Careers[0]
	if career.Name != "Ann" || career.Score != (review.Score{Games: 2, Wins: 1}) || career.Captures != 1 || career.Captured != 1 ||
		len(career.ByRules) != 1 || career.ByRules[0].Key != (review.RuleSet{Base: engine.Extreme, Changed: true}) {
		t.Errorf("got %+v", career)
	}
	wins := map[review.Opponent]int{}
	for _, split := range career.ByOpponent {
		wins[split.Key] = split.Wins
	}
	if want := (map[review.Opponent]int{{Computer: true, Level: "hard"}: 1, {Name: "Bo"}: 0}); !reflect.DeepEqual(wins, want) {
		t.Errorf("the wins by opponent are %v", wins)
	}

	check(t, review.Rate(t.Context(), folder, nil))
	rated, read := gather(t, folder)
	bos := rated.Careers[1].Rated
	if want := reviewOf(t, won).Accounts[engine.Yellow]; rated.Unrated != 0 || read != 0 || len(bos) != 1 || !near(bos[0].ErrorRate, want.ErrorRate()) {
		t.Errorf("after reading %d records: %+v, want %+v", read, rated, want)
	}

	check(t, os.RemoveAll(filepath.Join(data, "cache")))
	check(t, review.Rate(t.Context(), folder, nil))
	if rebuilt, _ := gather(t, folder); !reflect.DeepEqual(rebuilt, rated) {
		t.Errorf("rebuilt as %+v, from %+v", rebuilt, rated)
	}
}

func TestASeatBelongsToWhoeverMadeMostOfItsRolls(t *testing.T) {
	folder := store.At(t.TempDir())
	record := string(shortGame(t, game.Player{}, game.Player{Name: "Bo"}, false).Record())
	record = strings.Replace(record, "Y rolls 1\n", "Y becomes person name \"Ann\"\nY rolls 1\n", 1)
	record = strings.Replace(record, "from 46 to 47\n", "from 46 to 47\nR becomes computer\n", 1)
	g, err := game.Read(strings.NewReader(record))
	check(t, err)
	keep(t, folder, g)
	if s, _ := gather(t, folder); len(s.Careers) != 2 || s.Careers[0].Wins != 1 || s.Careers[1].Games != 1 {
		t.Errorf("got %+v", s.Careers)
	}
}
