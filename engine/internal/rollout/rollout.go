// Package rollout finds what a position is worth by playing on from it.
//
// A trial plays some rolls on, each as the net likes best, and takes the net's
// odds where it stops, less the luck of every roll on the way. Luck is zero on
// average whatever the net's faults, so taking it out changes only the scatter.
// Trials of one number have the same dice, whichever position they begin in.
//
// Trials are in integers, and the same on every machine.
package rollout

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/race"
	"parcheesi/engine/internal/valuenet"
)

// replyLimit is the most positions that listing a reply may take. A wider one is played greedily.
const replyLimit = 200

// Trial is the outcome of playing on once.
type Trial struct {
	// Odds can lie outside 0 to 1, since luck was taken out of them.
	Odds valuenet.Odds
	// Work counts the positions weighed after the first roll, which all trials share.
	Work int
}

// Roller runs trials from the ends of one play. It is not for concurrent use.
type Roller struct {
	evaluator valuenet.Evaluator
	replies   engine.Plays
	racing    engine.SeatSet
	seed      uint64
	reach     int
	// outlooks is by the position's hash. It saves time, and changes no result.
	outlooks map[uint64]outlook
}

// outlook is the mean of the odds after each roll's best play, and the positions weighed for it.
type outlook struct {
	odds valuenet.Odds
	work int
}

// New returns a roller for the ends of the play that p is in. A trial stops once
// its work comes to reach, so it goes further where there is less to choose from.
func New(p *engine.Position, reach int) *Roller {
	r := &Roller{racing: p.Playing(), seed: p.Hash(), reach: reach, outlooks: map[uint64]outlook{}}
	r.evaluator.UseBuiltIn(p.Rules())
	return r
}

// Trial plays on from an end with the dice of that number. Its odds are those of finishing next.
func (r *Roller) Trial(end *engine.Position, number int) Trial {
	// Each seat has dice of its own, so that one seat's extra roll does not shift the others'.
	var dice [engine.MaxSeats]quickdice.Stream
	for seat := range dice {
		dice[seat] = quickdice.New(r.seed, uint64(number), uint64(seat))
	}
	at, odds := *end, r.weigh(end)
	trial := Trial{Odds: odds}
	for rolls := 0; trial.Work < r.reach && !r.settled(&at); rolls++ {
		// What is left of a roll without its luck is how the net changes its mind on seeing all rolls.
		ahead := r.outlook(&at)
		for seat := range odds {
			trial.Odds[seat] += ahead.odds[seat] - odds[seat]
		}
		if rolls > 0 {
			trial.Work += ahead.work
		}
		odds, _ = r.play(&at, dice[at.Turn()].Roll(at.Rules().Dice))
	}
	return trial
}

// settled reports whether playing on can tell nothing more.
func (r *Roller) settled(p *engine.Position) bool { return p.Playing() != r.racing || race.Covers(p) }

func (r *Roller) outlook(p *engine.Position) outlook {
	hash := p.Hash()
	ahead, known := r.outlooks[hash]
	if known {
		return ahead
	}
	var sums [engine.MaxSeats]int64
	for _, throw := range quickdice.Throws(p.Rules().Dice) {
		next := *p
		odds, work := r.play(&next, throw.Roll)
		for seat, chance := range odds {
			sums[seat] += throw.Ways * int64(chance)
		}
		ahead.work += work
	}
	for seat, sum := range sums {
		ahead.odds[seat] = valuenet.Chance(sum / quickdice.AllWays)
	}
	r.outlooks[hash] = ahead
	return ahead
}

// play makes the net's best play of a roll in place, and returns the odds after it.
func (r *Roller) play(p *engine.Position, roll engine.Roll) (odds valuenet.Odds, work int) {
	mover := p.Turn()
	p.RollUnchecked(roll)
	if !p.Moving() {
		return r.weigh(p), 1
	}
	if !r.replies.List(p, replyLimit) {
		work = replyLimit
	}
	best := r.replies.End(0)
	odds = r.weigh(best)
	for i := 1; i < r.replies.Len(); i++ {
		end := r.replies.End(i)
		// The hash breaks ties, since the order of the list depends on how like pawns are numbered.
		if other := r.weigh(end); other[mover] > odds[mover] || other[mover] == odds[mover] && end.Hash() > best.Hash() {
			best, odds = end, other
		}
	}
	*p = *best
	return odds, work + r.replies.Len()
}

func (r *Roller) weigh(p *engine.Position) valuenet.Odds {
	if r.racing.Len() == 2 && race.Covers(p) {
		return race.Odds(p)
	}
	return r.evaluator.Odds(p, r.racing)
}
