package turn

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
)

// Event is one of the types in this file.
type Event interface{ event() }

// Rested tells that nothing is being shown, and that [Controller.Awaited] is up to date.
type Rested struct{}

// Stepped tells of the newest steps of the history: a roll, or the moves that one
// pawn makes in one run. Answer with [Controller.Shown].
type Stepped struct{ Steps []game.Step }

// Grace asks for a moment in which a person can take back the move that ended
// their play, before the next roll comes by itself. Answer with [Controller.Shown].
type Grace struct{}

// RollDue tells that a seat is about to roll by itself.
type RollDue struct{ Seat engine.Seat }

// Rewound tells that the game goes on from another point. Whatever was being shown needs no answer.
type Rewound struct{ TakenBack bool }

// Called tells that the last round has been called, by a player or because [game.Game.TimeIsUp].
type Called struct{ Step game.Step }

// Advised tells that [Controller.Advice] has come.
type Advised struct{}

// Scouted tells that [Controller.Danger] has come.
type Scouted struct{}

// Doubted tells that the tutor holds back a choice. [Controller.Insist] plays it all the same.
type Doubted struct {
	Moves []engine.Move
	Judgement
}

// Judged answers [Controller.JudgeFirstPlay].
type Judged struct{ Judgement }

// Ended tells, once, that the game is over. Played is false if it was over when it was opened.
type Ended struct{ Played bool }

// Failed tells of a step that the game refused, which pauses it.
type Failed struct{ Err error }

func (Rested) event()  {}
func (Stepped) event() {}
func (Grace) event()   {}
func (RollDue) event() {}
func (Rewound) event() {}
func (Called) event()  {}
func (Advised) event() {}
func (Scouted) event() {}
func (Doubted) event() {}
func (Judged) event()  {}
func (Ended) event()   {}
func (Failed) event()  {}
