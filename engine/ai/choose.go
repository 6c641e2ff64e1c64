package ai

import (
	"context"
	"fmt"

	"parcheesi/engine"
	"parcheesi/engine/internal/yardstick"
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
	var plays engine.Plays
	plays.Find(&p)
	score := yardstick.Score(yardstick.Careful)
	switch player.Level {
	case Random:
		score = yardstick.Random
	case Racer, Easy:
		score = yardstick.Racer
	}
	return plays.Moves(score.Best(&plays, p.Turn(), key)), nil
}
