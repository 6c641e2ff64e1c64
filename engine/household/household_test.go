package household

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

func day(n int) time.Time { return time.Date(2026, time.March, n, 0, 0, 0, 0, time.UTC) }

// home is a household whose games are written as "Ann *Bob @buddy -": the
// seats in order, with a star for a winner, an @ for a character and a dash for a guest.
type home struct {
	*Roster
	t     *testing.T
	book  Book
	games []string
}

func newHome(t *testing.T, games ...string) *home {
	h := &home{t: t, games: games}
	h.restart()
	return h
}

// restart takes the book through its file.
func (h *home) restart() {
	text, err := File.Encode(h.book)
	h.must(err)
	h.read(string(text))
}

func (h *home) read(text string) {
	document := textfile.ParseTOML(text)
	book, err := File.Decode(document)
	h.must(err)
	if document.Flaws != nil {
		h.t.Errorf("flaws: %v", document.Flaws)
	}
	h.book = book
	h.Roster = h.ledger().Roster(&h.book)
}

func (h *home) add(name string) Player {
	h.t.Helper()
	h.must(h.Add(name, Favourites{}))
	added, _ := h.Named(name)
	return added
}

// ledger has one game a day, from the first of March.
func (h *home) ledger() *Ledger {
	var results []*review.Result
	for i, line := range h.games {
		result := &review.Result{ID: game.ID(fmt.Sprint(i + 1)), Created: day(i + 1)}
		for at, word := range strings.Fields(line) {
			seat := engine.Seat(at)
			name, won := strings.CutPrefix(word, "*")
			if won {
				result.Winners |= engine.SeatsOf(seat)
			}
			player := game.Player{Name: strings.TrimPrefix(name, "-")}
			if character, computer := strings.CutPrefix(name, "@"); computer {
				player = game.Player{Computer: true, Level: "medium", Character: character}
			}
			result.Seats = append(result.Seats, review.SeatResult{Seat: seat, Side: engine.SeatsOf(seat), Player: player})
		}
		results = append(results, result)
	}
	return NewLedger(h.book, results)
}

func (h *home) id(name string) ID {
	h.t.Helper()
	player, known := h.Named(name)
	if !known {
		h.t.Fatalf("nobody is called %s", name)
	}
	return player.ID
}

func (h *home) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// scores wants "name wins/games" for each career, in the next run.
func (h *home) scores(want string) {
	h.t.Helper()
	h.restart()
	var got []string
	for _, career := range h.ledger().Careers {
		player, _ := h.Get(career.Person)
		got = append(got, fmt.Sprintf("%s %d/%d", cmp.Or(player.Name, "Guest"), career.Wins, career.Games))
	}
	if strings.Join(got, ", ") != want {
		h.t.Errorf("the careers are %q, not %q", got, want)
	}
}

func TestPeopleInRecordsArePlayersWithoutAFile(t *testing.T) {
	h := newHome(t, "*ann Bob", "Ann *-", "*Sam Sam")
	h.scores("Sam 1/1, Ann 1/2, Bob 0/1, Guest 1/1")
	if len(h.book.Players) > 0 || len(h.Players) != 3 || h.Current().Name != "Ann" {
		t.Errorf("the book holds %v, and the list %v", h.book, h.Players)
	}
}

func TestARenamedPlayerKeepsTheirIDAndGamesWhenAnotherTakesTheName(t *testing.T) {
	h := newHome(t, "*Ann Bob", "*Ann Bob")
	before := h.id("Ann")
	h.must(h.Rename(before, "Anna", day(2)))
	added := h.add("ann")
	h.games = append(h.games, "Anna *ann")
	h.scores("Anna 2/3, ann 1/1, Bob 0/2")
	if h.id("Anna") != before || added.ID == before {
		t.Errorf("Anna was %s and is %s, and the newcomer is %s", before, h.id("Anna"), added.ID)
	}
}

