package main

import (
	"encoding/json"
	"strings"
	"testing"

	"parcheesi/engine/gametest"
)

func TestEveryGamesRecordIsReplayedVerifiedAndReviewed(t *testing.T) {
	for _, rules := range []string{"ludo+seats=6", "mensch+teams=rivals", "extreme+seats=6+teams=friends"} {
		g := gametest.Advance(t, gametest.New(t, gametest.Setup(t, rules), "family"), 150)
		for g.Position().Moving() {
			gametest.Advance(t, g, 1)
		}
		record := string(g.Record())
		if got := runLab(t, record, "replay", "-"); !strings.HasSuffix(got.out, g.Position().String()+"\n") || strings.Contains(got.out, "?") {
			t.Errorf("%s is replayed as %+v", rules, got)
		}
		if got := runLab(t, record, "verify", "-"); got.code != 0 {
			t.Errorf("%s is verified as %+v", rules, got)
		}
		var data reviewJSON
		if err := json.Unmarshal([]byte(runLab(t, record, "review", "--json", "-").out), &data); err != nil || len(data.Players) != g.Setup().Seats.Len() {
			t.Errorf("%s is reviewed as %+v, %v", rules, data.Players, err)
		}
	}
}

func TestPartnersEachGetTheTeamsChance(t *testing.T) {
	shares := map[string]string{}
	for share := range strings.FieldsSeq(runLab(t, "chances ludo+seats=6+teams=friends YBRGOP Y 0 30=Y 60=G 20=B", "pipe").out) {
		seat, chance, _ := strings.Cut(share, "=")
		shares[seat] = chance
	}
	if len(shares) != 6 || shares["Y"] != shares["G"] || shares["B"] != shares["O"] || shares["R"] != shares["P"] || shares["Y"] <= shares["R"] {
		t.Errorf("got %v", shares)
	}
}
