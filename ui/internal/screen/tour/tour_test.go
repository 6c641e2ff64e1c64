package tour

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art/island"
	"parcheesi/ui/internal/screen/table"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/words"
)

// rig is the tour under test, with the routes between the map and the table.
type rig struct {
	*hosttest.Rig
	t *testing.T
	// file is the game that was last brought to the table.
	file *library.GameFile
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRig(t *testing.T, wishes ...func(*settings.Settings)) *rig {
	r := &rig{Rig: hosttest.New(t, wishes...), t: t}
	r.Navigate = func(route host.Route) {
		switch route.Page {
		case host.Tour:
			r.Show(New(r.Host, route.Game))
		case host.Open:
			r.play(must(r.Library.OpenGame(route.Path)))
		case host.Play:
			r.play(route.File)
		default:
			r.Show(nil)
		}
	}
	r.add("Zoë", household.Favourites{Colour: "green"})
	return r
}

func (r *rig) play(file *library.GameFile) {
	screen := table.New(r.Host, file)
	if occasion, isStage := Occasion(r.Host, file.Game); isStage {
		screen.PartOf(occasion)
	}
	r.file = file
	r.Show(screen)
}

func (r *rig) add(name string, favourites household.Favourites) {
	added := r.AddPlayer(name, favourites)
	r.EditPlayers(func(roster *household.Roster) error { return roster.Choose(added.ID) })
}

func (r *rig) screen() *screen { return r.Screen().(*screen) }

func (r *rig) rest() {
	r.Settle()
	r.Await("the stars", func() bool { return r.screen().awaited == "" })
}

func (r *rig) open() {
	r.Go(host.Route{Page: host.Tour})
	r.rest()
}

func (r *rig) expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.Shows(text) {
			r.t.Fatalf("the screen does not show %q, only %q", text, r.Texts())
		}
	}
}

// finish plays a stage for the current player as the hard computer would, and brings its end to the table.
func (r *rig) finish(index int, won bool, first func(*game.Game)) {
	s := &tour.All()[index]
	for i := 0; ; i++ {
		g := must(game.New(s.Setup(engine.Green, r.People().Current().Seated(engine.Green)), dice.SeedFrom(fmt.Sprint(i))))
		for first(g); g.Phase() != game.Over; {
			must(g.Roll())
			for _, move := range must(ai.Choose(r.t.Context(), ai.Player{Level: ai.Hard}, *g.Position(), nil, 0)) {
				must(g.Play(move))
			}
		}
		if g.Position().Winners().Has(engine.Green) == won {
			attempt := tour.NewAttempt(s, g, engine.Green)
			r.Done(r.Library.EditTour(func(b *tour.Book) { b.Begin(attempt) }))
			r.Begin(g)
			return
		}
	}
}

func unaided(*game.Game) {}

// reach gives the current player some stars at each stage before one.
func (r *rig) reach(index int) {
	text := "format = 1\n"
	for i, s := range tour.All()[:index] {
		text += fmt.Sprintf("[[attempt]]\nstage = %q\ngame = '%016x'\nname = 'Zoë'\ncolour = 'green'\nbegun = 2026-01-01T00:00:00Z\njudged = true\nstars = [%s]\n",
			s.ID, i, []string{"'win'", "'win', 'good', 'great'", "'good'", "'win', 'good'"}[i%4])
	}
	if err := textfile.Write(filepath.Join(r.DataDir, "tour.toml"), []byte(text)); err != nil {
		r.t.Fatal(err)
	}
	r.Settle()
}

func TestAStageIsBegunLeftAndContinuedByKeyboard(t *testing.T) {
	r := newRig(t)
	r.open()
	r.expect("A first win", "0 of 60", "Polka")
	r.Press(fyne.KeyReturn)
	first := r.file.Game
	r.expect("1. A first win", "Classic · bring 3 pieces Home")
	if first.Turn() != engine.Green || first.Seating()[engine.Green].Name != "Zoë" || first.Setup().TypedDice || first.Setup().Practice {
		t.Fatalf("the game is %+v", first.Setup())
	}
	r.Advance(time.Second)
	r.Press(fyne.KeySpace)
	r.Tap("Back")
	r.rest()
	if r.Focused() != "Continue" {
		t.Fatalf("the focus is on %q", r.Focused())
	}
	r.Press(fyne.KeyReturn)
	if g := r.file.Game; g.ID() != first.ID() || len(g.History()) == 0 {
		t.Errorf("game %s goes on at step %d, want game %s after its roll", g.ID(), len(g.History()), first.ID())
	}
	r.open()
	r.Tap("Start again")
	if g := r.file.Game; g.ID() == first.ID() || g.Seed() == first.Seed() {
		t.Error("starting again gave the same dice")
	}
}

