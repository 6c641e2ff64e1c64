package engine_test

import (
	"errors"
	"testing"

	"parcheesi/engine"
)

// moveFrom returns the move of the last pawn of the mover's on a square.
func moveFrom(p *engine.Position, square engine.Square, steps engine.Steps) engine.Move {
	move := engine.Move{Steps: steps}
	for _, pawn := range p.Queue(square) {
		if pawn.Seat() == p.Turn() {
			move.Pawn = pawn
		}
	}
	return move
}

func TestEachIllegalMoveHasItsReason(t *testing.T) {
	type why = engine.Refusal
	const yellow, red = engine.Yellow, engine.Red
	r := engine.RampSquare
	for _, c := range []struct {
		request string
		from    engine.Square
		steps   engine.Steps
		want    why
	}{
		{"1-2 classic YR Y 0", engine.Nest, 5, why{Reason: engine.MustRoll}},
		{"1-2 classic YR Y 0 6=Y", 6, 3, why{Reason: engine.NoSuchDie}},
		{"1-2 classic YR Y 0 6=Y", 6, 200, why{Reason: engine.NoSuchDie}},
		{"1-2 classic YR Y 0 6=Y goal=Y", engine.Goal, 1, why{Reason: engine.AlreadyInGoal}},
		{"1-2 classic YR Y 0 6=Y", engine.Nest, 5, why{Reason: engine.DoesNotEnter}},
		{"5-2 classic YR Y 0 5=RR 6=Y", engine.Nest, 5, why{Reason: engine.EntryBlocked, Square: 5, By: red}},
		{"2 extreme YR Y 0 6=Y 12=RRY", 12, 2, why{Reason: engine.HeldByBlockade, Square: 12, By: red}},
		{"2 extreme YR Y 0 6=Y r7=Y", r(7), 2, why{Reason: engine.Overshoots, Square: engine.Goal}},
		{"1-4 classic YR Y 0 6=Y 8=RR", 6, 4, why{Reason: engine.Blocked, Square: 8, By: red}},
		{"4 parchis YR Y 0 68=Y r2=YY", 68, 4, why{Reason: engine.Blocked, Square: r(2), By: yellow}},
		{"1-2 american YR Y 0 10=Y 12=R", 10, 2, why{Reason: engine.SafeSquareTaken, Square: 12, By: red}},
		{"5 parchis YR Y 0 10=Y", 10, 5, why{Reason: engine.MustEnter, Square: 5}},
		{"6 parchis YR Y 0 10=YY 20=Y", 20, 6, why{Reason: engine.MustOpenBlockade, Square: 10}},
		{"2-4 american+both-dice=on YR Y 0 10=Y 16=RR r5=Y", 10, 2, why{Reason: engine.MustUseBothDice}},
		{"2-4 classic+higher-die=on YR Y 0 10=Y 16=RR", 10, 2, why{Reason: engine.MustUseHigherDie}},
	} {
		p, _ := rolled(t, c.request)
		after, _, err := p.Play(moveFrom(&p, c.from, c.steps))
		var got engine.Refusal
		if !errors.As(err, &got) || got != c.want || got.Error() == "" || after != p {
			t.Errorf("%s, %d from %v: got %+v, want %+v", c.request, c.steps, c.from, err, c.want)
		}
	}
}

func TestASecondMoveCanBeIllegalBecauseOfTheFirst(t *testing.T) {
	for _, c := range []struct {
		request string
		first   engine.Square
		second  engine.Square
		steps   [2]engine.Steps
		want    engine.Reason
	}{
		{"3-3 american YR Y 0 13=YY", 13, 13, [2]engine.Steps{3, 3}, engine.PairRejoins},
		{"1-2 american+bonus-at-once=on YR Y 0 6=Y 7=R", 6, 7, [2]engine.Steps{1, 2}, engine.BonusComesFirst},
	} {
		p, _ := rolled(t, c.request)
		p.PlayUnchecked(moveFrom(&p, c.first, c.steps[0]))
		if got := p.Check(moveFrom(&p, c.second, c.steps[1])); got.Reason != c.want {
			t.Errorf("%s: got %v, want %v", c.request, got, c.want)
		}
	}
}

func TestRollsAndMovesOutOfTurnAreRefused(t *testing.T) {
	moving, _ := rolled(t, "3 extreme+mercy=on YR Y 0 6=Y 9=R")
	waiting, over := parse(t, "classic YR Y 0"), parse(t, "classic YR Y 0 goal=YYYY")
	rollError := func(p engine.Position, roll engine.Roll) error {
		_, _, err := p.Roll(roll)
		return err
	}
	landedOn := engine.PawnsOf(engine.Red.Pawn(0))
	for want, err := range map[engine.Reason]error{
		engine.MustMove:    rollError(moving, engine.Roll{1}),
		engine.WrongDice:   rollError(waiting, engine.Roll{1}),
		engine.GameIsOver:  rollError(over, engine.Roll{1, 2}),
		engine.NotYourPawn: moving.Check(engine.Move{Pawn: engine.Red.Pawn(0), Steps: 3}),
		engine.CannotSpare: moving.Check(engine.Move{Steps: 3, Spare: landedOn}),
	} {
		if !errors.Is(err, engine.Refusal{Reason: want}) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
