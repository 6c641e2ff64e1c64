package review

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
)

// Slip is a kind of mistake. Later releases may add kinds.
type Slip uint8

// The kinds of mistake, each with what is so of the play that was made.
const (
	WrongPawn      Slip = iota // none of the others
	LeftInReach                // an opponent has a roll that captures, and the better play risks less
	MissedCapture              // it captures fewer pawns than the better play
	RashCapture                // it captures more
	DidNotEnter                // it enters no pawn, and the better play does
	BrokeBlockade              // it opens a blockade that the better play keeps
	MissedBlockade             // it forms no blockade, and the better play does
	MissedHome                 // it takes no pawn home or off the track, and the better play does
	GaveUpChase                // fewer pawns are close behind an opponent than before, and than after the better play
	WastedSteps                // it makes fewer steps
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

// ParseSlip returns the kind that has an id, if one has.
func ParseSlip(id string) (Slip, bool) {
	at := slices.Index(slipIDs[:], id)
	return Slip(max(at, 0)), at >= 0
}

// Text names the mistake, as in "Left a pawn in reach".
func (s Slip) Text(n narrate.Narrator) string {
	return n.Words().Text("advice.slip.name." + s.String())
}

// Cure says in a sentence what to do differently.
func (s Slip) Cure(n narrate.Narrator) string {
	return n.Words().Text("advice.slip.cure." + s.String())
}

// SlipIn returns the kind of mistake that the chosen play is in p, given what
// [Compare] says of the two. The reason suggests a kind, which is named only if it is literally so.
func (v Verdict) SlipIn(p engine.Position, reason Reason) Slip {
	best, chosen := deltasOf(&p, &v.Best.End), deltasOf(&p, &v.Chosen.End)
	opened, formed := v.blockadeSlips(&p)
	is := func(kinds ...ReasonKind) bool { return slices.Contains(kinds, reason.Kind) }
	for _, candidate := range []struct {
		holds bool
		Slip
	}{
		{is(Captures, HitsLeader) && chosen.captured < best.captured, MissedCapture},
		{is(Wins, Scores, Shelters) && chosen.home+chosen.sheltered == 0, MissedHome},
		{chosen.captured > best.captured, RashCapture},
		{opened, BrokeBlockade},
		{is(Safer, RisksLess), LeftInReach},
		{is(Enters) && chosen.entered == 0, DidNotEnter},
		{is(Blockades, Holds) && formed, MissedBlockade},
		{is(Threatens, StaysBehind) && v.givesUpChase(&p), GaveUpChase},
		{is(Advances), WastedSteps},
	} {
		if candidate.holds {
			return candidate.Slip
		}
	}
	return WrongPawn
}

// blockadeSlips reports whether the chosen play opens a blockade that the best
// keeps and is left with fewer, and whether only the best forms one.
func (v Verdict) blockadeSlips(p *engine.Position) (opened, formed bool) {
	own := p.Owner().Pawns()
	before, best, chosen := blockadesOf(p, own), blockadesOf(&v.Best.End, own), blockadesOf(&v.Chosen.End, own)
	isNew := func(square engine.Square) bool { return !slices.Contains(before, square) }
	isLost := func(square engine.Square) bool { return !isNew(square) && !slices.Contains(chosen, square) }
	return len(chosen) < len(best) && slices.ContainsFunc(best, isLost), slices.ContainsFunc(best, isNew) && !slices.ContainsFunc(chosen, isNew)
}

func (v Verdict) givesUpChase(p *engine.Position) bool {
	chasing := func(at *engine.Position) int {
		behind, _ := closeBehind(at, p.Owner().Pawns(), opponentsOf(p))
		return behind.Len()
	}
	return chasing(&v.Chosen.End) < min(chasing(p), chasing(&v.Best.End))
}
