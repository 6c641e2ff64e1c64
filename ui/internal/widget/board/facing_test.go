package board

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/ui/internal/settings"
)

func TestOnlyALonePersonWhoWantsItHasTheBoardTurnedToThem(t *testing.T) {
	for _, c := range []struct {
		names   []string
		upright bool
		want    engine.Seat
	}{
		{[]string{"", "", "Ann"}, false, engine.Red},
		{[]string{"", "", "Ann"}, true, engine.Yellow},
		{[]string{"", "Bo", "Ann"}, false, engine.Yellow},
	} {
		g := gametest.Played(t, gametest.Seated(t, "classic", c.names...), "facing", 0)
		if got := HomeSeat(g, settings.Settings{UprightBoard: c.upright}); got != c.want {
			t.Errorf("%+v has %v at the bottom", c, got)
		}
	}
}
