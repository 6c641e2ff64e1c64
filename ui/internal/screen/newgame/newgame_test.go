package newgame

import (
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/words"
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

func TestEveryChoiceReachesTheGameAndIsRemembered(t *testing.T) {
	v := open(t)
	v.Tap("Extreme")
	v.seat(`Zoë "<b>" 🎲`)
	v.Tap("Die")
	v.Choose("Blue", "Nobody")
	v.Choose("Red", "Expert")
	v.Tap("Siesta the cat")
	v.Tap("Ulula the owl")
	v.Tap("Salto the frog")
	v.Tap("Plain computer")
	for _, name := range []string{"Quick game", "More…", "Real dice", "Practice", "Done", "Helping hand…", "Roll for me", "Point out a good move", "2", "Done", "Start game"} {
		v.Tap(name)
	}
	want := game.Setup{
		Rules: rulebook.Quick(engine.Extreme.Rules()), Seats: engine.SeatsOf(engine.Yellow, engine.Red, engine.Green),
		TypedDice: true, Practice: true,
	}
	want.HeadStart[engine.Yellow] = 2
	want.Players = game.Seating{
		engine.Yellow: {Name: `Zoë "<b>" 🎲`, Die: "ebony", Help: game.Help{AutoRoll: true, GoodMove: true}},
		engine.Red:    {Computer: true, Level: "expert", Character: "leveller", Die: "ruby"},
		engine.Green:  {Computer: true, Level: "medium", Die: "jade"},
	}
	for _, visit := range []string{"first", "second"} {
		if v.started == nil || *v.started != want {
			t.Fatalf("the %s game is %+v", visit, v.started)
		}
		v.started = nil
		v.Show(New(v.Host, dice.NewSeed))
		v.Press(fyne.KeyReturn)
	}
}

func TestTwoPlayersSitOppositeAndNoPersonIsDroppedForAComputer(t *testing.T) {
	v := open(t, func(s *settings.Settings) {
		s.NewGame.Seats[engine.Blue] = settings.Seat{Player: settings.Person, Name: "Bo", Level: "easy"}
	})
	v.Tap("2")
	v.Tap("Start game")
	if v.started.Seats != engine.SeatsOf(engine.Yellow, engine.Red) || v.started.Players[engine.Red].Name != "Bo" {
		t.Errorf("got %+v", v.started)
	}
}

func TestOnePlayerCannotStartAndIsToldWhy(t *testing.T) {
	v := open(t)
	v.Tap("2")
	v.Choose("Red", "Nobody")
	if v.Tap("Start game"); v.started != nil || !v.Shows("at least two players") {
		t.Errorf("got %q", v.Texts())
	}
}

func TestANameStopsAtTwentyFourCharactersAsPeopleCountThem(t *testing.T) {
	v := open(t)
	v.seat("🇪🇸e\u0301 45678901234567890123456789")
	v.Tap("Start game")
	if got := v.started.Players[engine.Yellow].Name; got != "🇪🇸e\u0301 456789012345678901234" {
		t.Errorf("got %q", got)
	}
}

func TestMelodramaShowsTheRuleSetsOwnUntilThePlayerChooses(t *testing.T) {
	v := open(t)
	v.Tap("Extreme")
	v.Tap("More…")
	v.Tap("Full")
	if got := v.Settings.Get().Melodrama; got != settings.MelodramaUnchosen {
		t.Errorf("Full was not shown for Extreme: the setting is now %s", got)
	}
	if v.Tap("Off"); v.Settings.Get().Melodrama != settings.MelodramaOff {
		t.Error("Off was not chosen")
	}
}

func TestHouseRulesAreWrittenKeptChosenAndDeleted(t *testing.T) {
	v := open(t)
	v.Tap("Extreme")
	v.Tap("House rules…")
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
	v.Tap("Edit these rules…")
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
	if v.Press(fyne.KeyReturn); !noticed || v.started.Rules != engine.Classic.Rules() {
		t.Errorf("noticed: %v, and the game is %s", noticed, v.started.Rules)
	}
}

func TestTheTypicalLengthArrivesAndAQuickGameIsMuchShorter(t *testing.T) {
	v := open(t)
	usual, quick := table{engine.Classic.Rules(), engine.ParcheesiBoard.Seats()}, table{rulebook.Quick(engine.Classic.Rules()), engine.ParcheesiBoard.Seats()}
	v.Await("a length", func() bool { return v.Shows("A typical game takes") })
	v.Tap("Quick game")
	v.Await("a quick length", func() bool { return v.Shows("A typical game takes") })
	long, _ := usual.rolls()
	if short, _ := quick.rolls(); short == 0 || 3*short > 2*long {
		t.Errorf("a quick game takes %d rolls, and a usual one %d", short, long)
	}
}

func TestEveryCharactersLineFitsItsCard(t *testing.T) {
	v := open(t, hosttest.Cramped)
	v.Shrink()
	w, seated := v.Words(), cast.Elephant
	for players, label := range map[string]func(cast.Animal, words.Words) string{"4": cast.Animal.Title, "6": cast.Animal.Name} {
		v.Tap(players)
		for _, animal := range cast.All() {
			v.Tap(label(seated, w))
			v.CheckFit()
			v.Tap(animal.Title(w))
			v.CheckFit()
			seated = animal
		}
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

func TestANameCanBeTypedOnAfterTheLookChangedUnderASheet(t *testing.T) {
	v := open(t)
	v.Tap("Playing: Guest")
	v.Fill("Type a name", "An")
	v.Tell("Title", "Text")
	v.Settings.Update(func(s *settings.Settings) { s.TextSize = settings.LargeText })
	v.Press(fyne.KeyEscape)
	if v.Window.Canvas().Focused() != fyne.Focusable(v.Control("Type a name")) {
		t.Error("the focus is not in the entry on screen")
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
