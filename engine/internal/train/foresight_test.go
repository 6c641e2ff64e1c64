package train

import (
	"context"
	"errors"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// gainPerPlay returns what a character with a foresight gets out of its plays, less what it pays, over some fixed games.
func gainPerPlay(t *testing.T, plan Plan, character *habit.Character, foresight *habit.Foresight) float64 {
	t.Helper()
	var gain, plays float64
	for game := range uint64(240) {
		p := pupil{character: character, rounded: *foresight}
		random := quickdice.New(plan.Seed+1, game)
		start, err := engine.NewPosition(plan.Kind.Home().Rules(), engine.ParcheesiBoard.Seats(), engine.Yellow)
		if err != nil {
			t.Fatal(err)
		}
		p.play(start, &random, true)
		for _, made := range p.made {
			gain, plays = gain+made.gain, plays+1
		}
	}
	return gain / plays
}

func TestACharacterGetsMoreOfWhatItLikesWithALearnedForesight(t *testing.T) {
	gametest.Long(t)
	plan, character := Plan{Kind: valuenet.Extreme, Games: 1500, Seed: 3}, habit.Named["blockader"]
	learned, err := Foresight(t.Context(), []valuenet.Kind{plan.Kind}, plan.Games, plan.Seed, character, func() {})
	if err != nil {
		t.Fatal(err)
	}
	if with, without := gainPerPlay(t, plan, character, learned), gainPerPlay(t, plan, character, new(habit.Foresight)); with < 1.1*without {
		t.Errorf("it gains %.3f a play with foresight, and %.3f without", with, without)
	}
}

func TestLearningAForesightEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Foresight(ctx, valuenet.Kinds(), 1e9, 1, habit.Named["buddy"], cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("it gave %v", err)
	}
}
