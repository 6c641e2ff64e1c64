package ui

import "testing"

func TestAStageOfTheTourStaysOneWhenItIsOpenedAgain(t *testing.T) {
	s := newSession(t)
	s.Tap("The tour")
	s.Tap("Play")
	s.want("1. A first win")
	path := s.shell.playing.handle.Path()
	s.Go.Home()
	s.Go.Open(path)
	s.want("1. A first win")
	s.Tap("Back")
	s.want("Stage 1 of 20")
	s.want("Continue")
}

func TestTheStartScreenLeadsToTheDaysPuzzle(t *testing.T) {
	s := newSession(t)
	s.Tap("Puzzles")
	s.Tap("Today's puzzle")
	s.want("Find the best play")
}
