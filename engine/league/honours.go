package league

import (
	"slices"
	"strings"

	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
)

// Honour is a record or an award of the household. All who have reached its best figure hold it.
type Honour struct {
	// ID names its words.
	ID    string
	Medal review.AwardKind
	// Holders is empty while nobody has earned it. The first to reach the figure comes first.
	Holders []Holder
	Figure  int
	// Graded is set if the Figure is a rating.
	Graded bool
}

// Holder is a person who has reached an honour's figure, and the game in which they did.
type Holder struct {
	Person household.ID
	Game   game.ID
}

// HeldBy returns a person's hold on the honour, if they have one.
func (h *Honour) HeldBy(person household.ID) (Holder, bool) {
	if at := slices.IndexFunc(h.Holders, func(holder Holder) bool { return holder.Person == person }); at >= 0 {
		return h.Holders[at], true
	}
	return Holder{}, false
}

// offer takes a figure that is worth having. Better tells how it compares with the best so far.
func (h *Honour) offer(holder Holder, figure int, better bool) {
	if len(h.Holders) == 0 || better {
		h.Holders, h.Figure = nil, figure
	}
	if _, holds := h.HeldBy(holder.Person); figure == h.Figure && !holds {
		h.Holders = append(h.Holders, holder)
	}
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
	graded bool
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

var feats = []feat{
	{id: "streak", medal: review.Phoenix, tooFew: 1, measure: func(p part, before int) int { return when(p.won, before+1) }},
	{id: "captures", medal: review.Hunter, measure: func(p part, _ int) int { return p.Captures }},
	{id: "comeback", medal: review.Comeback, measure: func(p part, _ int) int { return when(p.won, p.Captured) }},
	{id: "quickest", medal: review.Escape, fewest: true, measure: func(p part, _ int) int { return when(p.won, p.game.Rolls) }},
	{id: "sixes", medal: review.Sixes, measure: func(p part, _ int) int { return p.Dice.Counts[5] }},
	{id: "wait", medal: review.Patience, measure: func(p part, _ int) int { return p.Dice.Wait.Rolls }},
	{id: "finest", medal: review.Wall, graded: true, measure: func(p part, _ int) int {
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

// facedGiant reports whether an opponent was a computer at Hard or above, all through the game.
func (p part) facedGiant() bool {
	return slices.ContainsFunc(p.game.Seats, func(other review.SeatResult) bool {
		level := other.Player.Level
		return !p.Side.Has(other.Seat) && !other.Reseated && (strings.HasPrefix(level, ai.Hard.String()) || level == ai.Expert.String())
	})
}

// Honours returns every honour, held or not. A seat that a computer played for a while earns none.
func Honours(ledger *household.Ledger, series []Standing) []Honour {
	honours := []Honour{championOf(series)}
	for _, f := range feats {
		honour, figures := Honour{ID: f.id, Medal: f.medal, Graded: f.graded}, map[household.ID]int{}
		for _, g := range ledger.Games {
			for person, seat := range g.People() {
				if seat.Reseated {
					continue
				}
				figure := f.measure(part{seat, g, g.Winners.Has(seat.Seat)}, figures[person])
				figures[person] = figure
				if figure > f.tooFew {
					honour.offer(Holder{person, g.ID}, figure, figure != honour.Figure && f.fewest == (figure < honour.Figure))
				}
			}
		}
		honours = append(honours, honour)
	}
	return honours
}

// championOf is the award for the most series won.
func championOf(all []Standing) Honour {
	honour, titles := Honour{ID: "champion", Medal: review.FirstHome}, map[household.ID]int{}
	for _, st := range all {
		for _, person := range st.ChampionPeople() {
			titles[person]++
			honour.offer(Holder{person, st.entrants[0].Game}, titles[person], titles[person] > honour.Figure)
		}
	}
	return honour
}

// ChampionPeople returns each person whom the title counts for, once.
func (st *Standing) ChampionPeople() (people []household.ID) {
	for seat := range st.Champions().All() {
		if person := st.Who[seat].Person; person != "" && !slices.Contains(people, person) {
			people = append(people, person)
		}
	}
	return people
}
