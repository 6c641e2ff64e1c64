package engine_test

import (
	"math/bits"
	"testing"

	"parcheesi/engine"
)

func TestTacticsSayWhatPairsAndEnteringDo(t *testing.T) {
	wall := engine.Pair{Blockade: true, BarsOpponents: true, BarsOwner: true, Safe: true}
	ownWall, safe := engine.Pair{Blockade: true, BarsOpponents: true, Safe: true}, engine.Pair{Safe: true}
	for text, want := range map[string]engine.Tactics{
		"classic":                     {Plain: ownWall, Marked: ownWall, EntryTakesLone: true, EntryTakesShared: true},
		"extreme":                     {Marked: wall},
		"extreme+bench-blockade=trap": {Marked: engine.Pair{Blockade: true, Safe: true}},
		"parchis+seats=6":             {Plain: wall, Marked: wall, EntryTakesShared: true},
		"ludo+teams=friends":          {Plain: safe, Marked: safe},
		"ludo+safe-pairs=off":         {Marked: safe},
		"mensch":                      {EntryTakesLone: true, EntryTakesPair: true, EntryTakesShared: true},
	} {
		rules, err := engine.ParseRules(text)
		if err != nil {
			t.Fatal(err)
		}
		got := rules.Tactics()
		want.Reach, want.ReachWithEmptyNest = got.Reach, got.ReachWithEmptyNest
		if got != want {
			t.Errorf("%s: %+v, want %+v", text, got, want)
		}
	}
}

func TestTacticsCountTheRollsThatReach(t *testing.T) {
	for name, c := range map[string]struct {
		rolls engine.RollSet
		want  int
	}{
		"six steps with two dice":      {engine.Classic.Rules().Tactics().Reach[6], 16},
		"three steps by passing":       {engine.Extreme.Rules().Tactics().Reach[3], 24},
		"seven steps from a full nest": {engine.Parchis.Rules().Tactics().Reach[7], 0},
		"seven steps with none there":  {engine.Parchis.Rules().Tactics().ReachWithEmptyNest[7], 6},
	} {
		if got := bits.OnesCount64(uint64(c.rolls)); got != c.want {
			t.Errorf("%s: %d rolls, want %d", name, got, c.want)
		}
	}
}