func TestTheResultLeadsToTheStarsAndThePawnWalksOn(t *testing.T) {
	r := newRig(t)
	r.reach(2)
	r.finish(2, true, unaided)
	r.add("Sam", household.Favourites{})
	r.Advance(3 * time.Second)
	r.Tap("See your stars")
	r.rest()
	r.expect("3 stars!", "You played like")
	r.Press(fyne.KeyReturn)
	r.Advance(2 * time.Second)
	r.expect("Zoë", "Stepping stones", "7 of 60")
	if walked := r.screen().journey.walked; walked != 3 {
		t.Errorf("the pawn is at %v", walked)
	}
	if err := r.Library.Delete(t.Context(), r.Data().Records[0]); err != nil {
		t.Fatal(err)
	}
	r.open()
	r.expect("Stepping stones", "7 of 60")
}

func TestGoodPlayGetsOnInALostGameUnlessItWasAided(t *testing.T) {
	r := newRig(t)
	r.reach(2)
	r.finish(2, false, func(g *game.Game) { g.NoteAid(engine.Green, game.Hint) })
	r.Advance(3 * time.Second)
	r.Tap("See your stars")
	r.rest()
	r.expect("No star this time", "only winning earns a star")
	r.finish(2, false, unaided)
	r.Advance(3 * time.Second)
	r.Tap("See your stars")
	r.rest()
	r.expect("2 stars!", "You lost, but good play counts", "Walk on")
}

func TestAStageAheadCanBeLookedAtAndNotPlayed(t *testing.T) {
	r := newRig(t)
	r.reach(4)
	r.open()
	tap := func(index int) {
		atlas := r.screen().atlas
		test.TapCanvas(r.Window.Canvas(), r.App.Driver().AbsolutePositionForObject(atlas).Add(atlas.stop(index).Middle()))
	}
	tap(19)
	tap(19)
	r.expect("Three experts", "Any star at stage 19 opens this one.")
	tap(1)
	r.expect("Head start", "Win the game: earned")
	tap(1)
	r.expect("2. Head start")
}

func TestTheCardSaysBeforehandThatAidsCostStars(t *testing.T) {
	r := newRig(t)
	r.open()
	if r.Shows("only winning") {
		t.Error("the card speaks of aids that are off")
	}
	r.add("Sam", household.Favourites{GoodMove: true})
	r.open()
	r.expect("only winning earns a star")
}

func TestAGameThatLacksTheLastStarEndsWithAdvice(t *testing.T) {
	r := newRig(t)
	r.open()
	slips := []review.SlipCount{{Slip: review.DidNotEnter}}
	r.screen().showOutcome(tour.Outcome{Rating: review.Rating{Standard: review.LikeBeginner}, Slips: slips}, r.screen().journey.Progress)
	r.expect("You played like a beginner.", "Enter a piece whenever you can")
}

func TestEachPlayerHasTheirOwnMap(t *testing.T) {
	r := newRig(t)
	r.reach(4)
	r.add("Sam", household.Favourites{})
	r.open()
	r.expect("A first win", "0 of 60")
	r.Tap("Sam")
	r.Tap("Zoë")
	r.expect("Hold the lead", "7 of 60")
}

func TestEveryCardAndTheOutcomeFitTheSmallestWindow(t *testing.T) {
	r := newRig(t, hosttest.Cramped)
	r.reach(19)
	r.Shrink()
	r.open()
	for index := range tour.All() {
		r.screen().choose(index)
		r.CheckFit()
	}
	r.screen().showOutcome(tour.Outcome{Won: true, Forfeit: tour.Aided, Stars: tour.Stars()[:1]}, r.screen().journey.Progress)
	r.CheckFit()
}

func TestEveryStageHasItsWordsItsPlaceAndItsHost(t *testing.T) {
	if island.Stops() != len(tour.All()) {
		t.Errorf("the road has %d stops for %d stages", island.Stops(), len(tour.All()))
	}
	w := words.In("en")
	for _, s := range tour.All() {
		if !w.Has("tour.stage."+s.ID+".title") || !w.Has("tour.land."+string(s.Land)) || strings.Contains(storyOf(w, &s), s.ID+".") {
			t.Errorf("%s lacks some of its words", s.ID)
		}
		for _, resident := range residents {
			plays := func(m tour.Member) bool { return m.Character.String() == string(resident.animal) }
			if resident.land == s.Land && !slices.ContainsFunc(s.Cast(engine.Yellow), plays) {
				t.Errorf("%s is played without its host", s.ID)
			}
		}
	}
}
