package ai

import (
	"context"
	"fmt"

	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
)

// Choose returns the moves with which the player finishes the play that p is
// in, or none if p waits for no move. Past is the game's events so far, which
// only a character reads. The key breaks ties: keep it the same for a whole game.
//
// To resume a play that was interrupted, ask again with the position and the
// events right after the roll, and skip the moves already made.
//
// It fails only if the context ends, or the player is none of this package's.
func Choose(ctx context.Context, player Player, p engine.Position, past []engine.Event, key uint64) ([]engine.Move, error) {
	if player.Level < Easy || player.Level > Careful || player.Character > Reciprocator {
		return nil, fmt.Errorf("no computer has level %d and character %d", player.Level, player.Character)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s := begin(&p)
	defer searchers.Put(s)
	if s.Plays.Len() == 1 {
		return s.Plays.Moves(0), nil
	}
	if score, fixed := yardsticks[player.Level]; fixed {
		return s.Plays.Moves(score.Best(&s.Plays, p.Turn(), key)), nil
	}
	s.Glance(valuenet.For(p.Rules()), key)
	lean(s, player, p, past, key)
	if player.Level == Expert {
		if err := s.Deepen(ctx, expertPlans[p.Rules().Dice]); err != nil {
			return nil, err
		}
	}
	return s.Plays.Moves(s.Candidates[0].Index), nil
}

// lean adds the level's misjudgements, and then the character's likings, to the net's ranking.
func lean(s *search.Searcher, player Player, p engine.Position, past []engine.Event, key uint64) {
	blur := blurs[player.Level][valuenet.Nearest(p.Rules())] * hundredth
	s.Lean(func(end *engine.Position) valuenet.Chance { return misjudgement(end, blur, key) })
	if player.Character == Plain {
		return
	}
	t := tasteOf(player, p.Rules())
	scene := habit.NewScene(&p, &s.Plays, past)
	price := t.priceAt(s.Candidates[0].Odds[p.Turn()])
	t.favour(s, scene, price, habit.Reach+blur)
	if scouts(player, p.Rules()) {
		t.scout(s, scene, &p, price)
	}
}
