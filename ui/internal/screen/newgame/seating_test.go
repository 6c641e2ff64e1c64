package newgame

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/houserules"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

func TestClicksChooseTheGameItsBoardAndItsTeams(t *testing.T) {
	for clicks, want := range map[string]string{
		"Ludo":                           "ludo YBRG",
		"Don't Get Angry,Siesta,Salto":   "mensch YR",
		"Extreme,Polka,Short":            "extreme+seats=6+start-pawns=2+pawns-to-win=2 YBRGO",
		"Polka,Guest,Karma,Siesta":       "classic YBRG",
		"Polka,Computer,Don't Get Angry": "mensch YBRG",
		"Don't Get Angry,Polka":          "mensch YBRG",
		"Partners,Partners,Polka":        "classic+seats=6+teams=rivals YBRGOP",
		"Partners,Salto":                 "classic YBR",
		"Karma,Siesta,Salto,Polka":       "classic YR",
		"More,Ludo with no safe pairs":   "ludo+safe-pairs=off YBRG",
	} {
		v := open(t)
		for click := range strings.SplitSeq(clicks+",Start game", ",") {
			v.Tap(click)
			for _, notice := range v.Notices() {
				v.Dismiss(notice.Topic)
			}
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

func TestPartnersStandSideBySideAndNewPairsAreSaid(t *testing.T) {
	v := open(t)
	v.taps("Partners", "Polka")
	var colours []string
	for _, tile := range hosttest.Find[*kit.Tile](v.Rig)[:6] {
		colour, _, _ := strings.Cut(tile.Name(), ":")
		colours = append(colours, colour)
	}
	if strings.Join(colours, " ") != "Yellow Green Blue Orange Red Purple" || !v.Shows("the pairs are now: Yellow + Salto, Karma + Polka, Siesta + Ulula.") {
		t.Errorf("got %q", v.Texts())
	}
}

func TestEveryReadyMadeGameHasRulesAndANameOfItsOwn(t *testing.T) {
	s, names := open(t).Screen().(*screen), map[string]bool{}
	for _, choice := range rulebook.ReadyMade() {
		if name := s.nameOf(choice); choice.Key == "" || names[name] || strings.Contains(name, "house rules") {
			t.Errorf("%v is called %q", choice.Rules, name)
		}
		names[s.nameOf(choice)] = true
	}
}

func TestThePageAndItsSheetsFitTheSmallestWindow(t *testing.T) {
	v := open(t, hosttest.Cramped, people("Ann"))
	v.AddPlayer("Ann", household.Favourites{})
	v.Shrink()
	s := v.Screen().(*screen)
	for _, open := range []func(){
		func() {}, func() { s.openSeat(engine.Yellow) }, func() { s.openSeat(engine.Blue) }, s.openMore, s.openOptions,
		func() { seats.Welcome(v.Host, nil) }, func() { rulebook.OpenPrimer(v.Host, engine.Extreme) },
	} {
		open()
		v.CheckFit()
		v.Kit().CloseSheets()
	}
}

func TestAFamilyOfSixNeedsNoScrolling(t *testing.T) {
	const bars = 70 // the window's title and the menus
	for window, size := range map[fyne.Size]settings.TextSize{{Width: 1366, Height: 768}: settings.NormalText, {Width: 1920, Height: 1080}: settings.LargestText} {
		v := open(t, func(s *settings.Settings) { s.TextSize, s.NewGame.Teams = size, settings.Friends })
		for _, name := range []string{"Ann", "Grandpa Joe", "Cy", "Di", "Ed", "Flo"} {
			v.Screen().(*screen).faceTapped(seats.ChoiceFor(v.AddPlayer(name, household.Favourites{})))
		}
		v.Resize(window.Width, window.Height-bars)
		if view := hosttest.Find[*kit.Scroll](v.Rig)[0]; view.HeightFor(view.Size().Width) > view.Size().Height {
			t.Errorf("at %v it needs %v of %v", window, view.HeightFor(view.Size().Width), view.Size().Height)
		}
	}
}
