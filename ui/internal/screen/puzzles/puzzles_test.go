package puzzles

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/board"
)

// rig is the puzzles under test. They are in Parchís, unless a test chooses otherwise.
type rig struct {
	*hosttest.Rig
	t *testing.T
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRig(t *testing.T, wishes ...func(*settings.Settings)) *rig {
	r := &rig{hosttest.New(t, append(wishes, func(s *settings.Settings) { s.NewGame.Rules = "parchis" })...), t}
	r.Navigate = func(host.Route) { r.Show(nil) }
	r.AddPlayer("Zoë", household.Favourites{GoodMove: true, AutoForced: true})
	r.open()
	return r
}

func (r *rig) open() {
	r.Show(New(r.Host))
	r.rest()
	r.Settle()
}

func (r *rig) session() *session { return r.Screen().(desk).session }

// rest waits until nothing is being looked for, judged or shown.
func (r *rig) rest() {
	r.t.Helper()
	r.Await("rest", func() bool {
		r.Advance(4 * time.Second)
		if l, listed := r.Screen().(*list); listed {
			return !l.searching() && (l.rating == nil || r.Data().Ledger.Unrated == 0) && l.starting == nil
		}
		return !r.session().work.Running()
	})
}

func (r *rig) tap(name string) {
	r.t.Helper()
	r.Tap(name)
	r.rest()
}

func (r *rig) press(key fyne.KeyName) {
	r.Press(key)
	r.rest()
}

// play clicks the pawns of a play in a game of one die, where each has one place to go.
func (r *rig) play(option review.Option) {
	b := hosttest.Find[*board.Board](r.Rig)[0]
	for _, move := range option.Moves {
		test.TapCanvas(r.Window.Canvas(), r.App.Driver().AbsolutePositionForObject(b).Add(b.PawnPoint(move.Pawn)))
		r.rest()
	}
}

func (r *rig) solve() { r.play(r.session().puzzle.Plays[0]) }
func (r *rig) miss()  { r.play(r.session().puzzle.Foil) }

func (r *rig) expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.Shows(text) {
			r.t.Fatalf("the screen does not show %q, only %q", text, r.Texts())
		}
	}
}

// explained returns the best play and its reason, as the panel words them.
func (r *rig) explained() (play, reason string) {
	p := r.session().puzzle
	n := narrate.Unnamed(r.Words().Language, p.Start.Rules())
	return n.Play(p.Position(), p.Plays[0].Moves), review.Compare(p.Position(), p.Plays[0], p.Foil).Text(n)
}

func TestTheAnswerIsHiddenUntilThePlayerHasTriedAndAsks(t *testing.T) {
	r := newRig(t)
	r.press(fyne.KeyReturn)
	r.expect("Today's puzzle", "Find the best play", "14 Mar 2026")
	play, reason := r.explained()
	r.press(fyne.KeyH)
	if r.Shows(play) || r.Control("Show the answer") != nil || r.Shows("Enter plays") {
		t.Fatalf("before any try the screen has %q", r.Texts())
	}
	r.miss()
	r.expect("There is a better play")
	if r.Shows("Best: ") {
		t.Fatalf("after a miss the screen has %q", r.Texts())
	}
	r.press(fyne.KeyH)
	r.expect("The answer", "Best: "+play, reason)
	r.press(fyne.KeySpace)
	r.expect("Endless")
	if r.Shows("Solved today") {
		t.Error("a puzzle that was given away counts as solved")
	}
}

func TestTheDaysPuzzleIsTickedForThatDayAndThoseRules(t *testing.T) {
	r := newRig(t)
	r.tap("Today's puzzle")
	r.miss()
	r.press(fyne.KeySpace)
	r.solve()
	_, reason := r.explained()
	r.expect("That's it!", reason)
	r.press(fyne.KeyEscape)
	r.expect("Solved today")
	r.tap("Ludo")
	r.open()
	if r.Shows("Solved today") {
		t.Error("Ludo's puzzle is solved, or the choice of rules is forgotten")
	}
	r.tap("Parchís")
	r.expect("Solved today")
	r.Advance(24 * time.Hour)
	r.open()
	if r.Shows("Solved today") {
		t.Error("the next day's puzzle is solved")
	}
}

