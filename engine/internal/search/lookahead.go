package search

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

const (
	allWays = quickdice.AllWays
	// replyLimit is the most positions that listing a reply may take.
	replyLimit = 2000
)

// reply is the play that the net alone would make with a roll.
type reply struct {
	end  engine.Position
	odds valuenet.Odds
}

// sum adds up weighted odds.
type sum [engine.MaxSeats]int64

func (s *sum) add(odds valuenet.Odds, weight int64) {
	for seat, chance := range odds {
		s[seat] += int64(chance) * weight
	}
}

func (s *sum) over(divisor int64) (odds valuenet.Odds) {
	for seat, total := range s {
		odds[seat] = valuenet.Chance(total / divisor)
	}
	return odds
}

// lookAhead returns the odds of a position between rolls, seen that many rolls on.
//
// It is expectimax with a thinned tree. Every node averages all rolls, each
// played as the net likes best. The lines are then dealt out among the rolls
// by their likelihood, and each one that gets any is looked into further; what
// that changes is added to the average. With lines enough this is plain
// expectimax. With fewer it is an unbiased estimate of it, free of the luck of
// the rolls followed, since only the net's corrections are sampled.
//
// Positions looked at with the same dealing follow the same rolls. Once the
// search has stopped, the result means nothing.
func (s *Searcher) lookAhead(p *engine.Position, rolls, lines int, dealing quickdice.Stream) valuenet.Odds {
	var replies [quickdice.MostThrows]reply
	var total sum
	all := quickdice.Throws(p.Rules().Dice)
	for i, throw := range all {
		if s.Judged > s.limit {
			return valuenet.Odds{}
		}
		s.answer(p, throw.Roll, &replies[i])
		total.add(replies[i].odds, throw.Ways*int64(lines))
	}
	dealt := int64(dealing.Below(allWays))
	for i := 0; rolls > 1 && i < len(all) && !s.stopped(); i++ {
		dealt += all[i].Ways * int64(lines)
		share, reply, next := dealt/allWays, &replies[i], quickdice.Stream(dealing.Next())
		dealt %= allWays
		if share > 0 && reply.end.Playing() == s.racing {
			total.add(s.lookAhead(&reply.end, rolls-1, int(share), next), share*allWays)
			total.add(reply.odds, -share*allWays)
		}
	}
	return total.over(allWays * int64(lines))
}

// answer finds the reply to a roll.
func (s *Searcher) answer(p *engine.Position, roll engine.Roll, best *reply) {
	mover := p.Turn()
	best.end = *p
	best.end.RollUnchecked(roll)
	if !best.end.Moving() {
		best.odds = s.judge(&best.end)
		return
	}
	if !s.replies.List(&best.end, replyLimit) {
		s.Judged += replyLimit
	}
	pick := 0
	best.odds = s.judge(s.replies.End(0))
	for i := 1; i < s.replies.Len(); i++ {
		end := s.replies.End(i)
		odds := s.judge(end)
		if odds[mover] > best.odds[mover] || odds[mover] == best.odds[mover] && end.Hash() > s.replies.End(pick).Hash() {
			pick, best.odds = i, odds
		}
	}
	best.end = *s.replies.End(pick)
}
