package library_test

import (
	"os"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/engine/league"
	"parcheesi/engine/library"
	"parcheesi/engine/review"
)

// shortGame is won by Yellow, who captures Red on the way.
func shortGame(t *testing.T, yellow, red game.Player, practice bool) *game.Game {
	setup := gametest.Setup(t, "extreme+start-pawns=2+pawns-to-win=1")
	setup.Seats, setup.TypedDice, setup.Practice = engine.SeatsOf(engine.Yellow, engine.Red), true, practice
	setup.SetPlayer(engine.Yellow, yellow)
	setup.SetPlayer(engine.Red, red)
	g := gametest.New(t, setup, "")
	gametest.Script(t, g, "2 1  6 12+12 6 24+12 1 36+1  1 39+1  6 37+12 6 49+12 5 61+5  1 46+1  5 66+5 1 47+1 5 r3+5")
	return g
}

func settled(t *testing.T, games ...*game.Game) (*library.Library, *library.Snapshot) {
	l := run(t, t.TempDir())
	for _, g := range games {
		keep(t, l, g)
	}
	return l, l.Settle(t.Context())
}

func careerOf(s *library.Snapshot, name string) *household.Career {
	return s.Ledger.Career(person(s, name).ID)
}

func TestEachRealGameCountsOnceAndItsRatingIsKept(t *testing.T) {
	ann, bo, hard := game.Player{Name: "Ann"}, game.Player{Name: "Bo"}, game.Player{Computer: true, Level: "hard", Name: "Ann"}
	won := shortGame(t, ann, hard, false)
	begun, err := game.Read(strings.NewReader(strings.Split(string(won.Record()), "Y rolls")[0]))
	check(t, err)
	takenOver := gametest.New(t, won.SetupAt(len(won.History())-1), "")
	gametest.Script(t, takenOver, "r3+5")
	seeded := gametest.Advance(t, gametest.New(t, gametest.Setup(t, "classic"), ""), 3)
	l, s := settled(t, begun, won, won, takenOver, seeded, shortGame(t, bo, game.Player{Name: " Ann"}, false), shortGame(t, ann, bo, true))
	career := careerOf(s, "Ann")
	if len(s.Ledger.Games) != 2 || s.Ledger.Unrated != 2 || s.Ledger.PeopleDice.Counts.Total() != 6 || careerOf(s, "").Unfinished != 1 ||
		career.Score != (household.Score{Games: 2, Wins: 1}) || career.Captures != 1 || career.Captured != 1 {
		t.Fatalf("Ann has %+v in %+v", career, s.Ledger)
	}

	check(t, l.RateAll(t.Context()))
	rated := l.Settle(t.Context())
	play, err := review.PlayOf(t.Context(), won, engine.Yellow)
	check(t, err)
	if rated.Ledger.Unrated != 0 || careerOf(rated, "Bo").Performance != play.Performance {
		t.Errorf("Bo has %+v, want %+v", careerOf(rated, "Bo"), play)
	}
	elsewhere := t.TempDir()
	check(t, os.CopyFS(elsewhere, os.DirFS(l.Dir())))
	if copied := inspect(t, elsewhere); copied.Ledger.Unrated != 0 || careerOf(copied, "Bo").Performance != play.Performance {
		t.Errorf("in a copy of the folder Bo has %+v", careerOf(copied, "Bo"))
	}
}

func TestASeatBelongsToWhoeverMadeMostOfItsRolls(t *testing.T) {
	record := string(shortGame(t, game.Player{}, game.Player{Name: "Bo"}, false).Record())
	record = strings.Replace(record, "Y rolls 1\n", "Y becomes person name \"Ann\"\nY rolls 1\n", 1)
	record = strings.Replace(record, "from 46 to 47\n", "from 46 to 47\nR becomes computer\n", 1)
	g, err := game.Read(strings.NewReader(record))
	check(t, err)
	if _, s := settled(t, g); careerOf(s, "Ann").Wins != 1 || careerOf(s, "Bo").Games != 1 || s.Records[0].Seats[0].Reseated || !s.Records[0].Seats[1].Reseated {
		t.Errorf("got %+v", s.Records[0].Seats)
	}
}

func TestAidedGamesAreNotRatedButStillShowWeaknessesAndNoNameIsSpecial(t *testing.T) {
	begin := func(seed string, help game.Help) *game.Game {
		setup := gametest.Setup(t, "extreme+start-pawns=2+pawns-to-win=2")
		setup.Seats = engine.SeatsOf(engine.Yellow, engine.Red)
		setup.Players = game.Seating{engine.Yellow: {Name: "Guest", Help: help}, engine.Red: {Computer: true}}
		return gametest.Advance(t, gametest.New(t, setup, seed), 20)
	}
	games := []*game.Game{begin("own", game.Help{AutoRoll: true}), begin("led", game.Help{GoodMove: true}), begin("hinted", game.Help{})}
	games[2].NoteAid(engine.Yellow, game.Hint)
	for _, g := range games {
		gametest.Advance(t, g, -1)
	}
	l, _ := settled(t, games...)
	check(t, l.RateAll(t.Context()))
	s := l.Settle(t.Context())
	career := careerOf(s, "Guest")
	weaknesses := career.Weaknesses()
	if career.Person == household.Guest || career.Games != 3 || len(career.Rated) != 1 || career.Rated[0].After != career.Performance.Rating() || weaknesses[0].Games != 3 {
		t.Fatalf("got %+v", career)
	}
	for i, weakness := range weaknesses {
		if i > 0 && weakness.Error > weaknesses[i-1].Error {
			t.Errorf("%v is out of order", weakness.Slip)
		}
		for _, example := range weakness.Examples {
			g, err := l.ReadGame(s.Record(example.Game).Path)
			check(t, err)
			if roll := g.History()[example.Steps-1]; roll.Before.String() != example.Position || roll.Roll != example.Roll || example.Slip != weakness.Slip {
				t.Errorf("%+v is not the roll %v in %v", example, roll.Roll, roll.Before)
			}
		}
	}
}

func TestASeriesCountsGamesThatALastRoundEnded(t *testing.T) {
	series := league.Series{Goal: league.Evening, Length: 2}
	var games []*game.Game
	var wins [engine.MaxSeats]int
	for _, seed := range []string{"early", "late"} {
		g := gametest.Advance(t, gametest.New(t, gametest.Setup(t, "ludo"), seed), 80)
		_, err := g.CallLastRound()
		check(t, err)
		for seat := range gametest.Advance(t, g, -1).Position().Winners().All() {
			wins[seat]++
		}
		games, series.Games = append(games, g), append(series.Games, g.ID())
	}
	_, s := settled(t, games...)
	standing := series.Standing(s.Ledger)
	if !standing.Over || len(standing.Played) != 2 || standing.Sides[0].Wins == 0 {
		t.Fatalf("the series stands at %+v", standing)
	}
	for _, side := range standing.Sides {
		for seat := range side.Seats.All() {
			if side.Wins != wins[seat] {
				t.Errorf("%v has %d wins in the series, and won %d games", seat, side.Wins, wins[seat])
			}
		}
	}
}
