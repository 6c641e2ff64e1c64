// Package habit says what each character likes in a play, and when a play shows its habit.
package habit

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/yardstick"
)

// Fit is how well a play suits a habit.
type Fit struct {
	// Shown is set if an onlooker would say that the play did the character's thing.
	Shown bool
	// Liking is how much the character enjoys the play itself, whatever follows.
	Liking Liking
}

// Habit judges one end of the scene's play.
type Habit func(scene *Scene, end *engine.Position) Fit

// Scene is a play about to be made. It is not for concurrent use.
type Scene struct {
	before *engine.Position
	plays  *engine.Plays
	past   []engine.Event
	rules  engine.Rules
	seat   engine.Seat
	foes   engine.SeatSet
	leader engine.Seat
	// capturable is the opponents that lose a pawn in some end.
	capturable engine.SeatSet
	memory     *memory
	signs      []Sign
}

// NewScene takes a position that waits for a move, the ends of its play, and the game's events so far.
func NewScene(before *engine.Position, plays *engine.Plays, past []engine.Event) *Scene {
	s := &Scene{before: before, plays: plays, past: past, rules: before.Rules(), seat: before.Turn()}
	s.foes = before.Playing() &^ engine.SeatsOf(s.seat)
	s.leader = s.leaderIn(before)
	for i := range plays.Len() {
		s.capturable |= s.victims(plays.End(i))
	}
	return s
}

// leaderIn returns the opponent with the least way to go.
func (s *Scene) leaderIn(p *engine.Position) engine.Seat {
	leader := s.before.After(s.seat)
	for foe := range s.foes.All() {
		if yardstick.Distance(p, foe) < yardstick.Distance(p, leader) {
			leader = foe
		}
	}
	return leader
}

// victims returns the opponents that have lost a pawn in the end.
func (s *Scene) victims(end *engine.Position) engine.SeatSet {
	var seats engine.SeatSet
	for pawn := range (end.On(engine.Nest) &^ s.before.On(engine.Nest) &^ s.seat.Pawns()).All() {
		seats |= engine.SeatsOf(pawn.Seat())
	}
	return seats
}

// own returns how many of the mover's pawns stand on a square.
func (s *Scene) own(p *engine.Position, square engine.Square) int {
	return (p.On(square) & s.seat.Pawns()).Len()
}

// eachSquare yields each track square that the mover holds, once, with the number of its pawns there.
func (s *Scene) eachSquare(p *engine.Position) func(yield func(engine.Square, int) bool) {
	return func(yield func(engine.Square, int) bool) {
		for rest := s.seat.Pawns(); rest != 0; {
			var square engine.Square
			for pawn := range rest.All() {
				square = p.Square(pawn)
			}
			rest &^= p.On(square)
			if square.OnTrack() && !yield(square, s.own(p, square)) {
				return
			}
		}
	}
}

// gap returns the steps that a pawn has to a track square ahead of it, and 0 if it will never get there.
func gap(p *engine.Position, pawn engine.Pawn, square engine.Square) int {
	from, to := p.Progress(pawn), pawn.Seat().Progress(square)
	if from == 0 || !square.OnTrack() || to <= from {
		return 0
	}
	return int(to - from)
}

// near reports whether the square is at most that many steps ahead of the pawn.
func near(p *engine.Position, pawn engine.Pawn, square engine.Square, steps int) bool {
	distance := gap(p, pawn, square)
	return distance > 0 && distance <= steps
}

// coming counts the opponents' pawns that are at most that many steps short of a square.
func (s *Scene) coming(p *engine.Position, square engine.Square, steps int) int {
	count := 0
	for foe := range s.foes.All() {
		for pawn := range foe.Pawns().All() {
			count += count1(near(p, pawn, square, steps))
		}
	}
	return count
}

// followed reports whether one of the mover's pawns is at most that many steps short of a square.
func (s *Scene) followed(p *engine.Position, square engine.Square, steps int) bool {
	for pawn := range s.seat.Pawns().All() {
		if near(p, pawn, square, steps) {
			return true
		}
	}
	return false
}

func count1(set bool) int {
	if set {
		return 1
	}
	return 0
}
