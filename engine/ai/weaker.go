package ai

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

// attention is the percent of its plays in which a level looks at the danger, for each kind of rules.
var attention = map[Level][valuenet.KindCount]int{
	Easy:   {40, 35, 40, 20, 20, 5, 25, 30},
	Medium: {91, 82, 82, 58, 65, 55, 70, 75},
}

// runShare is the percent of its careless plays in which a weak player runs with its leading pawn.
const runShare = 30

// beginner plays as weak people do. It grabs every capture, and otherwise brings a pawn
// home if it can. Beyond that it often fails to look at what is behind its pawns.
type beginner struct {
	searcher *search.Searcher
	before   *engine.Position
	decision *habit.Decision
}

// grabCaptures keeps the plays that capture most.
func (b *beginner) grabCaptures() {
	opponents := (b.before.Seats() &^ b.before.Rules().Side(b.before.Turn())).Pawns()
	b.searcher.Narrow(func(end *engine.Position) int { return (end.On(engine.Nest) & opponents).Len() })
}

// goHome keeps the plays that bring most pawns home.
func (b *beginner) goHome() {
	b.searcher.Narrow(func(end *engine.Position) int { return (end.Home() & b.before.Owner().Pawns()).Len() })
}

// followImpulse keeps one play, without a look at the danger. It never captures a partner
// if it can help it, and enters a pawn if it can. Then it runs, follows its habit, or just picks.
func (b *beginner) followImpulse(character Character, whim *quickdice.Stream) {
	s, side := b.searcher, b.before.Rules().Side(b.before.Turn()).Pawns()
	s.Narrow(func(end *engine.Position) int { return -(end.On(engine.Nest) & side).Len() })
	switch {
	case whim.Below(100) < runShare:
		s.Narrow(func(end *engine.Position) int { return yardstick.Racer(end, b.before.Turn()) })
	case character != Plain:
		s.Narrow(func(end *engine.Position) int { return int(habitOf(character).Habit(b.decision, end).Liking) })
	}
	key := whim.Next()
	s.Narrow(func(end *engine.Position) int { return int(yardstick.Lot(end, key) >> 33) })
}
