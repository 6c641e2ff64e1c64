package rulebook

import (
	"parcheesi/engine"
	"parcheesi/ui/internal/words"
)

// quickPawns is how many start on the board, and how many win, in a quick game.
const quickPawns = 2

// Quick returns the rules of a quick game. Rules that are quicker already stay so.
func Quick(rules engine.Rules) engine.Rules {
	rules.StartPawns, rules.PawnsToWin = max(rules.StartPawns, quickPawns), min(rules.PawnsToWin, quickPawns)
	return rules
}

// Name returns what to call rules: the name that a family gave them, if any, or one from their preset.
func Name(w words.Words, rules engine.Rules, given string) string {
	preset := w.Preset(rules.Base.String())
	switch {
	case given != "":
		return given
	case rules == rules.Base.Rules():
		return preset
	case rules == Quick(rules.Base.Rules()):
		return w.T("rules.quick_name", words.Args{"Name": preset})
	}
	return w.T("rules.changed_name", words.Args{"Name": preset})
}
