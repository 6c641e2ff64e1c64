package game

import "parcheesi/engine"

// StepKind is what a [Step] tells. Later releases may add kinds.
type StepKind uint8

// The kinds of step, each with the fields that it sets besides Seat, Player, Before and After.
const (
	OpeningRolled   StepKind = iota + 1 // Roll, Opening, Events
	Rolled                              // Roll, Given, Events
	Moved                               // Move, Events
	SeatChanged                         // Player is the newcomer
	DieSwapped                          // Player.Die is the new look
	AidUsed                             // Aid
	HelpChanged                         // Player.Help is the new help
	LastRoundCalled                     // Round; Seat is whose turn it was
	PlayedOn                            // Events; Seat has won, and lets the others finish
)

// Step is one entry of a game's history.
type Step struct {
	Kind StepKind
	Seat engine.Seat
	// Player is who sits in Seat after the step.
	Player Player

	Roll engine.Roll
	// Given marks [Setup.FirstRoll], which was not thrown in this game.
	Given bool
	// Opening is the state of the opening after an opening roll: tied, decided or neither.
	Opening engine.Opening
	Move    engine.Move
	Aid     Aid
	// Round is the one that is to be the last, counted from 1.
	Round int

	Before, After engine.Position
	Events        []engine.Event
}

// Thrown reports whether dice were thrown in this step.
func (s *Step) Thrown() bool { return s.Kind == OpeningRolled || s.Kind == Rolled && !s.Given }

// note reports whether the step is a remark that changes nothing on the board.
func (s *Step) note() bool {
	return s.Kind != OpeningRolled && s.Kind != Rolled && s.Kind != Moved && s.Kind != PlayedOn
}

// changesPlayer reports whether the step's Player is its own news.
func (s *Step) changesPlayer() bool {
	return s.Kind == SeatChanged || s.Kind == DieSwapped || s.Kind == HelpChanged
}

// Aid is a help that the record notes.
type Aid string

// The aids.
const (
	Hint    Aid = "hint"
	Danger  Aid = "danger"
	Chances Aid = "chances"
	Tutor   Aid = "tutor"
)

func (a Aid) known() bool { return a == Hint || a == Danger || a == Chances || a == Tutor }

// DiceCounts is how often each face has come: index 0 counts the ones.
type DiceCounts [6]int

// Total returns the number of single dice thrown.
func (c DiceCounts) Total() int {
	total := 0
	for _, count := range c {
		total += count
	}
	return total
}
