package board

import (
	"strconv"

	"parcheesi/engine"
)

// Route is a pawn's way from one point of its progress to another.
type Route struct {
	Pawn     engine.Pawn
	From, To engine.Progress
	// Label is written on the destination.
	Label   string
	Victims engine.PawnSet
}

// Spot is a square, and the seat whose ramp, nest or goal is meant.
type Spot struct {
	Seat   engine.Seat
	Square engine.Square
}

// spotOf returns a spot that is equal for all who mean the same place.
func spotOf(seat engine.Seat, square engine.Square) Spot {
	if square.OnTrack() {
		seat = 0
	}
	return Spot{seat, square}
}

func (r Route) end(on engine.Board) Spot {
	return spotOf(r.Pawn.Seat(), on.Square(r.Pawn.Seat(), r.To))
}

// RouteOf returns the way that a move's events tell of, and false if they tell of none.
func RouteOf(on engine.Board, events []engine.Event) (Route, bool) {
	var route Route
	found := false
	for _, event := range events {
		switch event.Kind {
		case engine.Entered, engine.Stepped:
			owner := event.Pawn.Seat()
			route.Pawn, route.Label, found = event.Pawn, strconv.Itoa(int(event.Steps)), true
			route.From, route.To = on.Progress(owner, event.From), on.Progress(owner, event.To)
		case engine.Captured:
			route.Victims |= engine.PawnsOf(event.Pawn)
		}
	}
	return route, found
}

// RoutesOf returns the ways of legal moves, made one after another from a position.
func RoutesOf(position engine.Position, moves []engine.Move) []Route {
	var routes []Route
	for _, move := range moves {
		next, events, _ := position.Play(move)
		if route, found := RouteOf(position.Board(), events); found {
			routes = append(routes, route)
		}
		position = next
	}
	return routes
}

// FirstRun returns the way of the first pawn of a play, for as long as that pawn moves on, and how many
// of the routes that takes. It is what a [Marks.Hand] points out. There must be a route.
func FirstRun(routes []Route) (run Route, moves int) {
	run = routes[0]
	for moves = 1; moves < len(routes) && routes[moves].Pawn == run.Pawn && routes[moves].From == run.To; moves++ {
		run.To, run.Victims = routes[moves].To, run.Victims|routes[moves].Victims
	}
	return run, moves
}
