package ai

import (
	"context"
	"fmt"

	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

var yardsticks = map[Level]yardstick.Score{Random: yardstick.Random, Racer: yardstick.Racer, Careful: yardstick.Careful}

// Choose returns the moves with which the player finishes the play that p is
// in, or none if p waits for no move. Past is the game's events so far, which
// only a character reads. The key breaks ties, and settles when a weak level is
// careless: keep it the same for a whole game.
//
// To resume a play that was interrupted, ask again with the position and the
// events right after the roll, and skip the moves already made.
//
// It fails only if the context ends, or the player is none of this package's.
func Choose(ctx context.Context, player Player, p engine.Position, past []engine.Event, key uint64) ([]engine.Move, error) {
	if !player.Level.valid() || player.Character > Reciprocator {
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
	if player.Level.Yardstick() {
		return s.Plays.Moves(yardsticks[player.Level].Best(&s.Plays, p.Turn(), key)), nil
	}
	whim := quickdice.New(key, p.Hash())
	if whim.Below(wholeLevel) < player.Level.Tenths() {
		player.Level = player.Level.Plus(wholeLevel)
	}
	player.Level = player.Level.Base()
	s.Rank(key)
	prefer(s, player, &p, past, &whim)
	if err := s.Deepen(ctx, planOf(player.Level, &p)); err != nil {
		return nil, err
	}
	return s.Plays.Moves(s.Candidates[0].Index), nil
}

// prefer changes the net's ranking by a weak level's ways, and by the character's likings.
func prefer(s *search.Searcher, player Player, p *engine.Position, past []engine.Event, whim *quickdice.Stream) {
	var decision *habit.Decision
	if player.Character != Plain {
		decision = habit.NewDecision(p, &s.Plays, past)
	}
	if percent, weak := attention[player.Level]; weak {
		b, careless := beginner{s, p, decision}, whim.Below(100) >= percent[s.Kind()]
		// Passing up a capture is the Reciprocator's habit.
		if careless || player.Character != Reciprocator {
			b.grabCaptures()
		}
		b.goHome()
		if careless {
			b.followImpulse(player.Character, whim)
			return
		}
	}
	if player.Character == Plain {
		return
	}
	character, foresight := habitOf(player.Character), habit.BuiltInForesight(player.Character.String())
	price := habit.PriceAt(character.Prices[s.Kind()]*hundredth, s.Candidates[0].Odds[p.Turn()])
	s.AddBonus(habit.Margin, func(end *engine.Position) valuenet.Chance { return character.Worth(decision, end, foresight, price) })
}

func habitOf(c Character) *habit.Character { return habit.Named[c.String()] }
