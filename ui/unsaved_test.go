package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

const unsavedTitle = "This game is not saved"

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
	write(t, nil, s.Games.Dir())
	s.Go.Open(write(t, record(t, "Ann"), s.home, "sent.parcheesi"))
	s.want("The game cannot be saved")
	return s
}

func TestEveryWayOffTheTableAsksAboutAnUnsavedGame(t *testing.T) {
	s := withUnsavedGame(t)
	g := s.game()
	next, err := game.New(g.Setup(), dice.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	s.App.Clipboard().SetContent("classic YR Y 0")
	for name, way := range map[string]func(){
		"home": s.Go.Home, "new game": s.Go.NewGame, "learn": s.Go.Learn, "statistics": s.Go.Statistics,
		"quit": s.menuItem("Quit").Action, "position": s.menuItem("Play from a copied position").Action,
		"open":       func() { s.Go.Open(write(t, record(t, "Bo"), s.home, "other.parcheesi")) },
		"review":     func() { s.Go.Review(filepath.Join(s.home, "sent.parcheesi")) },
		"play again": func() { s.Go.Play(s.Games.Create(next)) },
	} {
		if way(); !s.Shows(unsavedTitle) {
			t.Fatalf("%s does not ask: %q", name, s.Texts())
		}
		if s.Tap("Stay"); s.game() != g || s.SheetOpen() || s.App.(*quitWatcher).quit {
			t.Fatalf("%s does not stay", name)
		}
	}
	s.menu("Quit")
	if s.Tap("Quit anyway"); !s.App.(*quitWatcher).quit {
		t.Error("there is no way out")
	}
}

func TestSavingGoesOnWhileTheQuestionIsUpAndAnswersIt(t *testing.T) {
	s := withUnsavedGame(t)
	id := s.game().ID()
	s.menu("Start screen")
	if err := os.Remove(s.Games.Dir()); err != nil {
		t.Fatal(err)
	}
	s.want("Continue")
	if s.Tap("Continue"); s.game().ID() != id || len(s.game().History()) == 0 || len(s.Notices()) > 0 {
		t.Errorf("got %v and\n%s", s.Notices(), s.game().Record())
	}
}

func TestSaveAsAnswersTheQuestion(t *testing.T) {
	s := withUnsavedGame(t)
	text := s.game().Record()
	s.menu("Quit")
	s.Tap("Save as…")
	s.Fill("File name", "rescued")
	s.Tap("Save")
	if wantUnchanged(t, filepath.Join(s.home, "rescued.parcheesi"), text); !s.App.(*quitWatcher).quit {
		t.Errorf("got %q", s.Texts())
	}
}
