package rulebook

import (
	"cmp"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/league"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/words"
)

// quickPawns is how many start on the board, and how many win, in a quick game.
const quickPawns = 2

// Quick returns the rules of a quick game. Rules that are quicker already stay so.
func Quick(rules engine.Rules) engine.Rules {
	rules.StartPawns, rules.PawnsToWin = max(rules.StartPawns, quickPawns), min(rules.PawnsToWin, quickPawns)
	return rules
}

// Name returns what to call rules: the name that a family gave them, if any, or
// one from their preset. Either is followed by how the table plays them.
func Name(w words.Words, rules engine.Rules, given string) string {
	name := given
	if given == "" {
		name = cmp.Or(readyMadeName(w, rules), presetName(w, rules))
	}
	if rules.Value("seats") == "6" {
		name = w.T("rules.six_name", words.Args{"Name": name})
	}
	if rules.Teams != engine.NoTeams {
		name = w.T("rules.teams_name", words.Args{"Name": name})
	}
	return name
}

func presetName(w words.Words, rules engine.Rules) string {
	plain := rules.Base.Rules()
	plain.Board, plain.Teams = rules.Board, rules.Teams
	gentle, _ := game.Gentle(plain) // every preset can be played gently
	preset := w.Preset(rules.Base.String())
	id := "rules.changed_name"
	switch rules {
	case plain:
		return preset
	case Quick(plain):
		id = "rules.quick_name"
	case gentle:
		id = "rules.gentle_name"
	case Quick(gentle):
		id = "rules.quick_gentle_name"
	}
	return w.T(id, words.Args{"Name": preset})
}

// SeriesName returns what a series is played to, as in "First to 3 wins".
func SeriesName(w words.Words, series league.Series) string {
	return w.N("league.goal."+string(series.Goal), series.Length)
}

// StageName returns the number and the name of a stage of the tour.
func StageName(w words.Words, index int) string {
	return w.T("tour.numbered", words.Args{"Number": index + 1, "Title": w.T("tour.stage." + tour.All()[index].ID + ".title")})
}
