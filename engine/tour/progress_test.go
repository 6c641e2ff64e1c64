package tour

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/textfile"
)

type home struct {
	Book
	people *household.Roster
	flaws  []*textfile.Flaw
}

// homeWith returns Zoë, Sam and the sample file, after some replacements.
func homeWith(t *testing.T, replacements ...string) *home {
	t.Helper()
	text := must(textfile.Read(strings.NewReader(strings.NewReplacer(replacements...).Replace(string(must(os.ReadFile("testdata/tour-1.toml"))))), File.Limit))
	document := textfile.ParseTOML(text)
	h := &home{Book: must(File.Decode(document)), people: new(household.List).Roster(&household.Book{})}
	if err := errors.Join(h.people.Add("Zoë", household.Favourites{}), h.people.Add("Sam", household.Favourites{})); err != nil {
		t.Fatal(err)
	}
	h.flaws = document.Flaws
	return h
}

func (h *home) of(id household.ID) Progress { return h.Progress(h.people.List, id) }

func (h *home) stars(id household.ID) int {
	earned, _ := h.of(id).Count()
	return earned
}

func TestTheSampleIsReadHoweverAnEditorSavedIt(t *testing.T) {
	for _, edits := range [][]string{nil, {"\n", "\r\n\r\n", "format", "\uFEFFformat"}, {"'win'", "'WIN'", "first-win", "First-Win", "green", "Green", "d6a", "D6A"}} {
		h := homeWith(t, edits...)
		p := h.of(h.people.Current().ID)
		if !slices.Equal(p.Stars[0], Stars()) || p.Reached() != 1 || p.Finished() || h.flaws != nil || p.Last.Seat() != engine.Green || p.Latest[1] != "40542d6a1d613cd4" {
			t.Errorf("%q: got %+v, with the flaws %v", edits, p, h.flaws)
		}
	}
}

func TestStarsFollowThePlayerThroughTheHouseholdsChanges(t *testing.T) {
	h, now := homeWith(t), time.Date(2026, 12, 27, 0, 0, 0, 0, time.UTC)
	zoe, sam := h.people.Players[0], h.people.Players[1]
	for _, c := range []struct {
		what        string
		change      func() error
		player      household.ID
		want, guest int
	}{
		{"a new name", func() error { return h.people.Rename(zoe.ID, "Zo", now) }, zoe.ID, 3, 1},
		{"a claim", func() error {
			return h.people.Claim(sam.ID, household.Claim{Game: "30542d6a1d613cd3", Colour: "yellow"})
		}, sam.ID, 1, 0},
		{"a merge", func() error { return h.people.Merge(household.Merger{From: zoe, Into: sam, At: now}) }, sam.ID, 4, 0},
		{"a fresh start", func() error { return h.people.Reset(sam.ID, now) }, sam.ID, 0, 0},
		{"its undoing", func() error { return h.people.UndoReset(sam.ID) }, sam.ID, 4, 0},
	} {
		if err := c.change(); err != nil || h.stars(c.player) != c.want || h.stars(household.Guest) != c.guest {
			t.Errorf("after %s: %d stars and the guest %d, want %d and %d (%v)", c.what, h.stars(c.player), h.stars(household.Guest), c.want, c.guest, err)
		}
	}
}

func TestAnyStarOpensTheNextStageAndTheLastFinishesTheTour(t *testing.T) {
	h := homeWith(t)
	sam := h.people.Players[1]
	for i := range stages {
		for _, stars := range [][]Star{nil, {ForGoodPlay}} {
			if p := h.of(sam.ID); p.Reached() != i || p.Finished() {
				t.Fatalf("before the first star of stage %d the player is at %d", i, p.Reached())
			}
			g := must(game.New(stages[i].Setup(engine.Red, sam.Seated(engine.Red)), dice.Seed{}))
			h.Begin(NewAttempt(&stages[i], g, engine.Red))
			h.Award(g.ID(), stars)
		}
	}
	if p := h.of(sam.ID); !p.Finished() {
		t.Errorf("at the end: %+v", p)
	}
}

func TestAnUnknownStageIsKeptAndNotUsed(t *testing.T) {
	h := homeWith(t, "first-win", "moon")
	if _, found := h.Find("10542d6a1d613cd1"); found || len(h.flaws) != 2 || strings.Count(string(must(File.Encode(h.Book))), "moon") != 2 {
		t.Errorf("found %v, with the flaws %v", found, h.flaws)
	}
}
