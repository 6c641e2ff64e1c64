package tour

import (
	"fmt"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

func progressOf(p *engine.Position, seat engine.Seat) (all []engine.Progress) {
	for pawn := range seat.Pawns().All() {
		all = append(all, p.Progress(pawn))
	}
	slices.Sort(all)
	return all
}

func TestAStageIsTheSameGameInEveryColour(t *testing.T) {
	for _, s := range All() {
		asYellow := must(game.New(s.Setup(engine.Yellow, game.Player{}), dice.Seed{}))
		for favourite := range engine.Seat(engine.MaxSeats) {
			seat := s.Seat(favourite)
			g := must(game.New(s.Setup(seat, game.Player{}), dice.Seed{}))
			for from := range asYellow.Setup().Seats.All() {
				to := turned(from, seat, s.Rules().Board)
				if !slices.Equal(progressOf(asYellow.Position(), from), progressOf(g.Position(), to)) || asYellow.Seating()[from] != g.Seating()[to] {
					t.Errorf("%s as %v: %v is not where %v was", s.ID, seat, to, from)
				}
			}
			if g.Position().Held().Len() != asYellow.Position().Held().Len() || s.SetPosition() && g.Turn() != seat {
				t.Errorf("%s as %v begins at %v", s.ID, seat, g.Position())
			}
		}
	}
}

func TestTheTourMeetsEveryRuleSetAndTheWholeCastAndEndsWithThreeExperts(t *testing.T) {
	presets, characters := map[engine.Preset]bool{}, map[ai.Character]bool{}
	for i, s := range All() {
		presets[s.Rules().Base] = true
		if Index(s.ID) != i {
			t.Errorf("%s is the id of two stages", s.ID)
		}
		for _, member := range s.Cast(engine.Yellow) {
			characters[member.Character] = true
		}
	}
	if len(presets) != len(engine.AllPresets()) || len(characters) != len(ai.Characters()) || characters[ai.Plain] {
		t.Errorf("the tour has the rules %v and the characters %v", presets, characters)
	}
	last := stages[len(stages)-1].Cast(engine.Yellow)
	if len(last) != 3 || slices.ContainsFunc(last, func(m Member) bool { return m.Level != ai.Expert || m.Partner }) {
		t.Errorf("the last stage is against %v", last)
	}
}

func TestThePileUpHoldsThePlayer(t *testing.T) {
	start := stages[Index("pile-up")].Setup(engine.Yellow, game.Player{}).Start
	if held := start.Held() & engine.Yellow.Pawns(); held.Len() != 2 {
		t.Errorf("%d of the player's pawns are held in %v, want 2", held.Len(), start)
	}
}

// playedUntil returns a game of a stage that a level has won, or lost.
func playedUntil(t *testing.T, s *Stage, level ai.Level, won bool) *game.Game {
	t.Helper()
	for i := range 100 {
		g := must(s.Simulate(t.Context(), ai.Player{Level: level}, dice.SeedFrom(fmt.Sprint(i))))
		if g.Position().Winners().Has(engine.Yellow) == won {
			return g
		}
	}
	t.Fatalf("%v always wins %s, or never", level, s.ID)
	return nil
}

func TestStarsComeForWinningAndForPlay(t *testing.T) {
	s := &stages[Index("picnic")]
	for _, c := range []struct {
		level ai.Level
		won   bool
		want  []Star
	}{
		{ai.Hard, true, Stars()},
		{ai.Hard, false, []Star{ForGoodPlay, ForGreatPlay}},
		{ai.Racer, false, nil},
	} {
		g := playedUntil(t, s, c.level, c.won)
		if c.want == nil { // one game of a poor player may pass for better
			s = &Stage{Good: stages[len(stages)-1].Good}
		}
		if got := judged(t, s, g); !slices.Equal(got.Stars, c.want) || got.Won != c.won {
			t.Errorf("%v, won %v: got %+v, want the stars %v", c.level, c.won, got, c.want)
		}
	}
}

// replayed plays a game's rolls and moves again, after something has been done at its start.
func replayed(g *game.Game, setup game.Setup, first func(*game.Game)) *game.Game {
	again := must(game.New(setup, g.Seed()))
	first(again)
	for _, step := range g.History() {
		if step.Kind == game.Moved {
			must(again.Play(step.Move))
		} else {
			must(again.Roll())
		}
	}
	return again
}

func TestHelpCostsTheStarsForPlayAndBendingTheGameCostsAll(t *testing.T) {
	s := &stages[Index("picnic")]
	g := playedUntil(t, s, ai.Hard, true)
	practice := g.Setup()
	practice.Practice = true
	reseat := func(seat engine.Seat, player game.Player) *game.Game {
		return replayed(g, g.Setup(), func(g *game.Game) { must(g.ChangeSeat(seat, player)) })
	}
	for name, c := range map[string]struct {
		game    *game.Game
		forfeit Forfeit
		want    []Star
	}{
		"a hint":            {replayed(g, g.Setup(), func(g *game.Game) { g.NoteAid(engine.Yellow, game.Hint) }), Aided, []Star{ForWinning}},
		"the chances":       {replayed(g, g.Setup(), func(g *game.Game) { g.NoteAid(engine.Yellow, game.Chances) }), NoForfeit, Stars()},
		"a new name":        {reseat(engine.Yellow, game.Player{Name: "Annie"}), NoForfeit, Stars()},
		"practice":          {replayed(g, practice, func(*game.Game) {}), Practice, nil},
		"a stand-in":        {reseat(engine.Yellow, game.Player{Computer: true, Level: "expert"}), Reseated, nil},
		"a weaker opponent": {reseat(engine.Blue, game.Player{Computer: true, Level: "random"}), Reseated, nil},
	} {
		if got := judged(t, s, c.game); got.Forfeit != c.forfeit || !slices.Equal(got.Stars, c.want) {
			t.Errorf("%s: got %+v, want forfeit %d and the stars %v", name, got, c.forfeit, c.want)
		}
	}
}

func judged(t *testing.T, s *Stage, g *game.Game) Outcome {
	result := review.ResultOf(g).WithPlays(must(review.Plays(t.Context(), g)))
	return s.Judge(&result, engine.Yellow)
}
