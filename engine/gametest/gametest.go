// Package gametest makes games for the tests of the packages that read them.
package gametest

import (
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// Setup returns people without names in every seat, under rules given as text.
func Setup(tb testing.TB, rules string) game.Setup {
	tb.Helper()
	parsed, err := engine.ParseRules(rules)
	if err != nil {
		tb.Fatal(err)
	}
	return game.Setup{Rules: parsed, Seats: parsed.Board.Seats()}
}

// Seated is [Setup] with people by name from Yellow on, and an easy computer for each empty name.
func Seated(tb testing.TB, rules string, names ...string) game.Setup {
	tb.Helper()
	setup := game.Setup{Rules: Setup(tb, rules).Rules}
	for seat, name := range names {
		setup.Seats |= engine.SeatsOf(engine.Seat(seat))
		player := game.Player{Name: name}
		if name == "" {
			player = game.Player{Computer: true, Level: "easy"}
		}
		setup.SetPlayer(engine.Seat(seat), player)
	}
	return setup
}

// New starts a game from the text of a seed.
func New(tb testing.TB, setup game.Setup, seed string) *game.Game {
	tb.Helper()
	g, err := game.New(setup, dice.SeedFrom(seed))
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// Position reads position text.
func Position(tb testing.TB, text string) engine.Position {
	tb.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// At starts a game of typed dice from a position, and plays a [Script].
func At(tb testing.TB, position, script string) *game.Game {
	tb.Helper()
	g := New(tb, game.Setup{Start: new(Position(tb, position)), TypedDice: true}, "")
	Script(tb, g, script)
	return g
}

// Script types rolls and makes moves, as in "3-4 12+3 nest+5": a move is the
// square of the pawn and its steps.
func Script(tb testing.TB, g *game.Game, script string) {
	tb.Helper()
	for word := range strings.FieldsSeq(script) {
		roll, err := engine.ParseRoll(word)
		if err == nil {
			_, err = g.TypeRoll(roll)
		} else {
			_, err = g.Play(Move(tb, g.Position(), word))
		}
		if err != nil {
			tb.Fatalf("%s in %v: %v", word, g.Position(), err)
		}
	}
}

// Move reads one move of a [Script].
func Move(tb testing.TB, p *engine.Position, word string) engine.Move {
	tb.Helper()
	from, length, _ := strings.Cut(word, "+")
	var steps engine.Steps
	for _, digit := range length {
		steps = 10*steps + engine.Steps(digit-'0')
	}
	for pawn := range p.Owner().Pawns().All() {
		if p.Square(pawn).String() == from {
			return engine.Move{Pawn: pawn, Steps: steps}
		}
	}
	tb.Fatalf("%v has no pawn for %s in %v", p.Turn(), word, p)
	return engine.Move{}
}

// ToTheEnd is the number of steps that plays a whole game.
const ToTheEnd = -1

// Advance takes so many steps of a seeded game.
// The moves are arbitrary, and depend only on the game so far.
func Advance(tb testing.TB, g *game.Game, steps int) *game.Game {
	tb.Helper()
	for ; steps != 0 && g.Phase() != game.Over; steps-- {
		var err error
		if p := g.Position(); p.Moving() {
			pick := len(g.History()) * 7919
			move := p.Moves().At(pick % 101 % p.Moves().Len())
			move.Spare = p.Sparable(move) & engine.PawnSet(pick)
			_, err = g.Play(move)
		} else {
			_, err = g.Roll()
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

// Played returns a seeded game after so many steps.
func Played(tb testing.TB, setup game.Setup, seed string, steps int) *game.Game {
	tb.Helper()
	return Advance(tb, New(tb, setup, seed), steps)
}

// Finished returns a whole seeded game.
func Finished(tb testing.TB, setup game.Setup, seed string) *game.Game {
	tb.Helper()
	return Played(tb, setup, seed, ToTheEnd)
}

// Long skips a test under -short. It is for those that play so much that they would take the race detector minutes.
func Long(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("plays too much for -short")
	}
}
