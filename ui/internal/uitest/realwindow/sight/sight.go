// Package sight is what the probe tells a benchmark about the table in its window.
package sight

import "parcheesi/engine"

// Point is a place in the window, in pixels.
type Point struct{ X, Y int }

// Sight is what a player can see of a table: what it asks for, and where to click.
type Sight struct {
	// Roll is set while the table waits for a roll, which a click on Dice makes.
	Roll bool
	Dice Point
	// Move is set while it waits for a move. Offer is the selected pawn's nearest destination.
	Move  bool
	Pawns [engine.MaxPawns]Point
	Offer Point
}