func TestTwoPlayersCanSwapNames(t *testing.T) {
	h := newHome(t, "*Ann Bob")
	ann, bob := h.id("Ann"), h.id("Bob")
	h.must(errors.Join(h.Rename(ann, "X", day(2)), h.Rename(bob, "Ann", day(2)), h.Rename(ann, "Bob", day(2))))
	h.scores("Bob 1/1, Ann 0/1")
}

func TestMergedPlayersAreOneAndAGameTogetherCountsOnce(t *testing.T) {
	h := newHome(t, "*Annie Bob", "Ann *Bob", "Ann *Annie")
	annie := h.id("Annie")
	h.must(h.Merge(Merger{Player{ID: annie}, Player{ID: h.id("Ann")}, day(4)}))
	h.scores("Ann 2/3, Bob 1/2")
	if h.Current().Name != "Ann" || h.Current().IDs()[1] != annie || !h.Same("annie", "ANN") {
		t.Errorf("the current player is %v", h.Current())
	}
}

func TestAFreshStartCanBeUndoneAndCostsTheOthersNothing(t *testing.T) {
	h := newHome(t, "*Ann Bob", "Ann *Bob", "*Ann Bob")
	h.must(h.Reset(h.id("Ann"), day(3)))
	h.scores("Ann 1/1, Bob 1/3")
	h.must(h.UndoReset(h.id("Ann")))
	h.scores("Ann 2/3, Bob 1/3")
}

func TestAGuestsGameCanBeClaimedPassedOnAndGivenBack(t *testing.T) {
	h := newHome(t, "Ann Bob *Cy", "- *-")
	won := Claim{"2", "blue"}
	h.must(h.Claim(h.id("Ann"), won))
	h.scores("Cy 1/1, Ann 1/2, Bob 0/1, Guest 0/1")
	h.must(h.Claim(h.id("Bob"), won))
	h.scores("Cy 1/1, Bob 1/2, Ann 0/1, Guest 0/1")
	h.must(h.Claim(Guest, won))
	h.scores("Cy 1/1, Ann 0/1, Bob 0/1, Guest 1/1")
}

func TestANameThatIsEmptyTakenOrLongIsRefused(t *testing.T) {
	h := newHome(t, "*José Bob")
	for name, want := range map[string]error{" ": ErrNoName, " JOSE\u0301 ": ErrTaken, strings.Repeat("a", 25): game.ErrLongName} {
		if err := h.Add(name, Favourites{}); !errors.Is(err, want) || !errors.Is(h.Rename(h.id("Bob"), name, day(2)), want) {
			t.Errorf("%q gives %v", name, err)
		}
	}
}

func TestAddingAPlayerDoesNotChangeWhoIsCurrent(t *testing.T) {
	h := newHome(t, "*Ann Bob")
	cy := h.add("Cy")
	if h.Current().Name != "Ann" {
		t.Errorf("it is %v", h.Current())
	}
	h.must(h.Choose(cy.ID))
	h.restart()
	if h.Current().Name != "Cy" {
		t.Errorf("it is %v", h.Current())
	}
}

func TestTheCastRememberEachPerson(t *testing.T) {
	h := newHome(t, "*Ann @buddy @buddy", "Ann @buddy *@buddy", "Ann *Bob @buddy", "Ann *@buddy -")
	if got, want := h.ledger().Against("buddy", "ann"), (Rivalry{Games: 4, Wins: 2, Losses: 1, Streak: 2}); got != want {
		t.Errorf("against Ann: %+v", got)
	}
	if got := h.ledger().Against("buddy", ""); got != (Rivalry{}) {
		t.Errorf("against a guest: %+v", got)
	}
}

