package ui

import (
	"errors"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
)

func TestTheCommandLineSeatsPlayersUnderTodaysNamesAndNobodyTwice(t *testing.T) {
	s := newSession(t)
	ann, err := s.Household.Add("Ann", household.Favourites{Die: dice.Oak})
	var asked request
	if err = errors.Join(err, s.Household.Rename(ann.ID, "Anna", s.Now()), asked.readPlayers(s.Words(), "human:ann,human:Anna,Human:Bo")); err != nil {
		t.Fatal(err)
	}
	s.shell.startGame(asked)
	got := s.game().Seating()
	if got[engine.Yellow] != (game.Player{Name: "Anna", Die: "oak"}) || got[engine.Blue].Name != "" || got[engine.Red].Name != "Bo" || !s.Shows("Anna cannot have two seats") {
		t.Errorf("got %+v", got)
	}
}
