// Package search ranks the plays of a roll: by the net alone, and then by
// looking ahead from those that are close to the best.
package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/race"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

// Pass is one round of looking ahead.
type Pass struct {
	// Keep is the most plays to look at, and Margin how far behind the best they may be, for a player with one chance in four.
	Keep   int
	Margin valuenet.Chance
	// Rolls is how far to look, and Lines how many sequences of rolls to follow that far.
	Rolls, Lines int
}

// Plan is a series of ever deeper passes.
type Plan struct {
	Passes []Pass
	// Positions bounds the effort. A pass that takes the count past it is given up.
	Positions int
}

// Candidate is one end of a play.
type Candidate struct {
	// Index is the end's number in [Searcher.Plays].
	Index int
	Odds  valuenet.Odds
	// Bonus is added to the mover's chance when candidates are compared.
	Bonus valuenet.Chance
	lot   uint64
}

// Searcher holds the memory of a search, for reuse. It is not for concurrent use.
type Searcher struct {
	Plays engine.Plays
	// Candidates has the ends of Plays that are in the running, the best first.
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

// Rank ranks the ends as they stand, by the built-in net or as solved races. The key breaks ties.
func (s *Searcher) Rank(key uint64) {
	s.evaluator.UseBuiltIn(s.Plays.End(0).Rules())
	s.memo.forget()
	s.Candidates = s.Candidates[:0]
	for i := range s.Plays.Len() {
		end := s.Plays.End(i)
		s.Candidates = append(s.Candidates, Candidate{Index: i, Odds: s.judge(end), lot: yardstick.Lot(end, key)})
	}
	s.sort()
}

// Kind returns the kind of the rules last ranked under.
func (s *Searcher) Kind() valuenet.Kind { return s.evaluator.Kind() }

// Narrow drops all candidates but those with the highest score, unless the best one finishes the game.
func (s *Searcher) Narrow(score func(end *engine.Position) int) {
	if s.finishes(&s.Candidates[0]) {
		return
	}
	kept, top := s.Candidates[:0], math.MinInt
	for _, c := range s.Candidates {
		switch points := score(s.Plays.End(c.Index)); {
		case points > top:
			kept, top = append(kept[:0], c), points
		case points == top:
			kept = append(kept, c)
		}
	}
	s.Candidates = kept
}

// AddBonus ranks the candidates again. Those within the margin of the best each gain
// their bonus, and the rest stay behind them. No bonus outweighs finishing the game.
func (s *Searcher) AddBonus(margin valuenet.Chance, bonus func(end *engine.Position) valuenet.Chance) {
	if s.finishes(&s.Candidates[0]) {
		return
	}
	least, lowest := s.worth(&s.Candidates[0])-margin, valuenet.Chance(0)
	for i := range s.Candidates {
		if c := &s.Candidates[i]; i < mostBonuses && s.worth(c) >= least {
			gain := bonus(s.Plays.End(c.Index))
			c.Bonus, lowest = c.Bonus+gain, min(lowest, gain)
		} else {
			c.Bonus += lowest
		}
	}
	s.sort()
}

// mostBonuses bounds the work of [Searcher.AddBonus] on a play with thousands of ends.
const mostBonuses = 2000

// Deepen goes through the plan for as long as more than one candidate is close
// to the best. It fails only if the context ends.
func (s *Searcher) Deepen(ctx context.Context, plan Plan) error {
	s.done, s.limit = ctx.Done(), plan.Positions
	alive := len(s.Candidates)
	for i, pass := range plan.Passes {
		alive = s.contenders(min(alive, pass.Keep), pass.Margin)
		if alive < 2 {
			break
		}
		dealing := quickdice.New(s.root, uint64(i))
		s.deeper = s.deeper[:0]
		for _, c := range s.Candidates[:alive] {
			s.deeper = append(s.deeper, s.lookAhead(s.Plays.End(c.Index), pass.Rolls, pass.Lines, dealing))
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
	least := s.worth(&s.Candidates[0]) - s.atStake(margin)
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

func (s *Searcher) worth(c *Candidate) valuenet.Chance { return c.Odds[s.mover] + c.Bonus }

func (s *Searcher) finishes(c *Candidate) bool { return s.Plays.End(c.Index).Playing() != s.racing }

func (s *Searcher) judge(p *engine.Position) valuenet.Odds {
	s.Judged++
	odds, known := s.memo.find(p.Hash())
	switch {
	case known:
	case s.racing.Len() == 2 && race.Covers(p):
		*odds = race.Odds(p)
	default:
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

// atStake scales a margin by what a step on the board is worth in chances:
// 1 for a player with one chance in four, and less when the game is nearly won or lost.
func (s *Searcher) atStake(margin valuenet.Chance) valuenet.Chance {
	const certain = int64(valuenet.Certain)
	chance := min(max(int64(s.Candidates[0].Odds[s.mover]), 0), certain)
	return valuenet.Chance(chance * (certain - chance) / certain * 16 / 3 * int64(margin) / certain)
}
