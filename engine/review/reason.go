package review

import (
	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

// ReasonKind is what sets a better play apart. Later releases may add kinds.
type ReasonKind uint8

// The kinds of reason, each with what [Reason.Best] and [Reason.Other] measure.
const (
	OnlyPlay     ReasonKind = iota + 1
	Wins                    // it finishes the game for the mover
	CloseCall               // chances to win, which hardly differ
	Captures                // steps that opponents lose
	Safer                   // chances that a pawn can be captured before the next turn
	Scores                  // pawns brought home
	Shelters                // pawns taken off the track
	Enters                  // pawns entered
	Blockades               // pawns in blockades
	RisksLess               // steps at stake: each pawn's progress times its danger
	Threatens               // chances to capture with the next roll
	Advances                // steps gained
	BetterChance            // chances to win, when no fact speaks for the better play
	BetterPlace             // as BetterChance, once the game is won and only places are left
	RollsAgain              // it earns another roll
	HitsLeader              // it captures from a player who is further ahead
	StandsSafe              // pawns on safe squares
	StaysFree               // own pawns held on a bench
	Holds                   // opponents' pawns held on a bench
	KeepsMoving             // shares of the next rolls that could move nothing
	GetsClear               // opponents' pawns close behind
	StaysBehind             // own pawns close behind an opponent's
	ChasedLess              // steps made by own pawns that have an opponent close behind, and no safe square
)

// Reason is a measured fact in which a better play beats another. It is the
// plainest such fact, and not the evaluator's own account.
type Reason struct {
	Kind        ReasonKind
	Best, Other float64
}

// Differences smaller than these explain nothing.
const (
	tellingRisk   = 0.05
	tellingThreat = 0.10
	tellingStake  = 1.0
	tellingDead   = 0.10
	// closeShare of a doubtful play's error is too little to call.
	closeShare = 0.1
)

// Compare finds a reason why one play of a position is better than another.
func Compare(p engine.Position, best, other Option) Reason {
	return compare(p, best, other, func() facts { return factsOf(&p, &best.End) })
}

// compare asks for the facts of the best play only if it needs them.
func compare(p engine.Position, best, other Option, bestFacts func() facts) Reason {
	mover, won := p.Turn(), len(p.Placings()) > 0
	if !best.End.Playing().Has(mover) && other.End.Playing().Has(mover) {
		return Reason{Kind: Wins}
	}
	if !won && best.Chance-other.Chance < closeShare*Doubtful.Threshold(sides(&p)) {
		return Reason{CloseCall, best.Chance, other.Chance}
	}
	// A capture comes first, and is told without the search for danger.
	a, b := deltasOf(&p, &best.End), deltasOf(&p, &other.End)
	if a.setback > b.setback {
		return counted(Captures, a.setback, b.setback)
	}
	if a.victimLead > b.victimLead {
		return Reason{Kind: HitsLeader}
	}
	// Whoever finishes takes their other pawns off the board, which is no loss to be counted.
	if !other.End.Finished().Has(p.Owner()) {
		reason, found := compareFacts(bestFacts(), factsOf(&p, &other.End))
		if found {
			return reason
		}
	}
	if won {
		return Reason{Kind: BetterPlace}
	}
	return Reason{BetterChance, best.Chance, other.Chance}
}

func counted(kind ReasonKind, best, other int) Reason {
	return Reason{kind, float64(best), float64(other)}
}

// compareFacts returns the first fact in which a beats b, the plainest first.
func compareFacts(a, b facts) (reason Reason, found bool) {
	for _, candidate := range []struct {
		holds bool
		Reason
	}{
		{b.risk-a.risk >= tellingRisk, Reason{Safer, a.risk, b.risk}},
		{a.home > b.home, counted(Scores, a.home, b.home)},
		{a.sheltered > b.sheltered, counted(Shelters, a.sheltered, b.sheltered)},
		{a.entered > b.entered, counted(Enters, a.entered, b.entered)},
		{a.blockading > b.blockading, counted(Blockades, a.blockading, b.blockading)},
		{a.rollsAgain && !b.rollsAgain, Reason{Kind: RollsAgain}},
		{b.stake-a.stake >= tellingStake, Reason{RisksLess, a.stake, b.stake}},
		{a.held < b.held, counted(StaysFree, a.held, b.held)},
		{a.holding > b.holding, counted(Holds, a.holding, b.holding)},
		{a.threat-b.threat >= tellingThreat, Reason{Threatens, a.threat, b.threat}},
		{a.gain > b.gain && a.entered == b.entered, counted(Advances, a.gain, b.gain)},
		{a.safe > b.safe, counted(StandsSafe, a.safe, b.safe)},
		{b.deadRolls-a.deadRolls >= tellingDead, Reason{KeepsMoving, a.deadRolls, b.deadRolls}},
		{a.chasers < b.chasers, counted(GetsClear, a.chasers, b.chasers)},
		{a.quarry > b.quarry, counted(StaysBehind, a.quarry, b.quarry)},
		{b.exposed-a.exposed > chase, counted(ChasedLess, a.exposed, b.exposed)},
	} {
		if candidate.holds {
			return candidate.Reason, true
		}
	}
	return Reason{}, false
}

var reasonIDs = map[ReasonKind]string{
	OnlyPlay:     "advice.reason.only",
	Wins:         "advice.reason.wins",
	CloseCall:    "advice.reason.close",
	Captures:     "advice.reason.captures",
	Safer:        "advice.reason.safer",
	Scores:       "advice.reason.scores",
	Shelters:     "advice.reason.shelters",
	Enters:       "advice.reason.enters",
	Blockades:    "advice.reason.blockades",
	RisksLess:    "advice.reason.risks_less",
	Threatens:    "advice.reason.threatens",
	Advances:     "advice.reason.advances",
	BetterChance: "advice.reason.better",
	BetterPlace:  "advice.reason.place",
	RollsAgain:   "advice.reason.rolls_again",
	HitsLeader:   "advice.reason.hits_leader",
	StandsSafe:   "advice.reason.stands_safe",
	StaysFree:    "advice.reason.stays_free",
	Holds:        "advice.reason.holds",
	KeepsMoving:  "advice.reason.keeps_moving",
	GetsClear:    "advice.reason.gets_clear",
	StaysBehind:  "advice.reason.stays_behind",
	ChasedLess:   "advice.reason.chased_less",
}

// Text words the reason, as in "Leaves no pawn in reach; after the other move
// one can be captured 31 % of the time".
func (r Reason) Text(n narrate.Narrator) string {
	words, id := n.Words(), reasonIDs[r.Kind]
	figure := func(value float64) string { return number(words.Language, value, 0) }
	switch r.Kind {
	case Safer, Threatens, KeepsMoving:
		figure = func(chance float64) string { return share(words.Language, chance) }
	case CloseCall, BetterChance:
		figure = func(chance float64) string { return Percent(words.Language, chance, 1) }
	case RisksLess:
		figure = func(steps float64) string { return number(words.Language, steps, 1) }
	}
	switch {
	case r.Other > 0 && (r.Kind == Captures || r.Kind == Scores || r.Kind == Shelters || r.Kind == Enters):
		id += "_more" // The other play does it too.
	case r.Kind == Captures || r.Kind == Advances:
		return words.Plural(id, int(r.Best), resources.Args{"Other": figure(r.Other)})
	case r.Kind == Safer && r.Best == 0:
		id = "advice.reason.safe"
	}
	return words.Text(id, resources.Args{"Best": figure(r.Best), "Other": figure(r.Other)})
}
