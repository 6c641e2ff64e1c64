package replay

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

func TestTheReviewOpensOnThePeopleWithTheFiguresBehindDetails(t *testing.T) {
	b, v := reviewed(t, duel(t, 300))
	account, narrator := v.report.Accounts[engine.Yellow], v.finalNarrator()
	want := []string{ratingOf(account).Standard.Text(narrator), account.LuckText(narrator, engine.Yellow)}
	for _, d := range v.report.Worst {
		if d.Seat == engine.Yellow {
			want = append(want, d.Slip.Text(narrator), d.Reason.Text(narrator))
		}
	}
	if len(want) <= 2+2*3 || slices.ContainsFunc(want, func(text string) bool { return !b.Shows(text) }) || b.Shows("Skill") || b.Shows("not rated") {
		t.Errorf("want %q and no figures, got %q", want, b.Texts())
	}
	tiles := func() int { return len(hosttest.Find[*kit.Tile](b.Rig)) }
	if got := tiles(); got != len(want)/2 {
		t.Errorf("%d tiles, want all Ann's poor decisions and the computer", got)
	}
	b.Tap("Blue · Easy")
	if tiles() != len(v.report.Worst)+1 || !b.Shows(v.report.Accounts[engine.Blue].LuckText(narrator, engine.Blue)) {
		t.Errorf("the computer unfolds to %q", b.Texts())
	}
	b.Tap("Details")
	if !b.Shows("Skill") || b.Shows("unexplained") || b.Shows(account.Text(narrator, engine.Yellow)) != account.Notable() {
		t.Errorf("the details are %q", b.Texts())
	}
}

func TestAidedPlayIsSaidNotToBeRated(t *testing.T) {
	g := duel(t, 20)
	g.NoteAid(engine.Yellow, game.Hint)
	if b, _ := reviewed(t, g); !b.Shows("not rated") {
		t.Errorf("got %q", b.Texts())
	}
}

func TestEveryTabOfEveryKindOfTableFitsAndItsBandsFillTheGraph(t *testing.T) {
	for rules, names := range map[string][]string{
		"ludo": {"Ana", ""}, "mensch": {"Ana", "", "", ""}, "american+teams=rivals": {"Ana", "", "Bea", ""},
		"extreme+seats=6": {"", "", "", "", "", "Ana"}, "parchis+seats=6+teams=friends": {"", "", "", "", "Ana", ""},
	} {
		t.Run(rules, func(t *testing.T) {
			b, v := reviewed(t, gametest.Played(t, gametest.Seated(t, rules, names...), "table", 60), hosttest.Cramped)
			b.Shrink()
			for _, key := range []fyne.KeyName{fyne.Key1, fyne.KeyReturn, fyne.Key2, fyne.Key4} {
				b.Press(key)
				b.CheckFit()
			}
			if sum := chanceOf(chancesAt(v.report, v.at), v.sides()...); math.Abs(sum-1) > 1e-3 || !b.Shows("Ana") {
				t.Errorf("the bands add up to %v, beside %q", sum, b.Texts())
			}
			seat := engine.Seat(slices.Index(names, "Ana"))
			if share := review.Percent("es", chancesAt(v.report, v.at)[seat], 0); !b.draws(share) {
				t.Errorf("the legend lacks Ana's %s", share)
			}
			b.Tap("Retomar")
			if b.begun.Seating()[seat].Name != "Ana" {
				t.Errorf("taking over seats %+v", b.begun.Seating())
			}
		})
	}
}

func TestPartnersAreNamedAsWinnersTogether(t *testing.T) {
	g := gametest.Played(t, gametest.Seated(t, "ludo+teams=friends", "Ann", "Bo", "Cy", "Di"), "pairs", gametest.ToTheEnd)
	b, _ := open(t, g)
	want := "Won by Bo and Di"
	if g.Position().Winners().Has(engine.Yellow) {
		want = "Won by Ann and Cy"
	}
	if !b.Shows(want) {
		t.Errorf("want %q among %q", want, b.Texts())
	}
	b.Settings.Update(hosttest.Cramped)
	b.Shrink()
	b.CheckFit()
}

func TestABenchQueueIsExplainedBesideTheBoardWhileItLasts(t *testing.T) {
	start, err := engine.ParsePosition("extreme YBRG Y 0 12=RGRBBRY")
	if err != nil {
		t.Fatal(err)
	}
	_, v := open(t, gametest.Played(t, game.Setup{Start: &start}, "queue", 0))
	crowded, column := v.panel.content.Size().Height, v.panel.content.Position().X
	if at := v.playback.board.Position().Add(v.playback.board.PawnPoint(slices.Collect((start.Held() & engine.Yellow.Pawns()).All())[0])); at.X < column {
		t.Errorf("the held pawn is at %v, and the column begins at %v", at, column)
	}
	if _, v = open(t, duel(t, 0)); v.panel.content.Size().Height <= crowded {
		t.Error("the panel does not get the room of a queue that is not there")
	}
}

