package tour

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/stored"
)

type home struct {
	Book
	people   *household.Household
	zoe      household.Player
	path     string
	troubles []stored.Trouble
}

// homeWith returns a data folder that has the sample file, as edit leaves it.
func homeWith(t *testing.T, edit func(string) string) *home {
	t.Helper()
	dir := t.TempDir()
	h := &home{path: filepath.Join(dir, "tour.toml")}
	if err := os.WriteFile(h.path, []byte(edit(string(must(os.ReadFile("testdata/tour-1.toml"))))), 0o600); err != nil {
		t.Fatal(err)
	}
	folder := stored.At(dir, func(trouble stored.Trouble) { h.troubles = append(h.troubles, trouble) })
	h.Book, h.people = Open(folder), household.Open(folder)
	h.zoe = must(h.people.Add("Zoë", household.Favourites{}))
	return h
}

func asItIs(text string) string { return text }

func (h *home) stars(id household.ID) int {
	earned, _ := h.Progress(h.people.List(), id).Count()
	return earned
}

func TestTheSampleIsReadHoweverAnEditorSavedIt(t *testing.T) {
	for name, edit := range map[string]func(string) string{
		"clean":    asItIs,
		"windows":  func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n\r\n") },
		"capitals": strings.NewReplacer("'win'", "'WIN'", "first-win", "First-Win", "green", "Green", "d6a", "D6A").Replace,
	} {
		h := homeWith(t, edit)
		p := h.Progress(h.people.List(), h.zoe.ID)
		if !slices.Equal(p.Stars[0], Stars()) || p.Reached() != 1 || p.Finished() || len(h.troubles) > 0 {
			t.Errorf("%s: got %+v, with the troubles %v", name, p, h.troubles)
		}
		if len(p.Pending) != 1 || p.Pending[0].Seat() != engine.Green || p.Latest[1] != "40542d6a1d613cd4" {
			t.Errorf("%s: the game that was left is %+v", name, p.Pending)
		}
	}
}

func TestStarsFollowThePlayerThroughTheHouseholdsChanges(t *testing.T) {
	h, now := homeWith(t, asItIs), time.Date(2026, 12, 27, 0, 0, 0, 0, time.UTC)
	sam := must(h.people.Add("Sam", household.Favourites{}))
	for _, c := range []struct {
		what        string
		change      func() error
		player      household.ID
		want, guest int
	}{
		{"a new name", func() error { return h.people.Rename(h.zoe.ID, "Zo", now) }, h.zoe.ID, 3, 1},
		{"a claim", func() error {
			return h.people.Claim(sam.ID, household.Claim{Game: "30542d6a1d613cd3", Colour: "yellow"})
		}, sam.ID, 1, 0},
		{"a merge", func() error { return h.people.Merge(h.zoe.ID, sam.ID, now) }, sam.ID, 4, 0},
		{"a fresh start", func() error { return h.people.Reset(sam.ID, now) }, sam.ID, 0, 0},
		{"its undoing", func() error { return h.people.Reset(sam.ID, time.Time{}) }, sam.ID, 4, 0},
	} {
		if err := c.change(); err != nil || h.stars(c.player) != c.want || h.stars(household.Guest) != c.guest {
			t.Errorf("after %s: %d stars and the guest %d, want %d and %d (%v)", c.what, h.stars(c.player), h.stars(household.Guest), c.want, c.guest, err)
		}
	}
}

func TestAnyStarOpensTheNextStageAndTheLastFinishesTheTour(t *testing.T) {
	h := homeWith(t, func(string) string { return "format = 1\n" })
	for i := range stages {
		for _, stars := range [][]Star{nil, {ForGoodPlay}} {
			if p := h.Progress(h.people.List(), h.zoe.ID); p.Reached() != i || p.Finished() {
				t.Fatalf("before the first star of stage %d the player is at %d", i, p.Reached())
			}
			g := must(game.New(stages[i].Setup(engine.Red, h.zoe.Seated(engine.Red)), dice.Seed{}))
			if h.Begin(&stages[i], g, engine.Red) != nil || h.Award(g.ID(), stars) != nil {
				t.Fatal("the attempt was refused")
			}
		}
	}
	if p := h.Progress(h.people.List(), h.zoe.ID); !p.Finished() || len(p.Pending) > 0 {
		t.Errorf("at the end: %+v", p)
	}
}

func TestAStageOfALaterReleaseIsKeptAndNotUsed(t *testing.T) {
	h := homeWith(t, strings.NewReplacer("first-win", "moon").Replace)
	_, found := h.Find("10542d6a1d613cd1")
	if err := h.Award("40542d6a1d613cd4", []Star{ForWinning}); err != nil || found || h.stars(h.zoe.ID) != 1 {
		t.Errorf("found %v, with %d stars (%v)", found, h.stars(h.zoe.ID), err)
	}
	if text := string(must(os.ReadFile(h.path))); strings.Count(text, "moon") != 2 {
		t.Errorf("the file is now:\n%s", text)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, damage := range [][2]string{{"'great'", "'huge'"}, {"'green'", "'pink'"}, {"[[attempt]]", "[[attempt"}} {
		h := homeWith(t, strings.NewReplacer(damage[0], damage[1]).Replace)
		if h.stars(h.zoe.ID) != 0 || len(h.troubles) != 1 || !strings.Contains(string(must(os.ReadFile(h.troubles[0].Aside))), damage[1]) {
			t.Errorf("%s gave the troubles %v", damage[1], h.troubles)
		}
	}
}
