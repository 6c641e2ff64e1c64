package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Switch is the name of one field of [Rules] in text and in house-rule files.
type Switch string

// BaseBoard stands in a [Conflict] for the board of the base preset, which no
// switch changes. Its values are "parcheesi", "ludo" and "mensch".
const BaseBoard Switch = "board"

// switchSpec ties a switch's values in text to its field.
type switchSpec struct {
	name   Switch
	values []string
	index  func(*Rules) int // of the field's value in values, or -1
	assign func(*Rules, int)
}

// switchSpecs is ordered: a switch may depend on earlier ones only. The first
// value that a switch allows is the one that it falls back to.
var switchSpecs = []switchSpec{
	{
		name: "seats", values: []string{"4", "6"},
		index:  func(r *Rules) int { return int(r.Board & forSix) },
		assign: func(r *Rules, i int) { r.Board = r.Board&^forSix | Board(i) },
	},
	choice("teams", func(r *Rules) *TeamRule { return &r.Teams }, "off friends rivals", NoTeams, TeamFriends, TeamRivals),
	onOff("three-tries", func(r *Rules) *bool { return &r.ThreeTries }),
	choice("dice", func(r *Rules) *DiceCount { return &r.Dice }, "1 2", 1, 2),
	choice("turn-order", func(r *Rules) *TurnOrder { return &r.Order }, "clockwise counterclockwise", Clockwise, Counterclockwise),
	choice("entering", func(r *Rules) *bool { return &r.MustEnter }, "optional compulsory", false, true),
	choice("marked-squares", func(r *Rules) *MarkRule { return &r.Marks }, "plain shared one-colour two-pawns safe",
		MarksPlain, MarksShared, MarksOneColour, MarksTwoPawns, MarksSafe),
	choice("capture", func(r *Rules) *CaptureRule { return &r.Capture }, "landing passing", ByLanding, ByPassing),
	onOff("mercy", func(r *Rules) *bool { return &r.Mercy }),
	choice("capture-bonus", func(r *Rules) *Steps { return &r.CaptureBonus }, "0 10 20", 0, 10, 20),
	choice("goal-bonus", func(r *Rules) *Steps { return &r.GoalBonus }, "0 10 20", 0, 10, 20),
	onOff("bonus-at-once", func(r *Rules) *bool { return &r.BonusAtOnce }),
	choice("blockade", func(r *Rules) *BlockadeRule { return &r.Blockade }, "track anywhere bench none",
		BlockadeOnTrack, BlockadeAnywhere, BlockadeOnBench, NoBlockades),
	choice("bench-blockade", func(r *Rules) *PassingRule { return &r.Passing }, "stop wall trap", PassingStops, PassingWall, PassingTrap),
	onOff("split-pairs", func(r *Rules) *bool { return &r.SplitPairs }),
	choice("roll-again", func(r *Rules) *AgainRule { return &r.Again }, "double six never", AgainOnDouble, AgainOnSix, NeverAgain),
	choice("third-in-a-row", func(r *Rules) *ThirdRule { return &r.Third }, "nothing all-track leader last-moved turn-ends",
		ThirdIsFree, ThirdClearsTrack, ThirdCostsLeader, ThirdCostsLastMove, ThirdEndsTurn),
	onOff("roll-first", func(r *Rules) *bool { return &r.RollFirst }),
	onOff("blocked-ends-turn", func(r *Rules) *bool { return &r.BlockedEndsTurn }),
	choice("six-moves", func(r *Rules) *Steps { return &r.SixMoves }, "6 7 12", 6, 7, 12),
	choice("long-six", func(r *Rules) *bool { return &r.SixNeedsEmptyNest }, "always empty-nest", false, true),
	onOff("six-opens-blockade", func(r *Rules) *bool { return &r.SixOpensBlockade }),
	choice("doubles", func(r *Rules) *BottomsRule { return &r.Bottoms }, "tops tops-and-bottoms all-or-nothing",
		TopsOnly, TopsAndBottoms, AllFourOrNothing),
	onOff("both-dice", func(r *Rules) *bool { return &r.BothDice }),
	onOff("higher-die", func(r *Rules) *bool { return &r.HigherDie }),
	choice("start-pawns", func(r *Rules) *PawnTally { return &r.StartPawns }, "0 1 2 3", 0, 1, 2, 3),
	choice("pawns-to-win", func(r *Rules) *PawnTally { return &r.PawnsToWin }, "1 2 3 4", 1, 2, 3, 4),
	onOff("play-on", func(r *Rules) *bool { return &r.PlayOn }),
	choice("enter-on", func(r *Rules) *EntryRule { return &r.EnterOn }, "5 6 1-or-6", EnterOnFive, EnterOnSix, EnterOnOneOrSix),
	onOff("clear-entry", func(r *Rules) *bool { return &r.ClearEntry }),
	onOff("one-pawn-a-square", func(r *Rules) *bool { return &r.OnePawnASquare }),
	choice("ramp-passing", func(r *Rules) *bool { return &r.NoRampPassing }, "on off", false, true),
	onOff("safe-pairs", func(r *Rules) *bool { return &r.SafePairs }),
	onOff("capture-rolls-again", func(r *Rules) *bool { return &r.CaptureAgain }),
	onOff("goal-rolls-again", func(r *Rules) *bool { return &r.GoalAgain }),
}

