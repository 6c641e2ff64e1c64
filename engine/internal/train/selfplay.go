package train

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

const (
	// strayShare of the plays are made at random, so that the net also knows the positions that it avoids.
	strayShare = 0.04
	// longestGame cuts off a game that would crowd out the others.
	longestGame = 2500
	// playLimit keeps the rare play with thousands of ends from taking up the time.
	playLimit = 400
	faces     = 6
)

// turn is what one roll led to.
type turn struct {
	// mean is the odds after the best play, over several rolls, and best is those of the roll that fell.
	mean, best odds
	strayed    bool
}

// selfPlayer plays games of a net against itself.
type selfPlayer struct {
	evaluator valuenet.Evaluator
	plays     engine.Plays
	turns     []turn
}

// play appends a sample for each roll of a game, with its target.
func (s *selfPlayer) play(samples []sample, net *valuenet.Net, view *valuenet.View, p engine.Position, random *quickdice.Stream, lambda float32) []sample {
	dice, start := p.Rules().Dice, len(samples)
	s.evaluator.Use(net, view)
	s.turns = s.turns[:0]
	for !p.Over() && len(s.turns) < longestGame {
		samples = append(samples, sample{position: p, view: view})
		var t turn
		var made int
		for _, roll := range sixRolls(dice, random) {
			made, t.best = s.best(p, roll)
			for seat, chance := range t.best {
				t.mean[seat] += chance / faces
			}
		}
		if random.Float() < strayShare {
			stray := random.Below(s.plays.Len())
			made, t.strayed = stray, stray != made
		}
		s.turns, p = append(s.turns, t), *s.plays.End(made)
	}
	setTargets(samples[start:], s.turns, lambda)
	return samples
}

// skipAhead returns a position from a game of careless players, the likelier the later it comes.
// Each runs with its leading pawn in a share of its plays, and otherwise plays at random. That costs
// next to nothing, and leads to the endings that people reach and good play seldom does.
func (s *selfPlayer) skipAhead(p engine.Position, random *quickdice.Stream) engine.Position {
	var runShares [engine.MaxSeats]float64
	for seat := range runShares {
		runShares[seat] = pick([]float64{0.3, 0.8, 1}, random)
	}
	dice, kept := p.Rules().Dice, p
	for rolls := 1; rolls < longestGame && !p.Over(); rolls++ {
		if random.Below(rolls+1) < 2 {
			kept = p
		}
		mover := p.Turn()
		p.RollUnchecked(random.Roll(dice))
		if p.Moving() && random.Float() < runShares[mover] {
			s.plays.List(&p, playLimit)
			p = *s.plays.End(yardstick.Score(yardstick.Racer).Best(&s.plays, mover, 0))
		}
		for p.Moving() {
			p.PlayUnchecked(p.Moves().At(random.Below(p.Moves().Len())))
		}
	}
	return kept
}

// sixRolls returns rolls among which each die shows each face once, and two dice
// make one double. Each is a fair roll, and their mean has little luck left in it.
func sixRolls(dice engine.DiceCount, random *quickdice.Stream) (rolls [faces]engine.Roll) {
	for i := range rolls {
		j := random.Below(i + 1)
		rolls[i] = rolls[j]
		rolls[j] = engine.Roll{engine.Face(i + 1)}
	}
	if dice == 1 {
		return rolls
	}
	rolls[0][1] = rolls[0][0]
	for i := 1; i < faces; i++ {
		rolls[i][1] = rolls[1+i%(faces-1)][0]
	}
	last := random.Below(faces)
	rolls[last], rolls[faces-1] = rolls[faces-1], rolls[last]
	return rolls
}

// best lists the plays of a roll, and returns the one that the net likes best.
func (s *selfPlayer) best(p engine.Position, roll engine.Roll) (pick int, chances odds) {
	mover := p.Turn()
	p.RollUnchecked(roll)
	s.plays.List(&p, playLimit)
	var best valuenet.Odds
	for i := range s.plays.Len() {
		if odds := s.evaluator.Odds(s.plays.End(i), p.Seats()); i == 0 || odds[mover] > best[mover] {
			pick, best = i, odds
		}
	}
	for seat, chance := range best {
		chances[seat] = float32(chance.Float())
	}
	return pick, chances
}

// setTargets works back from the end, by TD(λ) with the luck taken out: a target is
// the mean over the rolls, plus λ times what the next target says that the net got
// wrong. What follows a stray play says nothing of the position before it.
func setTargets(samples []sample, turns []turn, lambda float32) {
	for i := len(turns) - 1; i >= 0; i-- {
		target := turns[i].mean
		if i+1 < len(turns) && !turns[i].strayed {
			for seat, later := range samples[i+1].target {
				target[seat] += float32(lambda * (later - turns[i].best[seat])) // not fused, so that every build rounds alike
			}
		}
		samples[i].target = target
	}
}
