package review

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

// played returns a game from a position, in which each roll is played by the leading pawn that can.
func played(t *testing.T, position, rolls string) *game.Game {
	t.Helper()
	start, err := engine.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Setup{Start: &start, TypedDice: true}, dice.SeedFrom(""))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Fields(rolls) {
		roll, _ := engine.ParseRoll(text)
		for _, err = g.TypeRoll(roll); err == nil && g.Phase() == game.Moving; {
			p := g.Position()
			_, err = g.Play(slices.MaxFunc(slices.Collect(p.Moves().All()), func(a, b engine.Move) int { return int(p.Progress(a.Pawn)) - int(p.Progress(b.Pawn)) }))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestStandingsShowTheFigureThatRanksThem(t *testing.T) {
	for _, c := range []struct{ position, rolls, want string }{
		{"extreme YBRG Y 0 r7=Y r1=BBBB goal=YYYRR", "1", "1 Y Finished|2 B 28 steps to go|3 R 144 steps to go|4 G 288 steps to go"},
		{"extreme YRG R 0 r7=Y goal=YYY", "1 1 1", "1 Y Finished|2 R 288 steps to go|2 G 288 steps to go"},
		{"extreme+teams=friends YBRG Y 0 r7=YB goal=YYYRRRRBBBGGGG", "1", "1 YR Finished|2 BG 1 step to go"},
		{"mensch YR Y 0 40=Y 20=R r2=YR r3=YR r4=YR", "1", "1 Y Finished|2 R 1 step to go"},
	} {
		var got []string
		for _, s := range Standings(played(t, c.position, c.rolls)) {
			got = append(got, fmt.Sprint(s.Place, " ", s.Side, " ", s.Figure(resources.Translator{})))
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s ends with %q, want %q", c.position, got, c.want)
		}
	}
}

func TestAwardsSayWhatTheRecordShows(t *testing.T) {
	for _, c := range []struct {
		position, rolls string
		seat            engine.Seat
		want            string
	}{
		{"extreme YR Y 0 13=Y 14=RR", "2", engine.Yellow, "Most captures: 2 captures"},
		{"extreme YR Y 0 13=Y", "1 1 1 1 1 1 1 1 1 1 1 1 1 1", engine.Red, "Greatest patience: 7 rolls in a row without a move"},
		{"extreme YR Y 0 67=Y 65=R", "3", engine.Yellow, "Best escape: Left the track with a rival 2 squares behind"},
	} {
		award, w := Awards(played(t, c.position, c.rolls))[c.seat], resources.Translator{}
		if got := award.Title(w) + ": " + award.Fact(w); got != c.want {
			t.Errorf("%s gives %q, want %q", c.position, got, c.want)
		}
	}
	if award, has := Awards(played(t, "extreme YR Y 0 r7=Y goal=YYY", "1"))[engine.Red]; has {
		t.Errorf("a player who never rolled gets %+v", award)
	}
}

func TestTheBestMomentIsThePlayThatHelpedTheWinnerMost(t *testing.T) {
	g := played(t, "extreme YR Y 0 30=Y 32=R goal=YYYRRR", "1 1 3"+strings.Repeat(" 1 4", 10)+" 1 2")
	if text := narrate.Unnamed("en", g.Position().Rules()).Step(*BestMoment(g))[0].Text; !strings.Contains(text, "captures Red") {
		t.Errorf("it is: %s", text)
	}
}

func TestAfterTheCallNoPlayIsGradedAndTheLeadCounts(t *testing.T) {
	g := played(t, "ludo YR Y 0 2=Y 40=Y 38=R", "")
	if _, err := g.CallLastRound(); err != nil {
		t.Fatal(err)
	}
	for _, face := range []engine.Face{3, 1, 2, 1} {
		if _, err := g.TypeRoll(engine.Roll{face}); err != nil {
			t.Fatal(err)
		}
		sprint, err := Sprint(t.Context(), *g.Position())
		if err != nil {
			t.Fatal(err)
		}
		if _, err := g.Play(sprint.Options[0].Moves[0]); err != nil {
			t.Fatal(err)
		}
	}
	if plays, result := playsOf(g.History()), ResultOf(g); len(plays) > 0 || result.Winners != engine.SeatsOf(engine.Yellow) || !result.Finished {
		t.Errorf("%d plays are graded, and the result is %+v", len(plays), result)
	}
}

func TestASprintCapturesTheLeaderAndNotAStraggler(t *testing.T) {
	// Red leads by its pawns in the goal. Blue's pawn has come further than Red's, and is no rival.
	start, err := engine.ParsePosition("ludo YBR Y 0 5=Y 29=Y 7=B 31=R goal=YRR")
	if err != nil {
		t.Fatal(err)
	}
	rolled, _, _ := start.Roll(engine.Roll{2})
	sprint, err := Sprint(t.Context(), rolled)
	if err != nil || rolled.Square(sprint.Options[0].Moves[0].Pawn) != 29 {
		t.Errorf("got %+v, %v", sprint, err)
	}
}

func TestTheWinnersAreNeverToldThatLosingAPawnHelpedThem(t *testing.T) {
	for _, name := range []string{"classic", "extreme", "american", "parchis+teams=rivals", "mensch", "ludo+seats=6"} {
		g := atRandom(t, name)
		for _, event := range BestMoment(g).Events {
			if (event.Kind == engine.Captured || event.Kind == engine.SentBack) && g.Position().Winners().Has(event.Pawn.Seat()) {
				t.Errorf("%s: the best moment is %+v", name, event)
			}
		}
	}
}

func TestAWholeGameGivesEveryPlayerAnAwardOfTheirOwnInBothLanguages(t *testing.T) {
	for _, name := range []string{"classic", "extreme+mercy=on", "parchis+teams=rivals", "mensch", "ludo+seats=6", "extreme+seats=6+teams=friends"} {
		g := atRandom(t, name)
		kinds := map[AwardKind]bool{}
		for _, award := range Awards(g) {
			kinds[award.Kind] = true
		}
		if len(kinds) != g.Position().Seats().Len() {
			t.Errorf("%s gives %v", name, Awards(g))
		}
	}
	for _, p := range prizes {
		for _, language := range resources.Languages() {
			award, w := Award{p.kind, 2, true}, resources.Translator{Language: language}
			if text := award.Title(w) + award.Fact(w); strings.Contains(text, "result.") || strings.Contains(text, "<no value>") {
				t.Errorf("in %s: %s", language, text)
			}
		}
	}
}

func atRandom(t testing.TB, name string) *game.Game {
	t.Helper()
	rules, _ := engine.ParseRules(name)
	g, err := game.New(game.Setup{Rules: rules, Seats: rules.Board.Seats()}, dice.SeedFrom(name))
	for random := rand.New(rand.NewPCG(1, 1)); err == nil && g.Phase() != game.Over; {
		if moves := g.Position().Moves(); g.Phase() == game.Moving {
			_, err = g.Play(moves.At(random.IntN(moves.Len())))
		} else {
			_, err = g.Roll()
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func BenchmarkTheStoryOfTheLongestKindOfGame(b *testing.B) {
	g := atRandom(b, "extreme+seats=6+teams=friends")
	for b.Loop() {
		Standings(g)
		Awards(g)
		BestMoment(g)
	}
}

func TestTheReviewOfAGameThatALastRoundEndedEndsWithItsResult(t *testing.T) {
	g := gametest.Played(t, gametest.Setup(t, "ludo"), "bedtime", 60)
	if _, err := g.CallLastRound(); err != nil {
		t.Fatal(err)
	}
	winners := gametest.Advance(t, g, gametest.ToTheEnd).Position().Winners()
	report, err := Game(t.Context(), g, nil)
	if err != nil {
		t.Fatal(err)
	}
	for seat := range g.Setup().Seats.All() {
		want := 0.0
		if winners.Has(seat) {
			want = 1
		}
		if last := report.Points[len(report.Points)-1]; last.Chances[seat] != want || report.Accounts[seat].Result != want || last.Steps != len(g.History()) {
			t.Errorf("%v ends on %+v, and %v won", seat, last, winners)
		}
	}
}