func TestBothFormatsOpenWhole(t *testing.T) {
	h := newHome(t)
	sample, err := os.ReadFile("testdata/players-1.toml")
	h.must(err)
	h.read(string(sample))
	anna, list := h.Current(), h.List
	if want := (Favourites{Colour: "red", Die: dice.Jade, AutoRoll: true, AutoForced: true, GoodMove: true, HeadStart: 1}); anna.Name != "Anna" || anna.Favourites != want {
		t.Errorf("the current player is %+v", anna)
	}
	for sitting, want := range map[Sitting]ID{
		{Created: day(1), Name: "Ann"}:                                 "",
		{Created: day(5), Name: "Ann"}:                                 anna.ID,
		{Created: day(11), Name: "Ann"}:                                "c05d6e2718fb",
		{Created: day(5), Game: "00000000000000aa", Seat: engine.Blue}: anna.ID,
	} {
		if got := list.Who(sitting); got != want {
			t.Errorf("%v is %q, not %q", sitting, got, want)
		}
	}
	anna.Face, anna.Child, anna.BigAndClear = "dragon", true, true
	h.must(h.SetFavourites(anna.ID, anna.Favourites))
	sample, _ = os.ReadFile("testdata/players-2.toml")
	again, _ := File.Encode(h.book)
	h.read(string(sample))
	if string(again) != string(sample) || h.Current().Favourites != anna.Favourites {
		t.Errorf("it is written again as:\n%s", again)
	}
}

func TestEqualsShareAPlaceAndTheFormIsOfTheLastFive(t *testing.T) {
	careers := newHome(t, "*Ann Bob Cy", "Ann *Bob Cy", "*Ann Bob", "Ann *Bob", "Ann *Bob", "*Ann Bob", "*- Cy").ledger().Careers
	var places []int
	for _, career := range careers {
		places = append(places, career.Place)
	}
	if !slices.Equal(places, []int{1, 1, 3, 0}) || !slices.Equal(careers[0].Form, []bool{false, true, false, false, true}) {
		t.Errorf("the places are %v, and the first is %+v", places, careers[0])
	}
}

func TestEveryPersonAtATableHasAFaceAndGuestsTakeNobodysOwn(t *testing.T) {
	h := newHome(t)
	h.must(h.Add("Ann", Favourites{Face: "bear"}))
	got := h.Portraits(engine.ParcheesiBoard.Seats(), game.Seating{{}, {}, {Name: "ann"}, {Computer: true}})
	if got != [engine.MaxSeats]Face{"fox", "rabbit", "bear"} {
		t.Errorf("got %q", got)
	}
}

func TestANameIsFoundWithoutItsAccentsOrItsEndAndAnExactOneWins(t *testing.T) {
	list := newHome(t, "*Ángela Bob Bobby", "*José Jose").List
	for typed, want := range map[string]string{"ang": "Ángela", "ANGELA": "Ángela", "bob": "Bob", "bo": "", "jose": "Jose", "josé": "José", "gela": ""} {
		if got, _ := list.Meant(typed); got.Name != want {
			t.Errorf("%q finds %q", typed, got.Name)
		}
	}
}

func TestTwelvePeopleWhoHaveChosenNoFaceAllLookDifferent(t *testing.T) {
	faces := map[Face]bool{}
	for _, player := range newHome(t, "a b c d e f", "g h i j k l").Players {
		faces[player.Portrait()] = true
	}
	if len(faces) != 12 {
		t.Errorf("they have the faces %v", faces)
	}
}

func TestASharedFirstPlaceIsAWinForBothAndNoneOverEachOther(t *testing.T) {
	h := newHome(t, "*Ann *Bob Cy")
	ledger := h.ledger()
	if got := ledger.Rivalry(h.id("Ann"), Contender{Person: h.id("Bob")}); got != (Rivalry{Games: 1}) {
		t.Errorf("Ann against Bob: %+v", got)
	}
	if got := ledger.Rivalry(h.id("Bob"), Contender{Person: h.id("Cy")}); got.Wins != 1 || ledger.Career(h.id("Ann")).Wins != 1 {
		t.Errorf("Bob against Cy: %+v", got)
	}
}
