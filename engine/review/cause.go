package review

import (
	"math"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

// CauseKind is what a player would see in a play that moved the chances. Later releases may add kinds.
type CauseKind uint8

// The kinds of cause.
const (
	NoCause      CauseKind = iota
	Erred                  // Figure is the error
	Captured               // Victims lost pawns
	Penalised              // the roll sent a pawn back
	CameHome               // a pawn got home
	LeftTrack              // a pawn got off the track
	Entered                // a pawn entered
	Escaped                // Figure was the danger, and there is none left
	MissedShot             // Figure is the share of the rolls that could have captured
	MovedNothing           // the roll could not be played
)

var causeIDs = [...]string{
	Erred: "erred", Captured: "captured", Penalised: "penalised", CameHome: "home", LeftTrack: "left_track",
	Entered: "entered", Escaped: "escaped", MissedShot: "missed_shot", MovedNothing: "moved_nothing",
}

// Cause is why a play moved a chance the way it did.
type Cause struct {
	Kind    CauseKind
	Victims engine.SeatSet
	Figure  float64
}

// Text words the cause, as in "Captures Red". [NoCause] has no words.
func (c Cause) Text(n narrate.Narrator) string {
	if c.Kind == NoCause {
		return ""
	}
	words := n.Words()
	args := resources.Args{"Share": share(words.Language, c.Figure), "Loss": number(words.Language, 100*c.Figure, 1)}
	if c.Victims != 0 {
		args["Names"] = n.Names(c.Victims)
	}
	return words.Text("advice.cause."+causeIDs[c.Kind], args)
}

// victims returns the seats that had a pawn captured.
func (p play) victims() (seats engine.SeatSet) {
	for pawn := range capturedIn(&p.roll.Before, p.end).All() {
		seats |= engine.SeatsOf(pawn.Seat())
	}
	return seats
}

// cause explains a change of a seat's chance. There is none unless the roll's luck
// and the play's error make up half of the change, since the rest is only the
// evaluator changing its mind, and unless what happened points the same way.
func (p play) cause(seat engine.Seat, change float64, luck ai.Forecast, j *judgement) Cause {
	var shift float64
	if j != nil && j.Grade > Fine {
		shift = j.shift[seat]
	}
	rises, side := change > 0, p.end.Rules().Side(seat)
	switch victims := p.victims(); {
	case (luck[seat]+shift)/change < 0.5:
		return Cause{}
	case shift/change > 0 && math.Abs(shift) > luck[seat]*math.Copysign(1, change):
		return Cause{Kind: Erred, Figure: j.Error}
	case victims != 0 && rises == (victims&side == 0):
		return Cause{Kind: Captured, Victims: victims}
	case victims != 0:
		return Cause{}
	case rises == side.Has(p.roll.Seat):
		return p.goodFortune()
	}
	return p.badFortune()
}

// goodFortune returns what went well for the mover in a play without a capture.
func (p play) goodFortune() Cause {
	before := &p.roll.Before
	switch did := deltasOf(before, p.end); {
	case did.home > 0:
		return Cause{Kind: CameHome}
	case did.gain <= 0:
		return Cause{}
	case did.sheltered > 0:
		return Cause{Kind: LeftTrack}
	case did.entered > 0:
		return Cause{Kind: Entered}
	}
	danger := DangerIn(*before).OfSeat(before.Owner())
	if danger >= tellingRisk && DangerIn(*p.end).OfSeat(before.Owner()) == 0 {
		return Cause{Kind: Escaped, Figure: danger}
	}
	return Cause{}
}

// badFortune returns what went badly for the mover in a play without a capture.
func (p play) badFortune() Cause {
	if countEvents(p.roll, engine.SentBack) > 0 {
		return Cause{Kind: Penalised}
	}
	if p.roll.After.StillRolling() {
		return Cause{}
	}
	if threat := DangerIn(p.roll.Before).threats[p.roll.Seat]; threat >= tellingThreat {
		return Cause{Kind: MissedShot, Figure: threat}
	}
	if len(p.moves) == 0 {
		return Cause{Kind: MovedNothing}
	}
	return Cause{}
}
