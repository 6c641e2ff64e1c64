package theatre

import (
	"slices"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
)

// HighlightKind is what makes a step rare.
type HighlightKind uint8

// The kinds of highlight.
const (
	NoHighlight HighlightKind = iota
	// MultipleCapture has the victims for its pawns.
	MultipleCapture
	// ThirdInARow has the pawns that the third six or double has cost, if any.
	ThirdInARow
	// Catchphrase has the victims that it is said to.
	Catchphrase
	// PileUpBreaks has the pawns that can go on at last.
	PileUpBreaks
)

// Highlight is a rare event, for which play stops a moment. The zero value is none.
type Highlight struct {
	Kind  HighlightKind
	Seat  engine.Seat
	Pawns engine.PawnSet
	// Cue is what Seat says of it. Its line may be empty.
	Cue Cue
}

// Length returns how long the highlight lasts at the normal pace.
func (h Highlight) Length() time.Duration {
	if h.Kind == Catchphrase || h.Kind == ThirdInARow && h.Pawns != 0 {
		return 2800 * time.Millisecond
	}
	return 2 * time.Second
}

// highlight finds a step's highlight, and moves to it the words of the seat that it is about.
func (s *Script) highlight(step *game.Step) {
	h, victims := Highlight{Seat: step.Seat}, pawnsIn(step, engine.Captured)
	own := slices.IndexFunc(s.Cues, func(c Cue) bool { return c.Seat == step.Seat })
	_, third := eventIn(step, engine.ThirdInARow)
	switch released := releasedBy(step); {
	case step.After.Over():
		return
	case third:
		h.Kind, h.Pawns = ThirdInARow, pawnsIn(step, engine.SentBack)
	case victims.Len() > 1:
		h.Kind, h.Pawns = MultipleCapture, victims
	case own >= 0 && strings.HasPrefix(s.Cues[own].Line, catchphrase.table()):
		h.Kind, h.Pawns = Catchphrase, victims
	case released != 0:
		h.Kind, h.Pawns = PileUpBreaks, released
	default:
		return
	}
	if own >= 0 {
		h.Cue, s.Cues[own].Line = s.Cues[own], ""
	}
	s.Highlight = h
}

// releasedBy returns the pawns that a step lets go, if they were a pile-up: held on a bench, or close behind a blockade.
func releasedBy(step *game.Step) engine.PawnSet {
	released := pawnsIn(step, engine.Freed)
	if released.Len() >= freedAtOnce {
		return released
	}
	opened, ok := eventIn(step, engine.BlockadeOpened)
	if !ok || !opened.From.OnTrack() || step.After.Blockades()&step.After.On(opened.From) != 0 {
		return 0
	}
	released |= behind(&step.After, opened.From) &^ step.Before.Rules().Allies(step.Move.Pawn.Seat())
	if released.Len() < pileUpPawns {
		return 0
	}
	return released
}

// behind returns the pawns that one throw could bring to a square of the track.
func behind(position *engine.Position, square engine.Square) (pawns engine.PawnSet) {
	for pawn := range position.Seats().Pawns().All() {
		at, there := position.Progress(pawn), position.Board().Progress(pawn.Seat(), square)
		if at > 0 && at < there && there-at <= pileUpSquares {
			pawns |= engine.PawnsOf(pawn)
		}
	}
	return pawns
}
