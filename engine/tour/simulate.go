package tour

import (
	"context"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// Simulate plays the stage to its end, with a computer making the person's choices.
func (s *Stage) Simulate(ctx context.Context, person ai.Player, seed dice.Seed) (*game.Game, error) {
	g, err := game.New(s.Setup(engine.Yellow, game.Player{Name: "Ann"}), seed)
	if err != nil {
		return nil, err
	}
	players := [engine.MaxSeats]ai.Player{engine.Yellow: person}
	for _, member := range s.Cast(engine.Yellow) {
		players[member.Seat] = member.Player
	}
	var past []engine.Event
	for g.Phase() != game.Over {
		step, err := g.Roll()
		if err != nil {
			return nil, err
		}
		if step.Kind == game.Rolled {
			past = append(past, step.Events...)
		}
		if g.Phase() != game.Moving {
			continue
		}
		moves, err := ai.Choose(ctx, players[step.Seat], step.After, past, seed.Key(step.Seat))
		if err != nil {
			return nil, err
		}
		for _, move := range moves {
			if step, err = g.Play(move); err != nil {
				return nil, err
			}
			past = append(past, step.Events...)
		}
	}
	return g, nil
}

// Intended returns the computer that plays as well as the person whom the stage is made for.
func (s *Stage) Intended() ai.Player { return must(ai.ParsePlayer(s.intended)) }
