package family

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/league"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/screen/newgame"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
)

// club plays every game that it is given to its end, from seeds that are always the same.
type club struct {
	*hosttest.Rig
	games []*game.Game
}

func newClub(t *testing.T, changes ...func(*settings.Settings)) *club {
	c := &club{Rig: hosttest.New(t, append(changes, func(s *settings.Settings) {
		s.NewGame.Rules, s.NewGame.Quick, s.NewGame.Practice = "ludo", true, true
		s.NewGame.Seats[engine.Yellow].Name = "Ann"
	})...)}
	c.Navigate = func(route host.Route) {
		if route.Page == host.Household {
			c.Show(New(c.Host, "", func() dice.Seed { return dice.SeedFrom(fmt.Sprint(len(c.games))) }))
			return
		}
		g := route.File.Game
		c.games = append(c.games, g)
		gametest.Advance(t, g, gametest.ToTheEnd)
		route.File.Save()
		route.File.Close()
		c.Library.Settle(t.Context())
		occasion, in := Occasion(c.Host, g)
		if !in {
			t.Fatal("the game is in no series")
		}
		if st := c.Data().Series()[len(c.Data().Series())-1]; !strings.HasSuffix(occasion.Score(), headline(c.Host, &st)) || strings.HasPrefix(occasion.Score(), "0") {
			t.Errorf("the podium gives the score as %q", occasion.Score())
		}
		occasion.Onward()
	}
	c.Go(host.Route{Page: host.Household})
	return c
}

func TestASeriesIsPlayedToItsEndAndAgainByKeyboard(t *testing.T) {
	c := newClub(t)
	c.Tap("Start a series")
	c.Tap("An evening of 3 games")
	c.Tap("2")
	c.Tap("Choose the players")
	c.Expect("An evening of 2 games")
	for i, next := range []string{"Play game 2", "Rematch", "Play game 2"} {
		c.Press(fyne.KeyReturn)
		c.Await("the game", func() bool { return len(c.games) > i })
		c.Kit().CloseSheets()
		if c.Focused() != next {
			t.Fatalf("the focus is on %q among %q", c.Focused(), c.Texts())
		}
	}
	if !c.Shows("Earlier champions") || c.games[0].Setup() != c.games[1].Setup() {
		t.Errorf("got %q", c.Texts())
	}
}

func TestASeriesAndItsSheetFitTheSmallestWindow(t *testing.T) {
	c := newClub(t, hosttest.Cramped)
	c.Shrink()
	newgame.PlaySeries(c.Host, dice.NewSeed, league.Standing{Series: league.Series{Goal: league.FirstTo, Length: league.Longest}})
	c.Press(fyne.KeyReturn)
	c.CheckFit()
	c.Screen().(*screen).askForSeries()
	c.CheckFit()
}
