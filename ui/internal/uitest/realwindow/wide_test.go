//go:build linux

package realwindow

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// The plays of this roll are too many to list, since each pawn that is passed can be spared or not.
func TestTheWindowStaysLiveOnAVeryWidePlay(t *testing.T) {
	d := newDesk(t)
	start, err := engine.ParsePosition("american+capture=passing+mercy=on YBRG Y 0 6=Y 15=Y 24=Y 33=Y 7=B 8=R 9=G 10=B 16=R 18=R 20=G 25=B 26=R 35=B 36=G 37=G")
	d.check(err)
	wide, err := game.New(game.Setup{Start: &start, FirstRoll: engine.Roll{1, 1}}, dice.SeedFrom("wide"))
	d.check(err)
	path := filepath.Join(d.dir, "data", "games", "wide"+game.Extension)
	d.check(os.MkdirAll(filepath.Dir(path), 0o700))
	d.check(os.WriteFile(path, wide.Record(), 0o600))

	w := d.start(d.build("parcheesi"), []string{"PARCHEESI_AUTO_FORCED_MOVES=true"}, path).shown()
	d.await("the hint to be noted", func() bool {
		w.do("key h sleep 0.3")
		return len(d.saved().History()) > 1
	})
	d.await("a move", func() bool {
		w.do("key Return sleep 0.3")
		history := d.saved().History()
		return history[len(history)-1].Kind == game.Moved
	})
	w.do("key h")
	d.check(end(w.process, syscall.SIGTERM))
}
