package league

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

// ledgerOf numbers games from 1. Each is written as "*Ann:3 Bob": the seats in
// order, with a star for the winner, a question mark for a seat that changed
// hands, and after a colon their captures.
func ledgerOf(games ...string) *household.Ledger {
	var results []*review.Result
	for i, line := range games {
		result := &review.Result{ID: game.ID(fmt.Sprint(i + 1)), Rolls: 100 - i}
		for at, word := range strings.Fields(line) {
			seat := review.SeatResult{Seat: engine.Seat(at), Side: engine.SeatsOf(engine.Seat(at))}
			word, won := strings.CutPrefix(word, "*")
			name, captures, _ := strings.Cut(word, ":")
			_, _ = fmt.Sscan(captures, &seat.Captures) // none is 0
			seat.Player.Name, seat.Reseated = strings.CutSuffix(name, "?")
			if name == "hard" {
				seat.Player = game.Player{Computer: true, Level: name}
			}
			result.Seats = append(result.Seats, seat)
			if won {
				result.Winners = seat.Side
			}
		}
		results = append(results, result)
	}
	return household.NewLedger(household.Book{}, results)
}

func TestASeriesEndsAtItsGoal(t *testing.T) {
	for _, c := range []struct {
		goal      Goal
		games     []string
		played    int
		champions string
	}{
		{FirstTo, []string{"*Ann Bob", "Ann *Bob", "Ann Bob"}, 2, ""},
		{FirstTo, []string{"Ann:9 *Bob", "*Ann Bob", "Ann *Bob", "*Ann Bob"}, 3, "B"},
		{Evening, []string{"*Ann:1 Bob", "Ann *Bob:2"}, 2, "B"},
		{Evening, []string{"*Ann Bob Cy:5", "Ann *Bob Cy"}, 2, "YB"},
		{Evening, []string{"*Ann Bob"}, 1, ""},
	} {
		st := Series{Goal: c.goal, Length: 2, Games: []game.ID{"deleted", "1", "2", "3", "4"}}.Standing(ledgerOf(c.games...))
		if len(st.Played) != c.played || st.Champions().String() != c.champions || st.Over != (c.champions != "") {
			t.Errorf("%s %q: %d played, won by %q", c.goal, c.games, len(st.Played), st.Champions())
		}
	}
}

func holders(ledger *household.Ledger, book Book) (all []string) {
	for _, h := range Honours(ledger, book.Standings(ledger)) {
		for _, holder := range h.Holders {
			player, _ := ledger.Get(holder.Person)
			all = append(all, fmt.Sprint(h.ID, " ", player.Name, " ", h.Figure))
		}
	}
	return all
}

func TestEqualsShareAnHonourAndATitle(t *testing.T) {
	ledger := ledgerOf("*Ann:4 Bob", "Ann *Bob:4 hard", "*Ann Cy", "Ann *hard")
	got := holders(ledger, Book{[]Series{{Goal: Evening, Length: 2, Games: []game.ID{"1", "2"}}}})
	want := []string{"champion Ann 1", "champion Bob 1", "captures Ann 4", "captures Bob 4", "quickest Ann 98", "regular Ann 4", "giants Bob 1", "untouched Ann 2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAComputersWorkEarnsNoMedal(t *testing.T) {
	if got := holders(ledgerOf("*Ann?:3 hard"), Book{}); got != nil {
		t.Errorf("got %q", got)
	}
}

func read(t *testing.T, sample string) (Book, string) {
	text, err := os.ReadFile(filepath.Join("testdata", sample))
	document := textfile.ParseTOML(string(text))
	book, decoding := File.Decode(document)
	if err != nil || decoding != nil || document.Flaws != nil {
		t.Fatal(err, decoding, document.Flaws)
	}
	return book, string(text)
}

func TestFormatOneOpensWholeAndBecomesFormatTwoWhenItsTitleIsKept(t *testing.T) {
	book, _ := read(t, "league-1.toml")
	if got := fmt.Sprint(book); got != "{[{first_to 2 [1 2 3] []} {evening 3 [4] []}]}" {
		t.Errorf("got %s", got)
	}
	book.Crown(book.Standings(ledgerOf("*Ann:2 hard", "Ann *hard:1", "*Ann hard"))[0])
	kept, want := read(t, "league-2.toml")
	if text, _ := File.Encode(book); string(text) != want {
		t.Errorf("it is written as\n%s", text)
	}
	none := ledgerOf()
	if st := kept.Standings(none)[0]; st.Champions().String() != "Y" || st.Sides[1] != (Side{engine.SeatsOf(engine.Blue), 1, 1, 2}) || st.Sat[engine.Blue].Level != "hard" {
		t.Errorf("with no game left it stands at %+v", st)
	}
}
