package rulebook

import (
	"sync"

	"parcheesi/engine"
	"parcheesi/engine/houserules"
	"parcheesi/ui/internal/words"
)

// readyMade is the rules that tables often ask for. One with an id has a name of its own.
var readyMade = []struct{ id, rules string }{
	{"british", "ludo+marked-squares=plain+blockade=track+safe-pairs=off+capture-rolls-again=off+goal-rolls-again=off"},
	{"no_pairs", "ludo+safe-pairs=off"},
	{"one_or_six", "ludo+enter-on=1-or-6"},
	{"no_passing", "mensch+ramp-passing=off"},
	{"", "parchis+teams=friends"},
	{"", "extreme+seats=6"},
}

// ReadyMade returns house rules that nobody has to write down.
var ReadyMade = sync.OnceValue(func() (all []houserules.Choice) {
	for _, each := range readyMade {
		choice, _ := houserules.Collection{}.Find(each.rules) // a test tries them all
		all = append(all, choice)
	}
	return all
})

// readyMadeName returns "" for rules that have no name of their own, at any table.
func readyMadeName(w words.Words, rules engine.Rules) string {
	for i, choice := range ReadyMade() {
		choice.Rules.Board, choice.Rules.Teams = rules.Board, rules.Teams
		if readyMade[i].id != "" && choice.Rules == rules {
			return w.T("rules.ready." + readyMade[i].id)
		}
	}
	return ""
}
