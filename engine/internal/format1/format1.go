// Package format1 knows which rules format 1 of records, house rules and
// settings can hold. A file is written in that format whenever it can be, so
// that programs which know no other still open it.
package format1

import (
	"slices"
	"strings"

	"parcheesi/engine"
)

// values has the switches of format 1. It never changes.
var values = map[engine.Switch]string{
	"dice":               "1 2",
	"turn-order":         "clockwise counterclockwise",
	"entering":           "optional compulsory",
	"marked-squares":     "plain shared one-colour two-pawns",
	"capture":            "landing passing",
	"mercy":              "off on",
	"capture-bonus":      "0 10 20",
	"goal-bonus":         "0 10 20",
	"bonus-at-once":      "off on",
	"blockade":           "track anywhere bench none",
	"bench-blockade":     "stop wall trap",
	"split-pairs":        "off on",
	"roll-again":         "double six never",
	"third-in-a-row":     "nothing all-track leader last-moved",
	"roll-first":         "off on",
	"blocked-ends-turn":  "off on",
	"six-moves":          "6 7 12",
	"long-six":           "always empty-nest",
	"six-opens-blockade": "off on",
	"doubles":            "tops tops-and-bottoms all-or-nothing",
	"both-dice":          "off on",
	"higher-die":         "off on",
	"start-pawns":        "0 1 2 3",
	"pawns-to-win":       "1 2 3 4",
	"play-on":            "off on",
}

var presets = []engine.Preset{engine.Classic, engine.Extreme, engine.American, engine.Parchis}

// Holds reports whether format 1 has the rules' preset, and every switch and value in which they differ from it.
func Holds(rules engine.Rules) bool {
	return slices.Contains(presets, rules.Base) && !slices.ContainsFunc(rules.Changes(), func(s engine.Switch) bool {
		return !slices.Contains(strings.Fields(values[s]), rules.Value(s))
	})
}
