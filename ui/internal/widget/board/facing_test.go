package board

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/sample"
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
		g := sample.Game(t, sample.Setup(t, "classic", c.names...), "facing", 0)
		if got := HomeSeat(g, settings.Settings{UprightBoard: c.upright}); got != c.want {
			t.Errorf("%+v has %v at the bottom", c, got)
		}
	}
}