func TestEndlessPuzzlesRiseWithThoseSolvedAtTheFirstTry(t *testing.T) {
	r := newRig(t)
	r.tap("Endless")
	r.miss()
	r.press(fyne.KeyBackspace)
	met := []engine.Position{}
	for i := range puzzle.PerDifficulty + 1 {
		start := r.session().puzzle.Start
		if again := i == 4; slices.Contains(met, start) != again || r.Shows("One that you missed") != again {
			t.Fatalf("puzzle %d is %v, after %v", i+1, start, met)
		}
		met = append(met, start)
		r.solve()
		r.press(fyne.KeyReturn)
	}
	r.expect("Puzzle 7", "Difficulty 2 of 5")
	r.press(fyne.KeyEscape)
	r.expect("5 solved")
}

// blunder saves a game that Zoë played blindly.
func (r *rig) blunder() {
	setup := game.Setup{Rules: engine.Parchis.Rules(), Seats: engine.SeatsOf(engine.Blue, engine.Green)}
	setup.SetPlayer(engine.Blue, game.Player{Name: "Zoë"})
	setup.SetPlayer(engine.Green, game.Player{Computer: true, Level: "random"})
	g := must(game.New(setup, dice.SeedFrom("blind")))
	for g.Phase() != game.Over {
		must(g.Roll())
		for _, move := range must(ai.Choose(r.t.Context(), ai.Player{Level: ai.Random}, *g.Position(), nil, 0)) {
			must(g.Play(move))
		}
	}
	r.Keep(g)
}

func TestAPersonsMistakesComeBackUntilTheyAreSolved(t *testing.T) {
	r := newRig(t)
	r.expect("None just now")
	r.blunder()
	r.open()
	r.expect("3 to try")
	r.tap("From your games")
	worst := r.session().puzzle.Start
	r.miss()
	r.tap("Try again")
	r.solve()
	r.expect("This one comes back")
	for range 2 {
		r.tap("Next puzzle")
		r.solve()
		r.expect("This one will not come back")
	}
	r.tap("Done")
	r.tap("Ludo")
	r.expect("None just now")
	r.tap("Parchís")
	for _, outlook := range []string{"comes back once more", "will not come back"} {
		r.expect("1 to try")
		r.tap("From your games")
		if start := r.session().puzzle.Start; start != worst || start.Turn() != engine.Blue {
			t.Fatalf("got %v, want %v again", start, worst)
		}
		r.solve()
		r.expect(outlook)
		r.tap("Done")
	}
	r.expect("None just now")
}

func TestADrillSetsOwnMistakesOfItsKindAndThenOthers(t *testing.T) {
	r := newRig(t)
	r.blunder()
	r.open()
	mistakes := r.Screen().(*list).mistakes()
	slip := mistakes[0].Slip
	r.Show(NewDrill(r.Host, slip, engine.Parchis.Rules()))
	r.rest()
	for _, mistake := range mistakes {
		if mistake.Slip == slip {
			r.expect("Your game of")
			r.solve()
			r.tap("Next puzzle")
		}
	}
	if p := r.session().puzzle; p.Start.Rules() != engine.Parchis.Rules() || p.Kind != slip {
		t.Errorf("got %v, which tempts to %v, want %v", p.Start, p.Kind, slip)
	}
}

func TestEverythingFitsTheSmallestWindow(t *testing.T) {
	r := newRig(t, hosttest.Cramped)
	r.Shrink()
	r.CheckFit()
	r.tap("Sin fin")
	for _, next := range []func(){r.miss, func() { r.press(fyne.KeyH) }, func() { r.press(fyne.KeySpace) }, r.solve, func() {}} {
		r.CheckFit()
		next()
	}
}

func TestTheDaysTileFollowsTheDate(t *testing.T) {
	r := newRig(t)
	today, zoe := r.Now(), r.People().Current()
	r.Done(r.Library.EditPuzzles(func(b *puzzle.Book) { b.NoteDay(zoe, engine.Parchis.Rules(), today) }))
	r.open()
	r.Expect("Solved")
	r.Advance(10 * time.Hour)
	if !r.Shows(r.Words().Date(today.AddDate(0, 0, 1))) {
		t.Errorf("past midnight it shows %q", r.Texts())
	}
}

func TestAChildIsShownNoPercentage(t *testing.T) {
	r := newRig(t)
	zoe := r.People().Current().ID
	r.EditPlayers(func(roster *household.Roster) error {
		return roster.SetFavourites(zoe, household.Favourites{Child: true})
	})
	r.tap("Endless")
	r.solve()
	if !r.Shows("That's it!") || r.Shows("%") {
		t.Errorf("got %q", r.Texts())
	}
}
