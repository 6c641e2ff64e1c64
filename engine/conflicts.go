package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Conflict is a switch whose value makes no sense beside an earlier switch's.
type Conflict struct {
	Switch Switch
	Value  string
	// Needs would have to be one of Allowed.
	Needs   Switch
	Allowed []string
}

func (c *Conflict) Error() string {
	allowed := c.Allowed[0]
	if len(c.Allowed) > 1 {
		allowed = oneOf(c.Allowed)
	}
	return fmt.Sprintf("%s=%s needs %s to be %s", c.Switch, c.Value, c.Needs, allowed)
}

// requirement says that some values of a switch need one of some values of another.
type requirement struct {
	of      Switch
	values  string
	needs   Switch
	allowed string
}

var requirements = []requirement{
	{"seats", "6", BaseBoard, "parcheesi ludo"},
	{"marked-squares", "shared one-colour two-pawns safe", BaseBoard, "parcheesi ludo"},
	{"mercy", "on", "capture", "passing"},
	{"blockade", "bench", "marked-squares", "shared"},
	{"bench-blockade", "wall trap", "blockade", "bench"},
	{"split-pairs", "on", "dice", "2"},
	{"split-pairs", "on", "blockade", "track anywhere"},
	{"roll-again", "double", "dice", "2"},
	{"roll-again", "six", "dice", "1"},
	{"third-in-a-row", "all-track leader last-moved turn-ends", "roll-again", "double six"},
	{"roll-first", "on", "roll-again", "six"},
	// Something must bound the sixes in hand, and no pawn has moved when the third falls.
	{"roll-first", "on", "third-in-a-row", "all-track leader turn-ends"},
	{"blocked-ends-turn", "on", "roll-again", "double six"},
	{"blocked-ends-turn", "on", "blockade", "track anywhere"},
	{"blocked-ends-turn", "on", "roll-first", "off"},
	{"long-six", "empty-nest", "six-moves", "7 12"},
	{"six-opens-blockade", "on", "dice", "1"},
	{"six-opens-blockade", "on", "blockade", "track anywhere bench"},
	{"doubles", "tops-and-bottoms all-or-nothing", "dice", "2"},
	{"both-dice", "on", "dice", "2"},
	{"higher-die", "on", "dice", "2"},
	{"play-on", "on", "teams", "off"},
	// A pair that cannot be landed on, or cannot come about, has no use for safety.
	{"safe-pairs", "on", "blockade", "bench none"},
	{"safe-pairs", "on", "one-pawn-a-square", "off"},
}

// Validate reports the first field that is out of range, or else the first
// contradiction as a [*Conflict].
func (r Rules) Validate() error {
	if !r.Base.known() {
		return fmt.Errorf("unknown base rule set %d", r.Base)
	}
	if r == r.Base.Rules() {
		return nil
	}
	if own := r.Base.Rules().Board; r.Board&^forSix != own {
		return fmt.Errorf("%v is played on %v", r.Base, own)
	}
	for _, spec := range switchSpecs {
		if spec.index(&r) < 0 {
			return fmt.Errorf("%s is out of range: use %s", spec.name, oneOf(spec.values))
		}
		if conflict := r.conflict(spec.name); conflict != nil {
			return conflict
		}
	}
	return nil
}

func (r Rules) conflict(s Switch) *Conflict {
	for _, need := range requirements {
		if need.of != s || !slices.Contains(strings.Fields(need.values), r.Value(s)) {
			continue
		}
		if allowed := strings.Fields(need.allowed); !slices.Contains(allowed, r.Value(need.needs)) {
			return &Conflict{Switch: s, Value: r.Value(s), Needs: need.needs, Allowed: allowed}
		}
	}
	return nil
}
