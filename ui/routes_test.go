package ui

import (
	"path/filepath"
	"testing"

	"parcheesi/ui/internal/host"

	"fyne.io/fyne/v2"
)

func TestAReviewGoesBackToWhereItWasOpened(t *testing.T) {
	s := newSession(t)
	write(t, record(t, "Ann"), s.GamesDir(), "a.parcheesi")
	for shown, origin := range map[string]host.Page{"Standings": host.Household, "Stage 1 of": host.Tour, "Learn to play": host.Start} {
		s.Go(host.Route{Page: origin})
		s.Go(host.Route{Page: host.Review, Path: filepath.Join(s.GamesDir(), "a.parcheesi")})
		s.Expect("Moments")
		s.Press(fyne.KeyEscape)
		s.Expect(shown)
	}
}
