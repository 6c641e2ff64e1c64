package ui

import (
	"bytes"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
)

func TestAReviewGoesBackToWhereItWasOpened(t *testing.T) {
	s := newSession(t)
	write(t, record(t, "Ann"), s.Games.Dir(), "a.parcheesi")
	for shown, origin := range map[string]func(){"Add player": s.Go.Players, "Head to head": s.Go.League, "Learn to play": s.Go.Home} {
		origin()
		s.Go.Review(filepath.Join(s.Games.Dir(), "a.parcheesi"))
		s.want("Moments")
		s.Press(fyne.KeyEscape)
		s.want(shown)
	}
}

func TestARetrySaysWhatItIsAndLeavesNoRecordIfNothingWasPlayed(t *testing.T) {
	s := newSession(t)
	g, err := game.Read(bytes.NewReader(record(t, "Ann")))
	if err != nil {
		t.Fatal(err)
	}
	s.Go.Retry(s.Games.Create(g), s.Go.Home)
	s.want("Try again")
	s.Tap("Back")
	if left, _ := filepath.Glob(filepath.Join(s.Games.Dir(), "*"+game.Extension)); len(left) > 0 {
		t.Errorf("it left %q", left)
	}
}
