package newgame

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

func TestClicksChooseTheGameItsBoardAndItsTeams(t *testing.T) {
	for clicks, want := range map[string]string{
		"Ludo":                        "ludo YBRG",
		"Don't Get Angry,2":           "mensch YR",
		"Extreme,5":                   "extreme+seats=6 YBRGO",
		"6,Ludo":                      "ludo+seats=6 YBRGOP",
		"6,2":                         "classic YR",
		"6,Don't Get Angry":           "mensch YBRG",
		"Don't Get Angry,5":           "mensch YBRG",
		"2,Partners":                  "classic+teams=friends YBRG",
		"5,Partners,Partners":         "classic+seats=6+teams=rivals YBRGOP",
		"Partners,6":                  "classic+seats=6+teams=friends YBRGOP",
		"Partners,3":                  "classic YBR",
		"6,Partners,Don't Get Angry":  "mensch+teams=friends YBRG",
		"Extreme,Gentle":              "extreme+three-tries=on+start-pawns=1 YBRG",
		"Gentle,Quick game,Parchís,3": "parchis+three-tries=on+start-pawns=2+pawns-to-win=2 YBR",
	} {
		v := open(t)
		for click := range strings.SplitSeq(clicks+",Start game", ",") {
			v.Tap(click)
		}
		if v.started == nil {
			t.Errorf("%s starts nothing: %q", clicks, v.Texts())
		} else if got := v.started.Rules.String() + " " + v.started.Seats.String(); got != want {
			t.Errorf("%s starts %s, want %s", clicks, got, want)
		}
	}
}

func TestWhateverWasRememberedEveryGameCanStart(t *testing.T) {
	for _, text := range []string{"classic", "mensch", "ludo+seats=6", "parchis+teams=rivals", "extreme+seats=6+teams=friends", "american+play-on=on"} {
		rules, err := engine.ParseRules(text)
		if err != nil {
			t.Fatal(err)
		}
		for set := range engine.SeatSet(1 << engine.MaxSeats) {
			for _, teams := range []settings.Teams{settings.NoTeams, settings.Friends} {
				choices := settings.NewGame{Teams: teams}
				for seat := range choices.Seats {
					choices.Seats[seat] = settings.Seat{Player: settings.Nobody, Level: "easy"}
					if set.Has(engine.Seat(seat)) {
						choices.Seats[seat].Player = settings.Person
					}
				}
				setup := setupOf(houserules.HouseRules{Rules: rules}, fitted(rules, choices))
				people := seatsWith(fitted(rules, choices).Seats, settings.Person).Len()
				if _, err := game.New(setup, dice.SeedFrom("")); set.Len() >= fewestPlayers && (err != nil || people != min(set.Len(), setup.Seats.Len())) {
					t.Errorf("%s, teams %s, seats %s: %d people stay, %v", text, teams, set, people, err)
				}
			}
		}
	}
}

func TestAFifthSeatOnRulesWithoutABoardForSixIsRefused(t *testing.T) {
	choices := settings.Defaults().NewGame.Seats
	choices[engine.Orange].Player = settings.Person
	if _, err := game.New(Setup(houserules.HouseRules{Rules: engine.Mensch.Rules()}, choices), dice.SeedFrom("")); err == nil || !strings.Contains(err.Error(), "seats=6") {
		t.Errorf("got %v", err)
	}
}

func TestClassicAndExtremeComeFirstAndPartnersStandSideBySide(t *testing.T) {
	v := open(t)
	v.Tap("6")
	v.Tap("Partners")
	want := []string{"Classic", "Extreme", "American", "Parchís", "Ludo", "Don't Get Angry", "Yellow", "Green", "Blue", "Orange", "Red", "Purple"}
	if got := slices.DeleteFunc(v.Texts(), func(text string) bool { return !slices.Contains(want, text) }); !slices.Equal(got[:len(want)], want) {
		t.Errorf("got %q", got)
	}
}

func TestQuickGameIsSuggestedOnlyToALargeTable(t *testing.T) {
	v := open(t)
	if v.Shows("Try Quick game") {
		t.Error("it is suggested to four")
	}
	v.Tap("6")
	v.Await("the quick length", func() bool { return v.Shows("Try Quick game: about") })
	v.Kit().Focus(v.Screen().(*screen).start)
	v.Press(fyne.KeyLeft, fyne.KeyReturn)
	if v.Press(fyne.KeyReturn); v.started == nil || v.started.Rules.PawnsToWin != 2 {
		t.Errorf("the game is %+v, and the focus on %q", v.started, v.Focused())
	}
}

func TestEachPersonHasAHelpingHandOfTheirOwn(t *testing.T) {
	v := open(t, func(s *settings.Settings) {
		s.NewGame.Seats[engine.Red] = settings.Seat{Player: settings.Person, Name: "Bo", Level: "easy"}
	})
	for _, click := range []string{"Helping hand…", "Bo", "Make forced moves for me", "3", "Done"} {
		v.Tap(click)
	}
	shown := v.Shows("For Bo")
	v.Tap("Start game")
	players, starts := v.started.Players, v.started.HeadStart
	if !shown || players[engine.Red].Help != (game.Help{AutoForced: true}) || starts[engine.Red] != 3 ||
		players[engine.Yellow].Help != (game.Help{}) || starts[engine.Yellow] != 0 {
		t.Errorf("shown: %v, and the game is %+v", shown, v.started)
	}
}

func TestEveryTableAndSheetFitsTheSmallestWindow(t *testing.T) {
	v := open(t, hosttest.Cramped)
	v.Shrink()
	for _, click := range []string{"Parejas", "6", "Parejas", "5", "Una ayudita…", "Listo", "Más…"} {
		v.Tap(click)
		v.CheckFit()
	}
}

func TestTheUsualWindowShowsAllOfEveryTableWithoutScrolling(t *testing.T) {
	const menuBar = 30
	v, window := open(t), settings.Defaults().Window
	v.Resize(float32(window.Width), float32(window.Height-menuBar))
	for _, click := range []string{"4", "Partners", "6", "5"} {
		v.Tap(click)
		if view := hosttest.Find[*kit.Scroll](v.Rig)[0]; view.HeightFor(view.Size().Width) > view.Size().Height {
			t.Errorf("after %s it needs %v of %v", click, view.HeightFor(view.Size().Width), view.Size().Height)
		}
	}
}
