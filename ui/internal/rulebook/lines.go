// Package rulebook puts rules into words, from their switches alone, so that
// what it says is true of house rules too.
package rulebook

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/ui/internal/words"
)

// Topic is a heading of the rules page and of the house-rule editor.
type Topic string

// The topics.
const (
	aim      Topic = "aim"
	turn     Topic = "turn"
	enter    Topic = "enter"
	capture  Topic = "capture"
	blockade Topic = "blockade"
	bonus    Topic = "bonus"
	again    Topic = "again"
)

// Topics returns the topics in the order in which to explain them.
func Topics() []Topic { return []Topic{aim, turn, enter, capture, blockade, bonus, again} }

var switchesOf = map[Topic][]engine.Switch{
	aim:      {"pawns-to-win", "start-pawns", "play-on"},
	turn:     {"turn-order", "dice", "six-moves", "long-six", "doubles", "both-dice", "higher-die"},
	enter:    {"entering"},
	capture:  {"capture", "mercy", "marked-squares"},
	blockade: {"blockade", "bench-blockade", "split-pairs", "six-opens-blockade"},
	bonus:    {"capture-bonus", "goal-bonus", "bonus-at-once"},
	again:    {"roll-again", "third-in-a-row", "roll-first", "blocked-ends-turn"},
}

// Switches returns the switches that belong under the topic.
func (t Topic) Switches() []engine.Switch { return switchesOf[t] }

// Name returns the heading.
func (t Topic) Name(w words.Words) string { return w.T("rules.topic." + string(t)) }

// Says returns the one sentence that explains a value of a switch.
func Says(w words.Words, s engine.Switch, value string) string {
	return w.T("rules.says." + string(s) + "." + value)
}

// Words returns the vocabulary of the rules.
func Words(w words.Words, rules engine.Rules) words.Words { return w.For(rules.Base.String()) }

// line is one rule.
type line struct {
	text string
	// house is set where the rules differ from their preset.
	house bool
}

// linesOf returns what there is to say under a topic. Of the rules that the
// preset has and these lack, it says that they are gone.
func linesOf(w words.Words, rules engine.Rules, topic Topic) []line {
	base := rules.Base.Rules()
	var lines []line
	add := func(say func(engine.Rules) []string) {
		usual := say(base)
		for _, id := range say(rules) {
			lines = append(lines, line{w.T(id), !slices.Contains(usual, id)})
		}
	}
	add(topic.opening)
	for _, s := range topic.Switches() {
		value := rules.Value(s)
		changed := value != base.Value(s)
		if !applies(rules, s) || !changed && goesWithoutSaying(rules, s) {
			continue
		}
		text := Says(w, s, value)
		if detail := "rules.detail." + string(s) + "." + value; w.Has(detail) {
			text += " " + w.T(detail)
		}
		lines = append(lines, line{text, changed})
	}
	add(topic.closing)
	return lines
}

func (t Topic) opening(r engine.Rules) []string {
	switch t {
	case aim:
		return []string{"rules.always.way"}
	case turn:
		return []string{"rules.always.start"}
	case enter:
		return []string{"rules.five." + r.Value("dice")}
	}
	return nil
}

func (t Topic) closing(r engine.Rules) []string {
	switch t {
	case turn:
		return []string{"rules.always.no_pass", "rules.always.take_back"}
	case capture:
		return []string{"rules.always.captured"}
	case enter:
		ids := []string{"rules.entering." + r.Value("marked-squares")}
		if r.Blockade != engine.NoBlockades {
			ids = append(ids, "rules.barred."+r.Value("blockade"))
		}
		return ids
	}
	return nil
}

// applies reports whether the switch can matter at all under the rules.
func applies(r engine.Rules, s engine.Switch) bool {
	switch s {
	case "mercy":
		return r.Capture == engine.ByPassing
	case "bench-blockade":
		return r.Blockade == engine.BlockadeOnBench
	case "bonus-at-once":
		return r.CaptureBonus+r.GoalBonus > 0
	case "long-six":
		return r.SixMoves != 6
	case "third-in-a-row":
		return r.Again != engine.NeverAgain
	case "blocked-ends-turn":
		return r.Again != engine.NeverAgain && r.Blockade != engine.NoBlockades
	case "six-opens-blockade":
		return r.Dice == 1 && r.Blockade != engine.NoBlockades
	case "split-pairs":
		return r.Dice == 2 && r.Blockade != engine.NoBlockades
	case "doubles", "both-dice", "higher-die":
		return r.Dice == 2
	case "roll-first":
		return r.Again == engine.AgainOnSix
	}
	return true
}

// goesWithoutSaying reports whether the switch stands as anyone would assume.
func goesWithoutSaying(r engine.Rules, s engine.Switch) bool {
	switch s {
	case "bonus-at-once", "both-dice", "roll-first", "capture-bonus", "goal-bonus":
		return false
	}
	return slices.Contains([]string{"off", "0", "6", "always", "tops"}, r.Value(s))
}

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
