package options

import (
	"testing"

	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
)

func TestPeopleAndComputersHaveSpeedsOfTheirOwn(t *testing.T) {
	r := hosttest.New(t)
	Open(r.Host)
	r.Tap("Play")
	r.Choose("People's speed", "Slow")
	r.Choose("Computers' speed", "Fast")
	if now := r.Settings.Get(); now.Speed != settings.Slow || now.SpeedOfComputers() != settings.Fast {
		t.Errorf("people move at %q and computers at %q", now.Speed, now.SpeedOfComputers())
	}
}

func TestTheBoardsLookIsChosenOnItsPage(t *testing.T) {
	r := hosttest.New(t)
	Open(r.Host)
	for _, name := range []string{"Board", "Counters", "Turn the board to me", "Board only"} {
		r.Tap(name)
	}
	if now := r.Settings.Get(); now.Pieces != settings.Counters || !now.UprightBoard || !now.BoardOnly {
		t.Errorf("got %+v", now)
	}
}

func TestEveryPageFitsTheSmallestWindow(t *testing.T) {
	r := hosttest.New(t, hosttest.Cramped)
	r.Shrink()
	Open(r.Host)
	for _, p := range []page{boardPage, playPage, soundPage, coachPage, lookPage} {
		r.Tap(r.Words().T("options.page." + string(p)))
		r.CheckFit()
	}
}
