package league

import (
	"strings"

	"parcheesi/engine/ai"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
)

// honour is a record or an award of the household. Whoever reached its figure first holds it.
type honour struct {
	// id names its words.
	id    string
	medal review.AwardKind
	// holder is empty while nobody has earned it.
	holder household.ID
	figure int
	// game is where the figure was reached.
	game *review.Result
}

// part is one person's share in a game.
type part struct {
	*review.SeatResult
	game household.Game
	won  bool
}

// feat describes an honour. Measure gives a person's figure after a game, from the one before.
type feat struct {
	id      string
	medal   review.AwardKind
	measure func(p part, before int) int
	// fewest has the lowest figure win.
	fewest bool
	// tooFew is the highest figure that earns nothing.
	tooFew int
}

func when(holds bool, figure int) int {
	if holds {
		return figure
	}
	return 0
}

// tellingDecisions is how many decisions a game needs to be someone's best.
const tellingDecisions = 20

var records = []feat{
	{id: "streak", medal: review.Phoenix, tooFew: 1, measure: func(p part, before int) int { return when(p.won, before+1) }},
	{id: "captures", medal: review.Hunter, measure: func(p part, _ int) int { return p.Captures }},
	{id: "comeback", medal: review.Comeback, measure: func(p part, _ int) int { return when(p.won, p.Captured) }},
	{id: "quickest", medal: review.Escape, fewest: true, measure: func(p part, _ int) int { return when(p.won, p.game.Rolls) }},
	{id: "sixes", medal: review.Sixes, measure: func(p part, _ int) int { return p.Dice.Counts[5] }},
	{id: "wait", medal: review.Patience, measure: func(p part, _ int) int { return p.Dice.Wait.Rolls }},
}

var awards = []feat{
	{id: "finest", medal: review.Wall, measure: func(p part, _ int) int {
		if p.Aided || p.Play == nil || p.Play.Performance.Decisions < tellingDecisions {
			return 0
		}
		return p.Play.Performance.Rating().Value
	}},
	{id: "regular", medal: review.Traveller, measure: func(_ part, before int) int { return before + 1 }},
	{id: "giants", medal: review.Sweep, measure: func(p part, before int) int { return before + when(p.won && p.facedGiant(), 1) }},
	{id: "untouched", medal: review.Untouched, measure: func(p part, before int) int { return before + when(p.won && p.Captured == 0, 1) }},
	{id: "sport", medal: review.Kindness, measure: func(p part, before int) int { return before + p.Captured }},
}

// facedGiant reports whether an opponent was a computer at Hard or above.
func (p part) facedGiant() bool {
	for _, other := range p.game.Seats {
		level := other.Player.Level
		if !p.Side.Has(other.Seat) && (strings.HasPrefix(level, ai.Hard.String()) || level == ai.Expert.String()) {
			return true
		}
	}
	return false
}

func honoursOf(feats []feat, games []household.Game) []honour {
	honours := make([]honour, len(feats))
	for i, f := range feats {
		best, figures := honour{id: f.id, medal: f.medal}, map[household.ID]int{}
		for _, g := range games {
			for person, seat := range g.People() {
				figure := f.measure(part{seat, g, g.Winners.Has(seat.Seat)}, figures[person])
				if figures[person] = figure; figure > f.tooFew && figure != best.figure && (best.holder == "" || f.fewest == (figure < best.figure)) {
					best.holder, best.figure, best.game = person, figure, g.Result
				}
			}
		}
		honours[i] = best
	}
	return honours
}

// championOf is the award for the most series won.
func championOf(all []standing) honour {
	best, titles := honour{id: "champion", medal: review.FirstHome}, map[household.ID]int{}
	for _, st := range all {
		if !st.over {
			continue
		}
		for person, seat := range st.latest.People() {
			if titles[person] += when(st.champions().Has(seat.Seat), 1); titles[person] > best.figure {
				best.holder, best.figure, best.game = person, titles[person], st.latest.Result
			}
		}
	}
	return best
}
