package rulebook

import (
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/words"
)

// Words returns the vocabulary of the rules.
func Words(w words.Words, rules engine.Rules) words.Words { return w.For(rules.Base.String()) }

// Says returns the one sentence that explains a value of a switch, were the rules to have it.
func Says(w words.Words, rules engine.Rules, s engine.Switch, value string) string {
	if rules.Set(s, value) != nil {
		return ""
	}
	// A long six that waits for an empty nest is one rule, or the second sentence would take back the first.
	if s == "six-moves" && rules.SixNeedsEmptyNest && value != "6" {
		s, value = "long-six", rules.Value("long-six")
	}
	return w.T("rules.says."+string(s)+"."+value, facts(w, rules))
}

// Value returns the short name of a switch's value. A turn order is named as it looks on the rules' board.
func Value(w words.Words, rules engine.Rules, s engine.Switch, value string) string {
	if s == "turn-order" && rules.Set(s, value) == nil {
		value = turnDirection(rules)
	}
	if id := "rules.value." + value; w.Has(id) {
		return w.T(id)
	}
	return value // a number
}

// facts are what a sentence about the rules may put in.
func facts(w words.Words, rules engine.Rules) words.Args {
	var colours []string
	for seat := range rules.Board.Seats().All() {
		colours = append(colours, w.Colour(seat))
	}
	if rules.Order == engine.Clockwise {
		slices.Reverse(colours[1:])
	}
	return words.Args{
		"Roll": narrate.Unnamed(w.Language, rules).EntryRoll(), "Steps": rules.SixMoves, "Order": strings.Join(colours, ", "),
		"Direction": w.T("rules.direction." + turnDirection(rules)), "Travel": w.T("rules.direction." + direction(rules.Board.Clockwise())),
	}
}

// turnDirection is the way that the turn is seen to go. [engine.Clockwise] only means against the travel.
func turnDirection(rules engine.Rules) string {
	return direction(rules.Board.Clockwise() != (rules.Order == engine.Clockwise))
}

func direction(clockwise bool) string {
	if clockwise {
		return "clockwise"
	}
	return "counterclockwise"
}
