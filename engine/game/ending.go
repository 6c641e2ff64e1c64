package game

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"parcheesi/engine"
)

// MaxMinutes is the longest that a game can be set to.
const MaxMinutes = 24 * 60

// rounds follows a game round the table. A round is one turn of everybody who is playing.
type rounds struct {
	// starter had the game's first turn, and so begins each round.
	starter engine.Seat
	// present counts from 1. Last is the one that ends the game, or 0 until it is called.
	present, last int
}

// endedBy reports whether a step ends the present round.
func (r rounds) endedBy(step *Step) bool {
	place := func(seat engine.Seat) engine.Seat {
		if step.After.Rules().Order == engine.Clockwise {
			return (engine.MaxSeats + r.starter - seat) % engine.MaxSeats
		}
		return (engine.MaxSeats + seat - r.starter) % engine.MaxSeats
	}
	return slices.ContainsFunc(step.Events, func(e engine.Event) bool {
		return e.Kind == engine.TurnPassed && place(e.Other) < place(e.Seat)
	})
}

func (r *rounds) count(step *Step) {
	switch step.Kind {
	case OpeningRolled:
		r.starter = step.After.Turn()
	case LastRoundCalled:
		r.last = step.Round
	case PlayedOn:
		r.last = 0
	}
	if r.endedBy(step) {
		r.present++
	}
}

// stopAfter makes the step that ends the last round end the game: it wins in place of passing the turn.
func (r rounds) stopAfter(step *Step) {
	if r.present != r.last || step.Kind == PlayedOn || !r.endedBy(step) {
		return
	}
	step.After = step.After.Stop()
	step.Events = slices.DeleteFunc(step.Events, func(e engine.Event) bool { return e.Kind == engine.TurnPassed })
	step.Events = append(step.Events, engine.Event{Kind: engine.Won, Seat: step.After.Turn()})
}

// CanCallLastRound reports whether the game goes on, and its last round has not been called.
func (g *Game) CanCallLastRound() bool { return g.Phase() != Over && g.rounds.last == 0 }

// CallLastRound has the game end after the present round and one more, so that
// everybody has had as many turns: see [engine.Position.Stop]. A win by the rules
// meanwhile is a win as ever. No take-back undoes the call, or moves that end.
func (g *Game) CallLastRound() (Step, error) { return g.callRound(g.Turn(), g.rounds.present+1) }

func (g *Game) callRound(seat engine.Seat, round int) (Step, error) {
	switch {
	case g.Phase() == Over:
		return Step{}, engine.Refusal{Reason: engine.GameIsOver}
	case g.rounds.last != 0:
		return Step{}, fmt.Errorf("round %d has been called already", g.rounds.last)
	case round <= g.rounds.present:
		return Step{}, fmt.Errorf("the last round must come after the present one, which is %d", g.rounds.present)
	}
	return g.addNote(Step{Kind: LastRoundCalled, Seat: seat, Round: round})
}

// RoundsLeft returns how many rounds are still to end, the present one among them.
// It is 0 unless the last round has been called and the game goes on.
func (g *Game) RoundsLeft() int {
	if g.rounds.last == 0 || g.Phase() == Over {
		return 0
	}
	return g.rounds.last - g.rounds.present + 1
}

// PlayTime returns what [Game.AddPlayTime] has added up. A record keeps it to the second.
func (g *Game) PlayTime() time.Duration { return g.playTime }

// AddPlayTime counts time toward [Setup.Minutes]. A game has no clock of its own.
func (g *Game) AddPlayTime(spent time.Duration) { g.playTime += max(spent, 0) }

// TimeIsUp reports whether the last round is due to be called. Once the game is won, the race for the places has no limit.
func (g *Game) TimeIsUp() bool {
	limit := time.Duration(g.setup.Minutes) * time.Minute
	return limit > 0 && g.playTime >= limit && g.CanCallLastRound() && !g.playedOnSince(0)
}

// CanPlayOn reports whether [Game.PlayOn] would let the game go on.
func (g *Game) CanPlayOn() bool { return g.position.CanPlayOn() }

// PlayOn lets the others finish a game that one player has won, for the places.
// The win stands. From here on the position has [engine.Rules.PlayOn], and the setup stays as it was.
func (g *Game) PlayOn() (Step, error) {
	after, events, err := g.position.PlayOn()
	if err != nil {
		return Step{}, err
	}
	return g.add(Step{Kind: PlayedOn, Seat: g.Turn(), After: after, Events: events}), nil
}

func (g *Game) playedOnSince(index int) bool {
	return slices.ContainsFunc(g.steps[index:], func(step Step) bool { return step.Kind == PlayedOn })
}

// parseCount reads a whole number from 0 up to a limit.
func parseCount(what, text string, limit int) (int, error) {
	count, err := strconv.Atoi(text)
	if err != nil || count < 0 || count > limit {
		return 0, fmt.Errorf("%s is a whole number up to %d", what, limit)
	}
	return count, nil
}
