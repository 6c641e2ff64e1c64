package replay

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
	"parcheesi/ui/internal/widget/board"
)

// tape is a game, and a place in its history.
type tape struct {
	game *game.Game
	// at is how many steps have been made.
	at int
}

func (t tape) length() int { return len(t.game.History()) }

func (t tape) past() []game.Step { return t.game.History()[:t.at] }

// last returns the step that led here, or nil at the start.
func (t tape) last() *game.Step {
	if t.at == 0 {
		return nil
	}
	return &t.past()[t.at-1]
}

func (t tape) position() *engine.Position {
	switch {
	case t.at > 0:
		return &t.last().After
	case t.length() > 0:
		return &t.game.History()[0].Before
	}
	return t.game.Position()
}

// narrator knows the players by the names that they had here.
func (t tape) narrator(language resources.Language) narrate.Narrator {
	return narrate.For(language, t.game.Setup().Rules, t.seating())
}

// seating returns who sat where at this point of the game.
func (t tape) seating() game.Seating {
	setup, past := t.game.Setup(), t.past()
	for i := range past {
		setup.SetPlayer(past[i].Seat, past[i].Player)
	}
	return setup.Players
}

// play returns the latest roll, or nil, and the ways of the moves made with it so far.
func (t tape) play() (roll *game.Step, routes []board.Route) {
	past := t.past()
	for i := len(past) - 1; i >= 0; i-- {
		if step := &past[i]; step.Kind == game.Rolled || step.Kind == game.OpeningRolled {
			return step, routes
		} else if route, moved := board.RouteOf(step.Before.Board(), step.Events); moved {
			routes = append(routes, route)
		}
	}
	return nil, routes
}

// turnEnd returns the nearest place, ahead for a direction of 1 and behind for -1, at which the turn passes.
func (t tape) turnEnd(direction int) int {
	history, at := t.game.History(), t.at+direction
	for at > 0 && at < len(history) && history[at].Seat == history[at-1].Seat {
		at += direction
	}
	return at
}

// people returns the seats at which a person sat for any of the game.
func (t tape) people() (people engine.SeatSet) {
	setup, history := t.game.Setup(), t.game.History()
	for seat := range setup.Seats.All() {
		if !setup.Players[seat].Computer {
			people |= engine.SeatsOf(seat)
		}
	}
	for i := range history {
		if !history[i].Player.Computer {
			people |= engine.SeatsOf(history[i].Seat)
		}
	}
	return people
}

func (t tape) peopleFirst() []engine.Seat {
	people := t.people()
	return slices.AppendSeq(slices.Collect(people.All()), (t.game.Setup().Seats &^ people).All())
}

// rolledAt returns the place just after the latest roll, or 0 before the first.
func (t tape) rolledAt() int {
	at := t.at
	for at > 0 && t.game.History()[at-1].Kind != game.Rolled {
		at--
	}
	return at
}
