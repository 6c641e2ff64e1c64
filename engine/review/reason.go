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
	Scores                  // pawns home
	Shelters                // pawns off the track
	Enters                  // pawns out of the nest
	Blockades               // pawns in blockades
	RisksLess               // steps at stake: each pawn's progress times its danger
	Threatens               // chances to capture with the next roll
	Advances                // steps gained
	BetterChance            // chances to win, when no single fact stands out
	BetterPlace             // as BetterChance, once the game is won and only places are left
)

// Reason is a measured fact in which a better play beats another. It is the
// first such fact in the order of the kinds, and not the evaluator's own account.
type Reason struct {
	Kind        ReasonKind
	Best, Other float64
}

// Differences smaller than these explain nothing.
const (
	tellingRisk   = 0.05
	tellingThreat = 0.10
	tellingStake  = 1.0
	// closeShare of a doubtful play's error is too little to call.
	closeShare = 0.1
)

// Compare finds a reason why one play of a position is better than another.
func Compare(p engine.Position, best, other Option) Reason {
	mover := p.Turn()
	if !best.End.Playing().Has(mover) {
		return Reason{Kind: Wins}
	}
	won := len(p.Placings()) > 0
	if !won && best.Chance-other.Chance < closeShare*Doubtful.Threshold(sides(&p)) {
		return Reason{CloseCall, best.Chance, other.Chance}
	}
	a, b := factsOf(&p, &best.End), factsOf(&p, &other.End)
	for _, candidate := range []struct {
		holds bool
		Reason
	}{
		{a.setback > b.setback, Reason{Captures, a.setback, b.setback}},
		{b.risk-a.risk >= tellingRisk, Reason{Safer, a.risk, b.risk}},
		{a.inGoal > b.inGoal, Reason{Scores, a.inGoal, b.inGoal}},
		{a.sheltered > b.sheltered, Reason{Shelters, a.sheltered, b.sheltered}},
		{a.entered > b.entered, Reason{Enters, a.entered, b.entered}},
		{a.blockading > b.blockading, Reason{Blockades, a.blockading, b.blockading}},
		{b.stake-a.stake >= tellingStake, Reason{RisksLess, a.stake, b.stake}},
		{a.threat-b.threat >= tellingThreat, Reason{Threatens, a.threat, b.threat}},
		{a.gain > b.gain && a.entered == b.entered, Reason{Advances, a.gain, b.gain}},
	} {
		if candidate.holds {
			return candidate.Reason
		}
	}
	if won {
		return Reason{Kind: BetterPlace}
	}
	return Reason{BetterChance, best.Chance, other.Chance}
}

// facts is what can be measured of the end of a play, for its mover.
type facts struct {
	setback, gain                          float64
	risk, stake, threat                    float64
	inGoal, sheltered, entered, blockading float64
}

func factsOf(before, end *engine.Position) facts {
	mover, owner, danger := before.Turn(), before.Owner(), DangerIn(*end)
	own := owner.Pawns()
	f := facts{
		risk:       danger.OfSeat(owner),
		threat:     danger.threats[mover],
		inGoal:     float64((own & end.Home()).Len()),
		entered:    float64((own &^ end.On(engine.Nest)).Len()),
		blockading: float64((own & end.Blockades()).Len()),
	}
	for pawn := range (end.On(engine.Nest) &^ before.Rules().Side(mover).Pawns()).All() {
		f.setback += float64(before.Progress(pawn))
	}
	for pawn := range own.All() {
		progress := end.Progress(pawn)
		f.gain += float64(progress) - float64(before.Progress(pawn))
		f.stake += float64(progress) * danger.Of(pawn)
		if progress > end.Board().RampHead() {
			f.sheltered++
		}
	}
	return f
}

var reasonIDs = map[ReasonKind]string{
	OnlyPlay:     "advice.reason.only",
	Wins:         "advice.reason.wins",
	CloseCall:    "advice.reason.close",
	Captures:     "advice.reason.captures_more",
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
}

// Text words the reason, as in "Leaves no pawn in reach; after the runner-up
// one can be captured 31 % of the time".
func (r Reason) Text(n narrate.Narrator) string {
	words, id := n.Words(), reasonIDs[r.Kind]
	figure := func(value float64) string { return number(words.Language, value, 0) }
	switch r.Kind {
	case Safer, Threatens:
		figure = func(chance float64) string { return Percent(words.Language, chance, 0) }
	case CloseCall, BetterChance:
		figure = func(chance float64) string { return Percent(words.Language, chance, 1) }
	case RisksLess:
		figure = func(steps float64) string { return number(words.Language, steps, 1) }
	}
	if r.Kind == Captures && r.Other == 0 {
		return words.Plural("advice.reason.captures", int(r.Best))
	}
	if r.Kind == Advances {
		return words.Plural(id, int(r.Best), resources.Args{"Other": figure(r.Other)})
	}
	if r.Kind == Safer && r.Best == 0 {
		id = "advice.reason.safe"
	}
	return words.Text(id, resources.Args{"Best": figure(r.Best), "Other": figure(r.Other)})
}
