package ui

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
)

func TestTheCommandLineSeatsPlayersUnderTodaysNamesAndNobodyTwice(t *testing.T) {
	s := newSession(t)
	ann, now := s.AddPlayer("Ann", household.Favourites{Die: dice.Oak}), s.Now()
	s.EditPlayers(func(r *household.Roster) error { return r.Rename(ann.ID, "Anna", now) })
	s.AddPlayer("Ángela", household.Favourites{})
	var asked request
	if err := asked.readPlayers(s.Words(), "human:ann,human:Anna,Human:Bo,human:ang"); err != nil {
		t.Fatal(err)
	}
	s.shell.startGame(asked)
	got := s.game().Seating()
	if got[engine.Yellow] != (game.Player{Name: "Anna", Die: "oak"}) || got[engine.Blue].Name != "" || got[engine.Red].Name != "Bo" || got[engine.Green].Name != "Ángela" || !s.Shows("Anna cannot have two seats") {
		t.Errorf("got %+v", got)
	}
}
