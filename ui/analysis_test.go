package ui

import (
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
)

func TestTheAnalysisBoardAtTheTableHasTheRollCountsAsAHintAndLeadsBack(t *testing.T) {
	const text = "ludo YR Y 0 10=Y 20=Y 24=R roll=4"
	s := newSession(t)
	var asked request
	if err := asked.readPosition(s.Words(), text); err != nil {
		t.Fatal(err)
	}
	asked.players = slices.Repeat([]settings.Seat{{Player: settings.Person}}, 2)
	s.shell.startGame(asked)
	id := s.game().ID()
	s.menu("Copy position")
	if got := s.App.Clipboard().Content(); got != text {
		t.Errorf("copied %q", got)
	}
	s.menu("Analysis board")
	s.Expect("Yellow rolls 4", "from 20 to 24")
	s.Tap("Back")
	s.Await("the table", func() bool { return s.ScreenActions().File != nil })
	if g := s.game(); g.ID() != id || g.Phase() != game.Moving || review.Aided(g) != engine.SeatsOf(engine.Yellow) || s.ScreenActions().File.ReadOnly {
		t.Errorf("back at %v, with %v aided", g.Position(), review.Aided(g))
	}
}

func TestTheAnalysisBoardLeadsBackToAReviewAndSavesNothing(t *testing.T) {
	s := newSession(t)
	g := gametest.Played(t, gametest.Seated(t, "ludo", "Ann", ""), "any", 30)
	s.Go(host.Route{Page: host.Review, Path: s.Keep(g)})
	s.Expect("Unfinished game")
	s.Tap("Analysis board")
	s.menu("Copy position")
	s.Tap("Back")
	if got := s.App.Clipboard().Content(); got != g.SituationAt(30).String() || !s.Shows("Unfinished game") || len(s.Library.Settle(t.Context()).Records) != 1 {
		t.Errorf("copied %q, and came back to %q", got, s.Texts())
	}
}
