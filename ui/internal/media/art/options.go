package art

import "parcheesi/engine"

// Marks is what the marked squares look like.
type Marks uint8

// The looks of the marked squares.
const (
	NoMarks Marks = iota
	// SafeStars are circles on the Spanish board.
	SafeStars
	DarkBenches
)

// BoardOptions says what a board shows. It is comparable.
type BoardOptions struct {
	Board engine.Board
	// Bottom turns the board, as in [LayoutOf].
	Bottom engine.Seat
	// Spanish gives a Parcheesi board the look of Parchís, which is always numbered.
	Spanish bool
	Marks   Marks
	Numbers bool
	// Seats are those in use, and the others' parts are subdued. None means all.
	Seats engine.SeatSet
}

// OptionsFor returns all that rules and seats decide about a board's look.
func OptionsFor(rules engine.Rules, seats engine.SeatSet) BoardOptions {
	options := BoardOptions{Board: rules.Board, Spanish: spanish(rules), Marks: SafeStars, Seats: seats}
	switch rules.Marks {
	case engine.MarksPlain:
		options.Marks = NoMarks
	case engine.MarksShared:
		options.Marks = DarkBenches
	}
	return options
}

// Layout returns where things lie on that board.
func (o BoardOptions) Layout() *Layout { return LayoutOf(o.Board, o.Bottom) }

// ShapeFor returns the pieces that come in the game's box.
func ShapeFor(rules engine.Rules) Shape {
	if spanish(rules) {
		return CounterShape
	}
	return PawnShape
}

// UsesCup reports whether the game's box holds a dice cup.
func UsesCup(rules engine.Rules) bool { return spanish(rules) }

func spanish(rules engine.Rules) bool { return rules.Base == engine.Parchis }
