package host

import (
	"parcheesi/engine"
	"parcheesi/engine/game/store"
	"parcheesi/engine/review"
)

// Routes lead from any screen to the others, without their packages importing
// each other. Package ui fills them in. Offer no button for one that is nil.
type Routes struct {
	Home    func()
	NewGame func()
	// Play shows the table, which closes the handle when it is left.
	Play func(handle *store.Handle)
	// Retry is Play for a decision from a review. The table grades it, and offers to go back.
	Retry func(handle *store.Handle, back func())
	// Open goes on with the game in a record.
	Open func(path string)
	// Review replays and reviews the game in a record.
	Review func(path string)
	// ReviewAt is Review, open at a [review.Decision]'s Steps.
	ReviewAt func(path string, steps int)
	Players  func()
	League   func()
	// Lesson begins the lesson on a kind of mistake, as it is made in a game.
	Lesson     func(slip review.Slip, preset engine.Preset)
	Statistics func()
	Learn      func()
	Tour       func()
	Puzzles    func()
	// Drill sets puzzles that tempt to one kind of mistake, the current player's own first.
	Drill func(slip review.Slip, rules engine.Rules)
	// Settings and Keys open sheets over the current screen.
	Settings func()
	Keys     func()
	// Origin, if set, is the screen that led to this one, and that [Routes.Back] returns to.
	Origin func()
}

// Back leaves a review, the puzzles or the lessons for where the player came from.
func (r *Routes) Back() {
	if r.Origin != nil {
		r.Origin()
	} else {
		r.Home()
	}
}
