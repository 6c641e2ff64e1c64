package league

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/engine/stored"
	"parcheesi/ui/internal/host/hosttest"
	"parcheesi/ui/internal/sample"
	"parcheesi/ui/internal/settings"
)

// ledgerOf numbers games from 1. Each is written as "*Ann:3 Bob": the seats in
// order, with a star for the winner, and after a colon their captures.
func ledgerOf(games ...string) *household.Ledger {
	var results []review.Result
	for i, line := range games {
		result := review.Result{ID: game.ID(fmt.Sprint(i + 1)), Rolls: 100 - i}
		for at, word := range strings.Fields(line) {
			seat := review.SeatResult{Seat: engine.Seat(at), Side: engine.SeatsOf(engine.Seat(at))}
			word, won := strings.CutPrefix(word, "*")
			name, captures, _ := strings.Cut(word, ":")
			_, _ = fmt.Sscan(captures, &seat.Captures) // none is 0
			if seat.Player.Name = name; name == "hard" {
				seat.Player = game.Player{Computer: true, Level: name}
			}
			if result.Seats = append(result.Seats, seat); won {
				result.Winners = seat.Side
			}
		}
		results = append(results, result)
	}
	return (&household.List{}).Ledger(results)
}

func TestASeriesEndsAtItsGoal(t *testing.T) {
	for _, c := range []struct {
		goal      goal
		games     []string
		played    int
		champions string
	}{
		{firstTo, []string{"*Ann Bob", "Ann *Bob", "Ann Bob"}, 2, ""},
		{firstTo, []string{"Ann:9 *Bob", "*Ann Bob", "Ann *Bob", "*Ann Bob"}, 3, "B"},
		{evening, []string{"*Ann:1 Bob", "Ann *Bob:2"}, 2, "B"},
		{evening, []string{"*Ann Bob Cy:5", "Ann *Bob Cy"}, 2, "YB"},
		{evening, []string{"*Ann Bob"}, 1, ""},
	} {
		st := standingOf(series{Goal: c.goal, Length: 2, Games: []game.ID{"deleted", "1", "2", "3", "4"}}, ledgerOf(c.games...))
		if len(st.played) != c.played || st.champions().String() != c.champions || st.over != (c.champions != "") {
			t.Errorf("%s %q: %d played, won by %q", c.goal, c.games, len(st.played), st.champions())
		}
	}
}

func TestAnHonourIsHeldByWhoeverReachedItsFigureFirst(t *testing.T) {
	ledger := ledgerOf("*Ann:4 Bob", "*Ann Bob:4", "Ann *Bob hard", "Ann *Bob", "Ann Bob *hard")
	var got []string
	for _, h := range honoursOf(slices.Concat(records, awards), ledger.Games) {
		if holder, _ := ledger.Get(h.holder); h.holder != "" {
			got = append(got, fmt.Sprint(h.id, " ", holder.Name, " ", h.figure))
		}
	}
	if want := []string{"streak Ann 2", "captures Ann 4", "quickest Bob 97", "regular Ann 5", "giants Bob 1", "untouched Ann 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheTableRanksByWinsAndKeepsTheLastFive(t *testing.T) {
	ledger := ledgerOf("*Ann Bob", "Ann *Bob", "Ann *Bob", "Ann *Bob", "Ann *Bob", "*Ann Bob")
	bob, _ := ledger.Named("Bob")
	if top := tableOf(ledger.Games)[0]; top.person != bob.ID || top.Wins != 4 || top.Games != 6 || !slices.Equal(top.form, []bool{true, true, true, true, false}) {
		t.Errorf("the top line is %+v", top)
	}
}

func TestFormatOneOpensWhole(t *testing.T) {
	r := hosttest.New(t)
	text, err := os.ReadFile("testdata/league-1.toml")
	if err = errors.Join(err, os.WriteFile(filepath.Join(r.DataDir, bookFile.Name), text, 0o600)); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(stored.Open(r.Files, bookFile).Get()); got != "{[{first_to 2 [1 2 3]} {evening 3 [4]}]}" {
		t.Errorf("got %s", got)
	}
}

func TestADamagedFileIsSetAsideWithANotice(t *testing.T) {
	r := hosttest.New(t)
	path := filepath.Join(r.DataDir, bookFile.Name)
	if err := os.WriteFile(path, []byte("[[series]]\ngoal = 'evening'\nlength = 1000\ngames = ['1']"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.Show(New(r.Host, dice.NewSeed))
	r.Await("the notice", func() bool { return r.Shows("league.toml.broken") && r.Shows("Who is the best") })
}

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
	c.Go.League = func() {
		s := New(c.Host, func() dice.Seed { return dice.SeedFrom(fmt.Sprint(len(c.games))) })
		c.Show(s)
		c.Await("the league", func() bool { return s.(*screen).ledger != nil })
	}
	c.Go.Play = func(handle *store.Handle) {
		c.games = append(c.games, handle.Game)
		sample.Play(t, handle.Game, sample.ToTheEnd)
		handle.Save()
		occasion, in := Occasion(c.Host, handle.Game)
		if err := handle.Close(); err != nil || !in {
			t.Fatalf("the game is in a series: %t, %v", in, err)
		}
		occasion.Onward()
	}
	c.Go.League()
	return c
}

func TestASeriesIsPlayedToItsEndAndAgainByKeyboard(t *testing.T) {
	c := newClub(t)
	c.Press(fyne.KeyReturn)
	c.Tap("An evening of 3 games")
	c.Tap("2")
	if c.Tap("Choose the players"); !c.Shows("An evening of 2 games") {
		t.Fatalf("got %q", c.Texts())
	}
	if c.Press(fyne.KeyReturn); c.Focused() != "Play game 2" {
		t.Fatalf("the focus is on %q among %q", c.Focused(), c.Texts())
	}
	if c.Press(fyne.KeyReturn); !c.Shows(" the series!") || c.Focused() != "Rematch" || c.games[0].Setup() != c.games[1].Setup() {
		t.Fatalf("got %q", c.Texts())
	}
	if c.Press(fyne.KeyReturn); !c.Shows("Earlier champions") || c.Focused() != "Play game 2" {
		t.Errorf("got %q", c.Texts())
	}
	if c.Tap("Head to head"); !c.Shows("3 games") || !c.Shows(" – ") {
		t.Errorf("got %q", c.Texts())
	}
}

func TestEveryTabAndSheetFitsTheSmallestWindow(t *testing.T) {
	c := newClub(t, hosttest.Cramped)
	c.Shrink()
	tour := func() {
		s := c.Screen().(*screen)
		for _, s.tab = range []tab{honoursTab, rivalsTab, seriesTab} {
			c.Rebuild()
			c.CheckFit()
		}
	}
	tour()
	c.Screen().(*screen).choosePlayers(series{Goal: firstTo, Length: longest})
	c.Press(fyne.KeyReturn)
	tour()
	c.Screen().(*screen).askForSeries()
	c.CheckFit()
}
