package newgame

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

type visit struct {
	*hosttest.Rig
	started *game.Setup
}

func open(t testing.TB, changes ...func(*settings.Settings)) *visit {
	v := &visit{Rig: hosttest.New(t, changes...)}
	v.Navigate = func(route host.Route) {
		if route.Page == host.Play {
			v.started = new(route.File.Game.Setup())
			route.File.Close()
		}
		v.Show(nil)
	}
	v.Show(New(v.Host, dice.NewSeed))
	return v
}

func TestMelodramaShowsTheRuleSetsOwnUntilThePlayerChooses(t *testing.T) {
	v := open(t)
	v.Tap("Extreme")
	v.Tap("Options…")
	v.Tap("Full")
	if got := v.Settings.Get().Melodrama; got != settings.MelodramaUnchosen {
		t.Errorf("Full was not shown for Extreme: the setting is now %s", got)
	}
	v.Tap("Off")
	if v.Settings.Get().Melodrama != settings.MelodramaOff {
		t.Error("Off was not chosen")
	}
}

func TestHouseRulesAreWrittenKeptChosenAndDeleted(t *testing.T) {
	v := open(t)
	v.Tap("Extreme")
	v.taps("More", "Write your own…")
	v.Tap("Capturing")
	v.Choose("Mercy", "On")
	v.Fill("Name your rules", "Grandma's")
	v.Tap("Keep")
	v.Await("the rules", func() bool { return !v.SheetOpen() })
	v.Tap("Start game")
	if v.started.Rules.String() != "extreme+mercy=on" || v.started.RulesName != "Grandma's" {
		t.Fatalf("got %+v", v.started)
	}
	v.Show(New(v.Host, dice.NewSeed))
	v.taps("More", "Edit these rules…")
	v.Tap("Delete")
	v.Tap("Delete")
	v.Await("the deletion", func() bool { return !v.SheetOpen() })
	v.Tap("Start game")
	if kept := houserules.At(v.DataDir).Kept; len(kept) > 0 || v.started.Rules != engine.Extreme.Rules() {
		t.Errorf("%v are kept, and the game is %s", kept, v.started.Rules)
	}
}

func TestRememberedRulesThatAreGoneFallBackToClassicWithANotice(t *testing.T) {
	v := open(t, func(s *settings.Settings) { s.NewGame.Rules = "Lost" })
	noticed := v.Shows("“Lost” cannot be found")
	v.Press(fyne.KeyReturn)
	if !noticed || v.started.Rules != engine.Classic.Rules() {
		t.Errorf("noticed: %v, and the game is %s", noticed, v.started.Rules)
	}
}

func BenchmarkRebuildingTheScreen(b *testing.B) {
	v := open(b)
	for b.Loop() {
		v.Rebuild()
	}
}

func BenchmarkSimulatingATypicalLength(b *testing.B) {
	for b.Loop() {
		if err := (table{engine.American.Rules(), engine.ParcheesiBoard.Seats()}).simulate(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAFullGameOfSixTakesAboutAsManyRollsAsItIsKnownTo(t *testing.T) {
	for preset, known := range map[engine.Preset]int{engine.Classic: 1300, engine.Ludo: 800} {
		rules, _ := preset.Rules().With("seats", "6")
		six := table{rules, rules.Board.Seats()}
		if err := six.simulate(t.Context()); err != nil {
			t.Fatal(err)
		}
		if rolls, _ := six.rolls(); 4*rolls < 3*known || 4*rolls > 5*known {
			t.Errorf("%s takes %d rolls, want %d within a quarter", preset, rolls, known)
		}
	}
}

// taps clicks controls by their names. A seat is named by its colour and a colon.
func (v *visit) taps(names ...string) {
	for _, name := range names {
		for _, tile := range hosttest.Find[*kit.Tile](v.Rig) {
			if strings.HasSuffix(name, ":") && strings.HasPrefix(tile.Name(), name) {
				name = tile.Name()
			}
		}
		v.Tap(name)
	}
}

func TestEveryChoiceReachesTheGameAndIsRemembered(t *testing.T) {
	v := open(t)
	v.taps("New")
	v.Fill("Type a name", `Zoë "<b>" 🎲`)
	v.taps("Panda", "Done", "Karma", "Extreme", "20 min", "20 min")
	v.taps("Yellow:", "Ebony", "Roll for me", "2", "Done", "Red:", "Expert", "Blue", "Done", "Options…", "Gentle", "Real dice", "Practice", "Done")
	want := game.Setup{Seats: engine.SeatsOf(engine.Yellow, engine.Blue, engine.Green), Gentle: true, TypedDice: true, Practice: true, Minutes: 30}
	want.Rules, _ = game.Gentle(engine.Extreme.Rules())
	want.HeadStart[engine.Yellow] = 2
	want.Players = game.Seating{
		engine.Yellow: {Name: `Zoë "<b>" 🎲`, Die: "ebony", Help: game.Help{AutoRoll: true}},
		engine.Blue:   {Computer: true, Level: "expert", Character: "ambusher", Die: "sapphire"},
		engine.Green:  {Computer: true, Level: "medium", Character: "hopper", Die: "jade"},
	}
	for _, visit := range []string{"first", "second"} {
		v.Tap("Start game")
		if *v.started != want {
			t.Fatalf("the %s game is %+v", visit, v.started)
		}
		v.Show(New(v.Host, dice.NewSeed))
	}
	if zoe := v.People().Current(); zoe.Face != "panda" || zoe.Die != dice.Ebony || !zoe.AutoRoll || zoe.HeadStart != 2 {
		t.Errorf("the household has %+v", zoe)
	}
}

func TestOnePlayerCannotStartAndIsToldWhy(t *testing.T) {
	v := open(t)
	v.taps("Karma", "Siesta", "Salto", "Start game")
	if v.started != nil || !v.Shows("at least two players") {
		t.Errorf("got %q", v.Texts())
	}
}

func TestTheTypicalLengthArrivesAndAShortGameIsMuchShorter(t *testing.T) {
	v := open(t)
	s := v.Screen().(*screen)
	v.Await("the lengths", func() bool { return !s.estimating.Running() })
	short, _ := tableOf(s.lengths[0].setup).rolls()
	full, _ := tableOf(s.lengths[1].setup).rolls()
	if short == 0 || 3*short > 2*full || !v.Shows(fmt.Sprintf("About %d min", minutes(full, s.setup()))) {
		t.Errorf("a short game takes %d rolls and a full one %d: %q", short, full, v.Texts())
	}
}

func TestTheMainRulesAreShownOnlyWhileSomeoneHasNeverPlayedTheGame(t *testing.T) {
	v := open(t)
	for _, c := range []struct {
		game  string
		shown bool
	}{{"Extreme", true}, {"Extreme", false}, {"Ludo", true}} {
		v.taps(c.game, "Start game")
		if v.Shows(c.game+" in three pictures") != c.shown {
			t.Errorf("%s shows %q", c.game, v.Texts())
		}
		v.Settle()
		v.Show(New(v.Host, dice.NewSeed))
	}
}
