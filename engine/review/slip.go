package review

import (
	"parcheesi/engine"
	"parcheesi/engine/narrate"
)

// Slip is a kind of mistake. Later releases may add kinds.
type Slip uint8

// The kinds of mistake.
const (
	WrongPawn Slip = iota // none of the others
	LeftInReach
	MissedCapture
	RashCapture
	DidNotEnter
	BrokeBlockade
	MissedBlockade
	MissedHome
	GaveUpChase
	WastedSteps
)

var slipIDs = [...]string{
	WrongPawn: "wrong_pawn", LeftInReach: "left_in_reach", MissedCapture: "missed_capture", RashCapture: "rash_capture",
	DidNotEnter: "did_not_enter", BrokeBlockade: "broke_blockade", MissedBlockade: "missed_blockade",
	MissedHome: "missed_home", GaveUpChase: "gave_up_chase", WastedSteps: "wasted_steps",
}

// String returns an id that never changes, such as "left_in_reach".
func (s Slip) String() string {
	if int(s) >= len(slipIDs) {
		s = WrongPawn
	}
	return slipIDs[s]
}

// Text names the mistake, as in "Left a pawn in reach".
func (s Slip) Text(n narrate.Narrator) string {
	return n.Words().Text("advice.slip.name." + s.String())
}

// Cure says in a sentence what to do differently.
func (s Slip) Cure(n narrate.Narrator) string {
	return n.Words().Text("advice.slip.cure." + s.String())
}

// Slip returns the kind of mistake that a play makes which lacks what the reason
// tells of. [Verdict.SlipIn] also knows what was played instead.
func (r Reason) Slip() Slip {
	switch r.Kind {
	case Captures, HitsLeader:
		return MissedCapture
	case Safer, RisksLess, StandsSafe, GetsClear:
		return LeftInReach
	case Wins, Scores, Shelters:
		return MissedHome
	case Enters:
		return DidNotEnter
	case Blockades, Holds:
		return MissedBlockade
	case Threatens, StaysBehind:
		return GaveUpChase
	case Advances, RollsAgain, StaysFree, KeepsMoving:
		return WastedSteps
	}
	return WrongPawn
}

// SlipIn returns the kind of mistake that the chosen play is in p, given what [Compare] says of the two.
func (v Verdict) SlipIn(p engine.Position, reason Reason) Slip {
	slip, own := reason.Slip(), p.Owner().Pawns()
	blockading := func(p *engine.Position) int { return (own & p.Blockades()).Len() }
	nested := func(p *engine.Position) int { return (p.On(engine.Nest) &^ own).Len() }
	switch {
	case slip == MissedCapture || slip == MissedHome:
		return slip
	case nested(&v.Chosen.End) > nested(&v.Best.End):
		return RashCapture
	case blockading(&v.Chosen.End) < min(blockading(&p), blockading(&v.Best.End)):
		return BrokeBlockade
	}
	return slip
}
