package ui

import (
	"os"
	"path/filepath"
	"testing"

	"parcheesi/engine/household"

	"fyne.io/fyne/v2"
)

// quitWatcher is an app that only notes that it was asked to quit.
type quitWatcher struct {
	fyne.App
	quit bool
}

func (q *quitWatcher) Quit() { q.quit = true }

// withUnsavedGame has a game at the table that cannot be saved, since a file
// stands where its folder belongs. Unlike permissions, that stops root too.
func withUnsavedGame(t *testing.T) *session {
	s := newSession(t)
	s.App = &quitWatcher{App: s.App}
	write(t, nil, s.GamesDir())
	s.open(write(t, record(t, "Ann"), s.home, "sent.parcheesi"))
	s.Expect(".parcheesi cannot be saved")
	return s
}

func (s *session) hasQuit() bool { return s.App.(*quitWatcher).quit }

func TestAnUnsavedGameCanBeLeftAndContinuedAndQuittingAsks(t *testing.T) {
	s := withUnsavedGame(t)
	id := s.game().ID()
	s.menu("Start screen")
	s.menu("Quit")
	s.Expect("Not everything is saved")
	s.Tap("Stay")
	s.Expect("Continue")
	s.Press(fyne.KeyReturn)
	if s.game().ID() != id || s.hasQuit() {
		t.Fatal("the game is gone")
	}
	s.menu("Quit")
	s.Expect("Not everything is saved")
	if err := os.Remove(s.GamesDir()); err != nil {
		t.Fatal(err)
	}
	s.Tap("Try again")
	s.Await("the end", s.hasQuit)
	s.Settle()
	if s.Data().Record(id) == nil || len(s.Notices()) > 0 {
		t.Errorf("the notices are %v", s.Notices())
	}
}

func TestQuittingAsksAboutUnsavedPlayers(t *testing.T) {
	s := newSession(t)
	s.App = &quitWatcher{App: s.App}
	write(t, nil, s.DataDir, "players.toml", "in the way")
	s.AddPlayer("Ann", household.Favourites{})
	s.menu("Quit")
	s.Expect("Not everything is saved", "players.toml")
	s.Tap("Quit anyway")
	if !s.hasQuit() {
		t.Error("there is no way out")
	}
}

func TestSaveAsAnswersTheQuestion(t *testing.T) {
	s := withUnsavedGame(t)
	text := s.game().Record()
	s.menu("Quit")
	s.Expect("Not everything is saved")
	s.Tap("Save as…")
	s.Expect("Save the game as")
	s.Fill("File name", "rescued")
	s.Tap("Save")
	s.Await("the end", s.hasQuit)
	wantUnchanged(t, filepath.Join(s.home, "rescued.parcheesi"), text)
}
