package engine

import (
	"fmt"
	"strings"
)

// Preset is one of the rule sets that come with the game.
type Preset uint8

// The presets.
const (
	Classic Preset = iota
	Extreme
	American
	Parchis
	Ludo
	Mensch
)

var presetNames = [...]string{"classic", "extreme", "american", "parchis", "ludo", "mensch"}

var presetRules = [...]Rules{
	Classic: {
		Base: Classic, Dice: 2, Order: Clockwise, Marks: MarksPlain, Capture: ByLanding,
		Blockade: BlockadeOnTrack, GoalBonus: 10, Again: AgainOnDouble, Third: ThirdIsFree,
		BlockedEndsTurn: true, SixMoves: 6, PawnsToWin: PawnsPerSeat,
	},
	Extreme: {
		Base: Extreme, Dice: 1, Order: Counterclockwise, Marks: MarksShared, Capture: ByPassing,
		Blockade: BlockadeOnBench, Passing: PassingStops, Again: AgainOnSix, Third: ThirdClearsTrack,
		SixMoves: 12, PawnsToWin: PawnsPerSeat,
	},
	American: {
		Base: American, Dice: 2, Order: Clockwise, Marks: MarksOneColour, Capture: ByLanding,
		Blockade: BlockadeAnywhere, CaptureBonus: 20, GoalBonus: 10, Again: AgainOnDouble,
		Third: ThirdCostsLeader, SixMoves: 6, Bottoms: TopsAndBottoms, SplitPairs: true,
		PawnsToWin: PawnsPerSeat,
	},
	Parchis: {
		Base: Parchis, Dice: 1, Order: Counterclockwise, Marks: MarksTwoPawns, Capture: ByLanding,
		Blockade: BlockadeAnywhere, MustEnter: true, CaptureBonus: 20, GoalBonus: 10, BonusAtOnce: true,
		Again: AgainOnSix, Third: ThirdCostsLastMove, SixMoves: 7, SixNeedsEmptyNest: true,
		SixOpensBlockade: true, PawnsToWin: PawnsPerSeat,
	},
	Ludo: {
		Base: Ludo, Board: LudoBoard, Dice: 1, Order: Counterclockwise, EnterOn: EnterOnSix, Marks: MarksSafe,
		Capture: ByLanding, Blockade: NoBlockades, SafePairs: true, Again: AgainOnSix, Third: ThirdEndsTurn,
		CaptureAgain: true, GoalAgain: true, SixMoves: 6, PawnsToWin: PawnsPerSeat,
	},
	Mensch: {
		Base: Mensch, Board: MenschBoard, Dice: 1, Order: Counterclockwise, EnterOn: EnterOnSix, Marks: MarksPlain,
		Capture: ByLanding, Blockade: NoBlockades, OnePawnASquare: true, MustEnter: true, ClearEntry: true,
		Again: AgainOnSix, Third: ThirdIsFree, ThreeTries: true, SixMoves: 6, StartPawns: 1, PawnsToWin: PawnsPerSeat,
	},
}

// AllPresets returns the presets, in the order in which they are offered.
func AllPresets() []Preset { return []Preset{Classic, Extreme, American, Parchis, Ludo, Mensch} }

// ParsePreset reads a preset's name in any letter case. Parchís may have its accent.
func ParsePreset(name string) (Preset, error) {
	plain := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "í", "i")
	for preset, known := range presetNames {
		if plain == known {
			return Preset(preset), nil
		}
	}
	return 0, fmt.Errorf("unknown rule set %q: use %s", clip(name), oneOf(presetNames[:]))
}

// Rules returns the preset's rules. An unknown preset has none that are valid.
func (p Preset) Rules() Rules {
	if !p.known() {
		return Rules{Base: p}
	}
	return presetRules[p]
}

// String returns the preset's name in position text.
func (p Preset) String() string {
	if !p.known() {
		return "unknown"
	}
	return presetNames[p]
}

func (p Preset) known() bool { return int(p) < len(presetNames) }

// oneOf lists alternatives for an error message: "a, b or c".
func oneOf(values []string) string {
	last := len(values) - 1
	return strings.Join(values[:last], ", ") + " or " + values[last]
}
