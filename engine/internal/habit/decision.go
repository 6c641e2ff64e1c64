// Package habit says what each character likes in a play, and when a play shows its habit.
package habit

import (
	"math"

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

// Habit judges one end of the decision's play.
type Habit func(decision *Decision, end *engine.Position) Fit

// Decision is a play about to be made. It is not for concurrent use.
type Decision struct {
	before *engine.Position
	plays  *engine.Plays
	past   []engine.Event
	rules  engine.Rules
	board  engine.Board
	// seat owns the pawns that are moved, and foes are its opponents that have pawns in play.
	seat   engine.Seat
	foes   engine.SeatSet
	leader engine.Seat
	// capturable is the opponents that lose a pawn in some end.
	capturable engine.SeatSet
	memory     *memory
	features   []Feature
}

// NewDecision takes a position that waits for a move, the ends of its play, and the game's events so far.
func NewDecision(before *engine.Position, plays *engine.Plays, past []engine.Event) *Decision {
	d := &Decision{before: before, plays: plays, past: past, rules: before.Rules(), board: before.Board(), seat: before.Owner()}
	d.foes = before.Seats() &^ before.Finished() &^ d.rules.Side(d.seat)
	d.leader = d.leaderIn(before)
	for i := range plays.Len() {
		d.capturable |= d.victims(plays.End(i))
	}
	return d
}

// leaderIn returns the opponent with the least way to go.
func (d *Decision) leaderIn(p *engine.Position) (leader engine.Seat) {
	least := math.MaxInt
	for foe := range d.foes.All() {
		if distance := yardstick.Distance(p, foe); distance < least {
			leader, least = foe, distance
		}
	}
	return leader
}

// victims returns the opponents that have lost a pawn in the end.
func (d *Decision) victims(end *engine.Position) engine.SeatSet {
	var seats engine.SeatSet
	for pawn := range (end.On(engine.Nest) &^ d.before.On(engine.Nest) & d.foes.Pawns()).All() {
		seats |= engine.SeatsOf(pawn.Seat())
	}
	return seats
}

// walls returns the mover's pawns that stand in a blockade or, where the rules have those instead, in a safe pair.
func (d *Decision) walls(p *engine.Position) engine.PawnSet {
	walls := p.Blockades()
	if d.rules.SafePairs {
		for square, pawns := range d.eachSquare(p) {
			if pawns > 1 {
				walls |= p.On(square)
			}
		}
	}
	return walls & d.seat.Pawns()
}

// rollsAgain returns 1 if the mover rolls next in an end, and otherwise 0.
func (d *Decision) rollsAgain(end *engine.Position) int { return count1(end.Turn() == d.before.Turn()) }

// own returns how many of the mover's pawns stand on a square.
func (d *Decision) own(p *engine.Position, square engine.Square) int {
	return (p.On(square) & d.seat.Pawns()).Len()
}

// eachSquare yields each track square that the mover holds, once, with the number of its pawns there.
func (d *Decision) eachSquare(p *engine.Position) func(yield func(engine.Square, int) bool) {
	return func(yield func(engine.Square, int) bool) {
		for rest := d.seat.Pawns(); rest != 0; {
			var square engine.Square
			for pawn := range rest.All() {
				square = p.Square(pawn)
			}
			rest &^= p.On(square)
			if square.OnTrack() && !yield(square, d.own(p, square)) {
				return
			}
		}
	}
}

// gap returns the steps that a pawn has to a track square ahead of it, and 0 if it will never get there.
func gap(p *engine.Position, pawn engine.Pawn, square engine.Square) int {
	from, to := p.Progress(pawn), p.Board().Progress(pawn.Seat(), square)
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
func (d *Decision) coming(p *engine.Position, square engine.Square, steps int) int {
	count := 0
	for foe := range d.foes.All() {
		for pawn := range foe.Pawns().All() {
			count += count1(near(p, pawn, square, steps))
		}
	}
	return count
}

// followed reports whether one of the mover's pawns is at most that many steps short of a square.
func (d *Decision) followed(p *engine.Position, square engine.Square, steps int) bool {
	for pawn := range d.seat.Pawns().All() {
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
