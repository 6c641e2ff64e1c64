package ai_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/golden"
	"parcheesi/engine/internal/match"
)

var releasedPresets = []engine.Preset{engine.Classic, engine.Extreme, engine.American, engine.Parchis}

// pinGames returns a line for a seeded game of each player in each preset, with a digest of every choice in it.
func pinGames(t *testing.T, presets []engine.Preset, rolls int, players ...ai.Player) []string {
	var lines []string
	for _, preset := range presets {
		start := parse(t, preset.String()+" YBRG Y 0")
		for _, player := range players {
			choices, game := sha256.New(), playGame(t, player, start, throw(start, 7, rolls))
			for _, d := range game {
				fmt.Fprintln(choices, d.end.String())
			}
			lines = append(lines, fmt.Sprintf("%v, %d rolls, %.8x: %s", player, len(game), choices.Sum(nil), game[len(game)-1].end.String()))
		}
	}
	return lines
}

const wholeGame = 10_000

func TestTheYardsticksChooseAsInTheRelease(t *testing.T) {
	lines := pinGames(t, releasedPresets, wholeGame, ai.Player{Level: ai.Random}, ai.Player{Level: ai.Racer}, ai.Player{Level: ai.Careful})
	golden.Promised(t, "testdata/yardsticks.txt", lines)
}

// After changing the computers on purpose, run this test with -update.
func TestEachLevelAndCharacterChoosesAsPinned(t *testing.T) {
	gametest.Long(t)
	lines := pinGames(t, engine.AllPresets(), wholeGame, ai.Player{Level: ai.Easy}, ai.Player{Level: ai.Medium}, ai.Player{Level: ai.Hard})
	lines = append(lines, pinGames(t, engine.AllPresets(), 60, ai.Player{Level: ai.Expert})...)
	for _, character := range ai.Characters() {
		lines = append(lines, pinGames(t, engine.AllPresets(), 200, ai.Player{Level: ai.Hard, Character: character})...)
	}
	golden.Renewable(t, "testdata/levels.txt", lines)
}

func TestEachLevelUpToHardBeatsTheOneBelow(t *testing.T) {
	gametest.Long(t)
	ladder := []ai.Level{ai.Random, ai.Easy, ai.Medium, ai.Hard}
	for i, level := range ladder[1:] {
		upper, lower := match.Player{Computer: ai.Player{Level: level}}, match.Player{Computer: ai.Player{Level: ladder[i]}}
		m := match.Match{Rules: engine.Parchis.Rules(), Players: []match.Player{upper, lower}, Games: 300, Seed: 1}
		result, err := m.Play(t.Context(), func() {})
		if err != nil {
			t.Fatal(err)
		}
		if rate, margin := result.WinRate(result.Of(upper)); rate-margin <= 0.5 {
			t.Errorf("%v wins %.3f ± %.3f against %v", upper, rate, margin, lower)
		}
	}
}

// A match would need thousands of games to tell the two apart, so this asks what their plays are worth three rolls later.
func TestExpertGainsOnHardWhereTheyDiffer(t *testing.T) {
	gametest.Long(t)
	start := parse(t, "parchis YR Y 0")
	gain, differences := 0.0, 0
	for seed := range uint64(3) {
		for _, d := range playGame(t, ai.Player{Level: ai.Hard}, start, throw(start, seed+1, wholeGame)) {
			if end, _ := choose(t, ai.Player{Level: ai.Expert}, rolled(d.before, d.roll), nil, 42); end != d.end {
				gain += chanceAfter(end, d.before.Turn(), 3) - chanceAfter(d.end, d.before.Turn(), 3)
				differences++
			}
		}
	}
	if gain <= 0 {
		t.Errorf("in %d different plays expert gains %.4f", differences, gain)
	}
}

// chanceAfter returns the seat's chance after that many rolls of one die, each played as hard would.
func chanceAfter(p engine.Position, seat engine.Seat, rolls int) (chance float64) {
	if rolls == 0 || p.Over() {
		return ai.Estimate(p)[seat]
	}
	for face := engine.Face(1); face <= 6; face++ {
		ranked, _ := ai.Choices(context.Background(), rolled(p, engine.Roll{face}), ai.Quick)
		chance += chanceAfter(ranked[0].End, seat, rolls-1) / 6
	}
	return chance
}
