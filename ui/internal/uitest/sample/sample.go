// Package sample makes games for the tests of the screens that look back on them.
package sample

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/library"
)

// ToTheEnd is the number of steps that plays a whole game.
const ToTheEnd = -1

// Setup seats people by name from Yellow on, and an easy computer for each empty name.
func Setup(tb testing.TB, preset string, names ...string) game.Setup {
	tb.Helper()
	rules, err := engine.ParseRules(preset)
	if err != nil {
		tb.Fatal(err)
	}
	setup := game.Setup{Rules: rules}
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

// Game plays so many steps from the text of a seed. The moves are arbitrary, and always the same.
func Game(tb testing.TB, setup game.Setup, seed string, steps int) *game.Game {
	tb.Helper()
	g, err := game.New(setup, dice.SeedFrom(seed))
	if err != nil {
		tb.Fatal(err)
	}
	Play(tb, g, steps)
	return g
}

// Play plays on as [Game] does.
func Play(tb testing.TB, g *game.Game, steps int) {
	tb.Helper()
	var plays engine.Plays
	var err error
	for ; err == nil && steps != 0 && g.Phase() != game.Over; steps-- {
		if g.Phase() != game.Moving {
			_, err = g.Roll()
			continue
		}
		plays.List(g.Position(), engine.PlayLimit)
		_, err = g.Play(plays.Moves(len(g.History()) % plays.Len())[0])
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// Save writes a game to a folder, and returns its path.
func Save(tb testing.TB, l *library.Library, g *game.Game) string {
	tb.Helper()
	file := l.Create(g)
	file.Close()
	if troubles := l.Settle(tb.Context()).Troubles; len(troubles) > 0 {
		tb.Fatal(troubles)
	}
	return file.Path()
}