func TestAGameCanBeOpenedOnOneOfItsDecisions(t *testing.T) {
	b, v := reviewed(t, duel(t, 300))
	d := v.report.Worst[slices.IndexFunc(v.report.Worst, func(d review.Decision) bool { return d.Seat == engine.Yellow })]
	Open(b.Host, b.path, d.Steps)
	b.Await("the explanation", func() bool { return b.Shows(d.Slip.Cure(v.finalNarrator())) })
	if got := b.Screen().(*viewer).position(); got.Hash() != d.Position.Hash() {
		t.Errorf("it shows %v, want %v", got, d.Position)
	}
}

func TestTheVerdictAndEachStepAreSpoken(t *testing.T) {
	b, v := reviewed(t, duel(t, 20), func(s *settings.Settings) { s.Speech = true })
	if heard := b.Hear(); !strings.Contains(heard, v.report.Accounts[engine.Yellow].LuckText(v.finalNarrator(), engine.Yellow)) {
		t.Errorf("heard %q", heard)
	}
	for _, key := range []fyne.KeyName{fyne.KeyHome, fyne.KeyRight} {
		b.Press(key)
		if heard := b.Hear(); heard != kit.Sentences(v.caption()) {
			t.Errorf("after %s heard %q, want %q", key, heard, v.caption())
		}
	}
}

func TestTheLuckComesFirstAndThenThePeoplesVerdicts(t *testing.T) {
	b, v := open(t, duel(t, 300))
	v.report, _ = review.Sketch(t.Context(), v.game)
	b.Rebuild()
	if !b.Shows("he dice") || !b.Shows("Judging") || b.Shows("second look") || b.Shows("Too few") {
		t.Errorf("a sketch shows %q", b.Texts())
	}
	v.report, _ = v.report.Hear(t.Context(), v.people(), nil)
	b.Rebuild()
	if !b.Shows("second look") || !b.Shows("Judging") || v.report.Accounts[engine.Blue].Decisions > 0 {
		t.Errorf("with Ann judged it shows %q", b.Texts())
	}
	staged, _ := v.report.Complete(t.Context(), nil)
	if whole, _ := review.Game(t.Context(), v.game, nil); !staged.Judged || staged.Accounts != whole.Accounts {
		t.Errorf("in stages the accounts are %+v, and at once %+v", staged.Accounts, whole.Accounts)
	}
}

func TestAChildIsShownNoGradeOrLevel(t *testing.T) {
	b, v := reviewed(t, gametest.Played(t, gametest.Seated(t, "extreme", "Ann", "Bo"), "duel", 300))
	for _, name := range []string{"Ann", "Bo"} {
		child, _ := b.People().Named(name)
		b.EditPlayers(func(r *household.Roster) error { return r.SetFavourites(child.ID, household.Favourites{Child: true}) })
	}
	v.playback.seek(v.report.Worst[0].Steps)
	for _, key := range []fyne.KeyName{fyne.Key1, fyne.Key3, fyne.Key4} {
		b.Press(key)
		if slices.ContainsFunc([]string{"Blunder", "Doubtful", "Like ", "rating", "mistakes", "%"}, b.Shows) {
			t.Errorf("tab %s shows %q", key, b.Texts())
		}
	}
}

func TestAGradedRowOfMovesIsSaidOnceWithItsBetterPlayAndNoDots(t *testing.T) {
	b, v := reviewed(t, duel(t, 300), func(s *settings.Settings) { s.Speech = true })
	d := &v.report.Worst[0]
	v.playback.seek(d.Steps - 1)
	b.Press(fyne.Key3)
	b.Hear()
	b.Press(fyne.KeyDown)
	heard := b.Hear()
	if strings.Count(heard, v.caption()) != 1 || !strings.Contains(heard, "Blunder.") || !strings.Contains(heard, "Better with") || !b.Shows(v.advice(d)) {
		t.Errorf("heard %q beside %q", heard, b.Texts())
	}
}

func TestPawnsThreatsAndSquaresCanBeAskedFor(t *testing.T) {
	start, _ := engine.ParsePosition("extreme YR Y 0 12=RY 18=R 20=Y")
	b, _ := reviewed(t, gametest.Played(t, game.Setup{Start: &start}, "asked", 0), func(s *settings.Settings) { s.Speech = true })
	actions := b.ScreenActions()
	for want, ask := range map[string]func(){"On 20, with": actions.SayPawns, "capture you on 20": actions.SayThreats, "On 12, first to last: Red; Yellow": actions.SaySquare} {
		ask()
		b.Await(want, func() bool { return strings.Contains(b.Hear(), want) })
	}
}

func TestALevelThatOneBlunderCouldSettleIsNotGiven(t *testing.T) {
	for want, performance := range map[review.Standard]review.Performance{
		review.Unknown:  {Decisions: 17, Lost: 7, AtStake: 7, Variance: 8},
		review.LikeEasy: {Decisions: 80, Lost: 20, AtStake: 32, Variance: 20},
	} {
		if got := ratingOf(review.Account{Performance: performance}); got.Standard != want {
			t.Errorf("%+v is rated %+v", performance, got)
		}
	}
}

func TestAStageOfTheTourIsCalledByItsName(t *testing.T) {
	g := duel(t, 20)
	b := save(t, g)
	if err := b.Library.EditTour(func(book *tour.Book) { book.Begin(tour.NewAttempt(&tour.All()[0], g, engine.Yellow)) }); err != nil {
		t.Fatal(err)
	}
	b.Settle()
	b.show(b.path)
	b.Expect("A first win")
}
