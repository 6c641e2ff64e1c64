// Package search ranks the plays of a roll: by the net alone, and then by
// looking ahead from those that are close to the best.
package search

import (
	"cmp"
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

// Stage is one round of looking ahead.
type Stage struct {
	// Keep is the most plays to look at, and Margin how far behind the best they may be, at [Stakes] of 1.
	Keep   int
	Margin valuenet.Chance
	// Rolls is how far to look, and Lines how many sequences of rolls to follow that far.
	Rolls, Lines int
}

// Plan is a series of ever deeper stages.
type Plan struct {
	Stages []Stage
	// Positions bounds the effort. A stage that takes the count past it is given up.
	Positions int
}

// Candidate is one end of a play.
type Candidate struct {
	// Index is the end's number in [Searcher.Plays].
	Index int
	Odds  valuenet.Odds
	// Leaning is added to the mover's chance when candidates are compared.
	Leaning valuenet.Chance
	lot     uint64
}

// Searcher holds the memory of a search, for reuse. It is not for concurrent use.
type Searcher struct {
	Plays engine.Plays
	// Candidates has every end of Plays, the best first.
	Candidates []Candidate
	// Judged counts the positions weighed since Begin. One that comes up twice counts twice.
	Judged int

	evaluator valuenet.Evaluator
	memo      memo
	replies   engine.Plays
	deeper    []valuenet.Odds
	mover     engine.Seat
	racing    engine.SeatSet
	root      uint64
	limit     int
	done      <-chan struct{}
}

// Begin lists the ends of the play that p is in.
func (s *Searcher) Begin(p *engine.Position) {
	s.Plays.List(p, engine.PlayLimit)
	s.mover, s.racing, s.root, s.Judged = p.Turn(), p.Playing(), p.Hash(), 0
}

// Glance ranks the ends by the net alone. The key breaks ties.
func (s *Searcher) Glance(net *valuenet.Net, key uint64) {
	s.evaluator.Net = net
	s.memo.forget()
	s.Candidates = s.Candidates[:0]
	for i := range s.Plays.Len() {
		end := s.Plays.End(i)
		s.Candidates = append(s.Candidates, Candidate{Index: i, Odds: s.judge(end), lot: yardstick.Lot(end, key)})
	}
	s.sort()
}

// Lean ranks the candidates again, each with a leaning given for [Stakes] of 1.
// No leaning outweighs finishing the game.
func (s *Searcher) Lean(leaning func(end *engine.Position) valuenet.Chance) {
	if s.finishes(&s.Candidates[0]) {
		return
	}
	stakes := s.stakes()
	for i := range s.Candidates {
		c := &s.Candidates[i]
		c.Leaning = stakes.of(leaning(s.Plays.End(c.Index)))
	}
	s.sort()
}

// Favour ranks the candidates again. Those within reach of the best each gain
// their favour, and the rest stay behind them. No favour outweighs finishing the game.
func (s *Searcher) Favour(reach valuenet.Chance, favour func(end *engine.Position) valuenet.Chance) {
	if s.finishes(&s.Candidates[0]) {
		return
	}
	least, lowest := s.worth(&s.Candidates[0])-reach, valuenet.Chance(0)
	for i := range s.Candidates {
		if c := &s.Candidates[i]; s.worth(c) >= least {
			gain := favour(s.Plays.End(c.Index))
			c.Leaning, lowest = c.Leaning+gain, min(lowest, gain)
		} else {
			c.Leaning += lowest
		}
	}
	s.sort()
}

// Reconsider ranks the candidates again. Those that a stage would keep each gain
// their correction less the best one's, so the rest stay comparable.
func (s *Searcher) Reconsider(stage Stage, correction func(end *engine.Position) valuenet.Chance) {
	alive := s.contenders(min(len(s.Candidates), stage.Keep), stage.Margin)
	if alive < 2 {
		return
	}
	ofBest := correction(s.Plays.End(s.Candidates[0].Index))
	for i := 1; i < alive; i++ {
		c := &s.Candidates[i]
		c.Leaning += correction(s.Plays.End(c.Index)) - ofBest
	}
	s.sort()
}

// Deepen goes through the plan for as long as more than one candidate is close
// to the best. It fails only if the context ends.
func (s *Searcher) Deepen(ctx context.Context, plan Plan) error {
	s.done, s.limit = ctx.Done(), plan.Positions
	alive := len(s.Candidates)
	for i, stage := range plan.Stages {
		if alive = s.contenders(min(alive, stage.Keep), stage.Margin); alive < 2 {
			break
		}
		dealing := quickdice.New(s.root, uint64(i))
		s.deeper = s.deeper[:0]
		for _, c := range s.Candidates[:alive] {
			s.deeper = append(s.deeper, s.lookAhead(s.Plays.End(c.Index), stage.Rolls, stage.Lines, dealing))
			if s.stopped() {
				return ctx.Err()
			}
		}
		s.revise()
	}
	return ctx.Err()
}

// contenders returns how many of the first candidates are within the margin.
func (s *Searcher) contenders(most int, margin valuenet.Chance) int {
	if s.finishes(&s.Candidates[0]) {
		return 1
	}
	least := s.worth(&s.Candidates[0]) - s.stakes().of(margin)
	count := 1
	for count < most && s.worth(&s.Candidates[count]) >= least {
		count++
	}
	return count
}

// revise takes on the deeper odds. The candidates that were left out move with
// the leader, so they stay comparable, and behind it.
func (s *Searcher) revise() {
	before := s.Candidates[0].Odds
	for i := range s.Candidates {
		odds := &s.Candidates[i].Odds
		if i < len(s.deeper) {
			*odds = s.deeper[i]
			continue
		}
		for seat := range odds {
			odds[seat] += s.deeper[0][seat] - before[seat]
		}
	}
	s.sort()
}

func (s *Searcher) sort() {
	slices.SortFunc(s.Candidates, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(s.worth(&b), s.worth(&a)), cmp.Compare(b.lot, a.lot))
	})
}

func (s *Searcher) worth(c *Candidate) valuenet.Chance { return c.Odds[s.mover] + c.Leaning }

func (s *Searcher) finishes(c *Candidate) bool { return s.Plays.End(c.Index).Playing() != s.racing }

func (s *Searcher) judge(p *engine.Position) valuenet.Odds {
	s.Judged++
	odds, known := s.memo.find(p.Hash())
	if !known {
		*odds = s.evaluator.Odds(p, s.racing)
	}
	return *odds
}

func (s *Searcher) stopped() bool {
	select {
	case <-s.done:
		return true
	default:
		return s.Judged > s.limit
	}
}

// Stakes is how much a step on the board is worth in chances, in fixed point:
// 1 for a player with one chance in four, and less when the game is nearly won or lost.
type Stakes int64

func (s *Searcher) stakes() Stakes {
	const certain = int64(valuenet.Certain)
	chance := min(max(int64(s.Candidates[0].Odds[s.mover]), 0), certain)
	return Stakes(chance * (certain - chance) / certain * 16 / 3)
}

func (s Stakes) of(chance valuenet.Chance) valuenet.Chance {
	return valuenet.Chance(int64(s) * int64(chance) / int64(valuenet.Certain))
}
