package ai

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
)

const (
	faces = 6
	// scoutTrust is the percent of what scouting finds that is believed. The rest is put down to the luck of its lines.
	scoutTrust = 70
	// usualLiking is about what the Leveller gets out of a play that has a choice. Its foresight counts from there.
	usualLiking = habit.Showing / 5
)

// scouting has lines enough to begin with each face equally often, and rolls enough for nearly any round.
var scouting = search.Stage{Keep: 3, Margin: 100 * hundredth, Rolls: 12, Lines: 4 * faces}

// scouts reports whether a player checks its foresight by playing on to its next roll.
// That takes longer than the look-ahead itself, so it is kept for the dearest habit.
func scouts(player Player, rules engine.Rules) bool {
	return player.Level == Expert && player.Character == Leveller && rules.Dice == 1
}

// scout corrects the foresight of the closest plays of p. The foresight knows
// where a chance for the habit may come up, but only the net knows what taking it will cost.
func (t *taste) scout(s *search.Searcher, scene *habit.Scene, p *engine.Position, price valuenet.Chance) {
	sc := scout{taste: t, scene: scene, seat: p.Turn(), root: p.Hash(), net: valuenet.For(p.Rules()), searcher: begin(p)}
	defer searchers.Put(sc.searcher)
	s.Reconsider(scouting, func(end *engine.Position) valuenet.Chance {
		return ((sc.prospect(end) - t.Prospect(scene, end, t.foresight)) * scoutTrust / 100).At(price)
	})
}

// scout plays on from the ends of one scene, all with the same made-up rolls of one die.
type scout struct {
	*taste
	scene    *habit.Scene
	seat     engine.Seat
	root     uint64
	net      *valuenet.Net
	searcher *search.Searcher
}

// prospect returns what the foresight would foretell of an end if it knew the next play.
func (sc *scout) prospect(end *engine.Position) habit.Liking {
	lines := scouting.Lines
	if end.Turn() == sc.seat {
		lines = 1
	}
	var total habit.Liking
	for line := range lines {
		next := sc.playRound(*end, line)
		if next.Over() || !next.Playing().Has(sc.seat) {
			continue
		}
		for face := engine.Face(1); face <= faces; face++ {
			total += sc.gain(next, face)
		}
	}
	return total / habit.Liking(lines*faces)
}

// playRound lets the net play for the others until the seat is to roll, the game is over or the stage's rolls are used up.
func (sc *scout) playRound(p engine.Position, line int) engine.Position {
	s, random := sc.searcher, quickdice.New(sc.root, uint64(line))
	roll := engine.Roll{engine.Face(1 + line%faces)}
	for rolls := 0; rolls < scouting.Rolls && !p.Over() && p.Turn() != sc.seat; rolls++ {
		p.RollUnchecked(roll)
		roll = random.Roll(1)
		s.Begin(&p)
		pick := 0
		if s.Plays.Len() > 1 {
			s.Glance(sc.net, sc.root)
			pick = s.Candidates[0].Index
		}
		p = *s.Plays.End(pick)
	}
	return p
}

// gain returns the liking of the seat's play of a face and of its sequel, less the winning chance paid for them.
// Where the seat cannot play, the foresight has the last word.
func (sc *scout) gain(p engine.Position, face engine.Face) habit.Liking {
	if p.Turn() == sc.seat {
		p.RollUnchecked(engine.Roll{face})
	}
	if !p.Moving() {
		return sc.Prospect(sc.scene, &p, sc.foresight)
	}
	s := sc.searcher
	s.Begin(&p)
	scene, end, gain := habit.NewScene(&p, &s.Plays, nil), s.Plays.End(0), habit.Liking(0)
	if s.Plays.Len() > 1 {
		s.Glance(sc.net, sc.root)
		best := s.Candidates[0].Odds[sc.seat]
		price := sc.priceAt(best)
		sc.favour(s, scene, price, habit.Reach)
		end = s.Plays.End(s.Candidates[0].Index)
		paid := habit.Liking(int64(best-s.Candidates[0].Odds[sc.seat]) * int64(habit.Showing) / int64(price))
		gain = sc.Habit(scene, end).Liking - usualLiking - paid
	}
	return gain + sc.Prospect(scene, end, sc.foresight)*habit.Patience/habit.Showing
}
