package train

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// The shares of the games, and of the plays, that differ from the usual.
const (
	twoPlayerShare   = 0.15
	threePlayerShare = 0.12
	shortGameShare   = 0.08
	// strayShare of the plays are made at random, so that the net also knows the positions that it avoids.
	strayShare = 0.02
)

// longestGame cuts off a game that an untrained net cannot finish.
const longestGame = 5000

// turn is what one roll led to.
type turn struct {
	// best is the odds after the best play, whether or not that was made.
	best    odds
	strayed bool
}

// selfPlayer plays games of a net against itself.
type selfPlayer struct {
	evaluator valuenet.Evaluator
	plays     engine.Plays
	turns     []turn
}

// setUp draws the table of one game.
func setUp(preset engine.Preset, random *quickdice.Stream) (engine.Position, error) {
	rules, seats := preset.Rules(), engine.AllSeats
	switch draw := random.Float(); {
	case draw < twoPlayerShare/4:
		seats = engine.SeatsOf(engine.Yellow, engine.Blue)
	case draw < twoPlayerShare:
		seats = engine.SeatsOf(engine.Yellow, engine.Red)
	case draw < twoPlayerShare+threePlayerShare:
		seats = engine.SeatsOf(engine.Yellow, engine.Blue, engine.Red)
	}
	if random.Float() < shortGameShare {
		rules.StartPawns = engine.PawnTally(random.Below(engine.PawnsPerSeat))
		rules.PawnsToWin = engine.PawnTally(1 + random.Below(engine.PawnsPerSeat-1))
	}
	first := engine.Seat(random.Below(engine.SeatCount))
	for !seats.Has(first) {
		first = engine.Seat(random.Below(engine.SeatCount))
	}
	return engine.NewPosition(rules, seats, first)
}

// play appends a sample for each roll of a game, with its TD(λ) target.
func (s *selfPlayer) play(samples []sample, p engine.Position, random *quickdice.Stream, lambda float32) []sample {
	dice, start := p.Rules().Dice, len(samples)
	s.turns = s.turns[:0]
	for !p.Over() && len(s.turns) < longestGame {
		samples = append(samples, sample{position: p})
		mover := p.Turn()
		p.RollUnchecked(random.Roll(dice))
		s.plays.Find(&p)
		pick, best := s.best(mover, p.Seats())
		made := pick
		if random.Float() < strayShare {
			made = random.Below(s.plays.Len())
		}
		s.turns = append(s.turns, turn{best: best, strayed: made != pick})
		p = *s.plays.End(made)
	}
	setTargets(samples[start:], s.turns, lambda)
	return samples
}

func (s *selfPlayer) best(mover engine.Seat, seats engine.SeatSet) (pick int, chances odds) {
	var best valuenet.Odds
	for i := range s.plays.Len() {
		if odds := s.evaluator.Odds(s.plays.End(i), seats); i == 0 || odds[mover] > best[mover] {
			pick, best = i, odds
		}
	}
	for seat, chance := range best[:len(chances)] {
		chances[seat] = float32(chance.Float())
	}
	return pick, chances
}

// setTargets works back from the end. What follows a stray play says nothing of the position before it.
func setTargets(samples []sample, turns []turn, lambda float32) {
	for i := len(turns) - 1; i >= 0; i-- {
		target := turns[i].best
		if i+1 < len(turns) && !turns[i].strayed {
			for seat, later := range samples[i+1].target {
				target[seat] += lambda * (later - target[seat])
			}
		}
		samples[i].target = target
	}
}
