package ui

import (
	"testing"

	"parcheesi/ui/internal/host"
)

func TestAStageOfTheTourStaysOneWhenItIsOpenedAgain(t *testing.T) {
	s := newSession(t)
	s.Tap("The tour")
	s.Tap("Play")
	s.Expect("1. A first win")
	path := s.ScreenActions().File.Path()
	s.Go(host.Route{Page: host.Start})
	s.open(path)
	s.Expect("1. A first win")
	s.Tap("Back")
	s.Expect("Stage 1 of 20")
	s.Expect("Continue")
}

func TestTheStartScreenLeadsToTheDaysPuzzle(t *testing.T) {
	s := newSession(t)
	s.Tap("Puzzles")
	s.Tap("Today's puzzle")
	s.Expect("Find the best play")
}
