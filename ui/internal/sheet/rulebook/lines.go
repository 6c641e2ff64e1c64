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
	table    Topic = "table"
	turn     Topic = "turn"
	enter    Topic = "enter"
	capture  Topic = "capture"
	blockade Topic = "blockade"
	bonus    Topic = "bonus"
	again    Topic = "again"
)

// Topics returns the topics in the order in which to explain them.
func Topics() []Topic { return []Topic{aim, table, turn, enter, capture, blockade, bonus, again} }

var switchesOf = map[Topic][]engine.Switch{
	aim:      {"pawns-to-win", "start-pawns", "play-on"},
	table:    {"seats", "teams"},
	turn:     {"turn-order", "dice", "six-moves", "long-six", "doubles", "both-dice", "higher-die", "one-pawn-a-square", "ramp-passing"},
	enter:    {"enter-on", "entering", "clear-entry", "three-tries"},
	capture:  {"capture", "mercy", "marked-squares", "safe-pairs"},
	blockade: {"blockade", "bench-blockade", "split-pairs", "six-opens-blockade"},
	bonus:    {"capture-bonus", "goal-bonus", "bonus-at-once"},
	again:    {"roll-again", "third-in-a-row", "roll-first", "blocked-ends-turn", "capture-rolls-again", "goal-rolls-again"},
}

// Switches returns the switches that belong under the topic.
func (t Topic) Switches() []engine.Switch { return switchesOf[t] }

// Name returns the heading.
func (t Topic) Name(w words.Words) string { return w.T("rules.topic." + string(t)) }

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
	add := func(text string, house bool) {
		// Two switches may be told by one sentence.
		if at := slices.IndexFunc(lines, func(l line) bool { return l.text == text }); at >= 0 {
			lines[at].house = lines[at].house || house
		} else {
			lines = append(lines, line{text, house})
		}
	}
	addFixed := func(say func(engine.Rules) []string) {
		for _, id := range say(rules) {
			add(w.T(id, facts(w, rules)), !slices.Contains(say(base), id))
		}
	}
	addFixed(topic.opening)
	for _, s := range topic.Switches() {
		value := rules.Value(s)
		changed := value != base.Value(s)
		if !applies(rules, s) || !changed && goesWithoutSaying(rules, s) {
			continue
		}
		text := Says(w, rules, s, value)
		for _, id := range []string{"rules.detail." + string(s) + "." + value, proviso(rules, s)} {
			if w.Has(id) {
				text += " " + w.T(id)
			}
		}
		add(text, changed && topic != table)
	}
	addFixed(topic.closing)
	return lines
}

// proviso returns the id of what another rule adds to a switch, or "".
func proviso(r engine.Rules, s engine.Switch) string {
	switch {
	case s == "enter-on" && r.EnterOn == engine.EnterOnFive && r.Dice == 2:
		return "rules.also.sum"
	case s == "one-pawn-a-square" && r.OnePawnASquare && r.Marks != engine.MarksPlain:
		return "rules.also.share_safe"
	}
	return ""
}

func (t Topic) opening(r engine.Rules) []string {
	switch {
	case t == aim && r.Board.HasGoal():
		return []string{"rules.always.way"}
	case t == aim:
		return []string{"rules.always.way_row"}
	case t == turn:
		return []string{"rules.always.start"}
	}
	return nil
}

func (t Topic) closing(r engine.Rules) []string {
	switch {
	case t == turn:
		return []string{"rules.always.no_pass", "rules.always.take_back"}
	case t == capture:
		return []string{"rules.always.captured"}
	case t == again && (r.CaptureAgain || r.GoalAgain):
		return []string{"rules.also.one_roll"}
	case t == enter:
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
	case "safe-pairs":
		return !r.OnePawnASquare && (r.Blockade == engine.NoBlockades || r.Blockade == engine.BlockadeOnBench)
	}
	return true
}

// goesWithoutSaying reports whether the switch stands as anyone would assume.
func goesWithoutSaying(r engine.Rules, s engine.Switch) bool {
	switch s {
	case "bonus-at-once", "both-dice", "roll-first", "capture-bonus", "goal-bonus", "enter-on":
		return false
	case "ramp-passing":
		return !r.NoRampPassing && r.Board.HasGoal()
	case "seats":
		return r.Value(s) == "4"
	}
	return slices.Contains([]string{"off", "0", "6", "always", "tops"}, r.Value(s))
}