func choice[T comparable](name Switch, field func(*Rules) *T, texts string, values ...T) switchSpec {
	return switchSpec{
		name:   name,
		values: strings.Fields(texts),
		index:  func(r *Rules) int { return slices.Index(values, *field(r)) },
		assign: func(r *Rules, i int) { *field(r) = values[i] },
	}
}

func onOff(name Switch, field func(*Rules) *bool) switchSpec {
	return choice(name, field, "off on", false, true)
}

// AllSwitches returns every switch. Each depends only on those before it.
func AllSwitches() []Switch {
	names := make([]Switch, len(switchSpecs))
	for i, spec := range switchSpecs {
		names[i] = spec.name
	}
	return names
}

// Values returns the values that the switch takes, or nil if there is no such switch.
func (s Switch) Values() []string {
	spec, err := s.spec()
	if err != nil {
		return nil
	}
	return slices.Clone(spec.values)
}

func (s Switch) spec() (*switchSpec, error) {
	name := Switch(strings.ToLower(string(s)))
	for i := range switchSpecs {
		if switchSpecs[i].name == name {
			return &switchSpecs[i], nil
		}
	}
	names := make([]string, len(switchSpecs))
	for i, spec := range switchSpecs {
		names[i] = string(spec.name)
	}
	return nil, fmt.Errorf("unknown switch %q: use %s", clip(string(s)), oneOf(names))
}

// Value returns the switch's setting, or "" for an unknown switch or a field out of range.
func (r Rules) Value(s Switch) string {
	if s == BaseBoard {
		return r.Board.arm().name
	}
	spec, err := s.spec()
	if err != nil || spec.index(&r) < 0 {
		return ""
	}
	return spec.values[spec.index(&r)]
}

// Set changes one switch and no other, whether or not the result makes sense.
// Letter case is ignored. The error names the switch and what it allows.
func (r *Rules) Set(s Switch, value string) error {
	spec, err := s.spec()
	if err != nil {
		return err
	}
	i := slices.Index(spec.values, strings.ToLower(value))
	if i < 0 {
		return fmt.Errorf("%s cannot be %q: use %s", spec.name, clip(value), oneOf(spec.values))
	}
	spec.assign(r, i)
	return nil
}

// With returns valid rules with one switch changed, as an editor needs it. A
// value that contradicts an earlier switch is refused with a [*Conflict]. Later
// switches that the value contradicts fall back to what it allows.
func (r Rules) With(s Switch, value string) (Rules, error) {
	changed := r
	if err := changed.Set(s, value); err != nil {
		return r, err
	}
	for _, spec := range switchSpecs {
		if conflict := changed.conflict(spec.name); conflict != nil && strings.EqualFold(string(spec.name), string(s)) {
			return r, conflict
		}
		for i := 0; i < len(spec.values) && changed.conflict(spec.name) != nil; i++ {
			spec.assign(&changed, i)
		}
	}
	return changed, changed.Validate()
}

// Changes returns the switches in which the rules differ from their base preset.
func (r Rules) Changes() []Switch {
	var changed []Switch
	base := r.Base.Rules()
	for _, spec := range switchSpecs {
		if spec.index(&r) != spec.index(&base) {
			changed = append(changed, spec.name)
		}
	}
	return changed
}

// String returns the rules as position text has them: the base preset, then
// each changed switch, as in "extreme+mercy=on+roll-first=on".
func (r Rules) String() string {
	text := r.Base.String()
	if r == r.Base.Rules() {
		return text
	}
	for _, s := range r.Changes() {
		text += "+" + string(s) + "=" + r.Value(s)
	}
	return text
}

// ParseRules reads what [Rules.String] writes, in any letter case and order, and validates it.
func ParseRules(text string) (Rules, error) {
	name, changes, changed := strings.Cut(text, "+")
	base, err := ParsePreset(name)
	if err != nil || !changed {
		return base.Rules(), err
	}
	rules := base.Rules()
	for change := range strings.SplitSeq(changes, "+") {
		key, value, _ := strings.Cut(change, "=")
		if err := rules.Set(Switch(key), value); err != nil {
			return Rules{}, err
		}
	}
	return rules, rules.Validate()
}
