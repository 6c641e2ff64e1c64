// Package race solves the end of a game of two, once the pawns can no longer meet.
//
// It plays every roll out with the engine, so it knows no rule itself. Where a
// penalty can still send a pawn back, the net judges what follows from that.
// Everywhere else the odds are exact.
package race

import (
	"slices"
	"sync"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

const (
	// lastSteps is the longest ramp, and too short on any board for two colours' ways to overlap.
	lastSteps = 7
	// mostRunners keeps the races of two seats to some 20,000 positions.
	mostRunners = 4
	// mostSolvers is the number of rule sets whose races are remembered.
	mostSolvers = 4
)

// Covers reports whether two seats are playing, all their pawns are within
// seven steps of the end, and no more than four of those have yet to get home.
func Covers(p *engine.Position) bool {
	playing := p.Playing()
	if playing.Len() != 2 || p.Over() {
		return false
	}
	pawns, first := playing.Pawns(), p.Board().End()-lastSteps
	for pawn := range pawns.All() {
		if p.Progress(pawn) < first {
			return false
		}
	}
	return (pawns &^ p.Home()).Len() <= mostRunners
}

var solvers struct {
	sync.Mutex
	byRules map[engine.Rules]*solver
}

// Odds returns each seat's chance to finish next, with the best play by both, in a position
// between rolls that [Covers] accepts. It is safe for concurrent use, and remembers what it has solved.
func Odds(p *engine.Position) valuenet.Odds {
	solvers.Lock()
	defer solvers.Unlock()
	s := solvers.byRules[p.Rules()]
	if s == nil {
		if solvers.byRules == nil || len(solvers.byRules) == mostSolvers {
			solvers.byRules = map[engine.Rules]*solver{}
		}
		s = &solver{known: map[uint64]valuenet.Chance{}}
		s.evaluator.UseBuiltIn(p.Rules())
		solvers.byRules[p.Rules()] = s
	}
	// Only a finished game is certain.
	chance := min(max(s.solve(p), 1), valuenet.Certain-1)
	var odds valuenet.Odds
	odds[p.Turn()], odds[p.After(p.Turn())] = chance, valuenet.Certain-chance
	return odds
}

// solver solves the races of one set of rules.
type solver struct {
	// known has the chance of the seat to roll, by the position's hash.
	known     map[uint64]valuenet.Chance
	evaluator valuenet.Evaluator
	// idle are lists of plays that no call of solve is using.
	idle []*engine.Plays
}

// state is one of the positions that rolls lead to without moving a pawn.
type state struct {
	position engine.Position
	hash     uint64
	// moved adds up the chances after the rolls that move, and stays counts the others by the state that they lead to.
	moved  int64
	stays  []int64
	chance int64
}

// solve returns the chance of the seat to roll. A move brings the end nearer, but
// rolls that move nothing go round in circles, so those states are solved together.
func (s *solver) solve(p *engine.Position) valuenet.Chance {
	if chance, known := s.known[p.Hash()]; known {
		return chance
	}
	// Counting for the same seat from any state makes the rounding independent of which is asked for first.
	seat := min(p.Turn(), p.After(p.Turn()))
	states := []*state{{position: *p, hash: p.Hash()}}
	for i := 0; i < len(states); i++ {
		states = s.expand(states, states[i], seat)
	}
	settle(states)
	for _, st := range states {
		s.known[st.hash] = seenBy(seat, st.position.Turn(), valuenet.Chance(st.chance))
	}
	return s.known[states[0].hash]
}

// expand throws every roll in one state, and adds the states that it meets. Chances are the seat's.
func (s *solver) expand(states []*state, from *state, seat engine.Seat) []*state {
	for _, throw := range quickdice.Throws(from.position.Rules().Dice) {
		next := from.position
		next.RollUnchecked(throw.Roll)
		if next.Moving() || !Covers(&next) {
			from.moved += throw.Ways * int64(seenBy(from.position.Turn(), seat, s.best(&next, from.position.Turn())))
			continue
		}
		hash := next.Hash()
		to := slices.IndexFunc(states, func(st *state) bool { return st.hash == hash })
		if to < 0 {
			to, states = len(states), append(states, &state{position: next, hash: hash})
		}
		from.stays = append(from.stays, make([]int64, len(states)-len(from.stays))...)
		from.stays[to] += throw.Ways
	}
	return states
}

// best returns the mover's chance after its best play.
func (s *solver) best(rolled *engine.Position, mover engine.Seat) (best valuenet.Chance) {
	if len(s.idle) == 0 {
		s.idle = append(s.idle, new(engine.Plays))
	}
	plays, racing := s.idle[len(s.idle)-1], rolled.Playing()
	s.idle = s.idle[:len(s.idle)-1]
	plays.List(rolled, engine.PlayLimit)
	for i := range plays.Len() {
		if end := plays.End(i); Covers(end) {
			best = max(best, seenBy(end.Turn(), mover, s.solve(end)))
		} else {
			best = max(best, s.evaluator.Odds(end, racing)[mover])
		}
	}
	s.idle = append(s.idle, plays)
	return best
}

// settle raises the states' chances from zero until each is the mean of what its rolls lead to.
func settle(states []*state) {
	for rising := true; rising; {
		rising = false
		for _, st := range states {
			sum := st.moved
			for to, ways := range st.stays {
				sum += ways * states[to].chance
			}
			rising = rising || sum/quickdice.AllWays > st.chance
			st.chance = sum / quickdice.AllWays
		}
	}
}

// seenBy turns the chance of one seat into that of the same or the other.
func seenBy(of, viewer engine.Seat, chance valuenet.Chance) valuenet.Chance {
	if of == viewer {
		return chance
	}
	return valuenet.Certain - chance
}
